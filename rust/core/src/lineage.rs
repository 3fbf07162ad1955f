//! The graph's answers in terms of a manifest: ordered by id, as tables, and with errors.

use crate::graph::{Direction, NodeSet};
use crate::manifest::Manifest;
use crate::tables::builders::{Int, Text, table};
use crate::tables::nodes::EdgeRows;
use crate::tables::{Table, table_of};
use crate::{Error, ErrorKind, Result};

table! {
    PairRows {
        ancestor: Text,
        descendant: Text,
        distance: Int,
    }
}

impl Manifest {
    /// The members of `nodes`, in the order of their ids.
    pub fn sorted<'a>(&'a self, nodes: &'a NodeSet) -> impl Iterator<Item = usize> + use<'a> {
        self.rows_by_id().iter().map(|row| *row as usize).filter(|row| nodes.contains(*row))
    }

    /// Sorts a few rows by id, where [`Self::sorted`] would visit every row.
    pub fn sort(&self, rows: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_cached_key(|row| self.id(*row));
        rows
    }

    /// The ancestors or descendants of a node, without the node itself even on a cycle.
    pub fn relatives(&self, node: usize, direction: Direction, depth: Option<usize>) -> Vec<usize> {
        let adjacency = self.graph().toward(direction);
        if depth == Some(1) {
            return self.sort(adjacency.of(node).filter(|other| *other != node));
        }
        let reached = self.graph().reach(&self.set_of([node]), direction, depth, None);
        self.sort(reached.ones().filter(|other| *other != node))
    }

    /// A node's entry in dbt's `parent_map`, which keeps dangling ids, or in its `child_map`.
    pub fn neighbours(&self, node: usize, direction: Direction) -> Vec<&str> {
        let graph = self.graph();
        let mut ids: Vec<_> = graph.toward(direction).of(node).map(|row| self.id(row)).collect();
        ids.extend(graph.missing_parents(node).filter(|_| direction == Direction::Up));
        ids.sort_unstable();
        ids
    }

    /// The nodes and macros that reach a macro, if there is such a macro. They come in the order
    /// of dbt's partial parser: depth first, and by id.
    pub fn macro_users(&self, id: &str) -> Result<Option<Vec<&str>>> {
        let macros = self.macro_graph()?;
        Ok(macros.number(id).map(|number| {
            let (mut seen, mut pending) = (macros.graph.set_of([]), vec![(id, number)]);
            let mut users = Vec::new();
            while let Some((_, called)) = pending.pop() {
                if !seen.put(called) {
                    users.extend((called != number).then(|| macros.id(self, called)));
                    let start = pending.len();
                    let callers = macros.graph.children.of(called);
                    pending.extend(callers.map(|caller| (macros.id(self, caller), caller)));
                    pending[start..].sort_unstable_by(|a, b| b.cmp(a));
                }
            }
            users
        }))
    }

    /// The selected nodes by level, and by id within a level: the order of dbt's queue.
    pub fn levels(&self, selected: &NodeSet) -> Result<Vec<Vec<usize>>> {
        let threads = self.document.threads;
        self.prepare_graph();
        let level_of = self.graph().levels(selected, threads).map_err(|cycle| self.cycle(cycle))?;
        let depth = selected.ones().map(|node| level_of[node] as usize + 1).max();
        let mut levels = vec![Vec::new(); depth.unwrap_or(0)];
        self.sorted(selected).for_each(|node| levels[level_of[node] as usize].push(node));
        Ok(levels)
    }

    pub(crate) fn cycle(&self, rows: Vec<usize>) -> Error {
        let mut ids: Vec<String> = rows.iter().map(|row| self.id(*row).to_owned()).collect();
        let first = (0..ids.len()).min_by_key(|at| &ids[*at]).unwrap_or(0);
        ids.rotate_left(first);
        let closed = ids.iter().chain(ids.first()).map(|id| id.escape_debug().to_string());
        let cause = format!("found a cycle: {}", closed.collect::<Vec<_>>().join(" --> "));
        Error::new(ErrorKind::Cycle(ids), cause)
    }

    /// (parent, child) among `selected`, with each path through unselected nodes as one edge.
    pub fn edges_among(&self, selected: &NodeSet) -> Vec<(usize, usize)> {
        let children: Vec<_> = self.sorted(selected).collect();
        let parents = self.graph().parents.nearest(
            &children,
            selected,
            &self.graph().spanned_by(selected),
            self.document.threads,
        );
        let edges_of =
            |(child, parents)| self.sort(parents).into_iter().map(move |parent| (parent, child));
        children.into_iter().zip(parents).flat_map(edges_of).collect()
    }

    pub fn edge_table(&self, edges: &[(usize, usize)]) -> Result<Table> {
        table_of(edges, self.document.threads, |rows: &mut EdgeRows, (parent, child)| {
            rows.push(self.id(*parent), self.id(*child));
        })
    }

    /// Every (ancestor, descendant) pair, with the length of the shortest path between them.
    pub fn reachable_pairs(&self, depth: Option<usize>, max_rows: usize) -> Result<Table> {
        let starts = self.rows_by_id();
        let found = self.graph().distances(starts, depth, max_rows, self.document.threads);
        let found = found.ok_or_else(|| {
            Error::limit(format!("more than {max_rows} pairs; set a depth, or raise max_rows"))
        })?;
        let by_start = starts.iter().zip(found);
        let pairs: Vec<_> =
            by_start.flat_map(|(start, ends)| ends.into_iter().map(|end| (*start, end))).collect();
        table_of(
            &pairs,
            self.document.threads,
            |rows: &mut PairRows, (ancestor, (descendant, distance))| {
                rows.ancestor.push_str(Some(self.id(*ancestor as usize)));
                rows.descendant.push_str(Some(self.id(*descendant as usize)));
                rows.distance.push(Some(*distance as i32));
            },
        )
    }
}
