"""A name in a warehouse, with the API of dbt's `BaseRelation`."""

import datetime
import enum
import functools
import operator
from collections.abc import Mapping
from typing import Any, NamedTuple

from fastmanifest import _core
from fastmanifest.errors import ApproximateMatchError, RelationError
from fastmanifest.warehouse import quoting
from fastmanifest.warehouse.adapters import EVERY_PART, Adapter, Policy, get_adapter

type PolicyLike = Policy | Mapping[str, bool | None]


class RelationType(enum.StrEnum):
    """dbt's common types. An adapter's own, such as `dynamic_table`, stay plain strings."""

    Table = "table"
    View = "view"
    CTE = "cte"
    MaterializedView = "materialized_view"
    Ephemeral = "ephemeral"
    External = "external"
    PointerTable = "pointer_table"
    Function = "function"


_TYPES = {member.value: member for member in RelationType}
# The query for no rows, and for some.
_LIMITED = {
    "limit": ("select * from {name} where false limit 0", "select * from {name} limit {limit}"),
    "top": ("select * from {name} where 1=0", "select TOP {limit} * from {name}"),
    "rownum": (
        "select * from {name} where 1 = 0 and rownum < 1",
        "select * from {name} where rownum <= {limit}",
    ),
}


class Path(NamedTuple):
    database: str | None = None
    schema: str | None = None
    identifier: str | None = None


def merged(policy: Policy, changes: PolicyLike) -> Policy:
    """A missing or null part keeps its setting."""
    if isinstance(changes, Policy):
        return changes
    settings = ((changes.get(part), now) for part, now in zip(Policy._fields, policy, strict=True))
    result = Policy(*(now if wanted is None else bool(wanted) for wanted, now in settings))
    return policy if result == policy else result


_FIELDS: tuple[str, ...] = (*Path._fields, "type", "adapter", "quote_policy", "include_policy")
_FIELDS += ("limit", "dbt_created", "external")
_values = operator.attrgetter(*(f"_{name}" for name in _FIELDS))
_blank = object.__new__


class Relation:
    """An immutable, hashable name. Make one with `create` or `parse`."""

    __slots__ = tuple(f"_{name}" for name in _FIELDS)
    _database: str | None
    _schema: str | None
    _identifier: str | None
    _type: str | None
    _adapter: Adapter
    _quote_policy: Policy
    _include_policy: Policy
    _limit: int | None
    _dbt_created: bool
    _external: str | None

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("make a Relation with Relation.create or Relation.parse")

    @classmethod
    def create(
        cls,
        database: str | None = None,
        schema: str | None = None,
        identifier: str | None = None,
        type: str | None = None,
        *,
        adapter: Adapter | str = "base",
        quote_policy: PolicyLike | None = None,
        include_policy: PolicyLike | None = None,
        limit: int | None = None,
        dbt_created: bool = False,
        external: str | None = None,
    ) -> Relation:
        """A partial policy is filled in with the adapter's. `external` is SQL that is rendered,
        as written, in place of the name."""
        self = _blank(cls)
        self._adapter = row = get_adapter(adapter)
        self._database, self._schema, self._identifier = database, schema, identifier
        self._type = _TYPES.get(type, type) if type else None
        self._quote_policy, self._include_policy = row.quote_policy, row.include_policy
        self._limit, self._dbt_created, self._external = limit, dbt_created, external
        if quote_policy is not None:
            self._quote_policy = merged(row.quote_policy, quote_policy)
        if include_policy is not None:
            self._include_policy = merged(row.include_policy, include_policy)
        if type and identifier and row.max_length and len(identifier) > row.max_length:
            raise RelationError(f"{identifier!r} is longer than {row.max_length} characters")
        if row.database_is_schema and database not in (None, "", schema):
            raise RelationError(f"{row.name} has no databases, so it must equal the schema")
        return self

    def _arguments(self) -> dict[str, Any]:
        """What `create` makes this relation from."""
        return dict(zip(_FIELDS, _values(self), strict=True))

    def _parts(self) -> tuple[str | None, ...]:
        """What the core holds of a relation. `_with_parts` gives it back."""
        return self._database, self._schema, self._identifier, self._type

    def _with_parts(
        self, database: str | None, schema: str | None, identifier: str | None, type: str | None
    ) -> Relation:
        """Unchecked, because a plan also names what the warehouse would refuse."""
        other = _blank(Relation)
        other._database, other._schema, other._identifier = database, schema, identifier
        other._type = type and _TYPES.get(type, type)
        other._adapter, other._limit, other._external = self._adapter, self._limit, self._external
        other._quote_policy, other._include_policy = self._quote_policy, self._include_policy
        other._dbt_created = self._dbt_created
        return other

    @classmethod
    def parse(cls, name: str, adapter: Adapter | str = "base") -> Relation:
        """Read a rendered name back. Each part is quoted as it was in `name`."""
        row = get_adapter(adapter)
        segments = quoting.parse(name, row)
        given = dict(zip(Path._fields[-len(segments) :], segments, strict=True))
        quotes = {part: was_quoted for part, (_, was_quoted) in given.items()}
        path = Path(**{part: text for part, (text, _) in given.items()})
        return cls.create(
            *path, adapter=row, quote_policy=quotes, include_policy=dict.fromkeys(given, True)
        )

    @property
    def database(self) -> str | None:
        return self._database

    @property
    def schema(self) -> str | None:
        return self._schema

    @property
    def identifier(self) -> str | None:
        return self._identifier

    name = table = identifier

    @property
    def path(self) -> Path:
        return Path(self._database, self._schema, self._identifier)

    @property
    def type(self) -> str | None:
        return self._type

    @property
    def adapter(self) -> Adapter:
        return self._adapter

    @property
    def quote_policy(self) -> Policy:
        return self._quote_policy

    @property
    def include_policy(self) -> Policy:
        return self._include_policy

    @property
    def limit(self) -> int | None:
        return self._limit

    @property
    def external(self) -> str | None:
        return self._external

    @property
    def is_table(self) -> bool:
        return self.type == RelationType.Table

    @property
    def is_view(self) -> bool:
        return self.type == RelationType.View

    @property
    def is_cte(self) -> bool:
        return self.type == RelationType.CTE

    @property
    def is_materialized_view(self) -> bool:
        return self.type == RelationType.MaterializedView

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Relation) and _values(self) == _values(other)

    def __hash__(self) -> int:
        return hash(self.render())

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Relation.create, **self._arguments()), ()

    def __repr__(self) -> str:
        return f"<Relation {self.render()!r}>"

    def render(self) -> str:
        """The included parts that are not None, joined by dots."""
        if self._external:
            return self._external
        database, schema, identifier = self._database, self._schema, self._identifier
        adapter, quotes, includes = self._adapter, self._quote_policy, self._include_policy
        # Unrolled, and with a short cut for the usual name, because it runs for every node.
        if quotes is includes is EVERY_PART and database and schema and identifier:
            name = f'"{database}"."{schema}"."{identifier}"'
            has_quote = '"' in database or '"' in schema or '"' in identifier
            if adapter.quotes == '""' and not (has_quote or "\\" in name):
                return name.lower() if adapter.renders_lowercase else name
        parts = []
        if database is not None and includes[0]:
            parts.append((quoting.quoted if quotes[0] else quoting.bare)(database, adapter))
        if schema is not None and includes[1]:
            parts.append((quoting.quoted if quotes[1] else quoting.bare)(schema, adapter))
        if identifier is not None and includes[2]:
            parts.append((quoting.quoted if quotes[2] else quoting.bare)(identifier, adapter))
        return ".".join(parts).lower() if adapter.renders_lowercase else ".".join(parts)

    def __str__(self) -> str:
        """Like `render`, but with a limit it is a subquery."""
        if self._limit is None or self.type == RelationType.Function:
            return self.render()
        adapter, limit = self._adapter, int(self._limit)
        query = _LIMITED[adapter.limit_style][limit != 0].format(name=self.render(), limit=limit)
        if not adapter.limit_has_alias:
            return f"({query})"
        return f"({query}) " + quoting.bare(f"_dbt_limit_subq_{self._identifier}", adapter)

    def incorporate(self, path: Mapping[str, str | None] | None = None, **changes: Any) -> Relation:
        """A copy with changes to the `path`, or to any argument of `create`. None clears a part."""
        changes |= path or {}
        for name in changes.keys() & {"quote_policy", "include_policy"}:
            changes[name] = merged(getattr(self, name), changes[name])
        return Relation.create(**self._arguments() | changes)

    def replace_path(self, **parts: str | None) -> Relation:
        return self.incorporate(path=parts)

    def quote(
        self,
        database: bool | None = None,
        schema: bool | None = None,
        identifier: bool | None = None,
    ) -> Relation:
        return self.incorporate(quote_policy=_by_part(database, schema, identifier))

    def include(
        self,
        database: bool | None = None,
        schema: bool | None = None,
        identifier: bool | None = None,
    ) -> Relation:
        return self.incorporate(include_policy=_by_part(database, schema, identifier))

    def without_identifier(self) -> Relation:
        return self.include(identifier=False).replace_path(identifier=None)

    def matches(
        self, database: str | None = None, schema: str | None = None, identifier: str | None = None
    ) -> bool:
        """Whether the given parts are this relation's. If they are only once case and quotes are
        set aside, most adapters raise `ApproximateMatchError`, as in dbt."""
        given = zip((database, schema, identifier), self.path, self.quote_policy, strict=True)
        pairs = [(wanted, own, is_quoted) for wanted, own, is_quoted in given if wanted is not None]
        matching, quotes = self.adapter.matching, self.adapter.earlier_quotes or self.adapter.quotes
        if not pairs and matching != "exact":
            raise RelationError("matches() needs at least one part")

        def is_exact(wanted: str, own: str | None, is_quoted: bool) -> bool:
            folds_bare = self._dbt_created or matching == "bare_insensitive"
            ignores_case = matching == "insensitive" or (folds_bare and not is_quoted)
            return wanted == own or (
                ignores_case and own is not None and wanted.lower() == own.lower()
            )

        if all(is_exact(*pair) for pair in pairs):
            return True
        is_near = all(a.lower().strip(quotes) == str(b).lower().strip(quotes) for a, b, _ in pairs)
        if is_near and matching not in ("exact", "loose"):
            wanted = Relation.create(database, schema, identifier, adapter=self.adapter)
            raise ApproximateMatchError(f"{wanted!r} differs from {self!r} only in case or quotes")
        return is_near and matching == "loose"

    def stored_path(self) -> Path:
        """The parts in a form that is equal for two names exactly when the warehouse's are."""
        parts = zip(self.path, self.quote_policy, strict=True)
        return Path(
            *(part and quoting.stored(part, quoted, self.adapter) for part, quoted in parts)
        )

    def suffixed_identifier(self, suffix: str) -> str:
        """The identifier is cut so that the whole fits the warehouse."""
        return _core.suffixed_identifier(
            self._identifier or "", suffix, self._adapter.suffixed_length
        )

    def intermediate(self) -> Relation:
        """Where dbt builds the new version before it swaps that in."""
        if self._adapter.intermediate_is_temp:
            return self.temp()
        return self.incorporate(identifier=self.suffixed_identifier("__dbt_tmp"))

    def backup(self, type: str | None = None) -> Relation:
        """Where dbt moves the old version. `type` is that version's, if it is another."""
        return self.incorporate(
            identifier=self.suffixed_identifier("__dbt_backup"), type=type or self.type
        )

    def temp(
        self, now: datetime.datetime | None = None, *, batch_id: str | None = None
    ) -> Relation:
        """Where an incremental run stages its rows. Some adapters put the time in the name."""
        adapter = self.adapter
        prefix, _, suffix = adapter.temp_name.partition("{}")
        suffix += f"_{batch_id}" if batch_id else ""
        suffix += (now or datetime.datetime.now()).strftime(adapter.temp_clock)
        temp = self.incorporate(identifier=prefix + self.suffixed_identifier(suffix))
        if adapter.temp_is_qualified:
            return temp
        return temp.replace_path(database=None, schema=adapter.temp_schema)

    @classmethod
    def ephemeral(cls, name: str, adapter: Adapter | str = "base") -> Relation:
        """The CTE that a `ref` to an ephemeral model becomes."""
        row = get_adapter(adapter)
        quotes = row.quote_policy._replace(identifier=False)
        return cls.create(
            identifier=row.cte_name.format(name), type="cte", adapter=row, quote_policy=quotes
        )


def _by_part(*settings: bool | None) -> dict[str, bool | None]:
    return dict(zip(Policy._fields, settings, strict=True))
