//! Holds the files on disk against what a manifest or a snapshot recorded of them.

use std::cell::{Cell, LazyCell};
use std::path::PathBuf;

use foldhash::HashMap;

use super::{in_file, map_files, read_text};
use crate::checksum::{
    FileKind, checksum, collapse, has_extension, is_python_space, stored_checksum, stored_code,
};
use crate::files::{Resource, normalize, split_file_id};
use crate::format::{Decoder, Span};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::version::Version;
use crate::{Error, Result};

pub struct DiskFile {
    pub id: String,
    pub path: PathBuf,
    /// dbt's `parse_file_type`.
    pub kind: String,
}

/// What an artifact knows of a file.
#[derive(Default)]
pub struct KnownFile {
    /// As the artifact spells it.
    pub id: String,
    /// Its name and value.
    pub checksum: Option<(String, String)>,
    modification_time: Option<f64>,
    /// The resources whose code comes from the file.
    resources: Vec<(Kind, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same,
    Added,
    Deleted,
    Changed,
    /// The checksum is the same, but the code that the artifact holds is not the file's.
    Respaced,
    /// Changed, yet with the recorded modification time.
    ChangedInPlace,
    /// The checksum is the same, but the file was written since and no code is held to tell more.
    Touched,
    /// A seed that is the same, but is now too large for dbt to hash.
    Outgrown,
    /// The artifact holds nothing that the content could be held against.
    Unknown,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Added => "added",
            Self::Deleted => "deleted",
            Self::Changed => "changed",
            Self::Respaced => "respaced",
            Self::ChangedInPlace => "changed_in_place",
            Self::Touched => "touched",
            Self::Outgrown => "outgrown",
            Self::Unknown => "unknown",
        }
    }
}

/// A file id that is the same whatever the system and however the folder was configured.
pub fn comparable(id: &str) -> String {
    let (package, path) = split_file_id(id);
    format!("{}://{}", package.unwrap_or_default(), normalize(path))
}

impl Manifest {
    pub fn is_snapshot(&self) -> bool {
        self.document.find_section("state_check").is_some()
    }

    /// A snapshot lists its files. A manifest knows them only through its resources.
    pub fn known_files(&self) -> Result<Vec<KnownFile>> {
        if self.is_snapshot() { self.listed_files() } else { self.mentioned_files() }
    }

    fn listed_files(&self) -> Result<Vec<KnownFile>> {
        let document = &self.document;
        let entries: Vec<_> = document.section("files").entries().collect();
        document.map_records(&entries, |decoder, (id, record)| {
            // Decoding the whole record would decode all of a YAML file's content too.
            let members = document.members(record)?;
            let field = |key| document.input().find(&members, key).unwrap_or_default();
            let mut file = KnownFile { id: (*id).to_owned(), ..KnownFile::default() };
            file.modification_time =
                document.decode(decoder, field("path"))?.root().get("modification_time").as_f64();
            file.checksum = stored_checksum_at(self, decoder, field("checksum"))?;
            let is_docs = !field("docs").is_empty();
            // The nodes of a docs file are those that use it.
            for key in if is_docs { &["docs"][..] } else { &["nodes", "macros", "functions"] } {
                let tape = document.decode(decoder, field(key))?;
                file.resources.extend(tape.root().strings().filter_map(|id| self.resource(id)));
            }
            Ok(file)
        })
    }

    fn mentioned_files(&self) -> Result<Vec<KnownFile>> {
        let tree = self.files()?;
        let mut files = std::collections::BTreeMap::<_, KnownFile>::new();
        for mention in &tree.mentions {
            let (package, path) =
                (tree.packages.get(mention.package), tree.paths.get(mention.entry));
            let file = files.entry((package, path)).or_default();
            file.resources.extend(match &mention.resource {
                _ if mention.is_patch => None,
                Resource::Node(row) => Some((self.kinds()[*row], self.record(*row))),
                Resource::Other(id) => self.resource(id),
                Resource::Disabled(record) => Some((Kind::Unknown, record.clone())),
            });
        }
        let files: Vec<_> = files.into_iter().filter(|((_, path), _)| !path.is_empty()).collect();
        let is_rust_engine = self.dbt_version()? >= Version(2, 0);
        self.document.map_records(&files, |decoder, ((package, path), file)| {
            let mut known = KnownFile { id: format!("{package}://{path}"), ..KnownFile::default() };
            let is_yaml = has_extension(path, ".yml") || has_extension(path, ".yaml");
            // Of what YAML defines, only a hook and a snapshot carry their file's checksum.
            let has_file_checksum = |kind: Kind| {
                !is_yaml || (!is_rust_engine && matches!(kind, Kind::Operation | Kind::Snapshot))
            };
            if let Some((_, record)) =
                file.resources.iter().find(|(kind, _)| has_file_checksum(*kind))
            {
                known.checksum =
                    stored_checksum_at(self, decoder, self.document.field(record, "checksum")?)?;
            }
            known.resources.extend(file.resources.iter().filter(|_| !is_yaml).cloned());
            Ok(known)
        })
    }

    /// The id and the verdict of each file that is not plainly the same. A known file is
    /// deleted only if its package is among `packages`, the ones that were searched.
    pub fn compare_files(
        &self,
        found: &[DiskFile],
        packages: &[String],
        trust_mtimes: bool,
        largest_hashed_seed: u64,
    ) -> Result<Vec<(String, Verdict)>> {
        let (known, version) = (self.known_files()?, self.dbt_version()?);
        let mut unseen: HashMap<_, _> =
            known.iter().map(|file| (comparable(&file.id), file)).collect();
        let pairs: Vec<_> =
            found.iter().map(|file| (file, unseen.remove(&comparable(&file.id)))).collect();
        let verdicts =
            map_files(&pairs, self.document.threads, |(buffer, decoder), (file, known)| {
                let judge = Judge { manifest: self, version, trust_mtimes, largest_hashed_seed };
                known
                    .map_or(Ok(Verdict::Added), |known| judge.verdict(file, known, buffer, decoder))
            })?;
        let ids = pairs.iter().map(|(file, known)| known.map_or(&file.id, |known| &known.id));
        let was_searched =
            |id: &&String| packages.iter().any(|name| split_file_id(id).0 == Some(name));
        let deleted = unseen
            .values()
            .map(|file| &file.id)
            .filter(was_searched)
            .map(|id| (id, Verdict::Deleted));
        let notable =
            ids.zip(verdicts).chain(deleted).filter(|(_, verdict)| *verdict != Verdict::Same);
        Ok(notable.map(|(id, verdict)| (id.clone(), verdict)).collect())
    }
}

fn stored_checksum_at(
    manifest: &Manifest,
    decoder: &mut Decoder,
    span: Span,
) -> Result<Option<(String, String)>> {
    let tape = manifest.document.decode(decoder, span)?;
    Ok(stored_checksum(tape.root()).map(|(name, digest)| (name, digest.to_owned())))
}

struct Judge<'a> {
    manifest: &'a Manifest,
    version: Version,
    trust_mtimes: bool,
    largest_hashed_seed: u64,
}

impl Judge<'_> {
    fn verdict(
        &self,
        file: &DiskFile,
        known: &KnownFile,
        buffer: &mut Vec<u8>,
        decoder: &mut Decoder,
    ) -> Result<Verdict> {
        let metadata = || file.path.metadata().map_err(Error::from).map_err(in_file(&file.path));
        let has_recorded_time = || {
            let since_1970 = metadata()?
                .modified()
                .ok()
                .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
            // Python's own arithmetic, to get the same float.
            let seconds = since_1970
                .map(|time| time.as_secs() as f64 + 1e-9 * f64::from(time.subsec_nanos()));
            Result::Ok(
                seconds.is_some_and(|seconds| seconds != 0.0) && seconds == known.modification_time,
            )
        };
        let kind = FileKind::new(&file.kind, &file.id);
        let is_too_large = || Result::Ok(metadata()?.len() > self.largest_hashed_seed);
        let is_by_path = known.checksum.as_ref().is_some_and(|(name, _)| name == "path");
        let same = || {
            let is_outgrown = kind == FileKind::Seed && !is_by_path && is_too_large()?;
            Result::Ok(if is_outgrown { Verdict::Outgrown } else { Verdict::Same })
        };
        if self.trust_mtimes && has_recorded_time()? {
            return same();
        }
        let is_schema = file.kind == "schema";
        match &known.checksum {
            _ if is_by_path => {
                Ok(if is_too_large()? { Verdict::Unknown } else { Verdict::Changed })
            }
            Some((_, stored)) => {
                let text = read_text(&file.path, buffer)?;
                Ok(if checksum(text, kind, self.version) != *stored {
                    if is_schema && has_recorded_time()? {
                        Verdict::ChangedInPlace
                    } else {
                        Verdict::Changed
                    }
                } else if self.version < Version(1, 12) || kind == FileKind::Seed {
                    same()?
                } else if is_schema {
                    if has_recorded_time()? { Verdict::Same } else { Verdict::Touched }
                } else {
                    // An equal checksum rules out any other difference.
                    self.by_code(text, known, decoder)?
                        .filter(|verdict| *verdict == Verdict::Respaced)
                        .unwrap_or(Verdict::Same)
                })
            }
            None => Ok(self
                .by_code(read_text(&file.path, buffer)?, known, decoder)?
                .unwrap_or(Verdict::Unknown)),
        }
    }

    /// Looks in `text` for the code of each resource. `None` if the artifact holds no code.
    fn by_code(
        &self,
        text: &str,
        known: &KnownFile,
        decoder: &mut Decoder,
    ) -> Result<Option<Verdict>> {
        let document = &self.manifest.document;
        let mut verdict = None;
        let exact = Haystack::new(text.as_bytes());
        let collapsed = LazyCell::new(|| Haystack::new(collapse(text, is_python_space)));
        for (kind, record) in &known.resources {
            let key = match kind {
                Kind::Macro => "macro_sql",
                Kind::Doc => "block_contents",
                _ => "raw_code",
            };
            let tape = document.decode(decoder, document.field(record, key)?)?;
            let Some(code) = stored_code(tape.root()) else {
                continue;
            };
            // One respaced resource settles that the file is not the same.
            if verdict != Some(Verdict::Respaced) && exact.holds(code.as_bytes()) {
                verdict = verdict.or(Some(Verdict::Same));
            } else if collapsed.holds(&collapse(code, is_python_space)) {
                verdict = Some(Verdict::Respaced);
            } else if *kind == Kind::Doc
                && (text.contains("{{") || text.contains("raw") || text.contains("{#"))
            {
                // A docs block is stored as rendered.
                return Ok(None);
            } else {
                return Ok(Some(Verdict::Changed));
            }
        }
        Ok(verdict)
    }
}

/// A text that is searched for its parts, which mostly come in order.
struct Haystack<T> {
    text: T,
    last_found: Cell<usize>,
}

impl<T: AsRef<[u8]>> Haystack<T> {
    fn new(text: T) -> Self {
        Self { text, last_found: Cell::new(0) }
    }

    fn holds(&self, part: &[u8]) -> bool {
        let find_from =
            |from| Some(from + memchr::memmem::find(&self.text.as_ref()[from..], part)?);
        let found = find_from(self.last_found.get()).or_else(|| find_from(0));
        found.inspect(|at| self.last_found.set(*at)).is_some()
    }
}
