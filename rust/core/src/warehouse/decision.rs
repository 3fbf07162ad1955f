//! What a materialization makes of the relation that it finds.

use super::Name;
use super::adapter::Engine;
use super::cache::{Details, Entry};
use super::recipe::Materialization::{self, *};
use super::recipe::Recipe;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Create,
    Replace,
    Merge,
    Rebuild,
    Fail,
    Unknown,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Replace => "replace",
            Self::Merge => "merge",
            Self::Rebuild => "rebuild",
            Self::Fail => "fail",
            Self::Unknown => "unknown",
        }
    }
}

/// An action and its reason.
pub type Verdict = (Action, String);

/// A materialization that is known, on an engine that is.
#[derive(Clone, Copy)]
pub struct Method {
    pub engine: Engine,
    pub materialization: Materialization,
}

impl Method {
    pub fn decide(self, recipe: &Recipe, existing: Option<&Name>, full_refresh: bool) -> Verdict {
        let Some(existing) = existing else { return (Action::Create, "it does not exist".into()) };
        // dbt's should_full_refresh: the config, where it is set, overrides the flag.
        let (is_refreshed, refresh) = match recipe.config.full_refresh {
            Some(configured) => (configured, "its config sets full_refresh"),
            None => (full_refresh, "--full-refresh is on"),
        };
        let found = format!("it exists as a {}", existing.kind_name());
        let is_view = existing.is("view");
        let despite = if full_refresh { " and its config sets full_refresh to false" } else { "" };
        match self.materialization {
            View if self.engine == Engine::BigQuery && !is_view && !is_refreshed => {
                (Action::Fail, found + ", which BigQuery replaces only on a full refresh")
            }
            View | Table => (Action::Replace, found),
            Incremental if is_view => (Action::Rebuild, found + ", so is_incremental() is false"),
            _ if is_view => {
                (Action::Fail, format!("{found}, and a {} needs a table", recipe.materialized))
            }
            _ if !existing.is("table") => (Action::Unknown, found),
            Snapshot => (Action::Merge, found + ", and a snapshot ignores a full refresh"),
            _ if is_refreshed => (Action::Rebuild, refresh.into()),
            Seed => (Action::Replace, found + despite),
            Incremental => {
                let mut reason = found + despite + ", so is_incremental() is true";
                if recipe.config.incremental_strategy.as_deref() == Some("microbatch") {
                    reason += "; the steps repeat for each batch";
                }
                (Action::Merge, reason)
            }
        }
    }

    /// Whether the old relation goes before the new one exists. `None` if that depends on how the
    /// old one is laid out, and that is not known.
    pub fn drops_first(
        self,
        recipe: &Recipe,
        action: Action,
        existing: Option<&Entry>,
    ) -> Option<bool> {
        let Self { engine, materialization } = self;
        let is_table = matches!(materialization, Table | Incremental);
        if engine == Engine::DuckDb && is_table && action != Action::Merge {
            return Some(recipe.has_foreign_key);
        }
        let replaced = existing.filter(|_| matches!(action, Action::Replace | Action::Rebuild));
        let Some(Entry { name: old, details, .. }) = replaced else { return Some(false) };
        let layout = &recipe.config.layout;
        match details {
            _ if materialization == Seed => {
                Some(action == Action::Rebuild || engine == Engine::BigQuery)
            }
            _ if engine.has_transactions() => {
                Some(engine == Engine::Redshift && !old.is("table") && !old.is("view"))
            }
            _ if old.kind != recipe.target.kind => Some(true),
            _ if materialization == View => Some(false),
            Details::Declared(_, earlier) => Some(layout.differs(earlier, engine)),
            _ => (!layout.is_set(engine)).then_some(false),
        }
    }

    /// Whether it first drops what an earlier run left under its intermediate and backup names.
    pub fn cleans_up(self) -> bool {
        self.engine.has_transactions() && matches!(self.materialization, View | Table | Incremental)
    }
}
