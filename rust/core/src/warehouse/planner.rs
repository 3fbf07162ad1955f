//! Plays a run through on a cache.

use foldhash::HashMap;

use super::adapter::Engine;
use super::decision::{Action, Method, Verdict};
use super::name::Key;
use super::plan::{Hazard, NodePlan, Plan};
use super::recipe::{Materialization, Recipe};
use super::schema_change::SchemaChange;
use super::{Adapter, Cache, Column, Name, Renderer};
use crate::graph::NodeSet;
use crate::manifest::Manifest;
use crate::{Result, interrupt};

/// dbt's own ending for the id of the view over a model's latest version.
const POINTER_ID: &str = "__latest_version_pointer";
const POINTER_MACRO: &str = "generate_latest_version_pointer_alias";

pub struct Settings {
    pub adapter: Adapter,
    pub full_refresh: bool,
    pub points_by_default: bool,
    /// Whether a package can override a built-in materialization, as the root project can.
    pub packages_override: bool,
    /// Models' new columns by id. They come before those of a contract.
    pub columns: std::collections::HashMap<String, Vec<Column>>,
}

type MethodOrWhyNot = std::result::Result<Method, String>;

struct Planner<'a> {
    manifest: &'a Manifest,
    settings: &'a Settings,
    cache: Cache,
    /// The packages whose materializations come before dbt's.
    overriders: Vec<&'a str>,
    methods: HashMap<String, MethodOrWhyNot>,
    renderer: Renderer,
    nodes: Vec<NodePlan>,
    /// Which of the nodes uses each name.
    claims: HashMap<Key, usize>,
    /// Each view that a cascade took and nothing has built again, and the node that caused it.
    cascaded: HashMap<Key, (usize, Name)>,
}

impl Plan {
    pub fn new(
        manifest: &Manifest,
        selected: &NodeSet,
        mut cache: Cache,
        settings: &Settings,
    ) -> Result<Self> {
        let Settings { adapter, points_by_default, .. } = settings;
        let mut rows = manifest.levels(selected)?.concat();
        let needs_links = !cache.has_links
            && cache.names().len() > 0
            && adapter.engine().is_some_and(Engine::has_cascades);
        // Views outside the selection can be dropped by a cascade too.
        rows.extend(selected.zeroes().filter(|row| needs_links && *row < manifest.nodes.len()));
        let recipes = Recipe::read(manifest, rows.into_iter(), adapter, *points_by_default)?;
        if needs_links {
            cache.link_views(manifest, &recipes, adapter);
        }
        let mut planner = Planner {
            manifest,
            settings,
            cache,
            overriders: overriders(manifest, settings)?,
            methods: HashMap::default(),
            renderer: Renderer::default(),
            nodes: Vec::new(),
            claims: HashMap::default(),
            cascaded: HashMap::default(),
        };
        for recipe in recipes.into_iter().filter(|recipe| selected.contains(recipe.row)) {
            interrupt::checkpoint();
            planner.plan_with_pointer(recipe)?;
        }
        Ok(Self::of(planner.finish(), adapter.clone()))
    }
}

fn overriders<'a>(manifest: &'a Manifest, settings: &Settings) -> Result<Vec<&'a str>> {
    let is_bundled = |package: &str| {
        package == "dbt" || package.strip_prefix("dbt_").and_then(Engine::from_name).is_some()
    };
    let mut packages = Vec::from_iter(manifest.root_package()?);
    if settings.packages_override {
        packages.extend(manifest.files()?.packages.iter().filter(|name| !is_bundled(name)));
    }
    Ok(packages)
}

impl Planner<'_> {
    fn has_macro(&self, package: &str, name: &str) -> bool {
        self.manifest.document.section("macros").find(&format!("macro.{package}.{name}")).is_some()
    }

    fn method(&mut self, recipe: &Recipe) -> MethodOrWhyNot {
        let (name, adapter) = (&recipe.materialized, &self.settings.adapter.name);
        if let Some(known) = self.methods.get(name) {
            return known.clone();
        }
        let is_overridden = ["default", adapter].iter().any(|on| {
            let own = format!("materialization_{name}_{on}");
            self.overriders.iter().any(|package| self.has_macro(package, &own))
        });
        let materialization = recipe.materialization().filter(|_| !is_overridden);
        let method = match (self.settings.adapter.engine(), materialization) {
            (Some(engine), Some(materialization)) => Ok(Method { engine, materialization }),
            (None, _) => Err(format!("the materializations of adapter '{adapter}' are not known")),
            _ => Err(format!("'{name}' is a custom materialization, or one that is not planned")),
        };
        self.methods.insert(name.clone(), method.clone());
        method
    }

    fn plan_with_pointer(&mut self, recipe: Recipe) -> Result<()> {
        let (id, table) = (self.manifest.id(recipe.row), recipe.target.clone());
        let pointer = recipe.of_pointer();
        let action = self.plan(id.to_owned(), recipe, None);
        if let Some(pointer) = pointer.filter(|_| action != Action::Fail) {
            let verdict = self.judge_pointer(&pointer.target, &table)?;
            self.plan([id, POINTER_ID].concat(), pointer, verdict);
        }
        Ok(())
    }

    fn judge_pointer(&mut self, view: &Name, table: &Name) -> Result<Option<Verdict>> {
        let root = self.manifest.root_package()?;
        Ok(if root.is_some_and(|root| self.has_macro(root, POINTER_MACRO)) {
            Some((Action::Unknown, format!("the project's {POINTER_MACRO} names it")))
        } else if view.style.is_same(view, table) {
            let view = self.renderer.render(view);
            Some((Action::Fail, format!("the latest version is itself stored as {view}")))
        } else {
            None
        })
    }

    /// A `verdict` holds whatever exists.
    fn plan(&mut self, id: String, recipe: Recipe, verdict: Option<Verdict>) -> Action {
        let Settings { adapter, full_refresh, .. } = self.settings;
        let (method, target) = (self.method(&recipe), &recipe.target);
        let entry = self.cache.get(target);
        let existing = entry.map(|entry| entry.name.clone());
        // As in dbt, only a relation with a type has the length of its name checked.
        let refusal = target.kind.as_ref().and_then(|_| adapter.refusal(target));
        let verdict = verdict.or(refusal.map(|reason| (Action::Fail, reason)));
        let (mut action, mut reason) = verdict.unwrap_or_else(|| match &method {
            Ok(method) => method.decide(&recipe, existing.as_ref(), *full_refresh),
            Err(reason) => (Action::Unknown, reason.clone()),
        });
        if let Some((cause, _)) = self.cascaded.remove(&target.key())
            && action == Action::Create
        {
            reason = format!("rebuilding {} drops it by a cascade", self.nodes[cause].id);
        }

        let method = method.ok();
        let merging = method.filter(|_| action == Action::Merge);
        let schema_change = merging.and_then(|method| self.schema_change(&id, &recipe, method));
        if let Some(change) = schema_change.as_ref().filter(|change| change.fails()) {
            (action, reason) = (Action::Fail, change.to_string());
        }
        let drops_first = method.map_or(Some(false), |own| own.drops_first(&recipe, action, entry));
        let helpers = adapter.intermediate_and_backup(target);
        let mut node = NodePlan {
            id,
            recipe,
            method,
            action,
            reason,
            existing,
            leftovers: Vec::new(),
            drops_first,
            schema_change,
            hazards: Vec::new(),
        };
        node.hazards = node.own_hazards(adapter);
        self.find_leftovers(&mut node, &helpers);
        self.claim(&mut node, &helpers);
        self.apply(&node);
        self.nodes.push(node);
        action
    }

    fn schema_change(&self, id: &str, recipe: &Recipe, method: Method) -> Option<SchemaChange> {
        let given = self.settings.columns.get(id).filter(|columns| !columns.is_empty());
        let model = given.map_or(&*recipe.contracted_columns, Vec::as_slice);
        if method.materialization != Materialization::Incremental || model.is_empty() {
            return None;
        }
        let table = self.cache.get(&recipe.target)?.details.columns();
        let mode = recipe.config.on_schema_change.as_deref();
        (!table.is_empty()).then(|| SchemaChange::new(mode, &table, model, method.engine))
    }

    fn find_leftovers(&mut self, node: &mut NodePlan, helpers: &[Name]) {
        let cleans_up = node.method.is_some_and(Method::cleans_up);
        for leftover in helpers.iter().filter_map(|name| self.cache.get(name)) {
            let name = self.renderer.render(&leftover.name);
            let fate = if cleans_up { "is dropped first" } else { "is not cleaned up" };
            let message = format!("{name} is left from an earlier run, and {fate}");
            node.hazards.push(Hazard { kind: "leftover", message });
            node.leftovers.extend(cleans_up.then(|| leftover.name.clone()));
        }
    }

    fn claim(&mut self, node: &mut NodePlan, helpers: &[Name]) {
        let helpers = if node.method.is_some_and(Method::cleans_up) { helpers } else { &[] };
        for key in [&node.recipe.target].into_iter().chain(helpers).map(Name::key) {
            let (identifier, own) = (key[2].clone(), self.nodes.len());
            if let Some(other) = self.nodes.get_mut(*self.claims.entry(key).or_insert(own)) {
                let with = |id: &str| Hazard {
                    kind: "name_collision",
                    message: format!("it and {id} both use the name '{identifier}'"),
                };
                node.hazards.push(with(&other.id));
                other.hazards.push(with(&node.id));
                return;
            }
        }
    }

    fn apply(&mut self, node: &NodePlan) {
        let is_recreated = matches!(node.action, Action::Replace | Action::Rebuild)
            && (!node.is(Materialization::Seed) || node.drops_first == Some(true));
        for dropped in node.leftovers.iter().chain(node.existing.iter().filter(|_| is_recreated)) {
            for view in self.cache.drop_relation(dropped).into_iter().skip(1) {
                self.cascaded.insert(view.key(), (self.nodes.len(), view));
            }
        }
    }

    fn finish(mut self) -> Vec<NodePlan> {
        let mut lost = Vec::from_iter(self.cascaded);
        lost.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        for (_, (cause, view)) in lost {
            let view = self.renderer.render(&view);
            let message = format!("the cascade drops {view}, which this run does not build again");
            self.nodes[cause].hazards.push(Hazard { kind: "view_lost", message });
        }
        self.nodes
    }
}
