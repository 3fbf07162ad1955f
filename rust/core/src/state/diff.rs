//! A comparison laid out for people: what was added, removed and modified, and why.

use std::sync::Arc;
use std::time::Duration;

use super::fields::spacing_note;
use super::{Aspect, Change, Comparison};
use crate::Result;
use crate::format::Decoder;
use crate::graph::{Direction, NodeSet};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::tables::builders::{Flag, Text, TextList, table};
use crate::tables::{Table, table_of};

table! {
    ReasonRows {
        unique_id: Text,
        resource_type: Text,
        change: Text,
        counted: Flag,
        aspect: Text,
        field: Text,
        old: Text,
        new: Text,
        note: Text,
        macro_chain: TextList,
    }
}

pub struct Reason {
    /// `added`, `removed` or `modified`.
    pub verb: &'static str,
    pub change: Change,
    /// From a macro that the node calls to the one that changed.
    pub macro_chain: Vec<String>,
}

pub struct Diff {
    pub new: Arc<Manifest>,
    pub old: Arc<Manifest>,
    pub comparison: Comparison,
    /// Rows of the new manifest, but for `removed`.
    pub added: NodeSet,
    pub removed: NodeSet,
    pub modified: NodeSet,
    /// The nodes with an edit that dbt does not count, whether or not they are modified too.
    pub uncounted: NodeSet,
    /// For each changed macro, a note on how it changed.
    macro_notes: foldhash::HashMap<usize, Option<&'static str>>,
}

/// dbt leaves these out of `state:modified` when they are new.
pub fn counts_when_added(kind: Kind) -> bool {
    !matches!(
        kind,
        Kind::Source | Kind::Exposure | Kind::Metric | Kind::SemanticModel | Kind::SavedQuery
    )
}

fn macro_note(new: &Manifest, old: &Manifest, id: &str) -> Result<Option<&'static str>> {
    let sql = |manifest: &Manifest| {
        let (document, mut decoder) = (&manifest.document, Decoder::default());
        let tape = document
            .decode(&mut decoder, document.section("macros").find(id).unwrap_or_default())?;
        Result::Ok(super::macro_sql(tape.root()).map(str::to_owned))
    };
    Ok(match (sql(old)?, sql(new)?) {
        (Some(old), Some(new)) => spacing_note(&old, &new),
        (None, _) => Some("the macro is new"),
        (_, None) => Some("the macro is gone"),
    })
}

impl Diff {
    pub fn new(new: Arc<Manifest>, old: Arc<Manifest>, unrendered: Option<bool>) -> Result<Self> {
        let comparison = Comparison::new(&new, &old, unrendered)?;
        let added = &comparison.added & new.enabled();
        let is_gone = |row: &usize| new.row(old.id(*row)).is_none_or(|row| !new.enabled()[row]);
        let removed = old.set_of(old.enabled().ones().filter(is_gone));
        let modified =
            new.set_of(new.enabled().difference(&added).filter(|row| comparison.is_modified(*row)));
        let has_uncounted = |row: &usize| match added[*row] {
            true => !counts_when_added(new.kinds()[*row]),
            false => comparison.changes[*row].iter().any(|change| !change.is_counted),
        };
        let uncounted = new.set_of(new.enabled().ones().filter(has_uncounted));
        let mut macro_notes = foldhash::HashMap::default();
        for id in &comparison.changed_macros {
            if let Some(number) = new.macro_graph()?.number(id) {
                macro_notes.insert(number, macro_note(&new, &old, id)?);
            }
        }
        Ok(Self { new, old, comparison, added, removed, modified, uncounted, macro_notes })
    }

    fn removed_row(&self, id: &str) -> Option<usize> {
        self.old.row(id).filter(|row| self.removed[*row])
    }

    /// Why a resource is in the diff, counted reasons first.
    pub fn reasons(&self, id: &str) -> Result<Vec<Reason>> {
        let whole = |verb, is_counted, note: Option<&str>| {
            let (field, note) = (String::new(), note.map(str::to_owned));
            let change =
                Change { aspect: Aspect::Other, is_counted, field, old: None, new: None, note };
            Reason { verb, change, macro_chain: Vec::new() }
        };
        if self.removed_row(id).is_some() {
            let is_disabled = self.new.row(id).is_some()
                || self.new.document.section("disabled").keys.find(id).is_some();
            return Ok(vec![whole("removed", false, is_disabled.then_some("it is now disabled"))]);
        }
        let Some(row) = self.new.row(id).filter(|row| self.new.enabled()[*row]) else {
            return Ok(Vec::new());
        };
        if self.added[row] {
            return Ok(vec![whole("added", counts_when_added(self.new.kinds()[row]), None)]);
        }
        let edit = |change: &Change| Reason {
            verb: "modified",
            change: change.clone(),
            macro_chain: Vec::new(),
        };
        let mut reasons: Vec<_> = self.comparison.changes[row].iter().map(edit).collect();
        if self.comparison.macro_users[row] {
            let macros = self.new.macro_graph()?;
            for path in macros
                .graph
                .parents
                .shortest_paths(row, |number| self.macro_notes.contains_key(&number))
            {
                let mut reason = whole("modified", true, self.macro_notes[&path[path.len() - 1]]);
                (reason.change.aspect, reason.change.field) =
                    (Aspect::Macros, "depends_on.macros".into());
                reason.macro_chain.extend(
                    path[1..].iter().map(|number| macros.id(&self.new, *number).to_owned()),
                );
                reasons.push(reason);
            }
        }
        reasons.sort_by_key(|reason| !reason.change.is_counted);
        Ok(reasons)
    }

    /// What depends on a resource and still exists; or on any added, removed or modified one.
    pub fn downstream(&self, id: Option<&str>) -> Result<NodeSet> {
        let mut callers = self.new.set_of([]);
        let (present, gone) = match id {
            Some(id) if id.starts_with("macro.") => {
                callers = self.new.macro_graph()?.calling_nodes([id]);
                (callers.clone(), self.old.set_of([]))
            }
            Some(id) => (self.new.set_of(self.new.row(id)), self.old.set_of(self.removed_row(id))),
            None => (&self.added | &self.modified, self.removed.clone()),
        };
        let mut below = self.new.graph().reach(&present, Direction::Down, None, None);
        if !gone.is_clear() {
            let orphans = self.old.graph().reach(&gone, Direction::Down, None, None);
            below.extend(orphans.ones().filter_map(|row| self.new.row(self.old.id(row))));
        }
        below.difference_with(&present);
        below.union_with(&callers);
        Ok(&below & self.new.enabled())
    }

    /// The size of [`Self::downstream`] for each of `ids`.
    pub fn downstream_counts(&self, ids: &[String]) -> Result<Vec<usize>> {
        let Self { new, old, .. } = self;
        let (mut present, mut gone, mut counts) = (Vec::new(), Vec::new(), vec![0; ids.len()]);
        for (at, id) in ids.iter().enumerate() {
            match (new.row(id), self.removed_row(id)) {
                (Some(row), None) => present.push((at, row)),
                (None, Some(row)) => gone.push((at, row)),
                _ => counts[at] = self.downstream(Some(id))?.count_ones(..),
            }
        }
        let mut count = |side: &Manifest, starts: Vec<(usize, usize)>, counted: &NodeSet| {
            let (places, rows): (Vec<_>, Vec<_>) = starts.into_iter().unzip();
            let below = side.graph().count_below(&rows, counted, side.document.threads);
            places.into_iter().zip(below).for_each(|(at, count)| counts[at] = count);
        };
        let survives = |row: &usize| match old.enabled()[*row] {
            true => !self.removed[*row],
            false => new.row(old.id(*row)).is_some_and(|row| new.enabled()[row]),
        };
        count(new, present, new.enabled());
        if !gone.is_empty() {
            count(old, gone, &old.set_of((0..old.nodes.len()).filter(survives)));
        }
        Ok(counts)
    }

    /// A row for each reason of each resource, by id.
    pub fn table(&self) -> Result<Table> {
        let present = &(&self.added | &self.modified) | &self.uncounted;
        let sides = [(&self.new, &present), (&self.old, &self.removed)];
        let mut resources: Vec<_> = sides
            .iter()
            .flat_map(|(manifest, rows)| {
                rows.ones().map(|row| (manifest.id(row), manifest.kinds()[row].name()))
            })
            .collect();
        resources.sort_unstable();
        let reasons = self.new.document.map_records(&resources, |_, (id, _)| self.reasons(id))?;
        let items: Vec<_> = resources.iter().zip(&reasons).collect();
        table_of(
            &items,
            self.new.document.threads,
            |rows: &mut ReasonRows, ((id, kind), reasons)| {
                for Reason { verb, change, macro_chain } in *reasons {
                    let is_edit = !change.field.is_empty();
                    rows.unique_id.push_str(Some(id));
                    rows.resource_type.push_str(Some(kind));
                    rows.change.push_str(Some(verb));
                    rows.counted.push(Some(change.is_counted));
                    rows.aspect.push_str(is_edit.then(|| change.aspect.name()));
                    rows.field.push_str(is_edit.then_some(&change.field));
                    rows.old.push_str(change.old.as_deref());
                    rows.new.push_str(change.new.as_deref());
                    rows.note.push_str(change.note.as_deref());
                    rows.macro_chain.push_items(Some(macro_chain.iter().map(String::as_str)));
                }
            },
        )
    }
}

/// The search for the shortest diff gives up after a moment, and a longer one is shown.
pub fn unified_diff(old: &str, new: &str) -> String {
    // The library would end a line at a lone CR too, and then print nothing between two lines.
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut settings = similar::TextDiff::configure();
    settings.timeout(Duration::from_millis(200)).newline_terminated(true);
    settings.diff_slices(&old, &new).unified_diff().to_string()
}
