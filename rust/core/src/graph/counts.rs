//! How many descendants each of many nodes has. A search from each would take the square of a
//! long chain's length, so many share one search, with a bit for each.

use super::{Adjacency, Graph, NodeSet};
use crate::parallel::{self, Threads};

type Starts = u128;

impl Graph {
    /// For each of `starts`, how many `counted` nodes other than itself lie below it.
    pub fn count_below(&self, starts: &[usize], counted: &NodeSet, threads: Threads) -> Vec<usize> {
        let count = |search: &mut SharedSearch, starts: &[usize]| {
            let mut tally = Tally::default();
            for node in search.run(&self.children, starts) {
                search.seen.remove(node);
                let above = std::mem::take(&mut search.above[node]);
                tally.add(if counted[node] { above } else { 0 });
            }
            let own = starts.iter().map(|start| usize::from(counted[*start]));
            own.enumerate().map(|(bit, own)| tally.of(bit) - own).collect::<Vec<_>>()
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
