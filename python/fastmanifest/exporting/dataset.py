"""The files of a Hive-partitioned Parquet dataset. docs/analytics.md has the format."""

import contextlib
import functools
import hashlib
import os
import time
import urllib.parse
from collections.abc import Mapping
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.fs
import pyarrow.parquet as pq

from fastmanifest import _core, _remote
from fastmanifest._atomic import SCRATCH_NAME, scratch_name
from fastmanifest._source import is_url, without_surrogates
from fastmanifest.errors import FastManifestError
from fastmanifest.manifest import Manifest
from fastmanifest.tables import TABLE_NAMES, to_pyarrow

FORMAT_VERSION = 1
INDEX = "manifests"
# dbt's own macros are most of a small manifest, and would finish last if they did not start first.
WRITING_ORDER = sorted(TABLE_NAMES, key=lambda name: name != "macros")
LONGEST_PARTITION = 200
WRITE_BUFFER = 1 << 16
# A killed export leaves its scratch files. Younger ones may be another export's.
ABANDONED_AFTER = 24 * 3600
# A dictionary pays only for these. Trying one on SQL and JSON would double the time to write.
REPETITIVE = ["resource_type", "package_name", "database", "schema", "language", "materialized"]
REPETITIVE += ["access", "test_name", "data_type", "severity", "parse_file_type", "project_root"]


class Exported(NamedTuple):
    source: str
    project: str
    invocation: str


class ConflictError(FastManifestError):
    """The dataset holds a different manifest for the same project and invocation."""


def key_of(manifest: Manifest, name: str) -> Exported:
    """A manifest from before dbt 0.19 has no invocation id, so its content stands in."""
    invocation = (
        manifest.metadata.invocation_id or hashlib.sha256(manifest._native.data()).hexdigest()
    )
    return Exported(name, manifest.root_package or "unknown", invocation)


def _partition(value: str) -> str:
    """Encoded as Hive does, so that no value can name another folder."""
    encoded = urllib.parse.quote(value, safe="", errors="replace")
    if len(encoded) <= LONGEST_PARTITION:
        return encoded
    return f"{_partition(value[:12])}-{hashlib.sha256(encoded.encode()).hexdigest()}"


def _index_row(manifest: Manifest) -> pa.Table:
    metadata = manifest.metadata
    texts = (
        "project_name",
        "invocation_id",
        "generated_at",
        "dbt_version",
        "dbt_schema_version",
        "adapter_type",
    )
    values = {name: getattr(metadata, name) for name in texts} | {"format": manifest.format}
    cells = [(name, text and without_surrogates(text)) for name, text in values.items()]
    numbers = [("bytes", manifest.size), ("format_version", FORMAT_VERSION)]
    return to_pyarrow(_core.one_row([*cells, *numbers]))


def _write(table: pa.Table, file: pa.NativeFile) -> None:
    table = table.replace_schema_metadata({"fastmanifest.format_version": str(FORMAT_VERSION)})
    pq.write_table(table, file, use_dictionary=REPETITIVE, write_statistics=REPETITIVE)


@functools.cache
def _empty_file(schema: pa.Schema) -> pa.Buffer:
    """Most manifests have no `disabled` and no `files`, whose many columns are slow to describe."""
    _write(pa.Table.from_batches([], schema), file := pa.BufferOutputStream())
    return file.getvalue()


def _is_compiled(nodes: pa.Table) -> bool:
    return bool(nodes["compiled_code"].null_count < len(nodes))


class Dataset:
    def __init__(
        self, out: str, storage_options: Mapping[str, Any] | None, overwrite: bool
    ) -> None:
        self._overwrite = overwrite
        self._unpublished: set[str] = set()
        self._is_closed = False
        if is_url(out):
            remote, self._root = _remote.filesystem(out, storage_options)
            self._files = pa.fs.PyFileSystem(pa.fs.FSSpecHandler(remote))
        else:
            # Arrow takes a path as UTF-8, whatever the locale.
            self._root = os.fsencode(os.path.abspath(out)).decode()
            self._files = pa.fs.LocalFileSystem()
        self._files.create_dir(self._root)
        for info in self._files.get_file_info(pa.fs.FileSelector(self._root)):
            is_old = (
                info.mtime_ns is not None and info.mtime_ns / 1e9 < time.time() - ABANDONED_AFTER
            )
            if is_old and SCRATCH_NAME.fullmatch(info.base_name):
                self._discard(info.path)

    def _path(self, table: str, key: Exported) -> str:
        partition = f"project={_partition(key.project)}/invocation={_partition(key.invocation)}"
        return f"{self._root}/{table}/{partition}/{table}.parquet"

    def _exists(self, table: str, key: Exported) -> bool:
        return bool(
            self._files.get_file_info(self._path(table, key)).type != pa.fs.FileType.NotFound
        )

    def _read(self, table: str, key: Exported) -> pa.Table | None:
        """None if the file is lost or damaged."""
        try:
            with self._files.open_input_file(self._path(table, key)) as file:
                stored = file.read_buffer()
        except FileNotFoundError:
            return None
        # Arrow reports a damaged page as an OSError, which here cannot be one of reading.
        with contextlib.suppress(OSError, UnicodeDecodeError, pa.ArrowInvalid):
            return pq.ParquetFile(pa.BufferReader(stored)).read()
        return None

    def lacking(self, manifest: Manifest, key: Exported) -> list[str]:
        """The folders to write. A run's snapshot and its manifest share a key, and only the
        snapshot has `files`, so it may add those and the manifest never takes them away. The same
        goes for the manifest's compiled code."""
        keeps_files = not manifest.is_snapshot and self._exists("files", key)
        names = [name for name in WRITING_ORDER if not (name == "files" and keeps_files)]
        if self._overwrite or not self._exists(INDEX, key):
            return [*names, INDEX]
        lacking = []
        for name in names:
            stored, table = self._read(name, key), getattr(manifest.tables, name)
            if stored is None or (name == "files" and len(stored) == 0 < len(table)):
                lacking.append(name)
                continue
            table = table.select(stored.column_names).cast(stored.schema)
            if name == "nodes" and _is_compiled(stored) != _is_compiled(table):
                lacking += [name] if _is_compiled(table) else []
                stored, table = (side.drop_columns("compiled_code") for side in (stored, table))
            if not stored.equals(table):
                problem = "another manifest of this project and invocation is in the dataset"
                raise ConflictError(f"{key.source}: {problem}; use overwrite to replace it")
        return lacking

    def stage(self, manifest: Manifest, name: str) -> str:
        """Writes one table outside every table's folder, where no reader looks."""
        table = _index_row(manifest) if name == INDEX else getattr(manifest.tables, name)
        scratch = f"{self._root}/{scratch_name()}"
        self._unpublished.add(scratch)
        try:
            with self._files.open_output_stream(
                scratch, compression=None, buffer_size=WRITE_BUFFER
            ) as file:
                if len(table) == 0:
                    file.write(_empty_file(table.schema))
                else:
                    _write(table, file)
        finally:
            # A pool does not wait for a thread that was starting when Ctrl-C came.
            if self._is_closed:
                self._discard(scratch)
        return scratch

    def close(self) -> None:
        """Removes what was staged and not published."""
        self._is_closed = True
        for scratch in list(self._unpublished):
            self._discard(scratch)

    def _discard(self, path: str) -> None:
        with contextlib.suppress(OSError):
            self._files.delete_file(path)

    def publish(self, key: Exported, staged: Mapping[str, str]) -> None:
        """In the order of `lacking`: the index goes last, so what it lists is whole."""
        moves = [(scratch, self._path(name, key)) for name, scratch in staged.items()]
        for _, path in moves:
            self._files.create_dir(os.path.dirname(path))
        if self._overwrite:
            self._discard(self._path(INDEX, key))
        for scratch, path in moves:
            self._files.move(scratch, path)
            self._unpublished.remove(scratch)
