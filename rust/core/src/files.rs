//! The project's files and folders, as far as the manifest knows them.

use std::borrow::Cow;

use crate::Result;
use crate::format::Span;
use crate::graph::{Adjacency, NodeSet};
use crate::keys::Keys;
use crate::manifest::{Manifest, OTHER_SECTIONS};

/// A path with forward slashes and without empty or `.` parts. The project's folder is "".
pub fn normalize(path: &str) -> Cow<'_, str> {
    let is_name = |part: &&str| !matches!(*part, "" | ".");
    if !path.contains('\\') && path.split('/').all(|part| is_name(&part)) {
        return path.into();
    }
    let names = path.split(['/', '\\']).filter(is_name).collect::<Vec<_>>().join("/");
    if path.starts_with(['/', '\\']) { format!("/{names}") } else { names }.into()
}

/// Splits a file id or a `patch_path` into its package, which old versions omit, and its path.
pub fn split_file_id(id: &str) -> (Option<&str>, &str) {
    id.split_once("://").map_or((None, id), |(package, path)| (Some(package), path))
}

/// A resource that a file defines or patches.
pub struct Mention {
    pub entry: usize,
    pub package: usize,
    pub resource: Resource,
    pub is_patch: bool,
}

pub enum Resource {
    Node(usize),
    /// A macro, a doc or a group.
    Other(String),
    Disabled(Span),
}

/// Entries are paths relative to a package. A folder has a lower number than what it holds.
pub struct FileTree {
    pub paths: Keys,
    /// The folder that holds each entry. An entry at the top holds itself.
    pub parents: Vec<usize>,
    /// What each folder holds.
    pub children: Adjacency,
    pub packages: Keys,
    pub mentions: Vec<Mention>,
    mentions_by_entry: Adjacency,
    /// The entries that exist in the root package, which is where dbt looks for a `path:`.
    pub in_root: NodeSet,
    /// Those of them that are folders there.
    pub root_folders: NodeSet,
    pub written_on_windows: bool,
}

impl FileTree {
    pub const TOP: usize = 0;

    pub(crate) fn new(manifest: &Manifest) -> Result<Self> {
        let mut tree = Self {
            paths: Keys::default(),
            parents: Vec::new(),
            children: Adjacency::new(0, std::iter::empty()),
            packages: Keys::default(),
            mentions: Vec::new(),
            mentions_by_entry: Adjacency::new(0, std::iter::empty()),
            in_root: NodeSet::new(),
            root_folders: NodeSet::new(),
            written_on_windows: false,
        };
        tree.entry("");
        const COLUMNS: [&str; 3] = ["package_name", "original_file_path", "patch_path"];
        let [packages, files, patches] = COLUMNS.map(|column| manifest.nodes.text(column).iter());
        for (row, ((package, file), patch)) in packages.zip(files).zip(patches).enumerate() {
            tree.add([package, file, patch], || Resource::Node(row));
        }

        let document = &manifest.document;
        let sections = OTHER_SECTIONS.map(|(_, name)| document.section(name).entries());
        let disabled = manifest.disabled_records()?.into_iter().map(|(_, record)| ("", record));
        let others: Vec<_> = sections.into_iter().flatten().chain(disabled).collect();
        let cells = document.map_records(&others, |decoder, (_, record)| {
            let tape = document.decode(decoder, record.clone())?;
            Ok(COLUMNS.map(|column| tape.root().get(column).as_str().map(str::to_owned)))
        })?;
        for ((id, record), cells) in others.iter().zip(&cells) {
            let resource = || {
                if id.is_empty() {
                    Resource::Disabled(record.clone())
                } else {
                    Resource::Other((*id).into())
                }
            };
            tree.add(cells.each_ref().map(Option::as_deref), resource);
        }

        tree.mark_root(manifest.root_package()?);
        let by_entry =
            tree.mentions.iter().zip(0..).map(|(mention, at)| (mention.entry as u32, at));
        tree.mentions_by_entry = Adjacency::new(tree.paths.len(), by_entry);
        let held = tree.parents.iter().zip(0..).map(|(folder, entry)| (*folder as u32, entry));
        tree.children = Adjacency::new(tree.paths.len(), held.filter(|(a, b)| a != b));
        Ok(tree)
    }

    fn add(&mut self, [package, file, patch]: [Option<&str>; 3], resource: impl Fn() -> Resource) {
        let places = [file.map(|file| (None, file)), patch.map(split_file_id)];
        for (place, is_patch) in places.into_iter().zip([false, true]) {
            let Some((named_package, path)) = place else { continue };
            let entry = self.paths.find(path).unwrap_or_else(|| {
                self.written_on_windows |= path.contains('\\');
                self.entry(&normalize(path))
            });
            let package = self.packages.intern(named_package.or(package).unwrap_or_default());
            self.mentions.push(Mention { entry, package, resource: resource(), is_patch });
        }
    }

    /// Adds a path and the folders above it, up to a depth that no real project has.
    fn entry(&mut self, path: &str) -> usize {
        const DEEPEST: usize = 256;
        let mut parent = (!path.starts_with('/')).then_some(Self::TOP);
        let ends = path.match_indices('/').map(|(at, _)| at).filter(|at| *at > 0).take(DEEPEST);
        for end in ends.chain([path.len()]) {
            let entry = self.paths.intern(&path[..end]);
            if entry == self.parents.len() {
                self.parents.push(parent.unwrap_or(entry));
            }
            parent = Some(entry);
        }
        parent.unwrap_or(Self::TOP)
    }

    /// If the root package is unknown, every package counts.
    fn mark_root(&mut self, root: Option<&str>) {
        let project_file = self.entry("dbt_project.yml");
        self.in_root.grow(self.paths.len());
        self.root_folders.grow(self.paths.len());
        let is_root =
            |mention: &&Mention| root.is_none_or(|root| self.packages.get(mention.package) == root);
        self.in_root.extend(self.mentions.iter().filter(is_root).map(|mention| mention.entry));
        self.in_root.insert(project_file);
        for entry in (0..self.paths.len()).rev() {
            if self.in_root[entry] {
                self.in_root.insert(self.parents[entry]);
                self.root_folders.insert(self.parents[entry]);
            }
        }
    }

    pub fn name(&self, entry: usize) -> &str {
        self.paths.get(entry).rsplit('/').next().unwrap_or_default()
    }

    pub fn inside(&self, folder: usize, name: &str) -> Option<usize> {
        match self.paths.get(folder) {
            "" => self.paths.find(name),
            path => self.paths.find(&format!("{path}/{name}")),
        }
    }

    pub fn mentions_of(&self, entry: usize) -> impl Iterator<Item = &Mention> {
        self.mentions_by_entry.of(entry).map(|at| &self.mentions[at])
    }
}

impl Manifest {
    /// The ids of what a file defines or patches. Without a package in `file`, the root's file
    /// is meant if it has one by that path, and otherwise any package's.
    pub fn ids_in_file(&self, file: &str) -> Result<Vec<&str>> {
        let (tree, (package, path)) = (self.files()?, split_file_id(file));
        let Some(entry) = tree.paths.find(&normalize(path)) else { return Ok(Vec::new()) };
        let wanted = package.or(self.root_package()?.filter(|_| tree.in_root[entry]));
        let is_wanted = |mention: &&Mention| {
            wanted.is_none_or(|name| tree.packages.get(mention.package) == name)
        };
        let mentions = tree.mentions_of(entry).filter(is_wanted);
        let mut ids: Vec<_> = mentions
            .filter_map(|mention| match &mention.resource {
                Resource::Node(row) => Some(self.id(*row)),
                Resource::Other(id) => Some(id),
                Resource::Disabled(_) => None,
            })
            .collect();
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }
}
