"""A resource's rendered config: typed where dbt defines the key, and a mapping for the rest."""

from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any

from fastmanifest import _core
from fastmanifest.resources._fields import (
    Field,
    Nested,
    View,
    anything,
    as_strings,
    as_text,
    flag,
    mapping,
    optional,
    strings,
    text,
)
from fastmanifest.resources.parts import Contract, Docs, as_hooks


def _one_or_many(value: Any) -> str | list[str] | None:
    return as_strings(value) if isinstance(value, list) else as_text(value)


class Config(View, _core.KeyedView, Mapping[str, Any]):
    """`config["key"]` and `config.get("key")` reach any key, custom ones included."""

    enabled = flag(default=True)
    materialized = optional(str)
    database = optional(str)
    schema = optional(str)
    alias = optional(str)
    group = optional(str)
    tags = strings()
    meta = mapping()

    def __iter__(self) -> Iterator[str]:
        return iter(self._record.keys())

    def __len__(self) -> int:
        return len(self.to_dict())

    def keys(self) -> KeysView[str]:
        return self._record.keys()

    def values(self) -> ValuesView[Any]:
        return self.to_dict().values()

    def items(self) -> ItemsView[str, Any]:
        return self.to_dict().items()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and self.to_dict() == dict(other)


class NodeConfig(Config):
    """The config of what is built in the warehouse."""

    pre_hook = Field(as_hooks, "pre-hook", "pre_hook")
    post_hook = Field(as_hooks, "post-hook", "post_hook")
    full_refresh = optional(bool)
    grants = mapping()
    persist_docs = mapping()
    quoting = mapping()
    column_types = mapping()
    contract = Nested(Contract)
    docs = Nested(Docs)
    event_time = optional(str)
    unique_key = Field(_one_or_many)


class ModelConfig(NodeConfig):
    access = optional(str)
    incremental_strategy = optional(str)
    incremental_predicates = strings("incremental_predicates", "predicates")
    merge_update_columns = strings()
    merge_exclude_columns = strings()
    on_schema_change = text(default="ignore")
    on_configuration_change = text(default="apply")
    batch_size = optional(str)
    lookback = optional(int)
    begin = anything()
    concurrent_batches = optional(bool)


class SnapshotConfig(NodeConfig):
    strategy = optional(str)
    updated_at = optional(str)
    check_cols = Field(_one_or_many)
    target_database = optional(str)
    target_schema = optional(str)
    hard_deletes = optional(str)
    invalidate_hard_deletes = flag(default=False)
    dbt_valid_to_current = optional(str)
    snapshot_meta_column_names = mapping()


class SeedConfig(NodeConfig):
    delimiter = text(default=",")
    quote_columns = optional(bool)


class TestConfig(Config):
    __test__ = False

    severity = text(default="ERROR")
    """As written: dbt ignores its case."""
    where = optional(str)
    limit = optional(int)
    fail_calc = text(default="count(*)")
    warn_if = text(default="!= 0")
    error_if = text(default="!= 0")
    store_failures = optional(bool)
    store_failures_as = optional(str)
