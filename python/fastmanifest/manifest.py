"""A loaded manifest."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from fastmanifest import _core, _lookup, resources
from fastmanifest._frozen import Frozen
from fastmanifest._lookup import OfType
from fastmanifest._source import MANIFEST_FILES, Input, Source, StrPath, require_input, resolve
from fastmanifest._state import compares_unrendered, find_state
from fastmanifest.metadata import Metadata, read_metadata
from fastmanifest.resources import Node, Resource
from fastmanifest.resources.parts import Version
from fastmanifest.selection import Request, Selection, as_json, as_text, words
from fastmanifest.tables import Tables, to_pyarrow

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.artifacts import Freshness, RunResults
    from fastmanifest.diff import Diff
    from fastmanifest.profiling.profile import Profile
    from fastmanifest.project.checksums import Verification
    from fastmanifest.warehouse.naming import Naming
    from fastmanifest.warehouse.relation import Relation

ARROW_LIBRARIES = ("pyarrow", "polars", "duckdb", "pandas")


def load(
    source: Source,
    *,
    threads: int | None = None,
    max_bytes: int = _core.DEFAULT_MAX_BYTES,
    tables: bool | None = None,
    storage_options: Mapping[str, Any] | None = None,
) -> Manifest:
    """Read a `manifest.json` or a `partial_parse.msgpack` of any dbt version.

    `source` is a file, a project or target folder, bytes, a binary file object, a dict, or
    a URL that fsspec opens with `storage_options`. It may be compressed with gzip or zstd.
    `threads` defaults to all cores, and `max_bytes` limits the size after decompression. Bad
    input raises `ParseError` or `LimitError`.

    `tables` says whether to build the `nodes` and `columns` tables while reading, which is
    quickest if they will be used, or on first use, which saves memory if they will not. By
    default they are built now if a library that could use them has been imported.
    """
    if tables is None:
        tables = any(name in sys.modules for name in ARROW_LIBRARIES)
    found = resolve(source, MANIFEST_FILES, threads, max_bytes, storage_options)
    return Manifest(found, _core.Manifest(found, tables))


def as_manifest(
    source: Manifest | Source,
    file_names: Sequence[str] = MANIFEST_FILES,
    threads: int | None = None,
    max_bytes: int = _core.DEFAULT_MAX_BYTES,
) -> Manifest:
    """For the functions that take a manifest or anything that `load` does."""
    if isinstance(source, Manifest):
        return source
    return Manifest(resolve(source, file_names, threads, max_bytes))


class Manifest(Frozen):
    """What `load` returns. It is immutable, thread-safe and picklable.

    `manifest[unique_id]` gives any resource but the `disabled`, and iterating gives their ids.
    """

    _native: _core.Manifest
    _input: Input

    nodes: OfType[Node] = OfType(None)
    """Every member of the graph: all resources but macros, docs and groups."""
    models: OfType[resources.Model] = OfType("model")
    sources: OfType[resources.Source] = OfType("source")
    seeds: OfType[resources.Seed] = OfType("seed")
    snapshots: OfType[resources.Snapshot] = OfType("snapshot")
    tests: OfType[resources.DataTest] = OfType("test")
    unit_tests: OfType[resources.UnitTest] = OfType("unit_test")
    analyses: OfType[resources.Analysis] = OfType("analysis")
    operations: OfType[resources.Operation] = OfType("operation")
    functions: OfType[resources.Function] = OfType("function")
    exposures: OfType[resources.Exposure] = OfType("exposure")
    metrics: OfType[resources.Metric] = OfType("metric")
    semantic_models: OfType[resources.SemanticModel] = OfType("semantic_model")
    saved_queries: OfType[resources.SavedQuery] = OfType("saved_query")
    macros: OfType[resources.Macro] = OfType("macro")
    docs: OfType[resources.Doc] = OfType("doc")
    groups: OfType[resources.Group] = OfType("group")

    def __init__(self, source: Input, native: _core.Manifest | None = None) -> None:
        require_input(source, "fastmanifest.load")
        native = native or _core.Manifest(source, whole_tables=False)
        vars(self).update(_native=native, _input=source._replace(data=None))

    def __reduce__(self) -> tuple[type[Manifest], tuple[Input]]:
        return Manifest, (self._input._replace(data=self._native.data()),)

    def __repr__(self) -> str:
        version = self.metadata.dbt_version
        return f"<Manifest of {self.root_package!r}: {len(self.nodes):,} nodes, dbt {version!r}>"

    def _repr_html_(self) -> str:
        from fastmanifest._notebook import manifest_html

        return manifest_html(self)

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)

    @property
    def path(self) -> str | None:
        """The file that was read, if the source was a file or a folder."""
        return self._input.path

    @property
    def format(self) -> Literal["json", "msgpack"]:
        return self._native.format

    @property
    def is_snapshot(self) -> bool:
        """Whether this is a `partial_parse.msgpack`, which also lists the project's files."""
        return self._native.is_snapshot

    @property
    def size(self) -> int:
        """The size in bytes, after decompression."""
        return self._native.size

    @cached_property
    def metadata(self) -> Metadata:
        return read_metadata(
            *(self._native.section(s).value() for s in ("metadata", "generated_at"))
        )

    @cached_property
    def root_package(self) -> str | None:
        """The name of the project that dbt ran in, also for versions that do not state it."""
        return self._native.root_package()

    @cached_property
    def tables(self) -> Tables:
        return Tables(self._native.table)

    def counts(self) -> dict[str, int]:
        """How many resources there are of each type, leaving out the `disabled` section."""
        return dict(self._native.counts())

    def section_sizes(self) -> dict[str, int]:
        """How many bytes each top-level key takes up."""
        return dict(self._native.section_sizes())

    def to_dict(self) -> dict[str, Any]:
        """A fresh copy of the whole file, equal to what `json.load` gives.

        From a snapshot it is what dbt unpacks, with dates and non-string keys as they are, and
        with the values of environment variables.
        """
        return self._native.to_dict()

    # Look-ups

    def __getitem__(self, unique_id: str) -> Any:
        """Typed as Any, since only the id says which class it is. `models[...]` is precise."""
        if (resource := self.get(unique_id)) is None:
            raise _lookup.not_found(self, unique_id, "resource", self.__iter__)
        return resource

    def get(self, unique_id: str, default: Resource | None = None) -> Resource | None:
        return _lookup.find(self, unique_id) or default

    def __contains__(self, resource: object) -> bool:
        """Takes a resource or its id."""
        return _lookup.find(self, _lookup.id_of(resource)) is not None

    def __iter__(self) -> Iterator[str]:
        return itertools.chain(self.nodes, self.macros, self.docs, self.groups)

    @property
    def disabled(self) -> Mapping[str, Sequence[Resource]]:
        """Disabled resources by id. Several definitions can share one."""
        return _lookup.Disabled(self)

    @cached_property
    def _disabled_records(self) -> dict[str, list[_core.Record]]:
        by_id: dict[str, list[_core.Record]] = {}
        for key, record in self._native.disabled():
            by_id.setdefault(key or str(record.get("unique_id")), []).append(record)
        return by_id

    @cached_property
    def _disabled_ids(self) -> dict[str, list[str]]:
        by_name: dict[str, list[str]] = {}
        for unique_id, records in self._disabled_records.items():
            by_name.setdefault(str(records[0].get("name")), []).append(unique_id)
        return by_name

    @property
    def selectors(self) -> dict[str, Any]:
        """The YAML selectors by name, as dbt stores them."""
        selectors = self._native.section("selectors").value()
        return selectors if isinstance(selectors, dict) else {}

    def ref(
        self,
        *names: str,
        package: str | None = None,
        version: Version | None = None,
        v: Version | None = None,
        from_package: str | None = None,
    ) -> resources.Model | resources.Seed | resources.Snapshot:
        """What dbt's `ref("name")` or `ref("package", "name")` resolves to.

        Without a package it searches the root project, then `from_package` (where the call is
        written), then all the others. The first two swap if dbt resolved that package's calls so.
        Without a version it gives the latest.
        """
        if len(names) not in (1, 2):
            raise TypeError("ref() takes a name, or a package and a name")
        package = names[0] if len(names) == 2 else package
        return _lookup.ref(self, names[-1], package, version or v, from_package)

    def source(
        self, source_name: str, table_name: str, *, from_package: str | None = None
    ) -> resources.Source:
        """What dbt's `source()` resolves to. Packages are searched as in `ref`."""
        return _lookup.source(self, source_name, table_name, from_package)

    def in_file(self, path: StrPath) -> list[Resource]:
        """The resources that a file defines or patches, sorted by id.

        `path` is relative to its package, with either slash, and may start with `package://`.
        """
        ids = self._native.in_file(path := os.fspath(path))
        if not ids and os.path.isabs(path):
            raise ValueError(f"give {path!r} relative to its project; a manifest names files so")
        return [self[unique_id] for unique_id in ids]

    # Relations

    @cached_property
    def naming(self) -> Naming:
        """The project's adapter and quoting."""
        from fastmanifest.warehouse.naming import naming_of

        return naming_of(self)

    @cached_property
    def _pointers(self) -> dict[str, list[tuple[str, Relation]]]:
        from fastmanifest.warehouse.naming import pointers_of

        return pointers_of(self)

    def find_relation(self, name: Relation | str) -> resources.TableNode:
        """The node that is stored under a name, by its warehouse's rules for case and quotes.
        The database and the schema may be left out. A pointer view gives its latest version."""
        from fastmanifest.warehouse.naming import find_node

        return find_node(self, name)

    def resolve(
        self,
        node: str | resources.TableNode,
        *,
        state: Manifest | Source | None = None,
        selected: Selection | Iterable[str | Resource] = (),
        existing: Any = None,
        favor_state: bool = False,
    ) -> Relation | None:
        """What a `ref` or a `source` call renders as. `node` is a node, its id or a ref's name.

        With a `state`, it defers as `dbt --defer` does: to the state's relation, unless the node's
        own is among the `existing` ones. Without those, the `selected` nodes are taken to exist,
        as they do once a run has built them. `favor_state` defers every node that is not selected.
        `existing` is as for `Selection.plan`. A file is read on each call, so for many, load the
        state and make a `RelationsCache` once.
        """
        from fastmanifest.warehouse.existing import as_cache
        from fastmanifest.warehouse.naming import resolve as resolve_node

        found = (self.get(node) or self.ref(node)) if isinstance(node, str) else node
        if not isinstance(found, resources.TableNode):
            return None
        earlier = None if state is None else as_manifest(state)
        cache = None if existing is None else as_cache(existing, self.naming.adapter)
        return resolve_node(found, earlier, selected, cache, favor_state)

    # The graph. A node is given by its id or as a resource, and lists of ids come back sorted.

    @cached_property
    def _graph(self) -> _core.Graph:
        return self._native.graph()

    @property
    def _everything(self) -> _core.Selection:
        return _core.Selection.of(self._native, None, [])

    def _node_id(self, node: str | Resource) -> str:
        unique_id: str = _lookup.id_of(node)
        if not self._graph.has(unique_id):
            raise _lookup.not_found(self, unique_id, "node", self.nodes.keys)
        return unique_id

    def parents(self, node: str | Resource) -> list[str]:
        return self.ancestors(node, depth=1)

    def children(self, node: str | Resource) -> list[str]:
        return self.descendants(node, depth=1)

    def ancestors(self, node: str | Resource, depth: int | None = None) -> list[str]:
        return self._graph.reach(self._node_id(node), True, _checked(depth))

    def descendants(self, node: str | Resource, depth: int | None = None) -> list[str]:
        return self._graph.reach(self._node_id(node), False, _checked(depth))

    @cached_property
    def parent_map(self) -> Mapping[str, list[str]]:
        """dbt's `parent_map`, for any input. Unlike `parents`, it keeps ids that are absent."""
        return _lookup.Neighbours(self, upward=True)

    @cached_property
    def child_map(self) -> Mapping[str, list[str]]:
        return _lookup.Neighbours(self, upward=False)

    def shortest_path(self, start: str | Resource, end: str | Resource) -> list[str] | None:
        """The ids from `start` down to `end`, both included, or None if there is no such path."""
        return self._graph.shortest_path(self._node_id(start), self._node_id(end))

    def reachable_pairs(self, depth: int | None = None, *, max_rows: int = 50_000_000) -> pa.Table:
        """A row for each `ancestor` and `descendant`, with the shortest `distance` between them."""
        return to_pyarrow(self._graph.reachable_pairs(_checked(depth), max_rows))

    def macro_users(self, macro: str | resources.Macro) -> list[str]:
        """The nodes and macros that call a macro, directly or through other macros."""
        unique_id = _lookup.id_of(macro)
        if (users := self._graph.macro_users(unique_id)) is None:
            raise _lookup.not_found(self, unique_id, "macro", self.macros.keys)
        return sorted(users)

    def levels(self) -> list[list[str]]:
        """Ids grouped by their longest path from a root. Raises `CycleError` on a cycle."""
        return self._everything.levels()

    def topological_order(self) -> list[str]:
        """Ids by (level, id). Raises `CycleError` on a cycle."""
        return self._everything.topological_order()

    def select(
        self,
        select: str | Iterable[str] | None = None,
        exclude: str | Iterable[str] | None = None,
        *,
        selector: str | None = None,
        selectors: Mapping[str, Any] | None = None,
        indirect_selection: str | None = None,
        resource_types: str | Iterable[str] | None = None,
        exclude_resource_types: str | Iterable[str] | None = None,
        state: Manifest | Source | None = None,
        sources: Freshness | Source | None = None,
        flags: Mapping[str, Any] | None = None,
    ) -> Selection:
        """What `dbt ls` lists for the flags of the same names. Raises `SelectionError` where dbt
        would fail. With nothing to select or exclude, the project's default selector applies.
        `selectors` replaces the manifest's own, and has their shape.

        `state` is an earlier manifest, its file, or a folder of artifacts. `source_status:` also
        reads the `sources.json` beside this manifest, unless `sources` names another. Where dbt
        stops on a broken contract, this raises `ContractError`.

        `flags` are those of `dbt_project.yml`, which a manifest does not hold. They can set
        `indirect_selection`, which is otherwise `eager`, and how `state:` compares sources.
        """
        request = Request(
            words(select),
            words(exclude),
            selector and as_text(selector),
            None if selectors is None else as_json(selectors),
            as_text(indirect_selection or str((flags or {}).get("indirect_selection") or "eager")),
            words(resource_types),
            words(exclude_resource_types),
            find_state(self, state, sources)._replace(unrendered=compares_unrendered(flags)),
        )
        return Selection(self, _core.Selection(self._native, request))

    def diff(self, old: Manifest | Source, *, flags: Mapping[str, Any] | None = None) -> Diff:
        """What was added, removed and modified since `old`, and why. `flags` as for `select`."""
        from fastmanifest.diff import Diff

        earlier = as_manifest(old, MANIFEST_FILES, self._input.threads, self._input.max_bytes)
        return Diff(self, earlier, compares_unrendered(flags))

    def profile(
        self,
        run_results: RunResults | Source | None = None,
        baseline: RunResults | Source | None = None,
    ) -> Profile:
        """Why the project is big, and with `run_results` why it is slow. With an earlier run as
        the `baseline`, also what got slower."""
        from fastmanifest.profiling.profile import Profile

        return Profile(self, run_results, baseline)

    def verify(
        self, project: StrPath = ".", *, env: Mapping[str, str] | None = None
    ) -> Verification:
        """Whether this manifest is still true of the files in a checkout."""
        from fastmanifest.project.checksums import verify

        return verify(self, project, env)


def _checked(depth: int | None) -> int | None:
    if depth is not None and depth < 0:
        raise ValueError(f"depth must not be negative, not {depth}")
    return depth
