//! Topological levels, and the order of ids that breaks their ties.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Graph, NodeSet};
use crate::parallel::{self, Threads};

/// A level is shared between threads from twice this width. docs/performance.md has the method.
const NODES_PER_TASK: usize = 1 << 15;

impl Graph {
    /// Each node's level: the most `selected` nodes on any path that leads to it. Fails with a
    /// cycle, from parent to child, if one lies on a path between selected nodes.
    pub fn levels(&self, selected: &NodeSet, threads: Threads) -> Result<Vec<u32>, Vec<usize>> {
        let spanned = self.spanned_by(selected);
        let inner_parents = |node| self.parents.of(node).filter(|parent| spanned.contains(*parent));
        let atomic = |count: usize| AtomicU32::new(count as u32);
        let waiting: Vec<_> =
            (0..self.size()).map(|node| atomic(inner_parents(node).count())).collect();
        let levels: Vec<_> = (0..self.size()).map(|_| atomic(0)).collect();
        let is_waiting = |node: &usize| waiting[*node].load(Relaxed) > 0;

        // A node's parents are all in earlier layers, and threads are joined between layers.
        let finish = |layer: &[usize], is_shared: bool, next: &mut Vec<usize>| {
            for &node in layer {
                let level =
                    |parent: usize| levels[parent].load(Relaxed) + u32::from(selected[parent]);
                levels[node].store(inner_parents(node).map(level).max().unwrap_or(0), Relaxed);
                let children = self.children.of(node).filter(|child| spanned.contains(*child));
                next.extend(children.filter(|child| count_down(&waiting[*child], is_shared) == 0));
            }
        };
        let mut layer: Vec<usize> = spanned.ones().filter(|node| !is_waiting(node)).collect();
        let mut next = Vec::new();
        while !layer.is_empty() {
            if threads.for_pieces(layer.len() / NODES_PER_TASK) == 1 {
                finish(&layer, false, &mut next);
            } else {
                let parts =
                    parallel::map(threads, layer.chunks(NODES_PER_TASK), |(): &mut (), part| {
                        let mut found = Vec::new();
                        finish(part, true, &mut found);
                        found
                    });
                next = parts.concat();
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
        }

        let Some(mut node) = spanned.ones().find(is_waiting) else {
            return Ok(levels.into_iter().map(AtomicU32::into_inner).collect());
        };
        // Every node that still waits has a parent that does, so climbing must come round.
        let (mut path, mut seen) = (Vec::new(), NodeSet::with_capacity(self.size()));
        while !seen.put(node) {
            path.push(node);
            node = inner_parents(node).find(is_waiting).unwrap_or(node);
        }
        Err(path
            .into_iter()
            .skip_while(|step| *step != node)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect())
    }
}

/// A locked subtraction is several times slower, so it is used only between threads.
#[inline]
fn count_down(counter: &AtomicU32, is_shared: bool) -> u32 {
    if is_shared {
        return counter.fetch_sub(1, Relaxed) - 1;
    }
    let left = counter.load(Relaxed) - 1;
    counter.store(left, Relaxed);
    left
}

/// The positions of `texts`, in the order of their bytes, which is also Python's order.
///
/// Ids share long prefixes, so this compares eight bytes at a time as integers, and looks at the
/// next eight only among those that tie.
pub fn sort_by_text(texts: &[&str]) -> Vec<u32> {
    let mut entries: Vec<(u64, u32)> = (0..texts.len() as u32).map(|at| (0, at)).collect();
    let mut pending = vec![(&mut entries[..], 0)];
    while let Some((group, offset)) = pending.pop() {
        let text = |at: u32| texts[at as usize].as_bytes();
        if group.len() <= 8 || group.iter().all(|(_, at)| text(*at).len() <= offset) {
            group.sort_unstable_by_key(|(_, at)| text(*at));
            continue;
        }
        for (word, at) in group.iter_mut() {
            let rest = text(*at).get(offset..).unwrap_or_default();
            let padded = || std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0));
            *word = u64::from_be_bytes(rest.first_chunk().copied().unwrap_or_else(padded));
        }
        group.sort_unstable_by_key(|(word, _)| *word);
        let ties = group.chunk_by_mut(|a, b| a.0 == b.0).filter(|tie| tie.len() > 1);
        pending.extend(ties.map(|tie| (tie, offset + 8)));
    }
    entries.into_iter().map(|(_, at)| at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_agrees_with_the_standard_order() {
        let endings = ["", "\0", "\0\0", "a", "é", "abcdefgh", "abcdefgh\0", "abcdefghi", "b"];
        let owned: Vec<String> = (0..20)
            .rev()
            .flat_map(|length| endings.map(|ending| "a".repeat(length) + ending))
            .collect();
        let mut texts: Vec<&str> = owned.iter().map(String::as_str).collect();
        let sorted: Vec<&str> = sort_by_text(&texts).iter().map(|at| texts[*at as usize]).collect();
        texts.sort();
        assert_eq!(sorted, texts);
    }

    #[test]
    fn wide_levels_are_the_same_on_many_threads() {
        let width = 3 * NODES_PER_TASK as u32;
        let parents = |child: u32| [child - width, (child * 7) % width];
        let edges: Vec<_> =
            (width..3 * width).flat_map(|child| parents(child).map(|p| (p, child))).collect();
        let graph = Graph::new(3 * width as usize, &edges);
        let expected: Vec<u32> = (0..3 * width).map(|node| node / width).collect();
        for threads in [1, 4] {
            assert_eq!(graph.levels(&graph.all(), Threads::exactly(threads)), Ok(expected.clone()));
        }
    }
}
