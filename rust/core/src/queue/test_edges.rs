//! The edges that `dbt build` adds, from a data test to each node that is downstream of all the
//! test's parents. Only the edges to the first such nodes are made; the others follow from them.

use crate::graph::{Direction, NodeSet};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::{Result, parallel};

/// Adds them to `edges`, and says how many nodes the graph then has. Those beyond the manifest's
/// are joins: each stands between the many tests of one node and its many children.
pub fn add(manifest: &Manifest, selected: &NodeSet, edges: &mut Vec<(u32, u32)>) -> Result<usize> {
    let (graph, kinds) = (manifest.graph(), manifest.kinds());
    let can_wait =
        manifest.set_of(manifest.rows_of_kind(|kind| kind.is_parsed_node() && kind != Kind::Test));
    let tests = selected
        .ones()
        .filter(|node| kinds[*node] == Kind::Test && graph.parents.of(*node).len() > 0);
    let (single, multiple): (Vec<_>, Vec<_>) =
        tests.partition(|test| graph.parents.of(*test).len() == 1);

    // One parent is the usual case, and needs no look beyond its neighbourhood.
    let mut parents: Vec<usize> = single.iter().flat_map(|test| graph.parents.of(*test)).collect();
    parents.sort_unstable();
    parents.dedup();
    let everything = graph.all();
    let mut size = graph.size();
    for (parent, waiters) in parents.iter().zip(graph.children.nearest(
        &parents,
        &can_wait,
        &everything,
        manifest.document.threads,
    )) {
        let is_its_test = |child: &usize| single.binary_search(child).is_ok();
        let mut gates: Vec<usize> = graph.children.of(*parent).filter(is_its_test).collect();
        if gates.len() * waiters.len() > gates.len() + waiters.len() {
            edges.extend(gates.drain(..).map(|test| (test as u32, size as u32)));
            gates.push(size);
            size += 1;
        }
        for gate in gates {
            edges.extend(waiters.iter().map(|waiter| (gate as u32, *waiter as u32)));
        }
    }
    if multiple.is_empty() {
        return Ok(size);
    }

    // The sweep starts at the tests' parents, which need not be selected.
    let tested =
        graph.reach(&manifest.set_of(multiple.iter().copied()), Direction::Up, Some(1), None);
    let levels = manifest.levels(&graph.spanned_by(&(selected | &tested)))?;
    let order: Vec<usize> =
        levels.into_iter().flatten().filter(|node| kinds[*node] != Kind::Test).collect();
    let batches =
        parallel::map(manifest.document.threads, multiple.chunks(64), |(): &mut (), tests| {
            edges_of_batch(manifest, &order, &can_wait, tests)
        });
    edges.extend(batches.concat());
    Ok(size)
}

/// Sweeps the graph in `order` for 64 tests at once. Bit `n` of each mask stands for `tests[n]`.
fn edges_of_batch(
    manifest: &Manifest,
    order: &[usize],
    can_wait: &NodeSet,
    tests: &[usize],
) -> Vec<(u32, u32)> {
    let graph = manifest.graph();
    let from_parents = |masks: &[u64], node: usize| {
        graph.parents.of(node).fold(0, |mask, parent| mask | masks[parent])
    };
    let mut below_all = vec![u64::MAX; graph.size()];
    let mut masks = vec![0; graph.size()];
    for slot in 0..tests.iter().map(|test| graph.parents.of(*test).len()).max().unwrap_or(0) {
        masks.fill(0);
        for (bit, test) in tests.iter().enumerate() {
            // A test with fewer parents repeats them.
            graph
                .parents
                .of(*test)
                .cycle()
                .nth(slot)
                .into_iter()
                .for_each(|parent| masks[parent] |= 1 << bit);
        }
        for &node in order {
            let inherited = from_parents(&masks, node);
            below_all[node] &= inherited;
            masks[node] |= inherited;
        }
    }
    masks.fill(0);
    let mut edges = Vec::new();
    for &node in order {
        let already_waits = from_parents(&masks, node);
        let mut first = if can_wait[node] { below_all[node] & !already_waits } else { 0 };
        masks[node] = already_waits | first;
        while first != 0 {
            edges.push((tests[first.trailing_zeros() as usize] as u32, node as u32));
            first &= first - 1;
        }
    }
    edges
}
