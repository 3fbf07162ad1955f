"""What exists in a warehouse, with the semantics of dbt's `RelationsCache`."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from fastmanifest import _core
from fastmanifest._source import Source
from fastmanifest.artifacts import Catalog
from fastmanifest.errors import RelationError
from fastmanifest.manifest import Manifest, as_manifest
from fastmanifest.resources import CodeNode, Model
from fastmanifest.warehouse.adapters import EVERY_PART, Adapter, get_adapter
from fastmanifest.warehouse.pointer import pointer_alias
from fastmanifest.warehouse.relation import Relation

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.warehouse.naming import Naming

type Key = tuple[str | None, str | None, str | None]
type Columns = Mapping[str, str | None]
"""Each column's name and, if it is known, its type."""

# The settings that a warehouse cannot change by replacing a table.
LAYOUT_KEYS = ("partition_by", "cluster_by", "table_format")
TABLE_TYPES = {"base table": "table", "local temporary": "table", "late binding view": "view"}
BUILT_AS = {"view": "view", "materialized_view": "materialized_view"}
BUILT_AS |= dict.fromkeys(("table", "incremental", "seed", "snapshot"), "table")


class Details(NamedTuple):
    """What else is known of a relation. None means that it is not."""

    columns: Columns | None = None
    layout: Mapping[str, Any] | None = None


class _Entry:
    """Links join entries instead of names, so they follow a rename."""

    __slots__ = ("dependents", "details", "relation")

    def __init__(self, relation: Relation, details: Details) -> None:
        self.relation, self.details = relation, details
        self.dependents: list[_Entry] = []


def _lower(part: str | None) -> str | None:
    return part.lower() if part else None


def key_of(relation: Relation) -> Key:
    database, schema, identifier = relation._database, relation._schema, relation._identifier
    return _lower(database), _lower(schema), _lower(identifier)


def contracted_columns(node: CodeNode) -> Columns | None:
    """Only an enforced contract promises that the declared columns are all there are."""
    if isinstance(node, Model) and node.contract.enforced:
        return {name: column.data_type for name, column in node.columns.items()}
    return None


class RelationsCache:
    """A thread-safe set of relations. Names are looked up ignoring case, and kept as given."""

    def __init__(self, relations: Iterable[Relation] = ()) -> None:
        self._lock = threading.RLock()
        self._entries: dict[Key, _Entry] = {}
        # The names that each known schema has had.
        self._schemas: dict[tuple[str | None, str | None], dict[Key, None]] = {}
        self.has_links = False
        for relation in relations:
            self.add(relation)

    @classmethod
    def from_catalog(
        cls, catalog: Catalog | Source, adapter: Adapter | str = "base"
    ) -> RelationsCache:
        """A catalog has columns, but only the relations of nodes: never a leftover."""
        loaded = Catalog.load(catalog)
        cache, row = cls(), get_adapter(adapter)
        relations, all_columns = loaded._native.tables()
        ranges = loaded._native.column_ranges()
        columns = {key: _CatalogColumns(all_columns, start, end) for key, start, end in ranges}
        names = ("unique_id", "database", "schema", "name", "relation_type")
        for unique_id, *found in zip(*map(relations.cells, names), strict=True):
            cache.add(_existing(row, *found), Details(columns.get(unique_id)))
        return cache

    @classmethod
    def from_information_schema(
        cls, tables: pa.Table, adapter: Adapter | str = "base"
    ) -> RelationsCache:
        """From the rows of `information_schema.tables`, as any table that pyarrow accepts."""
        import pyarrow as pa

        table, row = pa.table(tables), get_adapter(adapter)
        spellings = {name.lower(): name for name in table.column_names}
        wanted = ("table_catalog", "table_schema", "table_name", "table_type")
        if missing := [name for name in wanted if name not in spellings]:
            raise RelationError(f"the table lacks the columns {', '.join(missing)}")
        rows = zip(*(table[spellings[name]].to_pylist() for name in wanted), strict=True)
        return cls(_existing(row, *found) for found in rows)

    @classmethod
    def from_manifest(
        cls,
        manifest: Manifest | Source,
        adapter: Adapter | str | None = None,
        points_by_default: bool = False,
    ) -> RelationsCache:
        """What would exist if all of an earlier manifest had been built, by default on its own
        warehouse. `points_by_default` is the project's flag for latest-version pointers."""
        loaded, cache = as_manifest(manifest), cls()
        naming = loaded.naming if adapter is None else loaded.naming.on(get_adapter(adapter))
        for nodes in (loaded.models, loaded.seeds, loaded.snapshots):
            for node in nodes.values():
                config = node.config.to_dict()
                materialized = str(config.get("materialized") or node.resource_type)
                if materialized != "ephemeral":
                    layout = {key: config.get(key) for key in LAYOUT_KEYS}
                    type = BUILT_AS.get(materialized, materialized)
                    # What has a name that the warehouse refuses was never built.
                    with contextlib.suppress(RelationError):
                        relation = naming.table(node, type)
                        cache.add(relation, Details(contracted_columns(node), layout))
                        if alias := pointer_alias(node, points_by_default):
                            cache.add(naming.table(node, "view", alias))
        cache.link_views(loaded, naming, points_by_default)
        return cache

    def link_views(self, manifest: Manifest, naming: Naming, points_by_default: bool) -> None:
        """Bind each cached view to what its model selects from, as Postgres and Redshift do."""
        if naming.adapter.name not in ("postgres", "redshift"):
            return
        views, inlined = {}, set(manifest._everything.ephemeral_ids())
        for unique_id, model in manifest.models.items():
            if unique_id in inlined or not (stored := self.get(naming.table(model))):
                continue
            alias = pointer_alias(model, points_by_default)
            is_view = stored.type in ("view", "materialized_view")
            if not (is_view or alias) or model.config.get("bind") is False:
                continue
            if alias and (view := self.get(naming.table(model, alias=alias))) and view.is_view:
                self.add_link(stored, view)
            if is_view:
                views[unique_id] = stored
        if not views:
            return
        # Left out of a selection, an ephemeral model passes its parents on to its children.
        kept = {*manifest.nodes}.difference(inlined, manifest.tests)
        relation_of = functools.cache(lambda key: naming.relation(manifest[key]))
        for parent, child in _core.Selection.of(manifest._native, list(kept), []).edges():
            if child in views and (relation := relation_of(parent)) and relation in self:
                self.add_link(relation, views[child])

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Relation]:
        with self._lock:
            return iter([entry.relation for entry in self._entries.values()])

    def __contains__(self, item: Relation | tuple[str | None, str | None]) -> bool:
        """Takes a relation, or as in dbt a (database, schema) pair."""
        if isinstance(item, Relation):
            return self.get(item) is not None
        return (_lower(item[0]), _lower(item[1])) in self._schemas

    def __repr__(self) -> str:
        return f"<RelationsCache of {len(self)}>"

    def get(self, relation: Relation) -> Relation | None:
        """The cached relation of that name, with its own spelling and type."""
        return self.at(key_of(relation))

    def at(self, key: Key) -> Relation | None:
        with self._lock:
            entry = self._entries.get(key)
            return entry.relation if entry else None

    def details(self, relation: Relation) -> Details:
        with self._lock:
            entry = self._entries.get(key_of(relation))
            return entry.details if entry else Details()

    def get_relations(self, database: str | None, schema: str | None) -> list[Relation]:
        with self._lock:
            names = self._schemas.get((_lower(database), _lower(schema)), ())
            return [self._entries[key].relation for key in names if key in self._entries]

    def add_schema(self, database: str | None, schema: str | None) -> None:
        with self._lock:
            self._schemas.setdefault((_lower(database), _lower(schema)), {})

    def drop_schema(self, database: str | None, schema: str | None) -> None:
        with self._lock:
            for relation in self.get_relations(database, schema):
                self.drop(relation)
            self._schemas.pop((_lower(database), _lower(schema)), None)

    def add(self, relation: Relation, details: Details | None = None) -> None:
        """If the name is taken, the first entry stays."""
        key = key_of(relation)
        with self._lock:
            self._schemas.setdefault(key[:2], {})[key] = None
            self._entries.setdefault(key, _Entry(relation, details or Details()))

    def add_link(self, referenced: Relation, dependent: Relation) -> None:
        """Dropping `referenced` will drop `dependent`. It is ignored if the schema of
        `referenced` is unknown, and an end that is missing is added as `external`."""
        with self._lock:
            if key_of(referenced)[:2] not in self._schemas:
                return
            for end in (referenced, dependent):
                if end not in self:
                    self.add(end.incorporate(type="external"))
            self._entries[key_of(referenced)].dependents.append(self._entries[key_of(dependent)])
            self.has_links = True

    def drop(self, relation: Relation) -> list[Relation]:
        """Remove a relation and all that depends on it, and return them, the relation first."""
        with self._lock:
            dropped = []
            pending = [entry] if (entry := self._entries.get(key_of(relation))) else []
            while pending:
                entry = pending.pop()
                # A link may outlive its dependent, whose name may since have been taken again.
                if self._entries.get(key := key_of(entry.relation)) is entry:
                    del self._entries[key]
                    dropped.append(entry.relation)
                    pending += entry.dependents
            return dropped

    def rename(self, old: Relation, new: Relation) -> None:
        """The type and the links stay. An unknown `old` just adds `new`."""
        with self._lock:
            if new in self:
                raise RelationError(f"cannot rename {old!r}: {new!r} is taken")
            if (entry := self._entries.get(key_of(old))) is None:
                return self.add(new)
            entry.relation = entry.relation.incorporate(path=new.path._asdict())
            self._entries[key_of(new)] = self._entries.pop(key_of(old))
            self._schemas.setdefault(key_of(new)[:2], {})[key_of(new)] = None
            return None

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._schemas.clear()
            self.has_links = False

    def copy(self) -> RelationsCache:
        twin = RelationsCache()
        with self._lock:
            copies = {
                entry: _Entry(entry.relation, entry.details) for entry in self._entries.values()
            }
            for entry, copy in copies.items():
                copy.dependents = [copies[other] for other in entry.dependents if other in copies]
            twin._entries = {key: copies[entry] for key, entry in self._entries.items()}
            twin._schemas = {place: dict(names) for place, names in self._schemas.items()}
            twin.has_links = self.has_links
        return twin


def _existing(adapter: Adapter, *found: str | None) -> Relation:
    """A warehouse reports names as they are stored, so each part is quoted."""
    database, schema, name, table_type = found
    kind = (table_type or "").lower()
    database = None if adapter.database_is_schema else database
    kind = TABLE_TYPES.get(kind, kind.replace(" ", "_"))
    return Relation.create(database, schema, name, kind, adapter=adapter, quote_policy=EVERY_PART)


class _CatalogColumns(Mapping[str, str | None]):
    """One relation's columns, read from the catalog only if a plan needs them."""

    def __init__(self, table: _core.Table, start: int, end: int) -> None:
        self._table, self._rows = table, (start, end)

    @cached_property
    def _columns(self) -> dict[str, str | None]:
        names, types = (self._table.cells(key, *self._rows) for key in ("name", "data_type"))
        return dict(zip(names, types, strict=True))

    def __getitem__(self, name: str) -> str | None:
        return self._columns[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)
