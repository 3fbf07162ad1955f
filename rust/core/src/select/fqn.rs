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
    /// Where each dotted part and each `name_v1` occurs, so that a list of thousands of names is
    /// not as many scans.
    parts: Lazy<Dictionary>,
}

struct Shape {
    row: u32,
    /// Where the segments after the package start.
    unscoped: u32,
    /// Where the node's name lies. Only a version follows it.
    name_start: u32,
    name_end: u32,
}

impl Shape {
    #[inline]
    fn name<'a>(&self, fqn: &'a str) -> &'a str {
        &fqn[self.name_start as usize..self.name_end as usize]
    }

    #[inline]
    fn version<'a>(&self, fqn: &'a str) -> Option<&'a str> {
        fqn.get(self.name_end as usize + 1..)
    }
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
    fn candidates(&self, pattern: &Pattern<'_>) -> impl Iterator<Item = usize> {
        let parts = self.parts.get(|| {
            let entries = || self.joined.iter().zip(&self.shapes).enumerate();
            let versioned = entries().filter_map(|(at, (fqn, shape))| {
                Some((at, format!("{}_{}", shape.name(fqn), shape.version(fqn)?)))
            });
            let versioned: Vec<_> = versioned.collect();
            let dotted = entries().flat_map(|(at, (fqn, _))| fqn.split('.').map(move |p| (at, p)));
            Dictionary::new(dotted.chain(versioned.iter().map(|(at, name)| (*at, name.as_str()))))
        });
        let rarest = pattern.value.split('.').map(|part| parts.rows_of(part));
        let rarest = rarest.min_by_key(ExactSizeIterator::len).into_iter().flatten();
        rarest.chain(parts.rows_of(&pattern.versioned))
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
        let (name, version) = (shape.name(fqn), shape.version(fqn));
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
        manifest.set_of(index.candidates(&pattern).filter_map(matched))
    } else {
        manifest.set_of((0..index.shapes.len()).filter_map(matched))
    }
}
