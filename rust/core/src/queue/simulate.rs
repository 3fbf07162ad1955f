//! Replays a run with another number of threads.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::Arc;

use super::{Queue, Schedule};

/// The wall time, given how long each node takes.
///
/// dbt takes nodes from its priority queue as soon as they are ready, and hands them to a pool
/// that serves them first come, first served. So priority only orders what is ready at once.
pub fn wall_time(schedule: &Arc<Schedule>, durations: &[i64], threads: usize) -> i64 {
    let mut queue = Queue::new(Arc::clone(schedule));
    let (mut pool, mut running, mut now) = (VecDeque::new(), BinaryHeap::new(), 0i64);
    loop {
        pool.extend(std::iter::from_fn(|| queue.pop()));
        let free = (threads - running.len()).min(pool.len());
        running.extend(
            pool.drain(..free).map(|node| Reverse((now.saturating_add(durations[node]), node))),
        );
        let Some(Reverse((end, node))) = running.pop() else { return now };
        now = end;
        queue.succeed(node);
    }
}

/// The selected nodes on the path that takes longest, first to last.
pub fn critical_path(schedule: &Schedule, durations: &[i64]) -> Vec<usize> {
    let Schedule { graph, selected, spanned, .. } = schedule;
    let levels = graph.levels(spanned, Default::default()).unwrap_or_default();
    let mut order: Vec<usize> = spanned.ones().collect();
    order.sort_by_key(|node| levels.get(*node));
    let (mut finish, mut slowest_parent) = (vec![0i64; graph.size()], vec![None; graph.size()]);
    for &node in &order {
        let parent = graph
            .parents
            .of(node)
            .filter(|parent| spanned[*parent])
            .max_by_key(|parent| finish[*parent]);
        let own = if selected[node] { durations[node] } else { 0 };
        finish[node] = parent.map_or(0, |parent| finish[parent]).saturating_add(own);
        slowest_parent[node] = parent;
    }
    let last = selected.ones().max_by_key(|node| finish[*node]);
    let mut path: Vec<_> = std::iter::successors(last, |node| slowest_parent[*node])
        .filter(|node| selected[*node])
        .collect();
    path.reverse();
    path
}
