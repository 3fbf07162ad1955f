"""The statements that each adapter's materializations send, and what they leave on a failure."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from fastmanifest.warehouse.relation import Relation

type Action = Literal["create", "replace", "merge", "rebuild", "fail", "unknown"]
type TargetState = Literal["old", "new", "missing", "empty", "altered"]

TRANSACTIONAL = ("postgres", "redshift", "duckdb")
PLANNED_ADAPTERS = (*TRANSACTIONAL, "snowflake", "bigquery")
# What a statement on the target makes of it.
EFFECTS: dict[str, TargetState] = {"drop": "missing", "truncate": "empty", "alter": "altered"}


class Step(NamedTuple):
    operation: str
    """`drop`, `begin`, `create`, `create_empty`, `create_or_replace`, `create_temp`, `rename`,
    `alter`, `truncate`, `load`, `grant`, `commit`, or an incremental strategy such as `merge`."""
    relation: Relation | None = None
    to: Relation | None = None
    """The new name, for a rename."""
    target_after_failure: TargetState = "old"
    """What readers find under the node's name if the run fails right after this step."""
    left_after_failure: tuple[Relation, ...] = ()
    """The other relations that such a failure leaves behind."""

    def __str__(self) -> str:
        relation = f" {self.relation.type or 'table'} {self.relation}" if self.relation else ""
        return self.operation + relation + (f" to {self.to}" if self.to else "")


class Job(NamedTuple):
    """All that decides the steps for one node."""

    materialization: str
    action: Action
    target: Relation
    existing: Relation | None
    leftovers: list[Relation]
    config: dict[str, Any]
    is_python: bool
    drops_first: bool
    alters_columns: bool


def strategy(job: Job) -> str:
    adapter, has_key = job.target.adapter.name, bool(job.config.get("unique_key"))
    chosen = job.config.get("incremental_strategy") or "default"
    if chosen == "default":
        chosen = "delete+insert" if adapter in TRANSACTIONAL else "merge"
    return "append" if chosen == "delete+insert" and not has_key else str(chosen)


def _grant(job: Job) -> list[Step]:
    is_granted = job.config.get("grants") and job.target.adapter.name != "duckdb"
    return [Step("grant", job.target)] if is_granted else []


def _swap(job: Job) -> Iterator[Step]:
    target, existing = job.target, job.existing
    backup = target.backup(existing.type if existing else None)
    yield Step("begin")
    if job.drops_first and target.adapter.name == "duckdb":
        yield from [Step("drop", existing)] if existing else []
        yield Step("create", target)
    else:
        yield Step("create", target.intermediate())
        if existing:
            yield Step("drop", existing) if job.drops_first else Step("rename", existing, backup)
        yield Step("rename", target.intermediate(), target)
    yield from [*_grant(job), Step("commit")]
    if job.materialization != "incremental" or not job.drops_first:
        yield Step("drop", backup)


def _replace(job: Job) -> list[Step]:
    drop = [Step("drop", job.existing)] if job.drops_first else []
    return [*drop, Step("create_or_replace", job.target), *_grant(job)]


def _create(job: Job) -> list[Step]:
    if job.target.adapter.name not in TRANSACTIONAL:
        return _replace(job)
    return [Step("begin"), Step("create", job.target), *_grant(job), Step("commit")]


def _merge(job: Job) -> list[Step]:
    adapter, is_snapshot = job.target.adapter.name, job.materialization == "snapshot"
    temp, how = job.target.temp(), "merge" if is_snapshot else strategy(job)
    alter = [Step("alter", job.target)] if job.alters_columns else []
    change = [*alter, Step(how, job.target), *_grant(job)]
    if adapter in TRANSACTIONAL:
        clean_up = [Step("drop", temp)] if adapter == "duckdb" and is_snapshot else []
        return [Step("begin"), Step("create_temp", temp), *change, Step("commit"), *clean_up]
    if adapter == "bigquery":
        checks_columns = job.config.get("on_schema_change") in (
            "fail",
            "append_new_columns",
            "sync_all_columns",
        )
        finds_partitions = how != "merge" and not job.config.get("partitions")
        is_staged = is_snapshot or job.is_python or checks_columns or finds_partitions
        return [Step("create_temp", temp), *change, Step("drop", temp)] if is_staged else change
    if is_snapshot:
        return [Step("create_temp", temp), *change]
    needs_table = job.is_python or (
        how in ("delete+insert", "microbatch") and job.config.get("unique_key")
    )
    is_view = (
        job.config.get("tmp_relation_type") or ("table" if needs_table else "view")
    ) == "view"
    temp = temp.incorporate(type="view" if is_view else "table")
    return [
        Step("create_temp", temp),
        *alter,
        Step(how, job.target),
        Step("drop", temp),
        *_grant(job),
    ]


def _seed(job: Job) -> list[Step]:
    adapter, target = job.target.adapter.name, job.target
    drop, load = (
        [Step("drop", job.existing)] if job.drops_first else [],
        [Step("load", target), *_grant(job)],
    )
    if adapter == "bigquery":
        return [*drop, *load]
    is_reused = job.existing is not None and not job.drops_first
    if adapter == "snowflake":
        return load if is_reused else [*drop, Step("create_empty", target), *load]
    prepare = Step("truncate" if is_reused else "create_empty", target)
    # DuckDB's drop goes out before the transaction opens. The other drivers open one themselves.
    opening = [*drop, Step("begin")] if adapter == "duckdb" else [Step("begin"), *drop]
    return [*opening, prepare, *load, Step("commit")]


def steps_of(job: Job) -> list[Step]:
    if job.action in ("fail", "unknown"):
        return []
    if job.materialization == "seed":
        steps = _seed(job)
    elif job.action == "merge":
        steps = _merge(job)
    elif job.action == "create" and job.materialization in ("incremental", "snapshot"):
        steps = _create(job)
    else:
        steps = list(_swap(job)) if job.target.adapter.name in TRANSACTIONAL else _replace(job)
    return _with_failures(job, [*(Step("drop", leftover) for leftover in job.leftovers), *steps])


def _with_failures(job: Job, steps: list[Step]) -> list[Step]:
    """Plays the steps through, keeping apart what is done and what is committed."""
    adapter = job.target.adapter.name
    state: TargetState = "old" if job.existing else "missing"
    others = {str(relation.identifier).lower(): relation for relation in job.leftovers}
    committed, in_transaction, played = (state, tuple(others.values())), False, []
    for step in steps:
        operation, relation = step.operation, step.relation
        name = str(relation and relation.identifier).lower()
        is_target = name == str(job.target.identifier).lower() and relation is not None
        if operation == "rename" and step.to is not None:
            others.pop(name, None)
            others |= {str(step.to.identifier).lower(): step.to} if is_target else {}
            state = "missing" if is_target else "new"
        elif is_target and operation != "grant":
            state = "empty" if operation == "create_empty" else EFFECTS.get(operation, "new")
        elif operation == "drop":
            others.pop(name, None)
        # A temp relation ends with its session, except on BigQuery, where it is a real table.
        elif relation and (
            operation == "create" or (operation, adapter) == ("create_temp", "bigquery")
        ):
            others[name] = relation
        in_transaction = operation == "begin" or (in_transaction and operation != "commit")
        # Redshift commits on a truncate.
        if not in_transaction or (operation, adapter) == ("truncate", "redshift"):
            committed = state, tuple(others.values())
        played.append(Step(operation, relation, step.to, *committed))
    return played
