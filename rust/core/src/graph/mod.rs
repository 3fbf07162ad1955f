//! The dependency graph. A node is the number of its row in the `nodes` table.
//!
//! Every walk keeps its own queue, so a long chain cannot overflow the stack.

mod adjacency;
mod counts;
pub mod macros;
mod order;
mod paths;

pub use adjacency::Adjacency;
pub use fixedbitset::FixedBitSet as NodeSet;
pub use order::sort_by_text;

use crate::manifest::Manifest;
use crate::parallel;

/// Below this, starting a thread costs more than it saves.
const EDGES_PER_TASK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

pub struct Graph {
    pub parents: Adjacency,
    pub children: Adjacency,
    /// Each dependency on an id that is absent or disabled, by rising child.
    pub dangling: Vec<(usize, String)>,
}

impl Graph {
    pub fn new(size: usize, edges: &[(u32, u32)]) -> Self {
        Self {
            parents: Adjacency::new(size, edges.iter().map(|(parent, child)| (*child, *parent))),
            children: Adjacency::new(size, edges.iter().copied()),
            dangling: Vec::new(),
        }
    }

    pub(crate) fn link(manifest: &Manifest) -> Self {
        let (parents, children) = (manifest.edges.text("parent"), manifest.edges.text("child"));
        let tasks = parallel::ranges(manifest.edges.len(), EDGES_PER_TASK);
        let linked = parallel::map(manifest.document.threads, tasks, |(): &mut (), range| {
            let (mut edges, mut dangling) = (Vec::with_capacity(range.len()), Vec::new());
            for at in range {
                let Some(child) = children.get(at).and_then(|id| manifest.row(id)) else {
                    continue;
                };
                let id = parents.get(at).unwrap_or_default();
                match manifest.row(id) {
                    Some(parent) => edges.push((parent as u32, child as u32)),
                    None => dangling.push((child, id.to_owned())),
                }
            }
            (edges, dangling)
        });
        let (edges, dangling): (Vec<_>, Vec<_>) = linked.into_iter().unzip();
        let mut dangling = dangling.concat();
        dangling.sort();
        Self { dangling, ..Self::new(manifest.nodes.len(), &edges.concat()) }
    }

    pub fn size(&self) -> usize {
        self.parents.size()
    }

    /// Each (parent, child).
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.size()).flat_map(|child| {
            self.parents.of(child).map(move |parent| (parent as u32, child as u32))
        })
    }

    pub fn all(&self) -> NodeSet {
        let mut nodes = NodeSet::with_capacity(self.size());
        nodes.insert_range(..);
        nodes
    }

    pub fn set_of(&self, nodes: impl IntoIterator<Item = usize>) -> NodeSet {
        let mut set = NodeSet::with_capacity(self.size());
        set.extend(nodes);
        set
    }

    pub fn toward(&self, direction: Direction) -> &Adjacency {
        match direction {
            Direction::Up => &self.parents,
            Direction::Down => &self.children,
        }
    }

    pub fn missing_parents(&self, node: usize) -> impl Iterator<Item = &str> {
        let rest = &self.dangling[self.dangling.partition_point(|(child, _)| *child < node)..];
        rest.iter().take_while(move |(child, _)| *child == node).map(|(_, id)| id.as_str())
    }

    /// The nodes one to `depth` steps from `start`, along paths that stay `within` a set.
    pub fn reach(
        &self,
        start: &NodeSet,
        direction: Direction,
        depth: Option<usize>,
        within: Option<&NodeSet>,
    ) -> NodeSet {
        let adjacency = self.toward(direction);
        let mut reached = NodeSet::with_capacity(self.size());
        let (mut layer, mut next): (Vec<usize>, _) = (start.ones().collect(), Vec::new());
        for _ in 0..depth.unwrap_or(usize::MAX) {
            for node in layer.drain(..).flat_map(|node| adjacency.of(node)) {
                let is_allowed = within.is_none_or(|within| within.contains(node));
                if is_allowed && !reached.put(node) && !start.contains(node) {
                    next.push(node);
                }
            }
            if next.is_empty() {
                break;
            }
            std::mem::swap(&mut layer, &mut next);
        }
        reached
    }

    /// `selected`, and every node on a path between two of them.
    pub fn spanned_by(&self, selected: &NodeSet) -> NodeSet {
        if selected.is_full() {
            return selected.clone();
        }
        let below = self.reach(selected, Direction::Down, None, None);
        let mut spanned = self.reach(selected, Direction::Up, None, Some(&below));
        spanned.union_with(selected);
        spanned
    }
}
