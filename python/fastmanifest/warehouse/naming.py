"""The relations of a manifest's nodes."""

from __future__ import annotations

import itertools
import string
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from fastmanifest._lookup import id_of
from fastmanifest.errors import AmbiguousNameError, NotFoundError, RelationError
from fastmanifest.project.layout import minor_version
from fastmanifest.resources import CodeNode, Function, Model, Seed, Snapshot, Source, TableNode
from fastmanifest.resources._fields import as_dict
from fastmanifest.selection import Selection, listed
from fastmanifest.tables import to_pyarrow
from fastmanifest.warehouse.adapters import ADAPTERS, EVERY_PART, NO_DATABASE, Adapter, Policy
from fastmanifest.warehouse.relation import Relation, merged

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.manifest import Manifest
    from fastmanifest.warehouse.cache import RelationsCache

POLICIES = [Policy(*settings) for settings in itertools.product([True, False], repeat=3)]
SAMPLES = 5


class Naming(NamedTuple):
    """How one project writes its names."""

    adapter: Adapter
    quoting: Policy
    names_ctes_by_alias: bool = True

    def on(self, adapter: Adapter) -> Naming:
        """On another warehouse the project's quoting does not apply."""
        is_own = adapter.name == self.adapter.name
        return self if is_own else self._replace(adapter=adapter, quoting=adapter.quote_policy)

    @property
    def pattern(self) -> Relation:
        """What the core fills in with the path and the type of each table."""
        return Relation.create(adapter=self.adapter, quote_policy=self.quoting)

    def relation(self, node: TableNode) -> Relation | None:
        """The core's `relation_names` must know each field that this reads, a source's apart."""
        if isinstance(node, Source):
            external = _external_location(node) if self.adapter.name == "duckdb" else None
            quoting = merged(self.quoting, node.quoting)
            relation = self._create(node, node.identifier, quoting, external)
            has_no_schema = node.schema == node.source_name
            if self.adapter.source_database_is_schema and node.database and has_no_schema:
                return relation.replace_path(schema=node.database)
            return relation
        if not isinstance(node, CodeNode):
            return None
        if isinstance(node, Model) and node.config.materialized == "ephemeral":
            return Relation.ephemeral(
                node.alias if self.names_ctes_by_alias else node.name, self.adapter
            )
        is_query = node.resource_type in ("test", "analysis", "operation")
        if is_query and not (node.relation_name or node.config.get("store_failures")):
            return None
        return self.table(node)

    def table(self, node: CodeNode, alias: str | None = None) -> Relation:
        return self._create(node, alias or node.alias, self.quoting, None)

    def _create(
        self, node: TableNode, name: str, quoting: Policy, external: str | None
    ) -> Relation:
        adapter = self.adapter
        database = None if adapter.database_is_schema else node.database
        return Relation.create(
            database,
            node.schema,
            name,
            adapter=adapter,
            quote_policy=quoting,
            external=external,
        )


def _possible_adapters(manifest: Manifest) -> list[Adapter]:
    """A manifest does not say which release of its adapter wrote it."""
    name = manifest.metadata.adapter_type or "base"
    if name == "base" or (known := ADAPTERS.get(name)) is None:
        shapes = itertools.product(['""', "``", "[]"], [EVERY_PART, NO_DATABASE])
        return [ADAPTERS["base"]._replace(name=name, quotes=q, include_policy=i) for q, i in shapes]
    # Databricks renders in lower case from 1.10 on, and Fabric in brackets from 1.9.9.
    if known.renders_lowercase and manifest._native.has_capitals_in_relation_names():
        return [known._replace(renders_lowercase=False)]
    if known.earlier_quotes:
        return [known, known._replace(quotes=known.earlier_quotes, other_quotes=(known.quotes,))]
    return [known]


def naming_of(manifest: Manifest) -> Naming:
    """Before dbt 1.10 the project's quoting shows only in the names that dbt rendered, and for an
    adapter without a row so does everything else."""
    metadata = manifest.metadata
    stated = as_dict(manifest._native.section("metadata").get("quoting"))
    by_alias = minor_version(metadata.dbt_version) >= (1, 8)
    candidates = [
        Naming(adapter, merged(policy, stated), by_alias)
        for adapter in _possible_adapters(manifest)
        for policy in (adapter.quote_policy, *POLICIES)
    ]
    tables = itertools.chain(
        *(
            m.values()
            for m in (manifest.models, manifest.seeds, manifest.snapshots, manifest.sources)
        )
    )
    samples = list(itertools.islice((node for node in tables if node.relation_name), SAMPLES))

    def hits(naming: Naming) -> int:
        return sum(str(naming.relation(node)) == node.relation_name for node in samples)

    return max(dict.fromkeys(candidates), key=hits)


class _Plain(string.Formatter):
    """`str.format` would let a manifest reach into attributes, or ask for a field of any width."""

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, str]:
        return kwargs[field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        return str(value)


class _Percent(string.Template):
    delimiter = "%"
    pattern = r"%(?:(?P<escaped>%)|\((?P<named>\w+)\)[sd]|(?P<braced>(?!))|(?P<invalid>))"  # type: ignore[assignment]


def _external_location(source: Source) -> str | None:
    """It is SQL by design. dbt-duckdb fills in its placeholders, and quotes a bare path."""
    settings = source.meta | source.config.to_dict()
    template = settings.get("external_location")
    if not isinstance(template, str) or "plugin" in settings:
        return None
    parts = {key: getattr(source, key) for key in ("name", "identifier", "schema", "database")}
    values, style = parts | settings, settings.get("formatter", "newstyle")
    try:
        if style == "newstyle":
            location = _Plain().vformat(template, (), values)
        else:
            location = (_Percent if style == "oldstyle" else string.Template)(template).substitute(
                values
            )
    except (KeyError, ValueError) as error:
        raise RelationError(
            f"the external_location of {source.unique_id!r} is invalid: {error!r}"
        ) from None
    is_sql = "(" in location or location.startswith("'")
    return location if is_sql else "'" + location.replace("'", "''") + "'"


def pointers_of(manifest: Manifest) -> dict[str, list[tuple[str, Relation]]]:
    """Each latest version with the view that points at it, by the view's name without case."""
    by_name: dict[str, list[tuple[str, Relation]]] = {}
    for unique_id, alias in manifest._native.pointer_aliases():
        view = manifest.naming.table(manifest[unique_id], alias)
        name = view.stored_path().identifier or ""
        by_name.setdefault(name.casefold(), []).append((unique_id, view))
    return by_name


def find_node(manifest: Manifest, name: Relation | str) -> TableNode:
    wanted = name if isinstance(name, Relation) else Relation.parse(name, manifest.naming.adapter)
    path = wanted.stored_path()

    def is_it(relation: Relation | None) -> bool:
        if relation is None or relation.is_cte or relation.external:
            return False
        parts = zip(path, relation.stored_path(), relation.include_policy, strict=True)
        return all(
            mine is None or not is_included or mine == theirs for mine, theirs, is_included in parts
        )

    identifier = path.identifier or ""
    adapter = manifest.naming.adapter
    # The index has the schemas as they are written.
    is_as_written = adapter.include_policy.schema and not adapter.source_database_is_schema
    schema = path.schema if is_as_written else None
    named = (manifest[key] for key in manifest._native.stored_as(schema, identifier))
    nodes = [node for node in named if isinstance(node, TableNode) and is_it(node.relation)]
    # A source may well point at a table that the project builds.
    if len({node.relation and node.relation.stored_path() for node in nodes}) == 1:
        nodes = [node for node in nodes if not isinstance(node, Source)] or nodes
    if not nodes:
        pointers = manifest._pointers.get(identifier.casefold(), ())
        nodes = [manifest[key] for key, view in pointers if is_it(view)]
    if len(nodes) > 1:
        raise AmbiguousNameError(str(name), sorted(node.unique_id for node in nodes))
    if not nodes:
        raise NotFoundError(str(name), f"no node is stored as {str(name)!r}")
    return nodes[0]


def resolve(
    node: TableNode,
    state: Manifest | None,
    selected: Selection | Iterable[Any],
    existing: RelationsCache | None,
    favor_state: bool,
) -> Relation | None:
    """dbt's `RuntimeRefResolver.create_relation`."""
    naming = node._manifest.naming
    if isinstance(node, Source | Function):
        # Unlike `relation_name`, `source()` and `function()` ignore the project's quoting.
        naming = naming._replace(quoting=naming.adapter.quote_policy)
    current = naming.relation(node)
    earlier = state.get(node.unique_id) if state is not None else None
    can_defer = isinstance(node, Model | Seed | Snapshot | Function)
    if not (can_defer and current and isinstance(earlier, CodeNode)) or current.is_cte:
        return current
    # `in` would miss in an Arrow column, and look at the index of a pandas one.
    if not isinstance(selected, Selection | set | frozenset | dict | str):
        selected = set(map(id_of, listed(selected)))
    if isinstance(selected, str) or node.name in selected:
        raise ValueError("selected takes a Selection or unique ids, not names")
    is_selected = node.unique_id in selected or node in selected
    exists = is_selected if existing is None else current in existing
    deferred = naming.relation(earlier)
    should_defer = not exists or (favor_state and not is_selected)
    return deferred if should_defer and deferred and not deferred.is_cte else current


def relation_names(selection: Selection, database: str | None, schema: str | None) -> pa.Array:
    moves = {
        part: value
        for part, value in {"database": database, "schema": schema}.items()
        if value is not None
    }

    def render(unique_id: str) -> str | None:
        node = selection.manifest[unique_id]
        relation = node.relation if isinstance(node, TableNode) else None
        if relation is None or relation.is_cte:
            return None
        stays = isinstance(node, Source) or not moves
        return (relation if stays else relation.incorporate(path=moves)).render()

    return to_pyarrow(selection._native.relation_names(render))["name"].combine_chunks()
