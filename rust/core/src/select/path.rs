//! The `path` and `file` methods.
//!
//! dbt globs the project's folder with `pathlib`, then picks the nodes whose package-relative
//! paths are among the results. The manifest's own list of files stands in for the disk.

use super::glob::Glob;
use super::spec::Term;
use crate::Result;
use crate::files::{FileTree, Mention, Resource};
use crate::graph::NodeSet;
use crate::manifest::Manifest;

fn row(mention: &Mention) -> Option<usize> {
    if let Resource::Node(row) = mention.resource { Some(row) } else { None }
}

pub fn by_path(manifest: &Manifest, term: &Term) -> Result<NodeSet> {
    let tree = manifest.files()?;
    let found = glob(tree, term)?;
    let (mut covered, mut pending) = (found.clone(), found.ones().collect::<Vec<_>>());
    while let Some(folder) = pending.pop() {
        pending.extend(tree.children.of(folder).filter(|entry| !covered.put(*entry)));
    }
    // A patch counts only by its own file, not by the folders above it.
    let is_hit = |mention: &&Mention| !mention.is_patch || found[mention.entry];
    let mentions = covered.ones().flat_map(|entry| tree.mentions_of(entry));
    Ok(manifest.set_of(mentions.filter(is_hit).filter_map(row)))
}

fn glob(tree: &FileTree, term: &Term) -> Result<NodeSet> {
    let mut pattern = term.text()?.to_owned();
    if tree.written_on_windows || cfg!(windows) {
        pattern = pattern.replace('\\', "/");
    }
    let parts: Vec<_> = pattern.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if pattern.starts_with('/') {
        return Err(term.invalid("a path must be relative to the project"));
    } else if parts.is_empty() {
        return Err(term.invalid("the path is empty; the whole project is **"));
    } else if parts.iter().any(|part| part.contains("**") && *part != "**") {
        return Err(term.invalid("** must be a whole part of a path"));
    }

    let none = NodeSet::with_capacity(tree.paths.len());
    let mut found = none.clone();
    found.insert(FileTree::TOP);
    for part in parts {
        found.intersect_with(&tree.root_folders);
        // Only a literal `..` leads up, because no folder lists it.
        let is_listed = |entry: usize| part == ".." || tree.name(entry) != "..";
        if part == "**" {
            for folder in tree.root_folders.ones() {
                found.set(
                    folder,
                    found[folder] || (found[tree.parents[folder]] && is_listed(folder)),
                );
            }
            continue;
        }
        let (glob, folders) = (Glob::new(part), std::mem::replace(&mut found, none.clone()));
        if glob.is_literal() {
            found.extend(folders.ones().filter_map(|folder| tree.inside(folder, part)));
        } else {
            let inside = folders.ones().flat_map(|folder| tree.children.of(folder));
            found.extend(inside.filter(|at| is_listed(*at) && glob.matches(tree.name(*at))));
        }
        found.intersect_with(&tree.in_root);
    }
    if pattern.ends_with('/') {
        found.intersect_with(&tree.root_folders);
    }
    Ok(found)
}

pub fn by_file(manifest: &Manifest, pattern: &str) -> Result<NodeSet> {
    let (tree, glob) = (manifest.files()?, Glob::new(pattern));
    let is_match = |entry: &usize| {
        let name = tree.name(*entry);
        let split =
            name.rsplit_once('.').filter(|(stem, suffix)| !stem.is_empty() && !suffix.is_empty());
        glob.matches(name) || split.is_some_and(|(stem, _)| glob.matches(stem))
    };
    let mentions = (0..tree.paths.len()).filter(is_match).flat_map(|entry| tree.mentions_of(entry));
    Ok(manifest.set_of(mentions.filter(|mention| !mention.is_patch).filter_map(row)))
}
