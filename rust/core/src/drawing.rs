//! Draws some nodes and their edges as a terminal tree, Mermaid or DOT. Names are escaped for each.

use crate::Result;
use crate::graph::{Adjacency, NodeSet};
use crate::manifest::Manifest;
use crate::select::listing::{self, Output};
use crate::terminal::plain;

/// A deeper branch goes on as a tree of its own, so that the output stays linear in size.
const DEEPEST: usize = 20;

/// Nodes are numbered in the order of their ids.
pub struct Drawing<'a> {
    nodes: Vec<Node<'a>>,
    /// From parent to child.
    edges: Vec<(u32, u32)>,
}

struct Node<'a> {
    /// Its name, or its id where names are shared.
    label: String,
    kind: &'a str,
}

enum Shape {
    Cylinder,
    Box,
    Round,
}

impl Node<'_> {
    fn shape(&self) -> Shape {
        match self.kind {
            "source" | "seed" => Shape::Cylinder,
            "model" | "snapshot" => Shape::Box,
            _ => Shape::Round,
        }
    }
}

impl<'a> Drawing<'a> {
    pub fn new(manifest: &'a Manifest, selected: &NodeSet) -> Result<Self> {
        let rows: Vec<_> = manifest.sorted(selected).collect();
        let names = listing::lines(manifest, &rows, Output::Name)?;
        let mut is_shared = foldhash::HashMap::default();
        for name in &names {
            is_shared.entry(name).and_modify(|shared| *shared = true).or_insert(false);
        }
        let node = |(row, name): (&usize, &String)| {
            let id = manifest.id(*row);
            let label = plain(if name.is_empty() || is_shared[name] { id } else { name });
            Node { label, kind: id.split_once('.').map_or(id, |(kind, _)| kind) }
        };
        let mut numbers = vec![0; manifest.nodes.len()];
        (0..).zip(&rows).for_each(|(number, row)| numbers[*row] = number);
        let edges = manifest.edges_among(selected).into_iter();
        Ok(Self {
            nodes: rows.iter().zip(&names).map(node).collect(),
            edges: edges.map(|(parent, child)| (numbers[parent], numbers[child])).collect(),
        })
    }

    pub fn tree(&self) -> String {
        let count = self.nodes.len();
        let children = Adjacency::new(count, self.edges.iter().copied());
        let mut tops = NodeSet::with_capacity(count);
        tops.insert_range(..);
        self.edges.iter().for_each(|(_, child)| tops.remove(*child as usize));
        // After the true roots come all the others, because no root leads into a bare cycle.
        let mut roots: Vec<_> = tops.ones().chain(0..count).rev().collect();
        let (mut drawn, mut text) = (NodeSet::with_capacity(count), String::new());
        // For each level below the root, whether the branch has more to come there.
        let mut open: Vec<bool> = Vec::new();
        while let Some(root) = roots.pop() {
            let mut pending = Vec::from_iter((!drawn[root]).then_some((root, 0, false)));
            while let Some((number, depth, has_more)) = pending.pop() {
                if depth > 0 {
                    open.truncate(depth - 1);
                    text.extend(open.iter().map(|more| if *more { "│   " } else { "    " }));
                    text += if has_more { "├── " } else { "└── " };
                    open.push(has_more);
                }
                let (Node { label, kind }, below) = (&self.nodes[number], children.of(number));
                text += label;
                if *kind != "model" {
                    text.extend([" [", &plain(kind), "]"]);
                }
                if below.len() > 0 && drawn[number] {
                    text += " (see above)";
                } else if below.len() > 0 && depth == DEEPEST {
                    text += " (see below)";
                    roots.push(number);
                } else {
                    drawn.insert(number);
                    pending
                        .extend(below.rev().zip(0..).map(|(child, at)| (child, depth + 1, at > 0)));
                }
                text.push('\n');
            }
        }
        text.pop();
        text
    }

    pub fn mermaid(&self) -> String {
        let mut text = String::from("flowchart LR");
        for (number, node) in self.nodes.iter().enumerate() {
            let (open, close) = match node.shape() {
                Shape::Cylinder => ("[(", ")]"),
                Shape::Box => ("[", "]"),
                Shape::Round => ("([", "])"),
            };
            text += &format!("\n  n{number}{open}\"{}\"{close}", mermaid_text(&node.label));
        }
        text.extend(self.edges.iter().map(|(parent, child)| format!("\n  n{parent} --> n{child}")));
        text
    }

    pub fn dot(&self) -> String {
        let mut text = String::from("digraph lineage {\n  rankdir=LR;\n");
        for (number, node) in self.nodes.iter().enumerate() {
            let shape = match node.shape() {
                Shape::Cylinder => "cylinder",
                Shape::Box => "box",
                Shape::Round => "ellipse",
            };
            let label = node.label.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
            text += &format!("  n{number} [label=\"{label}\", shape={shape}];\n");
        }
        text.extend(self.edges.iter().map(|(parent, child)| format!("  n{parent} -> n{child};\n")));
        text + "}"
    }
}

fn mermaid_text(label: &str) -> String {
    let mut text = String::with_capacity(label.len());
    for (at, character) in label.char_indices() {
        // An underscore at the edge of a word would start Markdown emphasis.
        let is_inner_underscore = character == '_'
            && label[..at].ends_with(char::is_alphanumeric)
            && label[at + 1..].starts_with(char::is_alphanumeric);
        if character.is_alphanumeric() || matches!(character, ' ' | '.') || is_inner_underscore {
            text.push(character);
        } else {
            text += &format!("#{};", u32::from(character));
        }
    }
    text
}
