"""`run_results.json`, `catalog.json` and `sources.json` as Arrow tables."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from fastmanifest import _core
from fastmanifest._frozen import Frozen
from fastmanifest._source import Input, Source, require_input, resolve
from fastmanifest.errors import InvocationWarning
from fastmanifest.manifest import Manifest, as_manifest
from fastmanifest.metadata import Metadata, read_metadata
from fastmanifest.resources._fields import as_dict
from fastmanifest.tables import to_pyarrow

if TYPE_CHECKING:
    import pyarrow as pa


class RunArtifact(Frozen):
    FILE_NAME: ClassVar[str]
    manifest: Manifest | None
    _native: _core.RunArtifact
    _input: Input

    def __init__(self, source: Input, manifest: Manifest | None = None) -> None:
        require_input(source, f"{type(self).__name__}.load")
        native = _core.RunArtifact(source, self.FILE_NAME)
        vars(self).update(_native=native, _input=source._replace(data=None), manifest=manifest)

    @classmethod
    def load(
        cls,
        source: Self | Source,
        manifest: Manifest | Source | None = None,
        *,
        threads: int | None = None,
        max_bytes: int = _core.DEFAULT_MAX_BYTES,
        storage_options: Mapping[str, Any] | None = None,
    ) -> Self:
        """Read the artifact from anything that `fastmanifest.load` takes.

        Given a `manifest`, it warns with `InvocationWarning` if another dbt command wrote that.
        """
        manifest = None if manifest is None else as_manifest(manifest)
        if isinstance(source, cls):
            artifact = source if manifest in (None, source.manifest) else source._with(manifest)
        elif isinstance(source, RunArtifact | Manifest):
            raise TypeError(f"expected a {cls.FILE_NAME}, not a {type(source).__name__}")
        else:
            artifact = cls(
                resolve(source, [cls.FILE_NAME], threads, max_bytes, storage_options), manifest
            )
        if manifest is not None and (mismatch := artifact.mismatch(manifest)):
            warnings.warn(mismatch, InvocationWarning, stacklevel=2)
        return artifact

    def _with(self, manifest: Manifest | None) -> Self:
        other = object.__new__(type(self))
        vars(other).update(_native=self._native, _input=self._input, manifest=manifest)
        return other

    def _in_memory(self) -> Input:
        return self._input._replace(data=self._native.data())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._in_memory(), self.manifest)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of dbt {self.metadata.dbt_version!r}>"

    @cached_property
    def metadata(self) -> Metadata:
        section = self._native.section
        # The oldest sources.json calls it `meta`.
        return read_metadata(section("metadata") or section("meta"), section("generated_at"))

    def mismatch(self, manifest: Manifest) -> str | None:
        """Says so if this and the manifest come from different invocations of dbt."""
        mine, theirs = self.metadata, manifest.metadata
        if mine.invocation_id == theirs.invocation_id:
            return None
        return (
            f"{self.FILE_NAME} is from another dbt invocation ({mine.generated_at}) than the "
            f"manifest ({theirs.generated_at}), so their nodes may differ"
        )

    def to_dict(self) -> dict[str, Any]:
        """A fresh copy of the whole file, equal to what `json.load` gives."""
        return self._native.to_dict()


class RunResults(RunArtifact):
    FILE_NAME = "run_results.json"

    @cached_property
    def table(self) -> pa.Table:
        """A row for each node that ran, or was skipped."""
        return to_pyarrow(self._native.tables()[0])

    @property
    def elapsed_time(self) -> float | None:
        """In seconds."""
        seconds = self._native.section("elapsed_time")
        return float(seconds) if isinstance(seconds, int | float) else None

    @property
    def command(self) -> str | None:
        """Such as `build` or `run`."""
        which = as_dict(self._native.section("args")).get("which")
        return which if isinstance(which, str) else None


class Freshness(RunArtifact):
    FILE_NAME = "sources.json"

    @cached_property
    def table(self) -> pa.Table:
        """A row for each source that was checked."""
        return to_pyarrow(self._native.tables()[0])


class Catalog(RunArtifact):
    FILE_NAME = "catalog.json"

    @cached_property
    def relations(self) -> pa.Table:
        """A row for each table or view that dbt found in the warehouse."""
        return to_pyarrow(self._native.tables()[0])

    @cached_property
    def columns(self) -> pa.Table:
        """A row for each of their columns. If the catalog was loaded with a manifest, its
        `declared_name` joins to `name` in the manifest's `columns`."""
        columns = to_pyarrow(self._native.tables()[1])
        if self.manifest is None:
            return columns
        return columns.append_column("declared_name", _declared_names(columns, self.manifest))


def _declared_names(found: pa.Table, manifest: Manifest) -> pa.ChunkedArray:
    """An exact match wins, as for a quoted column. Then comes the warehouse's rule for case."""
    import pyarrow.compute as pc

    declared = manifest.tables.columns
    adapter = manifest.naming.adapter

    def position(found_names: pa.ChunkedArray, declared_names: pa.ChunkedArray) -> pa.ChunkedArray:
        keys = pc.binary_join_element_wise(found["unique_id"], found_names, "\0")
        known = pc.binary_join_element_wise(declared["unique_id"], declared_names, "\0")
        return pc.index_in(keys, value_set=known, skip_nulls=True)

    names, bare = found["name"], declared["name"]
    places = [position(names, pc.utf8_trim(bare, adapter.quotes))]
    folding = adapter.column_folding or adapter.folding
    if folding == "insensitive":
        places.append(
            position(pc.utf8_lower(names), pc.utf8_lower(pc.utf8_trim(bare, adapter.quotes)))
        )
    elif folding != "none":
        places.append(
            position(names, pc.utf8_upper(bare) if folding == "upper" else pc.utf8_lower(bare))
        )
    return bare.take(pc.coalesce(*places))


load_run_results = RunResults.load
load_catalog = Catalog.load
load_freshness = Freshness.load
