"""What a run would do to the warehouse."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fastmanifest._lookup import id_of
from fastmanifest._text import plain
from fastmanifest.errors import NotFoundError
from fastmanifest.warehouse.relation import Relation
from fastmanifest.warehouse.schema_change import SchemaChange
from fastmanifest.warehouse.steps import Action, Job, Step, steps_of

if TYPE_CHECKING:
    import pyarrow as pa


class Hazard(NamedTuple):
    kind: Literal[
        "built_from_nothing", "drops_first", "view_lost", "name_collision", "leftover", "fails"
    ]
    unique_id: str
    message: str


class NodePlan:
    """What dbt would do for one model, seed or snapshot."""

    def __init__(
        self,
        unique_id: str,
        job: Job,
        reason: str,
        schema_change: SchemaChange | None,
        *,
        may_drop_first: bool,
    ) -> None:
        self.unique_id = unique_id
        self.reason = reason
        self.schema_change = schema_change
        """None unless it is merged and both the table's and the model's columns are known."""
        self._job, self._may_drop_first = job, may_drop_first
        self.hazards = list(self._own_hazards())

    def _own_hazards(self) -> Iterator[Hazard]:
        job, unique_id = self._job, self.unique_id
        if job.action == "fail":
            yield Hazard("fails", unique_id, self.reason)
        elif job.materialization == "incremental" and job.action in ("create", "rebuild"):
            loss = (
                ", and rows that only the old table has are lost" if job.action == "rebuild" else ""
            )
            yield Hazard(
                "built_from_nothing",
                unique_id,
                f"the incremental model is built from nothing{loss}",
            )
        if self._may_drop_first:
            yield Hazard(
                "drops_first",
                unique_id,
                "it is dropped first if its partitioning, clustering or format changed",
            )
        elif job.drops_first and job.existing and self.is_atomic is False:
            yield Hazard(
                "drops_first",
                unique_id,
                f"the old {job.existing.type} is dropped before the new one exists",
            )

    def __repr__(self) -> str:
        return f"<NodePlan: {self.action} {self.unique_id!r}>"

    @property
    def action(self) -> Action:
        return self._job.action

    @property
    def materialization(self) -> str:
        return self._job.materialization

    @property
    def relation(self) -> Relation:
        return self._job.target

    @property
    def existing(self) -> Relation | None:
        """What is there when the node's turn comes."""
        return self._job.existing

    @cached_property
    def steps(self) -> list[Step]:
        """In order. Hooks, indexes and comments are left out."""
        return steps_of(self._job)

    @property
    def is_atomic(self) -> bool | None:
        """Whether readers only ever find what was there before or the finished result. None if
        that is not known."""
        if not self.steps or self._may_drop_first:
            return None
        whole = ("new", "old" if self.existing else "missing")
        return all(step.target_after_failure in whole for step in self.steps)

    @property
    def grants(self) -> Literal["kept", "lost"] | None:
        """What becomes of the old relation's grants. dbt then applies those in the config. None
        if there is no old relation, if it is not known, and on DuckDB, which has no grants."""
        job, adapter = self._job, self.relation.adapter.name
        if (
            not job.existing
            or job.action in ("fail", "unknown")
            or self._may_drop_first
            or adapter == "duckdb"
        ):
            return None
        is_in_place = job.action == "merge" or job.materialization == "seed"
        are_copied = adapter == "bigquery" or (
            adapter == "snowflake" and job.config.get("copy_grants")
        )
        return "kept" if (is_in_place or are_copied) and not job.drops_first else "lost"

    def to_dict(self) -> dict[str, Any]:
        def text(value: object) -> str | None:
            return None if value is None else str(value)

        steps = [
            {
                "operation": step.operation,
                "relation": text(step.relation),
                "to": text(step.to),
                "target_after_failure": step.target_after_failure,
                "left_after_failure": list(map(str, step.left_after_failure)),
            }
            for step in self.steps
        ]
        return {
            "unique_id": self.unique_id,
            "materialization": self.materialization,
            "relation": str(self.relation),
            "existing_type": text(self.existing and self.existing.type),
            "action": self.action,
            "reason": self.reason,
            "is_atomic": self.is_atomic,
            "grants": self.grants,
            "schema_change": text(self.schema_change),
            "hazards": [
                {"kind": hazard.kind, "message": hazard.message} for hazard in self.hazards
            ],
            "steps": steps,
        }

    def lines(self, *, with_steps: bool = True) -> Iterator[str]:
        yield f"{self.action:<8} {self.unique_id} ({self.materialization}): {self.reason}"
        if not with_steps:
            return
        notes = [{True: "atomic", False: "not atomic", None: ""}[self.is_atomic]]
        notes += [(self.grants and f"grants {self.grants}") or "", str(self.schema_change or "")]
        if any(notes):
            yield f"           {'; '.join(filter(None, notes))}"
        before = "old" if self.existing else "missing"
        for number, step in enumerate(self.steps, 1):
            is_whole = step.target_after_failure in (before, "new")
            remains = [] if is_whole else [f"it {step.target_after_failure}"]
            remains += [str(relation.identifier) for relation in step.left_after_failure]
            remark = f"  (a failure now leaves {' and '.join(remains)})" if remains else ""
            yield f"           {number}. {step}{remark}"


class Plan:
    """What `Selection.plan` returns: a `NodePlan` for each node, in run order and by id."""

    def __init__(self, nodes: Iterable[NodePlan]) -> None:
        self._nodes = {node.unique_id: node for node in nodes}

    def __iter__(self) -> Iterator[NodePlan]:
        return iter(self._nodes.values())

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, unique_id: str) -> NodePlan:
        if unique_id not in self._nodes:
            raise NotFoundError(unique_id, f"the plan has no node {unique_id!r}", self._nodes.keys)
        return self._nodes[unique_id]

    def __contains__(self, node: object) -> bool:
        return id_of(node) in self._nodes

    def __repr__(self) -> str:
        return f"<Plan: {self.summary}>"

    def __str__(self) -> str:
        return self.to_text()

    @property
    def summary(self) -> str:
        counts = Counter(node.action for node in self).most_common()
        return ", ".join(f"{count:,} {action}" for action, count in counts) or "nothing to build"

    @property
    def hazards(self) -> list[Hazard]:
        return [hazard for node in self for hazard in node.hazards]

    @property
    def table(self) -> pa.Table:
        """A row for each node, as in `NodePlan.to_dict`."""
        import pyarrow as pa

        def texts(*names: str) -> list[tuple[str, pa.DataType]]:
            return [(name, pa.string()) for name in names]

        step = [
            *texts("operation", "relation", "to", "target_after_failure"),
            ("left_after_failure", pa.list_(pa.string())),
        ]
        fields = texts(
            "unique_id", "materialization", "relation", "existing_type", "action", "reason"
        )
        fields += [("is_atomic", pa.bool_()), *texts("grants", "schema_change")]
        fields += [
            ("hazards", pa.list_(pa.struct(texts("kind", "message")))),
            ("steps", pa.list_(pa.struct(step))),
        ]
        rows = [node.to_dict() for node in self]
        try:
            return pa.Table.from_pylist(rows, pa.schema(fields))
        except UnicodeEncodeError:
            # As in every table, a lone surrogate becomes U+FFFD.
            text = re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(rows, ensure_ascii=False))
            return pa.Table.from_pylist(json.loads(text), pa.schema(fields))

    def to_text(self, *, with_steps: bool = True) -> str:
        lines = [line for node in self for line in node.lines(with_steps=with_steps)]
        if hazards := self.hazards:
            lines += [
                "",
                "Hazards",
                *(f"  {hazard.unique_id}: {hazard.message}" for hazard in hazards),
            ]
        return "\n".join(map(plain, [*lines, *([""] if lines else []), self.summary]))
