//! Compares a manifest with an earlier one, by dbt's rules for `state:modified`.
//!
//! One comparison serves both selection and `diff`. It records every difference, with whether
//! and under which sub-selector dbt counts it.

mod contract;
pub mod diff;
mod fields;
mod resources;
mod spelling;
mod versions;

pub use contract::Breaking;
use fields::Pair;
use versions::Versions;

use crate::Result;
use crate::format::{Decoder, Span};
use crate::graph::NodeSet;
use crate::manifest::Manifest;
use crate::tables::secondary::macro_sql;

/// The `state:modified.*` sub-selector that a difference falls under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Body,
    Configs,
    Relation,
    PersistedDescriptions,
    Contract,
    Macros,
    /// No sub-selector covers it.
    Other,
}

impl Aspect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Body => "body",
            Self::Configs => "configs",
            Self::Relation => "relation",
            Self::PersistedDescriptions => "persisted_descriptions",
            Self::Contract => "contract",
            Self::Macros => "macros",
            Self::Other => "other",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub aspect: Aspect,
    /// Whether it makes the node `state:modified`.
    pub is_counted: bool,
    pub field: String,
    /// As Python's JSON, or `None` where the field is absent.
    pub old: Option<String>,
    pub new: Option<String>,
    pub note: Option<String>,
}

pub struct Comparison {
    /// The nodes that the old manifest lacks, as dbt reads it.
    pub added: NodeSet,
    /// The differences of each node.
    pub changes: Vec<Vec<Change>>,
    /// The ids of the macros that are new, gone or different, sorted.
    pub changed_macros: Vec<String>,
    /// The nodes that reach one of those.
    pub macro_users: NodeSet,
    pub breaking: Vec<Breaking>,
}

/// Fields that differ from run to run and that no comparison reads.
const VOLATILE: [&str; 9] = [
    "created_at",
    "build_path",
    "compiled",
    "compiled_code",
    "compiled_path",
    "compiled_sql",
    "extra_ctes",
    "extra_ctes_injected",
    "root_path",
];

impl Comparison {
    /// `unrendered` is the project's `state_modified_compare_more_unrendered_values`, if it is set.
    pub fn new(new: &Manifest, old: &Manifest, unrendered: Option<bool>) -> Result<Self> {
        let versions = Versions::new(new, old, unrendered)?;
        let rows: Vec<usize> = (0..new.nodes.len()).collect();
        let (kinds, enabled) = (new.kinds(), new.enabled());
        let compared = new.document.map_with(&rows, |decoders: &mut [Decoder; 2], &row| {
            let Some(old_row) = old.row(new.id(row)) else { return Ok(None) };
            let (new_span, old_span) = (new.record(row), old.record(old_row));
            if !enabled[row] || has_same_bytes((new, &new_span), (old, &old_span))? {
                return Ok(Some((Vec::new(), Vec::new())));
            }
            let [new_decoder, old_decoder] = decoders;
            let new_tape = new.document.decode(new_decoder, new_span)?;
            let old_tape = old.document.decode(old_decoder, old_span)?;
            let mut pair = Pair::new(old_tape.root(), new_tape.root(), kinds[row], &versions);
            if resources::is_dropped_on_upgrade(&pair) {
                return Ok(None);
            }
            resources::compare(&mut pair);
            let breaking = contract::compare(&mut pair, new.id(row));
            resources::note_uncounted(&mut pair);
            Ok(Some((pair.changes, breaking)))
        })?;
        let added = new.set_of(rows.into_iter().filter(|row| compared[*row].is_none()));
        let (changes, breaking): (Vec<_>, Vec<_>) =
            compared.into_iter().map(Option::unwrap_or_default).unzip();
        let mut breaking = breaking.concat();
        breaking.extend(contract::of_removed_models(new, old)?);
        breaking.sort_by(|a, b| a.unique_id.cmp(&b.unique_id));

        let changed_macros = changed_macros(new, old, &versions)?;
        let macro_users = if changed_macros.is_empty() {
            new.set_of([])
        } else {
            new.macro_graph()?.calling_nodes(changed_macros.iter().map(String::as_str))
        };
        Ok(Self { added, changes, changed_macros, macro_users, breaking })
    }

    /// Whether a node that both manifests have is `state:modified`.
    pub fn is_modified(&self, row: usize) -> bool {
        self.macro_users[row] || self.changes[row].iter().any(|change| change.is_counted)
    }
}

/// Most nodes are unchanged, and this finds that out without decoding them.
fn has_same_bytes(new: (&Manifest, &Span), old: (&Manifest, &Span)) -> Result<bool> {
    fn stable_fields<'a>(
        (manifest, span): (&'a Manifest, &Span),
    ) -> Result<impl Iterator<Item = &'a [u8]> + use<'a>> {
        let input = manifest.document.input();
        let members = manifest.document.members(span)?.into_iter();
        let stable = members.filter(move |member| {
            !input.key_text(member.key.clone()).is_ok_and(|key| VOLATILE.contains(&&*key))
        });
        Ok(stable.map(move |member| &input.bytes[member.key.start..member.value.end]))
    }
    Ok(new.0.document.format == old.0.document.format
        && stable_fields(new)?.eq(stable_fields(old)?))
}

fn changed_macros(new: &Manifest, old: &Manifest, versions: &Versions) -> Result<Vec<String>> {
    let (new_macros, old_macros) = (new.document.section("macros"), old.document.section("macros"));
    let entries: Vec<_> = new_macros.entries().collect();
    let is_same = new.document.map_with(&entries, |decoders: &mut [Decoder; 2], (id, span)| {
        let Some(old_span) = old_macros.find(id) else { return Ok(false) };
        let [new_decoder, old_decoder] = decoders;
        let tapes = [
            new.document.decode(new_decoder, span.clone())?,
            old.document.decode(old_decoder, old_span)?,
        ];
        let [new_sql, old_sql] = tapes.each_ref().map(|tape| {
            let sql = macro_sql(tape.root());
            // dbt 2.0 drops the blank lines before a macro, which 1.x keeps.
            if versions.spans_engines() { sql.map(str::trim) } else { sql }
        });
        Ok(new_sql == old_sql)
    })?;
    let different =
        entries.iter().zip(is_same).filter(|(_, is_same)| !is_same).map(|((id, _), _)| *id);
    let gone = old_macros.keys.iter().filter(|id| new_macros.keys.find(id).is_none());
    let mut ids: Vec<_> = different.chain(gone).map(str::to_owned).collect();
    ids.sort_unstable();
    Ok(ids)
}
