//! What a run would do to the warehouse.

use super::adapter::Engine;
use super::decision::{Action, Method};
use super::recipe::{Materialization, Recipe};
use super::schema_change::SchemaChange;
use super::steps::{Step, TargetState};
use super::{Adapter, Name};
use crate::keys::Keys;

pub struct Hazard {
    pub kind: &'static str,
    pub message: String,
}

/// What dbt would do for one model, seed or snapshot.
pub struct NodePlan {
    pub id: String,
    pub recipe: Recipe,
    pub(super) method: Option<Method>,
    pub action: Action,
    pub reason: String,
    /// What is there when the node's turn comes.
    pub existing: Option<Name>,
    /// Those that it drops.
    pub(super) leftovers: Vec<Name>,
    pub(super) drops_first: Option<bool>,
    pub schema_change: Option<SchemaChange>,
    pub hazards: Vec<Hazard>,
}

impl NodePlan {
    pub(super) fn is(&self, materialization: Materialization) -> bool {
        self.method.is_some_and(|method| method.materialization == materialization)
    }

    /// Those that no other node or relation has a part in.
    pub(super) fn own_hazards(&self, adapter: &Adapter) -> Vec<Hazard> {
        const FROM_NOTHING: &str = "the incremental model is built from nothing";
        let mut hazards = Vec::new();
        let mut add = |kind, message: &str| hazards.push(Hazard { kind, message: message.into() });
        match (self.action, self.is(Materialization::Incremental)) {
            (Action::Fail, _) => add("fails", &self.reason),
            (Action::Create, true) => add("built_from_nothing", FROM_NOTHING),
            (Action::Rebuild, true) => add(
                "built_from_nothing",
                &format!("{FROM_NOTHING}, and rows that only the old table has are lost"),
            ),
            _ => {}
        }
        match (self.drops_first, &self.existing) {
            (None, _) => add(
                "drops_first",
                "it is dropped first if its partitioning, clustering or format changed",
            ),
            (Some(true), Some(old)) if self.is_atomic(&self.steps(adapter)) == Some(false) => add(
                "drops_first",
                &format!("the old {} is dropped before the new one exists", old.kind_name()),
            ),
            _ => {}
        }
        hazards
    }

    pub(super) fn state_before(&self) -> TargetState {
        if self.existing.is_some() { TargetState::Old } else { TargetState::Missing }
    }

    /// Whether readers would find what was there before or the finished result.
    pub(super) fn is_whole(&self, state: TargetState) -> bool {
        state == TargetState::New || state == self.state_before()
    }

    /// Whether it is whole after any of its `steps`, if that is known.
    pub fn is_atomic(&self, steps: &[Step<'_>]) -> Option<bool> {
        let is_known = !steps.is_empty() && self.drops_first.is_some();
        is_known.then(|| steps.iter().all(|step| self.is_whole(step.target_after_failure)))
    }

    /// What becomes of the old relation's grants, if there is one and that is known.
    pub fn grants(&self) -> Option<&'static str> {
        let (engine, drops_first) = (self.method?.engine, self.drops_first?);
        let is_left = matches!(self.action, Action::Fail | Action::Unknown);
        if self.existing.is_none() || is_left || engine == Engine::DuckDb {
            return None;
        }
        let is_in_place = self.action == Action::Merge || self.is(Materialization::Seed);
        let are_copied = engine == Engine::BigQuery
            || (engine == Engine::Snowflake && self.recipe.config.copies_grants);
        Some(if (is_in_place || are_copied) && !drops_first { "kept" } else { "lost" })
    }
}

pub struct Plan {
    /// In run order.
    pub nodes: Vec<NodePlan>,
    pub ids: Keys,
    pub adapter: Adapter,
}

impl Plan {
    pub(super) fn of(mut nodes: Vec<NodePlan>, adapter: Adapter) -> Self {
        let mut ids = Keys::default();
        // A model could have the id of another's pointer.
        nodes.retain(|node| ids.len() == ids.intern(&node.id));
        Self { nodes, ids, adapter }
    }
}
