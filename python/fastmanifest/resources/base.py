"""What resources of several types have in common."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterator, Mapping, ValuesView
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fastmanifest import _core
from fastmanifest.resources import parts
from fastmanifest.resources._fields import (
    Field,
    Nested,
    View,
    mapping,
    optional,
    strings,
    text,
)
from fastmanifest.resources.config import Config

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest
    from fastmanifest.resources.types import DataTest
    from fastmanifest.warehouse.relation import Relation


class Resource(View):
    """Anything in a manifest that has a unique id."""

    _manifest: Manifest = _core.View._owner
    unique_id: str = _core.View._key

    resource_type = text()
    name = text()
    package_name = text()
    path = text()
    """Relative to the folder that dbt searched, such as `models`."""
    original_file_path = text()
    """Relative to the resource's own package."""
    patch_path = optional(str)
    """The YAML file that describes it, as `package://path`."""
    description = text()
    meta = mapping("meta", "config.meta")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.unique_id!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Resource) or self.unique_id != other.unique_id:
            return False
        return self._record.is_at(other._record) or self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self.unique_id)

    def __reduce__(self) -> tuple[Any, ...]:
        manifest, unique_id = self._manifest, self.unique_id
        if manifest.get(unique_id) == self:
            return operator.getitem, (manifest, unique_id)
        return _disabled, (manifest, unique_id, manifest.disabled[unique_id].index(self))


def _disabled(manifest: Manifest, unique_id: str, position: int) -> Resource:
    return manifest.disabled[unique_id][position]


class Node(Resource):
    """A member of the graph, and a row of the `nodes` table."""

    fqn = strings()
    tags = strings("tags", "config.tags")
    group = optional(str, "group", "config.group")
    config: Nested[Config] = Nested(Config)
    unrendered_config = mapping()
    depends_on = Nested(parts.DependsOn)
    refs = Field(parts.as_refs)
    sources = Field(parts.as_source_refs)
    metrics = Field(parts.as_called_names)


class Column(View):
    _node: TableNode = _core.View._owner
    name: str = _core.View._key

    data_type = optional(str)
    description = text()
    quote = optional(bool)
    tags = strings("tags", "config.tags")
    meta = mapping("meta", "config.meta")

    def __repr__(self) -> str:
        return f"Column({self.name!r}, data_type={self.data_type!r})"

    @property
    def constraints(self) -> list[parts.Constraint]:
        return parts.constraints_of(self)

    @property
    def tests(self) -> list[DataTest]:
        return self._node.tests_on(self.name)


class Columns(Mapping[str, Column]):
    """A node does not keep its columns, which refer to it, so that it is freed at once."""

    def __init__(self, node: TableNode) -> None:
        self._node = node

    def __getitem__(self, name: str) -> Column:
        return Column(self._node._column_records[name], self._node, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._node._column_records)

    def __len__(self) -> int:
        return len(self._node._column_records)

    def values(self) -> ValuesView[Column]:
        return _EachColumn(self)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Columns, (self._node,)


class _EachColumn(ValuesView[Column]):
    _mapping: Columns

    def __iter__(self) -> Iterator[Column]:
        """It lets go of each record as it goes, and with it of what was decoded."""
        node = self._mapping._node
        records = node._record.child("columns").by_key()
        names = list(records)
        return map(Column, map(records.pop, names), itertools.repeat(node), names)


class TableNode(Node):
    """A node that has a place in the warehouse, or would have if it were stored."""

    database = optional(str)
    schema = optional(str)
    relation_name = optional(str)

    @property
    def relation(self) -> Relation | None:
        """Its name in the warehouse, built from its parts and the project's quoting. It is a CTE
        for an ephemeral model, and None for an analysis, a hook or a test that stores nothing."""
        return self._manifest.naming.relation(self)

    @property
    def columns(self) -> Mapping[str, Column]:
        """The declared columns by name, in order."""
        return Columns(self)

    @cached_property
    def _column_records(self) -> dict[str, _core.Record]:
        return self._record.child("columns").by_key()

    @cached_property
    def _test_ids(self) -> dict[str | None, list[str]]:
        """By bare column name. All of them are under None."""
        graph = self._manifest._graph
        ids: dict[str | None, list[str]] = {None: []}
        for test, column in graph.tests_on(self.unique_id) if graph.has(self.unique_id) else ():
            for key in {None, column}:
                ids.setdefault(key, []).append(test)
        return ids

    @property
    def tests(self) -> list[DataTest]:
        """The enabled data tests on this node. One that only refers to it, such as a
        `relationships` test of another model, is left out."""
        return [self._manifest[key] for key in self._test_ids[None]]

    def tests_on(self, column: str) -> list[DataTest]:
        """The data tests on a column, whether or not it is declared. Case and quotes aside."""
        return [self._manifest[key] for key in self._test_ids.get(_core.bare_column(column), ())]


class CodeNode(TableNode):
    """A node that comes from a file of SQL, Python or CSV."""

    alias = text("alias", "name")
    language = text(default="sql")
    raw_code = text("raw_code", "raw_sql")
    compiled_code = optional(str, "compiled_code", "compiled_sql")
    """None until dbt has compiled the node."""
    compiled_path = optional(str)
    checksum = Field(parts.as_checksum)
    docs = Nested(parts.Docs)
    contract = Nested(parts.Contract)
    functions = Field(parts.as_called_names)
