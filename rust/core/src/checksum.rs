//! dbt's checksums of a file's text. The recipe depends on the kind of file and on the version.

use std::borrow::Cow;

use sha2::{Digest, Sha256};

use crate::value::Value;
use crate::version::Version;

/// The kinds of file that some recipe tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Python,
    Seed,
    SingularTest,
    Snapshot,
    Other,
}

impl FileKind {
    /// From dbt's `parse_file_type` or a resource type.
    pub fn new(name: &str, path: &str) -> Self {
        match name {
            _ if name == "python" || has_extension(path, ".py") => Self::Python,
            "seed" => Self::Seed,
            "singular_test" | "test" => Self::SingularTest,
            "snapshot" => Self::Snapshot,
            _ => Self::Other,
        }
    }

    /// Goes by the extension, and by the nearest of dbt's default folders.
    pub fn guess(path: &str) -> Self {
        let folders: Vec<_> = path.rsplit(['/', '\\']).skip(1).collect();
        let known = ["models", "macros", "analyses", "functions", "seeds", "snapshots", "tests"];
        let nearest = folders.iter().position(|folder| known.contains(folder));
        let place = nearest.map(|at| (folders[at], at.checked_sub(1).map(|inner| folders[inner])));
        let name = match place {
            Some(("tests", Some("fixtures" | "generic"))) => "other",
            _ if has_extension(path, ".csv") => "seed",
            Some(("tests", _)) if has_extension(path, ".sql") => "test",
            Some(("snapshots", _)) if has_extension(path, ".sql") => "snapshot",
            _ => "other",
        };
        Self::new(name, path)
    }
}

pub fn has_extension(path: &str, extension: &str) -> bool {
    let start = path.len().checked_sub(extension.len());
    start.is_some_and(|start| path.as_bytes()[start..].eq_ignore_ascii_case(extension.as_bytes()))
}

/// Python's `str.isspace`, which has four separators that Rust's lacks.
pub fn is_python_space(character: char) -> bool {
    character.is_whitespace() || ('\x1c'..='\x1f').contains(&character)
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Python's universal newlines: CRLF and a lone CR become LF.
pub fn unix_newlines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Python's `" ".join(text.split())`.
pub fn collapse(text: &str, is_space: impl Fn(char) -> bool) -> Vec<u8> {
    let is_ascii_space: [bool; 128] = std::array::from_fn(|byte| is_space(char::from(byte as u8)));
    let (bytes, mut collapsed) = (text.as_bytes(), vec![0; text.len()]);
    let (mut at, mut length, mut after_space) = (0, 0, true);
    while let Some(&byte) = bytes.get(at) {
        let (space, width) = match is_ascii_space.get(usize::from(byte)) {
            Some(space) => (*space, 1),
            None => match text.get(at..).and_then(|rest| rest.chars().next()) {
                Some(character) if is_space(character) => (true, character.len_utf8()),
                _ => (false, 1),
            },
        };
        // Always writing, and only sometimes moving on, spares a branch that cannot be predicted.
        collapsed[length] = if space { b' ' } else { byte };
        length += usize::from(!(space & after_space));
        after_space = space;
        at += width;
    }
    collapsed.truncate(length.saturating_sub(usize::from(after_space)));
    collapsed
}

pub fn checksum(text: &str, kind: FileKind, version: Version) -> String {
    if version < Version(1, 5) {
        return sha256(text);
    } else if version < Version(1, 12) {
        return sha256(text.trim_matches(is_python_space));
    }
    match (kind, version < Version(2, 0)) {
        (FileKind::Seed, true) => sha256(strip_as_chunks(&unix_newlines(text))),
        (_, true) => sha256(collapse(text, is_python_space)),
        (FileKind::Seed, false) => sha256(unix_newlines(text).trim_ascii()),
        (FileKind::Python | FileKind::SingularTest, false) => sha256(text.trim()),
        (FileKind::Snapshot, false) => {
            sha256(collapse(&without_block_tags(text), char::is_whitespace))
        }
        (FileKind::Other, false) => sha256(collapse(text, char::is_whitespace)),
    }
}

/// dbt 1.12 reads a seed in chunks of 2^20 characters and strips only the first and the last.
fn strip_as_chunks(text: &str) -> &str {
    const CHUNK: usize = 1 << 20;
    let last_chunk = match text.len() {
        ..=CHUNK => 0,
        _ => text.char_indices().step_by(CHUNK).last().map_or(0, |(at, _)| at),
    };
    let start = text.len() - text.trim_start_matches(is_python_space).len();
    let end = last_chunk + text[last_chunk..].trim_end_matches(is_python_space).len();
    let first_chunk_is_blank = text[..start].chars().nth(CHUNK - 1).is_some();
    text.get(start..end).filter(|_| !first_chunk_is_blank).unwrap_or_default()
}

/// Without the first `{% snapshot %}` and the last `{% endsnapshot %}`.
fn without_block_tags(text: &str) -> String {
    let tag = |name: &'static str| {
        move |(start, _): (usize, &str)| {
            let is_named =
                text[start + 2..].trim_start_matches(['-', '+']).trim_start().starts_with(name);
            Some(start..start + is_named.then(|| text[start..].find("%}"))?? + 2)
        }
    };
    let opening = text.match_indices("{%").find_map(tag("snapshot"));
    match (opening, text.rmatch_indices("{%").find_map(tag("endsnapshot"))) {
        (Some(first), Some(last)) if first.end <= last.start => {
            [&text[..first.start], &text[first.end..last.start], &text[last.end..]].concat()
        }
        _ => text.to_owned(),
    }
}

/// A stored checksum's name and value. A unit test's is a bare string before dbt 2.0.
pub(crate) fn stored_checksum(stored: Value<'_>) -> Option<(String, &str)> {
    let name = stored.get("name").as_str().unwrap_or("sha256").to_lowercase();
    Some((name, stored.get("checksum").or(stored).as_str()?)).filter(|(name, _)| name != "none")
}

/// The code of a resource. Some releases of dbt 2.0 write a placeholder instead.
pub(crate) fn stored_code(code: Value<'_>) -> Option<&str> {
    code.as_str().filter(|code| *code != "--placeholder--")
}
