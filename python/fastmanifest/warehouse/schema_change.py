"""What `on_schema_change` does to an incremental model's table."""

from typing import NamedTuple

from fastmanifest.warehouse import quoting
from fastmanifest.warehouse.adapters import Adapter
from fastmanifest.warehouse.cache import Columns

MODES = ("ignore", "fail", "append_new_columns", "sync_all_columns")
# A warehouse reports a type under another name than the one it was declared with.
SYNONYMS = [
    ("text", "varchar", "character varying", "string", "char", "character"),
    ("integer", "int", "int4"),
    ("bigint", "int8", "int64"),
    ("smallint", "int2"),
    ("numeric", "decimal", "number"),
    ("double", "double precision", "float8", "float64"),
    ("boolean", "bool"),
    ("timestamp", "timestamp without time zone", "timestamp_ntz"),
    ("timestamptz", "timestamp with time zone", "timestamp_tz"),
]
FAMILIES = {name: names[0] for names in SYNONYMS for name in names}
# These warehouses have one type for every size of integer.
ONE_INTEGER = {"snowflake": "numeric", "bigquery": "bigint"}


class SchemaChange(NamedTuple):
    mode: str
    added: list[str]
    """In the model but not in the table."""
    removed: list[str]
    retyped: list[str]
    """Sizes are not compared, because dbt widens text by itself."""

    @property
    def fails(self) -> bool:
        """Under `ignore` dbt inserts the table's columns, so the model must have them all."""
        has_changed = bool(self.added or self.removed or self.retyped)
        return (self.mode == "fail" and has_changed) or (
            self.mode == "ignore" and bool(self.removed)
        )

    @property
    def alters(self) -> bool:
        syncs = self.mode == "sync_all_columns" and bool(self.removed or self.retyped)
        return syncs or (self.mode in MODES[2:] and bool(self.added))

    def __str__(self) -> str:
        verbs = {
            "ignore": ("does not store", "fails on the missing", "keeps the old type of"),
            "fail": ("fails on the new", "fails on the missing", "fails on the new type of"),
            "append_new_columns": ("adds", "keeps but stops filling", "keeps the old type of"),
            "sync_all_columns": ("adds", "drops", "changes the type of"),
        }[self.mode]
        groups = zip(verbs, (self.added, self.removed, self.retyped), strict=True)
        effects = [f"{verb} {', '.join(names)}" for verb, names in groups if names]
        return f"on_schema_change={self.mode}: {'; '.join(effects) or 'no change'}"


def _family(data_type: str, adapter: Adapter) -> str:
    name = data_type.partition("(")[0].strip().lower()
    family = FAMILIES.get(name, name)
    return (
        ONE_INTEGER.get(adapter.name, family)
        if family in ("smallint", "integer", "bigint")
        else family
    )


def compare(mode: object, table: Columns, model: Columns, adapter: Adapter) -> SchemaChange:
    def by_key(columns: Columns) -> dict[str, str]:
        return {
            quoting.stored(name, False, adapter._replace(folding="insensitive")): name
            for name in columns
        }

    old, new = by_key(table), by_key(model)
    types = ((new[key], table[old[key]], model[new[key]]) for key in new if key in old)
    return SchemaChange(
        mode=str(mode) if mode in MODES else "ignore",
        added=[name for key, name in new.items() if key not in old],
        removed=[name for key, name in old.items() if key not in new],
        retyped=[
            name for name, a, b in types if a and b and _family(a, adapter) != _family(b, adapter)
        ],
    )
