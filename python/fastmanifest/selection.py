"""The nodes that a dbt selection picks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fastmanifest import _core
from fastmanifest._frozen import Frozen
from fastmanifest._lookup import each, id_of
from fastmanifest._state import State
from fastmanifest.errors import SelectionError
from fastmanifest.tables import SelectionTables

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.manifest import Manifest
    from fastmanifest.resources import Node
    from fastmanifest.running.queue import NodeQueue
    from fastmanifest.running.results import NodeResult, Run
    from fastmanifest.warehouse.plan import Plan


class Request(NamedTuple):
    select: list[str]
    exclude: list[str]
    selector: str | None
    selectors: str | None
    indirect_selection: str
    resource_types: list[str]
    exclude_resource_types: list[str]
    state: State


def listed(items: Iterable[Any]) -> list[Any]:
    """The items of an Arrow column are not Python's own until they are converted."""
    return list(items.to_pylist() if hasattr(items, "to_pylist") else items)


def words(argument: str | Iterable[str] | None) -> list[str]:
    if argument is None:
        return []
    found = [argument] if isinstance(argument, str) else listed(argument)
    if others := [word for word in found if not isinstance(word, str)]:
        raise TypeError(f"expected a string or a list of strings, but it has {others[0]!r}")
    return list(map(as_text, found))


def as_json(selectors: Mapping[str, Any]) -> str:
    import json

    return json.dumps(dict(selectors), default=str)


def as_text(word: str) -> str:
    """Python keeps the bytes of an argument that its locale cannot decode as surrogates."""
    try:
        return word.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise SelectionError(f"{word!a} is not UTF-8", word) from None


class Selection(Frozen):
    """What `Manifest.select` returns. Iterating over it gives typed nodes, sorted by id."""

    manifest: Manifest
    _native: _core.Selection

    def __init__(self, manifest: Manifest, native: _core.Selection) -> None:
        vars(self).update(manifest=manifest, _native=native)

    def __len__(self) -> int:
        return len(self._native)

    def __iter__(self) -> Iterator[Node]:
        return each(self.manifest, self.unique_ids)

    def __contains__(self, node: object) -> bool:
        """Takes a node or its id."""
        unique_id = id_of(node)
        return isinstance(unique_id, str) and self._native.has(unique_id)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.manifest, self.unique_ids, self.unmatched)

    def __repr__(self) -> str:
        ids = self.unique_ids
        shown = ", ".join([*map(repr, ids[:3]), *(["..."] if len(ids) > 3 else [])])
        return f"<Selection of {len(ids)} [{shown}]>"

    def _repr_html_(self) -> str:
        from fastmanifest._notebook import selection_html

        return selection_html(self)

    @property
    def unique_ids(self) -> list[str]:
        """What `dbt ls` lists, sorted."""
        return self._native.unique_ids()

    @property
    def nodes(self) -> list[Node]:
        return list(self)

    @property
    def unmatched(self) -> list[str]:
        """The space-separated terms that matched nothing, which dbt would warn about."""
        return self._native.unmatched

    @property
    def edges(self) -> list[tuple[str, str]]:
        """(parent, child) pairs. A path through unselected nodes is kept as one edge, so these
        are the dependencies that a task graph needs."""
        return self._native.edges()

    @cached_property
    def tables(self) -> SelectionTables:
        # A copy, because a cycle would keep the manifest's memory until the collector runs.
        return SelectionTables(Selection(self.manifest, self._native))

    def levels(self) -> list[list[str]]:
        """Ids grouped by their longest path from a root of `edges`, and sorted within a level."""
        return self._native.levels()

    def topological_order(self) -> list[str]:
        """Ids by (level, id), which is dbt's priority order."""
        return self._native.topological_order()

    def lines(
        self,
        output: Literal["selector", "name", "path", "json"] = "selector",
        output_keys: Sequence[str] = (),
    ) -> list[str]:
        """The lines that `dbt ls --output ... --output-keys ...` prints."""
        return self._native.lines(output, words(output_keys))

    def relation_names(self, database: str | None = None, schema: str | None = None) -> pa.Array:
        """The rendered relation of each of `unique_ids`, or null if it has none. `database` and
        `schema` move what the project builds there. Sources stay where they are."""
        from fastmanifest.warehouse.naming import relation_names

        return relation_names(self, database, schema)

    def queue(self, *, build: bool = False) -> NodeQueue:
        """A new queue of the nodes. With `build`, as in `dbt build`, a data test goes before what
        is downstream of it and a unit test before its model, so that a failure blocks those."""
        from fastmanifest.running.queue import NodeQueue

        return NodeQueue(self, build)

    def run(
        self,
        work: Callable[[Node], Any],
        threads: int = 4,
        *,
        build: bool = False,
        fail_fast: bool = False,
        on_start: Callable[[Node], object] | None = None,
        on_end: Callable[[NodeResult], object] | None = None,
        progress: bool = False,
    ) -> Run:
        """Call `work(node)` for each node but the ephemeral ones, in the order of `queue`.

        An exception from `work` is that node's error, and its descendants are skipped. Ctrl-C
        starts nothing more, waits for the nodes in progress, and raises `RunInterrupted`.
        """
        from fastmanifest.running.runner import Runner

        return Runner(
            self, work, build=build, fail_fast=fail_fast, on_start=on_start, on_end=on_end
        ).run(threads, progress)

    def plan(
        self,
        existing: Any = None,
        full_refresh: bool = False,
        *,
        columns: Mapping[str, Mapping[str, str | None]] | None = None,
        adapter: str | None = None,
        flags: Mapping[str, Any] | None = None,
    ) -> Plan:
        """What dbt would do to the warehouse for each selected model, seed and snapshot.

        `existing` is a `RelationsCache`, a catalog, an earlier manifest, the file of either, or an
        Arrow table of `information_schema.tables`. None is an empty warehouse. `columns` gives
        models' new columns and types by id, where no contract does. `flags` are those of
        `dbt_project.yml`, which a manifest does not hold.
        """
        from fastmanifest.warehouse.plan import Plan

        return Plan(self, existing, full_refresh, columns or {}, adapter, flags or {})

    def to_tree(self) -> str:
        """The lineage as a tree for a terminal, from the roots down."""
        return self._native.tree()

    def to_mermaid(self) -> str:
        return self._native.mermaid()

    def to_dot(self) -> str:
        return self._native.dot()


def _restore(manifest: Manifest, unique_ids: list[str], unmatched: list[str]) -> Selection:
    return Selection(manifest, _core.Selection.of(manifest._native, unique_ids, unmatched))
