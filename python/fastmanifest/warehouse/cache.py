"""What exists in a warehouse, with the semantics of dbt's `RelationsCache`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Self

from fastmanifest import _core
from fastmanifest._source import Source
from fastmanifest.artifacts import Catalog
from fastmanifest.errors import RelationError
from fastmanifest.manifest import Manifest, as_manifest
from fastmanifest.warehouse.adapters import EVERY_PART, Adapter, get_adapter
from fastmanifest.warehouse.relation import Relation

if TYPE_CHECKING:
    import pyarrow as pa


def _as_stored(adapter: Adapter | str) -> Relation:
    """A warehouse reports names as they are stored, so each part is quoted."""
    return Relation.create(adapter=adapter, quote_policy=EVERY_PART)


class RelationsCache:
    """A thread-safe set of relations. Names are looked up ignoring case, and kept as given."""

    def __init__(self, relations: Iterable[Relation] = ()) -> None:
        self._native = _core.Cache()
        for relation in relations:
            self.add(relation)

    @classmethod
    def _of(cls, native: _core.Cache) -> Self:
        cache = cls()
        cache._native = native
        return cache

    @classmethod
    def from_catalog(cls, catalog: Catalog | Source, adapter: Adapter | str = "base") -> Self:
        """A catalog has columns, but only the relations of nodes: never a leftover."""
        return cls._of(_core.Cache.from_catalog(Catalog.load(catalog)._native, _as_stored(adapter)))

    @classmethod
    def from_information_schema(cls, tables: pa.Table, adapter: Adapter | str = "base") -> Self:
        """From the rows of `information_schema.tables`, as any table that pyarrow accepts."""
        import pyarrow as pa

        table = pa.table(tables)
        spellings = {name.lower(): name for name in table.column_names}
        wanted = ("table_catalog", "table_schema", "table_name", "table_type")
        if missing := [name for name in wanted if name not in spellings]:
            raise RelationError(f"the table lacks the columns {', '.join(missing)}")
        rows = zip(*(table[spellings[name]].to_pylist() for name in wanted), strict=True)
        return cls._of(_core.Cache.from_listing(list(rows), _as_stored(adapter)))

    @classmethod
    def from_manifest(
        cls,
        manifest: Manifest | Source,
        adapter: Adapter | str | None = None,
        points_by_default: bool = False,
    ) -> Self:
        """What would exist if all of an earlier manifest had been built, by default on its own
        warehouse. `points_by_default` is the project's flag for latest-version pointers."""
        loaded = as_manifest(manifest)
        naming = loaded.naming if adapter is None else loaded.naming.on(get_adapter(adapter))
        return cls._of(_core.Cache.from_manifest(loaded._native, naming.pattern, points_by_default))

    def __len__(self) -> int:
        return len(self._native)

    def __iter__(self) -> Iterator[Relation]:
        return iter(self._native.all())

    def __contains__(self, item: Relation | tuple[str | None, str | None]) -> bool:
        """Takes a relation, or as in dbt a (database, schema) pair."""
        if isinstance(item, Relation):
            return self.get(item) is not None
        return self._native.has_schema(item)

    def __repr__(self) -> str:
        return f"<RelationsCache of {len(self)}>"

    def get(self, relation: Relation) -> Relation | None:
        """The cached relation of that name, with its own spelling and type."""
        return self._native.get(relation)

    def get_relations(self, database: str | None, schema: str | None) -> list[Relation]:
        return self._native.in_schema((database, schema))

    def add_schema(self, database: str | None, schema: str | None) -> None:
        self._native.add_schema((database, schema))

    def drop_schema(self, database: str | None, schema: str | None) -> None:
        self._native.drop_schema((database, schema))

    def add(self, relation: Relation) -> None:
        """If the name is taken, the first entry stays."""
        self._native.add(relation)

    def add_link(self, referenced: Relation, dependent: Relation) -> None:
        """Dropping `referenced` will drop `dependent`. It is ignored if the schema of
        `referenced` is unknown, and an end that is missing is added as `external`."""
        self._native.link(referenced, dependent)

    def drop(self, relation: Relation) -> list[Relation]:
        """Remove a relation and all that depends on it, and return them, the relation first."""
        return self._native.drop(relation)

    def rename(self, old: Relation, new: Relation) -> None:
        """The type and the links stay. An unknown `old` just adds `new`."""
        if not self._native.rename(old, new):
            raise RelationError(f"cannot rename {old!r}: {new!r} is taken")

    def clear(self) -> None:
        self._native = _core.Cache()

    def copy(self) -> Self:
        return self._of(self._native.copy())
