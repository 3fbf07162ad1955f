"""Decides what dbt would do for each node, playing the run through on a copy of the cache."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from fastmanifest.errors import RelationError
from fastmanifest.resources import CodeNode, Model
from fastmanifest.warehouse import pointer, schema_change
from fastmanifest.warehouse.adapters import get_adapter
from fastmanifest.warehouse.cache import (
    BUILT_AS,
    LAYOUT_KEYS,
    Columns,
    Key,
    contracted_columns,
    key_of,
)
from fastmanifest.warehouse.existing import as_cache
from fastmanifest.warehouse.plan import Hazard, NodePlan, Plan
from fastmanifest.warehouse.relation import Relation
from fastmanifest.warehouse.steps import PLANNED_ADAPTERS, TRANSACTIONAL, Action, Job

if TYPE_CHECKING:
    from fastmanifest.selection import Selection

PLANNED = ("view", "table", "incremental", "seed", "snapshot")
SUFFIXES = ("__dbt_tmp", "__dbt_backup")
OVERRIDES_FLAG = "require_explicit_package_overrides_for_builtin_materializations"
BUNDLED_PACKAGES = {"dbt", *(f"dbt_{adapter}" for adapter in PLANNED_ADAPTERS)}
FLAGS = (OVERRIDES_FLAG, pointer.DEFAULT_FLAG)
LAYOUTS = {"bigquery": LAYOUT_KEYS[:2], "snowflake": LAYOUT_KEYS[2:]}
type Verdict = tuple[Action, str]
"""An action and its reason."""


class Planner:
    def __init__(
        self,
        selection: Selection,
        existing: Any,
        full_refresh: bool,
        columns: Mapping[str, Columns],
        adapter: str | None,
        flags: Mapping[str, Any],
    ) -> None:
        self._points_by_default = bool(flags.get(pointer.DEFAULT_FLAG))
        self._selection, self._full_refresh, self._columns = selection, full_refresh, columns
        self._manifest = manifest = selection.manifest
        row = manifest.naming.adapter
        row = row if adapter in (None, row.name) else get_adapter(adapter or "")
        self._naming, self._adapter = manifest.naming.on(row), row.name
        cache = as_cache(existing, row, self._points_by_default)
        # Planning changes the cache, which must not happen to the caller's own.
        self._cache = cache.copy() if cache is existing else cache
        if not self._cache.has_links and self._cache:
            self._cache.link_views(manifest, self._naming, self._points_by_default)
        packages = {manifest.root_package}
        if flags.get(OVERRIDES_FLAG) is False:
            packages |= {*manifest._native.packages()} - BUNDLED_PACKAGES
        self._overridden = {name for name in PLANNED if self._is_overridden(name, packages)}
        # Which node uses each name, and which node's cascade took each view.
        self._claims: dict[Key, NodePlan] = {}
        self._cascaded: dict[Key, tuple[Relation, NodePlan]] = {}

    def _is_overridden(self, materialization: str, packages: set[str | None]) -> bool:
        names = [f"materialization_{materialization}_{on}" for on in ("default", self._adapter)]
        return any(f"macro.{p}.{name}" in self._manifest for p in packages for name in names)

    def plan(self) -> Plan:
        ids = self._selection.topological_order()
        nodes = (
            self._manifest[key] for key in ids if key.startswith(("model.", "seed.", "snapshot."))
        )
        plans = [plan for node in nodes for plan in self._plans_of(node)]
        for view, plan in self._cascaded.values():
            message = f"the cascade drops {view}, which this run does not build again"
            plan.hazards.append(Hazard("view_lost", plan.unique_id, message))
        return Plan(plans)

    def _plans_of(self, node: CodeNode) -> Iterator[NodePlan]:
        config = node.config.to_dict()
        is_model = isinstance(node, Model)
        materialization = str(
            config.get("materialized") or ("view" if is_model else node.resource_type)
        )
        if materialization == "ephemeral" or (is_model and node._record.is_blank("raw_code")):
            return
        target, verdict = self._target(node, BUILT_AS.get(materialization))
        yield (plan := self._plan(node.unique_id, node, materialization, config, target, verdict))
        alias = pointer.pointer_alias(node, self._points_by_default)
        if alias and plan.action != "fail":
            view, verdict = self._target(node, "view", alias)
            verdict = self._judge_pointer(view, target) or verdict
            yield self._plan(
                node.unique_id + pointer.ID_SUFFIX, node, "view", config, view, verdict
            )

    def _target(
        self, node: CodeNode, type: str | None, alias: str | None = None
    ) -> tuple[Relation, Verdict | None]:
        """As in dbt, only a relation with a type has the length of its name checked."""
        try:
            return self._naming.table(node, type, alias), None
        except RelationError as error:
            return self._naming.table(node, None, alias), ("fail", str(error))

    def _judge_pointer(self, view: Relation, target: Relation) -> Verdict | None:
        if f"macro.{self._manifest.root_package}.{pointer.NAMING_MACRO}" in self._manifest:
            return "unknown", f"the project's {pointer.NAMING_MACRO} names it"
        if view.stored_path() == target.stored_path():
            return "fail", f"the latest version is itself stored as {view}"
        return None

    def _plan(
        self,
        unique_id: str,
        node: CodeNode,
        materialization: str,
        config: dict[str, Any],
        target: Relation,
        verdict: Verdict | None,
    ) -> NodePlan:
        """A `verdict` holds whatever exists."""
        key = key_of(target)
        existing, lost = self._cache.at(key), self._cascaded.pop(key, None)
        action, reason = verdict or self._decide(materialization, config, existing)
        if lost and action == "create":
            reason = f"rebuilding {lost[1].unique_id} drops it by a cascade"

        change = None
        if action == "merge" and materialization == "incremental":
            change = self._schema_change(node, config, target)
            if change and change.fails:
                action, reason = "fail", str(change)
        drops_first = self._drops_first(node, materialization, action, config, existing)
        helpers = [(*key[:2], target.suffixed_identifier(suffix).lower()) for suffix in SUFFIXES]
        leftovers = [relation for relation in map(self._cache.at, helpers) if relation is not None]
        cleans_up = self._adapter in TRANSACTIONAL and materialization in PLANNED[:3]
        is_python = action == "merge" and isinstance(node, Model) and node.language == "python"
        alters = bool(change and change.alters)
        job = Job(
            materialization,
            action,
            target,
            existing,
            leftovers if cleans_up else [],
            config,
            is_python,
            bool(drops_first),
            alters,
        )
        plan = NodePlan(unique_id, job, reason, change, may_drop_first=drops_first is None)
        for leftover in leftovers:
            fate = "is dropped first" if cleans_up else "is not cleaned up"
            plan.hazards.append(
                Hazard(
                    "leftover",
                    unique_id,
                    f"{leftover} is left from an earlier run, and {fate}",
                )
            )
        self._claim([key, *helpers] if cleans_up else [key], plan)
        self._apply(plan, job)
        return plan

    def _decide(
        self, materialization: str, config: dict[str, Any], existing: Relation | None
    ) -> Verdict:
        if self._adapter not in PLANNED_ADAPTERS:
            return "unknown", f"the materializations of adapter {self._adapter!r} are not known"
        if materialization not in PLANNED or materialization in self._overridden:
            return (
                "unknown",
                f"{materialization!r} is a custom materialization, or one that is not planned",
            )
        if existing is None:
            return "create", "it does not exist"
        # dbt's should_full_refresh: the config, where it is set, overrides the flag.
        configured = config.get("full_refresh")
        is_refreshed = self._full_refresh if configured is None else bool(configured)
        refresh = "--full-refresh is on" if configured is None else "its config sets full_refresh"
        found = f"it exists as a {existing.type}"
        if (
            materialization == "view"
            and self._adapter == "bigquery"
            and not (existing.is_view or is_refreshed)
        ):
            return "fail", f"{found}, which BigQuery replaces only on a full refresh"
        if materialization in ("view", "table"):
            return "replace", found
        if existing.is_view:
            if materialization == "incremental":
                return "rebuild", f"{found}, so is_incremental() is false"
            return "fail", f"{found}, and a {materialization} needs a table"
        if not existing.is_table:
            return "unknown", found
        if materialization == "snapshot":
            return "merge", f"{found}, and a snapshot ignores a full refresh"
        if is_refreshed:
            return "rebuild", refresh
        if self._full_refresh:
            found += " and its config sets full_refresh to false"
        if materialization == "seed":
            return "replace", found
        per_batch = (
            "; the steps repeat for each batch"
            if config.get("incremental_strategy") == "microbatch"
            else ""
        )
        return "merge", f"{found}, so is_incremental() is true{per_batch}"

    def _drops_first(
        self,
        node: CodeNode,
        materialization: str,
        action: str,
        config: dict[str, Any],
        existing: Relation | None,
    ) -> bool | None:
        """Whether the old relation goes before the new one exists. None if that depends on how
        the old one is laid out, and that is not known."""
        adapter = self._adapter
        if (
            adapter == "duckdb"
            and materialization in ("table", "incremental")
            and action != "merge"
        ):
            return _has_foreign_key(node)
        if existing is None or action not in ("replace", "rebuild"):
            return False
        if materialization == "seed":
            return action == "rebuild" or adapter == "bigquery"
        if adapter in TRANSACTIONAL:
            return adapter == "redshift" and existing.type not in ("table", "view")
        if existing.type != BUILT_AS[materialization]:
            return True
        wanted = [config.get(key) or None for key in LAYOUTS[adapter] if materialization != "view"]
        if (layout := self._cache.details(existing).layout) is None:
            return None if any(wanted) else False
        return bool(wanted) and wanted != [layout.get(key) or None for key in LAYOUTS[adapter]]

    def _schema_change(
        self, node: CodeNode, config: dict[str, Any], target: Relation
    ) -> schema_change.SchemaChange | None:
        model = self._columns.get(node.unique_id) or contracted_columns(node)
        table = model and self._cache.details(target).columns
        if not (model and table):
            return None
        return schema_change.compare(config.get("on_schema_change"), table, model, target.adapter)

    def _claim(self, names: list[Key], plan: NodePlan) -> None:
        for name in names:
            if (other := self._claims.setdefault(name, plan)) is not plan:
                for first, second in ((plan, other), (other, plan)):
                    message = f"it and {second.unique_id} both use the name {name[2]!r}"
                    first.hazards.append(Hazard("name_collision", first.unique_id, message))
                return

    def _apply(self, plan: NodePlan, job: Job) -> None:
        """Only Postgres and Redshift have links, so only there does a drop take anything along."""
        is_recreated = job.action in ("replace", "rebuild") and (
            job.materialization != "seed" or job.drops_first
        )
        for relation in [
            *job.leftovers,
            *([job.existing] if is_recreated and job.existing else []),
        ]:
            for view in self._cache.drop(relation)[1:]:
                self._cascaded[key_of(view)] = view, plan


def _has_foreign_key(node: CodeNode) -> bool:
    if not (isinstance(node, Model) and node.contract.enforced):
        return False
    holders = [node.constraints, *(column.constraints for column in node.columns.values())]
    return any(constraint.type == "foreign_key" for held in holders for constraint in held)
