//! How many descendants each of many nodes has. A search from each would take the square of the
//! graph's depth. So chains and trees are summed up, and where paths may part and meet again,
//! many nodes share one search, with a bit for each.

use super::{Adjacency, Graph, NodeSet};
use crate::parallel::{self, Threads};

type Starts = u128;

/// How many counted nodes a node is or has below it: a `sum`, and those of a `fork` further down.
#[derive(Clone, Copy)]
struct Reach {
    sum: usize,
    fork: Option<usize>,
    /// Whether each node below it has only one parent.
    is_tree: bool,
}

impl Reach {
    fn at_fork(node: usize) -> Self {
        Self { sum: 0, fork: Some(node), is_tree: false }
    }
}

impl Graph {
    /// For each of `starts`, how many `counted` nodes other than itself lie below it.
    pub fn count_below(&self, starts: &[usize], counted: &NodeSet, threads: Threads) -> Vec<usize> {
        let reaches = self.sum_up(starts, counted);
        let reaches =
            reaches.unwrap_or_else(|| starts.iter().copied().map(Reach::at_fork).collect());
        let forks = Vec::from_iter(self.set_of(reaches.iter().filter_map(|it| it.fork)).ones());
        let counts = self.search_from(&forks, counted, threads);
        let of_fork = |fork| counts[forks.partition_point(|other| *other < fork)];
        let count = |(start, reach): (&usize, &Reach)| {
            reach.sum + reach.fork.map_or(0, of_fork) - usize::from(counted[*start])
        };
        starts.iter().zip(&reaches).map(count).collect()
    }

    /// `None` if there is a cycle.
    fn sum_up(&self, starts: &[usize], counted: &NodeSet) -> Option<Vec<Reach>> {
        let mut reaches: Vec<Option<Reach>> = vec![None; self.size()];
        for node in self.children.deepest_first(starts, &mut NodeSet::new()) {
            let mut own = Reach { sum: counted[node].into(), fork: None, is_tree: true };
            let mut shared = 0;
            for child in self.children.of(node) {
                let below = reaches[child]?;
                own.sum += below.sum;
                if !below.is_tree || self.parents.of(child).len() > 1 {
                    (own.fork, own.is_tree, shared) = (below.fork, false, shared + 1);
                }
            }
            reaches[node] = Some(if shared > 1 { Reach::at_fork(node) } else { own });
        }
        starts.iter().map(|start| reaches[*start]).collect()
    }

    /// How many `counted` nodes each of `starts` is or has below it.
    fn search_from(&self, starts: &[usize], counted: &NodeSet, threads: Threads) -> Vec<usize> {
        let count = |search: &mut SharedSearch, starts: &[usize]| {
            let mut tally = Tally::default();
            for node in search.run(&self.children, starts) {
                search.seen.remove(node);
                let above = std::mem::take(&mut search.above[node]);
                tally.add(if counted[node] { above } else { 0 });
            }
            Vec::from_iter((0..starts.len()).map(|bit| tally.of(bit)))
        };
        parallel::map(threads, starts.chunks(Starts::BITS as usize), count).concat()
    }
}

#[derive(Default)]
struct SharedSearch {
    seen: NodeSet,
    /// For each node, the starts that it is, or is below.
    above: Vec<Starts>,
}

impl SharedSearch {
    /// Gives the nodes reached.
    fn run(&mut self, children: &Adjacency, starts: &[usize]) -> Vec<usize> {
        let Self { seen, above } = self;
        let order = children.deepest_first(starts, seen);
        above.resize(children.size(), 0);
        for (bit, &start) in starts.iter().enumerate() {
            above[start] |= 1 << bit;
        }
        // Without a cycle, the second round changes nothing.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &node in order.iter().rev() {
                for child in children.of(node) {
                    has_changed |= above[node] & !above[child] != 0;
                    above[child] |= above[node];
                }
            }
        }
        order
    }
}

/// A counter for each start, with their binary digits side by side, lowest first.
#[derive(Default)]
struct Tally([Starts; 32]);

impl Tally {
    fn add(&mut self, mut carry: Starts) {
        for digits in &mut self.0 {
            (*digits, carry) = (*digits ^ carry, *digits & carry);
            if carry == 0 {
                break;
            }
        }
    }

    fn of(&self, bit: usize) -> usize {
        self.0.iter().rev().fold(0, |count, digits| count << 1 | (digits >> bit & 1) as usize)
    }
}
