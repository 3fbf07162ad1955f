//! The `fqn` method, after dbt's `is_selected_node`.

use super::glob::Glob;
use crate::graph::NodeSet;
use crate::index::Dictionary;
use crate::keys::StringList;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::parallel::Lazy;

/// Every node's fqn, joined by dots. dbt splits dotted segments too, so little is lost by that.
pub struct FqnIndex {
    joined: StringList,
    shapes: Vec<Shape>,
    /// Where each dotted part occurs, so that a list of thousands of names is not as many scans.
    parts: Lazy<Dictionary>,
}

/// Stands among the parts for the versioned models, which `name_v1` matches too.
const VERSIONED: &str = ".";

struct Shape {
    row: u32,
    /// Where the segments after the package start.
    unscoped: u32,
    /// Where the node's name lies. Only a version follows it.
    name_start: u32,
    name_end: u32,
}

impl FqnIndex {
    fn new(manifest: &Manifest) -> Self {
        let (fqns, versions) = (manifest.nodes.text_lists("fqn"), manifest.nodes.text("version"));
        let mut index =
            Self { joined: StringList::default(), shapes: Vec::new(), parts: Lazy::default() };
        let (mut text, mut starts) = (String::new(), Vec::new());
        for (row, (kind, version)) in manifest.kinds().iter().zip(versions.iter()).enumerate() {
            text.clear();
            starts.clear();
            for segment in fqns.get(row) {
                starts.push(text.len() as u32);
                text.extend([segment, "."]);
            }
            starts.push(text.len() as u32);
            let is_versioned = *kind == Kind::Model && version.is_some();
            let name = starts.len().checked_sub(2 + usize::from(is_versioned));
            if let Some(name) = name.filter(|_| *kind != Kind::Source) {
                index.joined.push(&text[..text.len() - 1]);
                let (name_start, name_end) = (starts[name], starts[name + 1] - 1);
                index.shapes.push(Shape {
                    row: row as u32,
                    unscoped: starts[1],
                    name_start,
                    name_end,
                });
            }
        }
        index
    }

    /// The entries that a value without wildcards can match.
    fn candidates(&self, value: &str) -> impl Iterator<Item = usize> {
        let parts = self.parts.get(|| {
            Dictionary::new(self.joined.iter().zip(&self.shapes).enumerate().flat_map(
                |(at, (fqn, shape))| {
                    let marker = (fqn.len() > shape.name_end as usize).then_some(VERSIONED);
                    fqn.split('.').chain(marker).map(move |part| (at, part))
                },
            ))
        });
        parts.rows_of(value.rsplit('.').next().unwrap_or(value)).chain(parts.rows_of(VERSIONED))
    }
}

struct Pattern<'a> {
    value: &'a str,
    /// The last two parts joined by `_`, which is how a version is matched.
    versioned: String,
    /// The parts before the first with a wildcard, dots included, and a glob of the others.
    wildcard: Option<(&'a str, Glob)>,
    dots: usize,
}

impl<'a> Pattern<'a> {
    fn new(value: &'a str) -> Self {
        let parts: Vec<_> = value.split('.').collect();
        let wildcard = value.find(['*', '?', '[', ']']).map(|at| {
            let (literal, rest) = value.split_at(value[..at].rfind('.').map_or(0, |dot| dot + 1));
            (literal, Glob::new(rest))
        });
        let versioned = parts[parts.len().saturating_sub(2)..].join("_");
        Self { value, versioned, wildcard, dots: parts.len() - 1 }
    }

    #[inline]
    fn matches(&self, fqn: &str, shape: &Shape) -> bool {
        let name = &fqn[shape.name_start as usize..shape.name_end as usize];
        let version = fqn.get(shape.name_end as usize + 1..);
        let names_version = |version| {
            self.versioned.strip_prefix(name).and_then(|rest| rest.strip_prefix('_'))
                == Some(version)
        };
        name == self.value
            || version.is_some_and(names_version)
            || self.matches_start(fqn)
            || fqn.get(shape.unscoped as usize..).is_some_and(|rest| self.matches_start(rest))
            || (self.dots == 0
                && self.wildcard.as_ref().is_some_and(|(_, glob)| glob.matches(name)))
    }

    #[inline]
    fn matches_start(&self, fqn: &str) -> bool {
        match &self.wildcard {
            None => {
                matches!(fqn.as_bytes().get(self.value.len()), None | Some(b'.'))
                    && fqn.starts_with(self.value)
            }
            Some((literal, glob)) => {
                fqn.strip_prefix(literal).is_some_and(|rest| glob.matches(rest))
                    && fqn.matches('.').take(self.dots).count() == self.dots
            }
        }
    }
}

/// With `is_one_of_many`, it pays to build an index instead of looking at every node.
pub fn search(manifest: &Manifest, value: &str, is_one_of_many: bool) -> NodeSet {
    let index = manifest.indexes.fqns.get(|| FqnIndex::new(manifest));
    let pattern = Pattern::new(value);
    let matched = |at: usize| {
        let shape = &index.shapes[at];
        pattern.matches(index.joined.get(at), shape).then_some(shape.row as usize)
    };
    if is_one_of_many && pattern.wildcard.is_none() {
        manifest.set_of(index.candidates(value).filter_map(matched))
    } else {
        manifest.set_of((0..index.shapes.len()).filter_map(matched))
    }
}
