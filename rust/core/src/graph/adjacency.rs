//! Compressed lists of numbers, one list for each node.

use super::NodeSet;

pub struct Adjacency {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Adjacency {
    /// Each list keeps the order of `pairs`.
    pub fn new(size: usize, pairs: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut starts = vec![0; size + 1];
        pairs.clone().for_each(|(from, _)| starts[from as usize + 1] += 1);
        for at in 0..size {
            starts[at + 1] += starts[at];
        }
        let mut targets = vec![0; starts[size] as usize];
        let mut free = starts.clone();
        for (from, to) in pairs {
            targets[free[from as usize] as usize] = to;
            free[from as usize] += 1;
        }
        Self { starts, targets }
    }

    pub fn size(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(
        &self,
        node: usize,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + use<'_> {
        let range = self.starts[node] as usize..self.starts[node + 1] as usize;
        self.targets[range].iter().map(|target| *target as usize)
    }

    /// `starts` and what they reach, but for what is already `seen`. Each node comes after its
    /// targets, unless it is on a cycle.
    pub fn deepest_first(&self, starts: &[usize], seen: &mut NodeSet) -> Vec<usize> {
        let (mut path, mut order) = (Vec::new(), Vec::new());
        seen.grow(self.size());
        for &start in starts {
            path.extend((!seen.put(start)).then(|| (start, self.of(start))));
            while let Some((_, unvisited)) = path.last_mut() {
                match unvisited.find(|target| !seen.put(*target)) {
                    Some(target) => path.push((target, self.of(target))),
                    None => order.extend(path.pop().map(|(node, _)| node)),
                }
            }
        }
        order
    }
}
