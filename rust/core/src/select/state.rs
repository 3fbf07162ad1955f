//! The methods that look at an earlier run: `state`, `result` and `source_status`.

use std::sync::Arc;

use arrow_array::types::TimestampMicrosecondType;

use super::spec::{Term, Wanted, choose};
use crate::artifact::Artifact;
use crate::graph::NodeSet;
use crate::kind::Kind;
use crate::manifest::{Build, Manifest};
use crate::parallel::Lazy;
use crate::run_artifact::RunArtifact;
use crate::source::Location;
use crate::state::diff::counts_when_added;
use crate::state::{Aspect, Comparison};
use crate::tables::Table;
use crate::{Error, ErrorKind, Result};

/// The artifacts of an earlier run. Each is read only if a term needs it.
#[derive(Default)]
pub struct State {
    pub manifest: Option<Arc<Manifest>>,
    pub manifest_file: Option<Location>,
    pub run_results: Option<Location>,
    pub sources: Option<Location>,
    /// The `sources.json` of this run.
    pub current_sources: Option<Location>,
    /// As for [`Comparison::new`].
    pub unrendered: Option<bool>,
}

/// What the terms of one selection have read so far.
#[derive(Default)]
pub struct Cache {
    comparison: Lazy<Comparison>,
    results: Lazy<Table>,
    fresher: Lazy<NodeSet>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    New,
    Old,
    Modified,
    Unmodified,
    Part(Aspect),
}

const QUESTIONS: &[(&str, Question)] = &[
    ("new", Question::New),
    ("old", Question::Old),
    ("modified", Question::Modified),
    ("unmodified", Question::Unmodified),
    ("modified.body", Question::Part(Aspect::Body)),
    ("modified.configs", Question::Part(Aspect::Configs)),
    ("modified.persisted_descriptions", Question::Part(Aspect::PersistedDescriptions)),
    ("modified.relation", Question::Part(Aspect::Relation)),
    ("modified.macros", Question::Part(Aspect::Macros)),
    ("modified.contract", Question::Part(Aspect::Contract)),
];

fn missing(term: &Term, what: &str) -> Error {
    term.invalid(format!("it needs {what}, and none was found"))
}

/// A new node differs in every aspect that its type has.
fn has_aspect(kind: Kind, aspect: Aspect) -> bool {
    let has_code = kind.is_parsed_node() || kind == Kind::Function;
    match aspect {
        Aspect::Configs => kind != Kind::UnitTest,
        Aspect::Relation => has_code || kind == Kind::Source,
        _ => has_code,
    }
}

impl Cache {
    pub fn by_state(&self, manifest: &Manifest, state: &State, term: &Term) -> Result<NodeSet> {
        let question =
            choose("state", term.text()?, QUESTIONS).map_err(|problem| term.invalid(problem))?;
        let compare = |old: &Manifest| Comparison::new(manifest, old, state.unrendered);
        let comparison =
            self.comparison.try_get(|| match (&state.manifest, &state.manifest_file) {
                (Some(old), _) => compare(old),
                (_, Some(file)) => compare(&Manifest::load(file, Build::Least)?),
                _ => Err(missing(term, "an earlier manifest as the state (`state=` or `--state`)")),
            })?;
        if matches!(
            question,
            Question::Modified | Question::Unmodified | Question::Part(Aspect::Contract)
        ) {
            refuse_broken_contracts(comparison)?;
        }
        let (kinds, added) = (manifest.kinds(), &comparison.added);
        let is_modified = |row: usize| {
            comparison.is_modified(row) || (added[row] && counts_when_added(kinds[row]))
        };
        let answer = |row: &usize| match question {
            Question::New => added[*row],
            Question::Old => !added[*row],
            Question::Modified => is_modified(*row),
            Question::Unmodified => !is_modified(*row),
            Question::Part(Aspect::Macros) => comparison.macro_users[*row],
            Question::Part(aspect) if added[*row] => has_aspect(kinds[*row], aspect),
            Question::Part(aspect) => {
                comparison.changes[*row].iter().any(|change| change.aspect == aspect)
            }
        };
        Ok(manifest.set_of((0..kinds.len()).filter(answer)))
    }

    pub fn by_result(&self, manifest: &Manifest, state: &State, term: &Term) -> Result<NodeSet> {
        let what = "a run_results.json in the state";
        let results =
            self.results.try_get(|| load(term, &state.run_results, Artifact::RunResults, what))?;
        let is_wanted = |status: &Option<&str>| matches!(&term.value, Wanted::Text(text) if *status == Some(text));
        let rows = results.text("unique_id").iter().zip(results.text("status").iter());
        Ok(manifest.set_of(
            rows.filter(|(_, status)| is_wanted(status)).filter_map(|(id, _)| manifest.row(id?)),
        ))
    }

    pub fn by_source_status(
        &self,
        manifest: &Manifest,
        state: &State,
        term: &Term,
    ) -> Result<NodeSet> {
        let fresher = self.fresher.try_get(|| {
            let before =
                load(term, &state.sources, Artifact::Freshness, "a sources.json in the state")?;
            let now =
                load(term, &state.current_sources, Artifact::Freshness, "a current sources.json")?;
            let before: foldhash::HashMap<_, _> = loaded_at(&before).collect();
            let fresher = loaded_at(&now)
                .filter(|(id, time)| before.get(id).is_none_or(|earlier| earlier < time));
            Result::Ok(manifest.set_of(fresher.filter_map(|(id, _)| manifest.row(id))))
        })?;
        Ok(if term.value == Wanted::Text("fresher".into()) {
            fresher.clone()
        } else {
            manifest.set_of([])
        })
    }
}

fn load(term: &Term, file: &Option<Location>, artifact: Artifact, what: &str) -> Result<Table> {
    let file = file.as_ref().ok_or_else(|| missing(term, what))?;
    Ok(RunArtifact::load(file, artifact)?.tables.remove(0))
}

/// A source whose check failed has no time.
fn loaded_at(results: &Table) -> impl Iterator<Item = (&str, i64)> {
    let times = results.numbers::<TimestampMicrosecondType>("max_loaded_at");
    results.text("unique_id").iter().zip(times).filter_map(|(id, time)| id.zip(time))
}

fn refuse_broken_contracts(comparison: &Comparison) -> Result<()> {
    let errors = || comparison.breaking.iter().filter(|breaking| breaking.is_error);
    let mut ids: Vec<_> = errors().map(|breaking| breaking.unique_id.clone()).collect();
    ids.dedup();
    if ids.is_empty() {
        return Ok(());
    }
    let details: Vec<_> = errors()
        .map(|error| format!("{}: {}", error.unique_id.escape_debug(), error.message))
        .collect();
    let cause = format!(
        "a versioned model's contract is broken; add a new version instead. {}",
        details.join("; ")
    );
    Err(Error::new(ErrorKind::Contract(ids), cause))
}
