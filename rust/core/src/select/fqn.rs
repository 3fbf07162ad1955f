//! The `fqn` method, after dbt's `is_selected_node`.

use super::glob::Glob;
use crate::keys::StringList;
use crate::kind::Kind;
use crate::manifest::Manifest;

/// Every node's fqn, joined by dots. dbt splits dotted segments too, so little is lost by that.
pub struct FqnIndex {
    joined: StringList,
    shapes: Vec<Shape>,
}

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
        let mut index = Self { joined: StringList::default(), shapes: Vec::new() };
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

pub fn rows<'a>(manifest: &'a Manifest, value: &'a str) -> impl Iterator<Item = usize> {
    let index = manifest.indexes.fqns.get(|| FqnIndex::new(manifest));
    let pattern = Pattern::new(value);
    let entries = index.joined.iter().zip(&index.shapes);
    entries
        .filter(move |(fqn, shape)| pattern.matches(fqn, shape))
        .map(|(_, shape)| shape.row as usize)
}
