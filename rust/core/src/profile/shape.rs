//! The shape of the graph.

use std::cmp::Reverse;

use super::{NamedTables, long, unused};
use crate::Result;
use crate::graph::Graph;
use crate::manifest::Manifest;
use crate::parallel::{self, Threads};
use crate::tables::builders::{Long, Text, table};
use crate::tables::table_of;

table! {
    LevelRows {
        level: Long,
        nodes: Long,
    }
}

table! {
    CountRows {
        unique_id: Text,
        count: Long,
    }
}

/// Counts every node's descendants by sweeping `order` backwards with a bit for each of them, a
/// few hundred at a time.
fn descendant_counts(graph: &Graph, order: &[usize], threads: Threads) -> Vec<usize> {
    const WORDS: usize = 8;
    // A leaf with one parent, as most tests are, is that parent's to count and needs no bit.
    let is_twig =
        |node: usize| graph.children.of(node).len() == 0 && graph.parents.of(node).len() == 1;
    let inner: Vec<usize> = order.iter().copied().filter(|node| !is_twig(*node)).collect();
    let mut place = vec![0; graph.size()];
    inner.iter().enumerate().for_each(|(at, node)| place[*node] = at);
    let twigs: Vec<usize> = inner
        .iter()
        .map(|node| graph.children.of(*node).filter(|child| is_twig(*child)).count())
        .collect();
    // Each node has a bit for itself and one for each of its twigs.
    let bits: Vec<usize> = twigs
        .iter()
        .enumerate()
        .flat_map(|(at, count)| std::iter::repeat_n(at, count + 1))
        .collect();

    let totals = std::sync::Mutex::new(vec![0; inner.len()]);
    parallel::map(threads, bits.chunks(64 * WORDS), |masks: &mut Vec<[u64; WORDS]>, owners| {
        masks.clear();
        masks.resize(owners[owners.len() - 1] + 1, [0; WORDS]);
        owners
            .iter()
            .enumerate()
            .for_each(|(bit, owner)| masks[*owner][bit / 64] |= 1 << (bit % 64));
        let mut reached = Vec::new();
        for at in (0..masks.len()).rev() {
            let mask = masks[at];
            if mask != [0; WORDS] {
                reached
                    .push((at, mask.iter().map(|word| word.count_ones() as usize).sum::<usize>()));
                for parent in graph.parents.of(inner[at]) {
                    masks[place[parent]]
                        .iter_mut()
                        .zip(mask)
                        .for_each(|(word, bits)| *word |= bits);
                }
            }
        }
        let mut totals = parallel::lock(&totals);
        reached.into_iter().for_each(|(at, count)| totals[at] += count);
    });
    let totals = parallel::lock(&totals);
    (0..graph.size()).map(|node| if is_twig(node) { 0 } else { totals[place[node]] - 1 }).collect()
}

/// On a cycle there are no levels, and descendants go uncounted.
pub fn tables(manifest: &Manifest) -> Result<NamedTables> {
    let (graph, threads) = (manifest.graph(), manifest.document.threads);
    let levels = manifest.levels(&graph.all()).unwrap_or_default();
    let descendants = if levels.is_empty() {
        vec![0; graph.size()]
    } else {
        descendant_counts(graph, &levels.concat(), threads)
    };
    let ranking = |count: &(dyn Fn(usize) -> usize + Sync)| {
        let mut rows: Vec<_> =
            manifest.sorted(&graph.all()).filter(|row| count(*row) > 0).collect();
        rows.sort_by_key(|row| Reverse(count(*row)));
        table_of(&rows, threads, |rows: &mut CountRows, row| {
            rows.unique_id.push_str(Some(manifest.id(*row)));
            rows.count.push(long(count(*row)));
        })
    };
    let widths: Vec<_> = levels.iter().map(Vec::len).enumerate().collect();
    let widths = table_of(&widths, threads, |rows: &mut LevelRows, (level, width)| {
        rows.level.push(long(*level));
        rows.nodes.push(long(*width));
    })?;
    Ok(vec![
        ("levels", widths),
        ("fan_in", ranking(&|row| graph.parents.of(row).len())?),
        ("fan_out", ranking(&|row| graph.children.of(row).len())?),
        ("descendants", ranking(&|row| descendants[row])?),
        ("unused", unused::table(manifest)?),
    ])
}
