//! dbt's run queue: which selected nodes are ready, and in what order they go.

pub mod simulate;
mod test_edges;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::Result;
use crate::graph::{Graph, NodeSet};
use crate::kind::Kind;
use crate::manifest::Manifest;

/// What does not change while a queue is drained.
pub struct Schedule {
    /// With the edges of build mode, if that is on.
    graph: Graph,
    selected: NodeSet,
    /// The selected nodes, and the unselected ones between them, which take no time.
    spanned: NodeSet,
    /// The selected nodes by priority, and each node's place in that list.
    order: Vec<usize>,
    priority: Vec<u32>,
}

impl Schedule {
    /// In build mode a data test goes before what is downstream of it, and a unit test just
    /// before its model.
    pub fn new(manifest: &Manifest, selected: &NodeSet, is_build: bool) -> Result<Self> {
        manifest.prepare_graph();
        let (threads, plain) = (manifest.document.threads, manifest.graph());
        let mut edges: Vec<(u32, u32)> = plain.edges().collect();
        let size =
            if is_build { test_edges::add(manifest, selected, &mut edges)? } else { plain.size() };
        let mut order: Vec<usize> = manifest.sorted(selected).collect();
        let mut graph = Graph::new(size, &edges);
        let selected = graph.set_of(selected.ones());
        let levels = graph.levels(&selected, threads).map_err(|mut cycle| {
            cycle.retain(|node| *node < plain.size());
            manifest.cycle(cycle)
        })?;
        order.sort_by_key(|node| levels[*node]);
        let mut priority = places(&order, size);

        let model_of = |node: usize| {
            let is_moved = is_build && selected[node] && manifest.kinds()[node] == Kind::UnitTest;
            is_moved.then(|| plain.parents.of(node).next())?.filter(|model| selected[*model])
        };
        let unit_tests: Vec<_> =
            selected.ones().filter_map(|test| Some((test, model_of(test)?))).collect();
        if !unit_tests.is_empty() {
            edges.retain(|(_, child)| model_of(*child as usize).is_none());
            for &(test, model) in &unit_tests {
                edges.extend(graph.parents.of(model).map(|parent| (parent as u32, test as u32)));
                edges.push((test as u32, model as u32));
            }
            graph = Graph::new(size, &edges);
            order.sort_by_key(|node| {
                (priority[model_of(*node).unwrap_or(*node)], model_of(*node).is_none())
            });
            priority = places(&order, size);
        }
        Ok(Self { spanned: graph.spanned_by(&selected), graph, selected, order, priority })
    }
}

fn places(order: &[usize], size: usize) -> Vec<u32> {
    let mut places = vec![0; size];
    order.iter().zip(0..).for_each(|(node, place)| places[*node] = place);
    places
}

pub struct Queue {
    schedule: Arc<Schedule>,
    /// How many parents of each node have yet to finish.
    waiting: Vec<u32>,
    ready: BinaryHeap<Reverse<u32>>,
    running: NodeSet,
    /// The nodes that have been handed out or skipped.
    taken: NodeSet,
    left: usize,
}

impl Queue {
    pub fn new(schedule: Arc<Schedule>) -> Self {
        let Schedule { graph, spanned, order, .. } = &*schedule;
        let inner_parents =
            |node| graph.parents.of(node).filter(|parent| spanned[*parent]).count() as u32;
        let waiting: Vec<u32> = (0..graph.size()).map(inner_parents).collect();
        let ready = order
            .iter()
            .zip(0..)
            .filter(|(node, _)| waiting[**node] == 0)
            .map(|(_, place)| Reverse(place));
        let (ready, left, none) = (ready.collect(), order.len(), graph.set_of([]));
        Self { schedule, waiting, ready, running: none.clone(), taken: none, left }
    }

    /// How many nodes have been neither handed out nor skipped.
    pub fn left(&self) -> usize {
        self.left
    }

    pub fn is_running(&self, node: usize) -> bool {
        self.running[node]
    }

    /// The ready node with the lowest (level, id).
    pub fn pop(&mut self) -> Option<usize> {
        let node = self.schedule.order[self.ready.pop()?.0 as usize];
        self.running.insert(node);
        self.taken.insert(node);
        self.left -= 1;
        Some(node)
    }

    /// Ends a running node, and says how many nodes that made ready.
    pub fn succeed(&mut self, node: usize) -> usize {
        let Schedule { graph, selected, spanned, priority, .. } = &*self.schedule;
        let before = self.ready.len();
        self.running.remove(node);
        let mut finished = vec![node];
        while let Some(node) = finished.pop() {
            for child in graph.children.of(node).filter(|child| spanned[*child]) {
                self.waiting[child] -= 1;
                match (self.waiting[child], selected[child]) {
                    (0, true) if !self.taken[child] => self.ready.push(Reverse(priority[child])),
                    (0, false) => finished.push(child),
                    _ => {}
                }
            }
        }
        self.ready.len() - before
    }

    /// Ends a running node, and gives the nodes that are skipped because of it, by priority.
    pub fn fail(&mut self, node: usize) -> Vec<usize> {
        let Schedule { graph, spanned, .. } = &*self.schedule;
        self.running.remove(node);
        let (mut blocked, mut next) = (vec![node], 0);
        while let Some(&node) = blocked.get(next) {
            blocked.extend(
                graph.children.of(node).filter(|child| spanned[*child] && !self.taken.put(*child)),
            );
            next += 1;
        }
        self.skip(blocked.split_off(1))
    }

    /// Skips every node that has not been handed out.
    pub fn close(&mut self) -> Vec<usize> {
        self.ready.clear();
        let rest =
            self.schedule.order.iter().copied().filter(|node| !self.taken.put(*node)).collect();
        self.skip(rest)
    }

    fn skip(&mut self, mut nodes: Vec<usize>) -> Vec<usize> {
        nodes.retain(|node| self.schedule.selected[*node]);
        nodes.sort_unstable_by_key(|node| self.schedule.priority[*node]);
        self.left -= nodes.len();
        nodes
    }
}
