//! The statements that each adapter's materializations send, and what they leave on a failure.

use super::adapter::Engine;
use super::decision::{Action, Method};
use super::recipe::Materialization::{Incremental, Seed, Snapshot};
use super::schema_change::{SchemaChange, checks_columns};
use super::{Adapter, Name, NodePlan};

/// What readers find under a node's name.
#[derive(Clone, Copy, PartialEq)]
pub enum TargetState {
    Old,
    New,
    Missing,
    Empty,
    Altered,
}

impl TargetState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Old => "old",
            Self::New => "new",
            Self::Missing => "missing",
            Self::Empty => "empty",
            Self::Altered => "altered",
        }
    }
}

pub struct Step<'a> {
    /// A kind of statement, or an incremental strategy.
    pub operation: &'a str,
    pub relation: Option<Name>,
    /// The new name, for a rename.
    pub to: Option<Name>,
    /// If the run fails right after this step.
    pub target_after_failure: TargetState,
    /// The other relations that such a failure leaves behind.
    pub left_after_failure: Vec<Name>,
}

impl NodePlan {
    /// In order. Hooks, indexes and comments are left out.
    pub fn steps(&self, adapter: &Adapter) -> Vec<Step<'_>> {
        let is_run = !matches!(self.action, Action::Fail | Action::Unknown);
        let Some(Method { engine, materialization }) = self.method.filter(|_| is_run) else {
            return Vec::new();
        };
        let mut script = Script {
            node: self,
            adapter,
            engine,
            target: &self.recipe.target,
            drops_first: self.drops_first == Some(true),
            steps: Vec::new(),
        };
        self.leftovers.iter().for_each(|leftover| script.on("drop", leftover));
        match (materialization, self.action) {
            (Seed, _) => script.seed(),
            (_, Action::Merge) => script.merge(),
            _ if !engine.has_transactions() => script.replace(),
            (Incremental | Snapshot, Action::Create) => script.create(),
            _ => script.swap(),
        }
        script.with_failures()
    }
}

struct Script<'a, 'b> {
    node: &'a NodePlan,
    adapter: &'b Adapter,
    engine: Engine,
    target: &'a Name,
    drops_first: bool,
    steps: Vec<Step<'a>>,
}

impl<'a> Script<'a, '_> {
    fn push(&mut self, operation: &'a str, relation: Option<&Name>, to: Option<&Name>) {
        self.steps.push(Step {
            operation,
            relation: relation.cloned(),
            to: to.cloned(),
            target_after_failure: TargetState::Old,
            left_after_failure: Vec::new(),
        });
    }

    fn on(&mut self, operation: &'a str, relation: &Name) {
        self.push(operation, Some(relation), None);
    }

    fn begin(&mut self) {
        self.push("begin", None, None);
    }

    fn grant(&mut self) {
        if self.node.recipe.config.has_grants && self.engine != Engine::DuckDb {
            self.on("grant", self.target);
        }
    }

    /// The grants, and the end of the transaction if there is one.
    fn finish(&mut self) {
        self.grant();
        if self.engine.has_transactions() {
            self.push("commit", None, None);
        }
    }

    fn drop_if_first(&mut self) {
        if let Some(existing) = self.node.existing.as_ref().filter(|_| self.drops_first) {
            self.on("drop", existing);
        }
    }

    fn swap(&mut self) {
        let (target, existing) = (self.target, self.node.existing.as_ref());
        let [intermediate, mut backup] = self.adapter.intermediate_and_backup(target);
        backup.kind = existing.and_then(|old| old.kind.clone()).or(backup.kind);
        self.begin();
        if self.drops_first && self.engine == Engine::DuckDb {
            self.drop_if_first();
            self.on("create", target);
        } else {
            self.on("create", &intermediate);
            self.drop_if_first();
            if existing.is_some() && !self.drops_first {
                self.push("rename", existing, Some(&backup));
            }
            self.push("rename", Some(&intermediate), Some(target));
        }
        self.finish();
        if !(self.node.is(Incremental) && self.drops_first) {
            self.on("drop", &backup);
        }
    }

    fn replace(&mut self) {
        self.drop_if_first();
        self.on("create_or_replace", self.target);
        self.finish();
    }

    fn create(&mut self) {
        self.begin();
        self.on("create", self.target);
        self.finish();
    }

    fn strategy(&self) -> &'a str {
        let config = &self.node.recipe.config;
        let strategy = match config.incremental_strategy.as_deref().unwrap_or("default") {
            _ if self.node.is(Snapshot) => "merge",
            "default" if self.engine.has_transactions() => "delete+insert",
            "default" => "merge",
            chosen => chosen,
        };
        if strategy == "delete+insert" && !config.has_unique_key { "append" } else { strategy }
    }

    fn change_rows(&mut self) {
        if self.node.schema_change.as_ref().is_some_and(SchemaChange::alters) {
            self.on("alter", self.target);
        }
        self.on(self.strategy(), self.target);
    }

    fn merge(&mut self) {
        let (recipe, is_snapshot) = (&self.node.recipe, self.node.is(Snapshot));
        let (config, temp) = (&recipe.config, self.adapter.temp(self.target));
        if self.engine == Engine::Snowflake && !is_snapshot {
            let deletes = matches!(self.strategy(), "delete+insert" | "microbatch");
            let needs_table = recipe.is_python || (deletes && config.has_unique_key);
            let is_view = config.tmp_relation_type.as_ref().map_or(!needs_table, |it| it == "view");
            let temp = temp.with_kind(if is_view { "view" } else { "table" });
            self.on("create_temp", &temp);
            self.change_rows();
            self.on("drop", &temp);
            return self.grant();
        }
        let finds_partitions = self.strategy() != "merge" && !config.has_partitions;
        let is_staged = self.engine != Engine::BigQuery
            || (is_snapshot || recipe.is_python || finds_partitions)
            || checks_columns(config.on_schema_change.as_deref());
        if self.engine.has_transactions() {
            self.begin();
        }
        if is_staged {
            self.on("create_temp", &temp);
        }
        self.change_rows();
        self.finish();
        match self.engine {
            Engine::BigQuery if is_staged => self.on("drop", &temp),
            Engine::DuckDb if is_snapshot => self.on("drop", &temp),
            _ => {}
        }
    }

    fn seed(&mut self) {
        // DuckDB's drop goes out before the transaction opens. The other drivers open one themselves.
        if self.engine.has_transactions() && self.engine != Engine::DuckDb {
            self.begin();
        }
        self.drop_if_first();
        if self.engine == Engine::DuckDb {
            self.begin();
        }
        match (self.engine, self.node.existing.is_some() && !self.drops_first) {
            (Engine::BigQuery, _) | (Engine::Snowflake, true) => {}
            (_, true) => self.on("truncate", self.target),
            (_, false) => self.on("create_empty", self.target),
        }
        self.on("load", self.target);
        self.finish();
    }

    /// Plays the steps through, keeping apart what is done and what is committed.
    fn with_failures(mut self) -> Vec<Step<'a>> {
        let is_same = |one: &Name, other: &Name| {
            one.identifier().to_lowercase() == other.identifier().to_lowercase()
        };
        let (mut state, mut others) = (self.node.state_before(), self.node.leftovers.clone());
        let (mut committed, mut in_transaction) = ((state, others.clone()), false);
        for step in &mut self.steps {
            let operation = step.operation;
            match (operation, &step.relation) {
                ("begin" | "commit", _) => in_transaction = operation == "begin",
                ("grant", _) | (_, None) => {}
                (_, Some(relation)) if is_same(relation, self.target) => {
                    others.extend(step.to.clone());
                    state = match operation {
                        "rename" | "drop" => TargetState::Missing,
                        "create_empty" | "truncate" => TargetState::Empty,
                        "alter" => TargetState::Altered,
                        _ => TargetState::New,
                    };
                }
                ("rename" | "drop", Some(relation)) => {
                    others.retain(|other| !is_same(other, relation));
                    state = if operation == "rename" { TargetState::New } else { state };
                }
                // A temp relation ends with its session, except on BigQuery, where it is a table.
                ("create_temp", _) if self.engine != Engine::BigQuery => {}
                (_, Some(created)) => others.push(created.clone()),
            }
            // Redshift commits on a truncate.
            if !in_transaction || (operation, self.engine) == ("truncate", Engine::Redshift) {
                committed = (state, others.clone());
            }
            (step.target_after_failure, step.left_after_failure) = committed.clone();
        }
        self.steps
    }
}
