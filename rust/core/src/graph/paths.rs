//! Questions about paths, answered without enumerating them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Adjacency, Graph, NodeSet};
use crate::parallel::{self, Threads};

const STARTS_PER_TASK: usize = 256;

/// A breadth-first search whose cost is that of what it finds, not of the whole graph.
#[derive(Default)]
struct Search {
    seen: NodeSet,
    found: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    node: usize,
    distance: usize,
    /// The place in `found` of the step before.
    previous: usize,
}

impl Search {
    /// Everything reached from `start`, which comes first. It goes on from the steps that pass.
    fn run(&mut self, graph: &Adjacency, start: usize, passes: impl Fn(Step) -> bool) -> &[Step] {
        self.seen.grow(graph.size());
        self.found.drain(..).for_each(|step| self.seen.remove(step.node));
        self.seen.insert(start);
        self.found.push(Step { node: start, distance: 0, previous: 0 });
        let mut previous = 0;
        while let Some(&step) = self.found.get(previous) {
            if passes(step) {
                let new = graph.of(step.node).filter(|node| !self.seen.put(*node));
                self.found.extend(new.map(|node| Step {
                    node,
                    distance: step.distance + 1,
                    previous,
                }));
            }
            previous += 1;
        }
        &self.found
    }
}

impl Adjacency {
    /// For each of `starts`, the `goals` that it reaches without passing another goal, along
    /// paths that stay `within` a set, which holds the starts and the goals.
    pub fn nearest(
        &self,
        starts: &[usize],
        goals: &NodeSet,
        within: &NodeSet,
        threads: Threads,
    ) -> Vec<Vec<usize>> {
        let shortened = self.with_shortcuts(starts, goals, within);
        let passes = |step: Step| step.distance == 0 || !goals[step.node];
        let found =
            parallel::map(threads, starts.chunks(STARTS_PER_TASK), |search: &mut Search, task| {
                let reached = |start: &usize| {
                    let nodes =
                        search.run(&shortened, *start, passes)[1..].iter().map(|step| step.node);
                    nodes.filter(|node| goals[*node]).collect()
                };
                task.iter().map(reached).collect::<Vec<_>>()
            });
        found.into_iter().flatten().collect()
    }

    /// The lists below `starts`, kept `within` a set. A node that is no goal is replaced by its own
    /// list, so that many searches do not each walk one long chain. A long list is not copied, or
    /// a chain that adds to it at each link would take the square of its length in memory.
    fn with_shortcuts(&self, starts: &[usize], goals: &NodeSet, within: &NodeSet) -> Self {
        const LONGEST_COPIED: usize = 8;
        let (mut pairs, mut list) = (Vec::<(u32, u32)>::new(), Vec::new());
        let mut copied = vec![None; self.size()];
        let mut outside = within.clone();
        outside.toggle_range(..);
        for node in self.deepest_first(starts, &mut outside) {
            for target in self.of(node).filter(|target| within[*target]) {
                match copied[target] {
                    Some((start, end)) => list.extend(pairs[start..end].iter().map(|pair| pair.1)),
                    None => list.push(target as u32),
                }
            }
            list.sort_unstable();
            list.dedup();
            if !goals[node] && list.len() <= LONGEST_COPIED {
                copied[node] = Some((pairs.len(), pairs.len() + list.len()));
            }
            pairs.extend(list.drain(..).map(|target| (node as u32, target)));
        }
        Self::new(self.size(), pairs.iter().copied())
    }

    /// A shortest path from `start` to each node that `is_goal`, both ends included.
    pub fn shortest_paths(&self, start: usize, is_goal: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut search = Search::default();
        let found = search.run(self, start, |_| true);
        let path_to = |goal| {
            let back = |step: &&Step| (step.distance > 0).then(|| &found[step.previous]);
            let mut path: Vec<_> =
                std::iter::successors(Some(goal), back).map(|step| step.node).collect();
            path.reverse();
            path
        };
        found.iter().filter(|step| is_goal(step.node)).map(path_to).collect()
    }
}

impl Graph {
    /// For each of `starts`, its descendants with their distances. `None` past `most` in all.
    pub fn distances(
        &self,
        starts: &[u32],
        depth: Option<usize>,
        most: usize,
        threads: Threads,
    ) -> Option<Vec<Vec<(u32, u32)>>> {
        let total = AtomicUsize::new(0);
        let tasks = starts.chunks(STARTS_PER_TASK);
        let found = parallel::map(threads, tasks, |search: &mut Search, starts| {
            let from = |start: &u32| {
                let is_near = |step: Step| depth.is_none_or(|depth| step.distance < depth);
                let steps = &search.run(&self.children, *start as usize, is_near)[1..];
                let fits = total.fetch_add(steps.len(), Relaxed) + steps.len() <= most;
                fits.then(|| {
                    steps.iter().map(|step| (step.node as u32, step.distance as u32)).collect()
                })
            };
            starts.iter().map(from).collect::<Option<Vec<_>>>()
        });
        Some(found.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }
}
