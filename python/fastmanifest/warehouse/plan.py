"""What a run would do to the warehouse."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from itertools import starmap
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fastmanifest import _core
from fastmanifest._frozen import Frozen
from fastmanifest._lookup import id_of
from fastmanifest.errors import NotFoundError
from fastmanifest.warehouse.adapters import get_adapter
from fastmanifest.warehouse.existing import as_cache
from fastmanifest.warehouse.relation import Relation

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.selection import Selection

type Action = Literal["create", "replace", "merge", "rebuild", "fail", "unknown"]

OVERRIDES_FLAG = "require_explicit_package_overrides_for_builtin_materializations"
POINTER_FLAG = "latest_version_pointer_enabled_by_default"
FLAGS = (OVERRIDES_FLAG, POINTER_FLAG)


class Hazard(NamedTuple):
    kind: Literal[
        "built_from_nothing", "drops_first", "view_lost", "name_collision", "leftover", "fails"
    ]
    unique_id: str
    message: str


class Step(NamedTuple):
    operation: str
    """`drop`, `begin`, `create`, `create_empty`, `create_or_replace`, `create_temp`, `rename`,
    `alter`, `truncate`, `load`, `grant`, `commit`, or an incremental strategy such as `merge`."""
    relation: Relation | None
    to: Relation | None
    """The new name, for a rename."""
    target_after_failure: Literal["old", "new", "missing", "empty", "altered"]
    """What readers find under the node's name if the run fails right after this step."""
    left_after_failure: tuple[Relation, ...]
    """The other relations that such a failure leaves behind."""
    summary: str

    def __str__(self) -> str:
        return self.summary


class SchemaChange(NamedTuple):
    """What `on_schema_change` does to an incremental model's table."""

    mode: str
    added: list[str]
    """In the model but not in the table."""
    removed: list[str]
    retyped: list[str]
    """Sizes are not compared, because dbt widens text by itself."""
    fails: bool
    alters: bool
    summary: str

    def __str__(self) -> str:
        return self.summary


class NodePlan(Frozen):
    """What dbt would do for one model, seed or snapshot."""

    _native: _core.NodePlan

    def __init__(self, native: _core.NodePlan) -> None:
        vars(self).update(_native=native)

    def __repr__(self) -> str:
        return f"<NodePlan: {self.action} {self.unique_id!r}>"

    @property
    def unique_id(self) -> str:
        return self._native.unique_id()

    @property
    def action(self) -> Action:
        return self._native.action()

    @property
    def reason(self) -> str:
        return self._native.reason()

    @property
    def materialization(self) -> str:
        return self._native.materialization()

    @property
    def relation(self) -> Relation:
        return self._native.relation()

    @property
    def existing(self) -> Relation | None:
        """What is there when the node's turn comes."""
        return self._native.existing()

    @property
    def hazards(self) -> list[Hazard]:
        return list(starmap(Hazard, self._native.hazards()))

    @property
    def schema_change(self) -> SchemaChange | None:
        """None unless it is merged and both the table's and the model's columns are known."""
        change = self._native.schema_change()
        return None if change is None else SchemaChange(*change)

    @property
    def steps(self) -> list[Step]:
        """In order. Hooks, indexes and comments are left out."""
        return list(starmap(Step, self._native.steps()))

    @property
    def is_atomic(self) -> bool | None:
        """Whether readers only ever find what was there before or the finished result. None if
        that is not known."""
        return self._native.is_atomic()

    @property
    def grants(self) -> Literal["kept", "lost"] | None:
        """What becomes of the old relation's grants. dbt then applies those in the config. None
        if there is no old relation, if it is not known, and on DuckDB, which has no grants."""
        return self._native.grants()

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(self._native.json()))


class Plan(Frozen):
    """What `Selection.plan` returns: a `NodePlan` for each node, in run order and by id."""

    _native: _core.Plan

    def __init__(
        self,
        selection: Selection,
        existing: Any,
        full_refresh: bool,
        columns: Mapping[str, Mapping[str, str | None]],
        adapter: str | None,
        flags: Mapping[str, Any],
    ) -> None:
        naming, points_by_default = selection.manifest.naming, bool(flags.get(POINTER_FLAG))
        if adapter is not None and adapter != naming.adapter.name:
            naming = naming.on(get_adapter(adapter))
        vars(self)["_native"] = _core.Plan(
            selection._native,
            as_cache(existing, naming.adapter, points_by_default)._native,
            naming.pattern,
            {unique_id: list(types.items()) for unique_id, types in columns.items()},
            full_refresh=bool(full_refresh),
            points_by_default=points_by_default,
            packages_override=flags.get(OVERRIDES_FLAG) is False,
        )

    def __iter__(self) -> Iterator[NodePlan]:
        return map(NodePlan, self._native.nodes())

    def __len__(self) -> int:
        return len(self._native)

    def __getitem__(self, unique_id: str) -> NodePlan:
        if (found := self._native.find(unique_id)) is None:
            raise NotFoundError(unique_id, f"the plan has no node {unique_id!r}", self._native.ids)
        return NodePlan(found)

    def __contains__(self, node: object) -> bool:
        unique_id = id_of(node)
        return isinstance(unique_id, str) and self._native.find(unique_id) is not None

    def __repr__(self) -> str:
        return f"<Plan: {self.summary}>"

    def __str__(self) -> str:
        return self.to_text()

    @property
    def summary(self) -> str:
        return self._native.summary()

    @property
    def hazards(self) -> list[Hazard]:
        return list(starmap(Hazard, self._native.hazards()))

    @property
    def table(self) -> pa.Table:
        """A row for each node, as in `NodePlan.to_dict`."""
        import pyarrow as pa

        return pa.Table.from_pylist(json.loads(self.to_json()), _schema())

    def to_json(self) -> str:
        """An array of what `NodePlan.to_dict` gives."""
        return self._native.json()

    def to_text(self, *, with_steps: bool = True) -> str:
        return self._native.text(with_steps)


def _schema() -> pa.Schema:
    import pyarrow as pa

    def texts(*names: str) -> list[tuple[str, pa.DataType]]:
        return [(name, pa.string()) for name in names]

    step = texts("operation", "relation", "to", "target_after_failure")
    return pa.schema(
        [
            *texts("unique_id", "materialization", "relation", "existing_type", "action", "reason"),
            ("is_atomic", pa.bool_()),
            *texts("grants", "schema_change"),
            ("hazards", pa.list_(pa.struct(texts("kind", "message")))),
            ("steps", pa.list_(pa.struct([*step, ("left_after_failure", pa.list_(pa.string()))]))),
        ]
    )
