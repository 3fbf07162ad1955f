"""Writes manifests as one Hive-partitioned Parquet dataset. docs/analytics.md has the format."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import time
import urllib.parse
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.fs
import pyarrow.parquet as pq

from fastmanifest import _core, _remote
from fastmanifest._atomic import SCRATCH_NAME, scratch_name
from fastmanifest._source import MANIFEST_FILES, Source, StrPath, find_in_folder, is_url
from fastmanifest.errors import FastManifestError
from fastmanifest.manifest import Manifest, load
from fastmanifest.tables import TABLE_NAMES

FORMAT_VERSION = 1
INDEX = "manifests"
LONGEST_PARTITION = 200
# A killed export leaves its scratch files. Younger ones may be another export's.
ABANDONED_AFTER = 24 * 3600
# One manifest is read while another is written.
IN_FLIGHT = 2
# A dictionary pays only for these. Trying one on SQL and JSON would double the time to write.
REPETITIVE = ["resource_type", "package_name", "database", "schema", "language", "materialized"]
REPETITIVE += ["access", "test_name", "data_type", "severity", "parse_file_type", "project_root"]
ARTIFACT_FILE = re.compile(r".+\.(json|msgpack)(\.gz|\.zst)?")
OTHER_ARTIFACTS = ("run_results.", "catalog.", "sources.", "semantic_manifest.", "graph_summary.")


class Exported(NamedTuple):
    source: str
    project: str
    invocation: str


@dataclass
class ExportReport:
    written: list[Exported] = field(default_factory=list)
    unchanged: list[Exported] = field(default_factory=list)
    """These were in the dataset already."""
    failed: list[tuple[str, Exception]] = field(default_factory=list)
    """Each bad input's name, and its error."""

    @property
    def ok(self) -> bool:
        return not self.failed


class ConflictError(FastManifestError):
    """The dataset holds a different manifest for the same project and invocation."""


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
    cells = {
        name: pa.array([text and text.encode(errors="replace")], pa.string())
        for name, text in values.items()
    }
    numbers = {"bytes": manifest.size, "format_version": FORMAT_VERSION}
    return pa.table(cells | {name: pa.array([n], pa.int64()) for name, n in numbers.items()})


class _Dataset:
    def __init__(
        self, out: str, storage_options: Mapping[str, Any] | None, overwrite: bool
    ) -> None:
        self._overwrite = overwrite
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
                self.discard(info.path)

    def _path(self, table: str, key: Exported) -> str:
        partition = f"project={_partition(key.project)}/invocation={_partition(key.invocation)}"
        return f"{self._root}/{table}/{partition}/{table}.parquet"

    def holds(self, manifest: Manifest, key: Exported) -> bool:
        index = self._files.get_file_info(self._path(INDEX, key))
        if self._overwrite or index.type == pa.fs.FileType.NotFound:
            return False
        for name in ("nodes", "edges", "columns", "macros"):
            with self._files.open_input_file(self._path(name, key)) as file:
                stored, table = pq.ParquetFile(file).read(), getattr(manifest.tables, name)
            if not stored.equals(table.select(stored.column_names).cast(stored.schema)):
                problem = "another manifest of this project and invocation is in the dataset"
                raise ConflictError(f"{key.source}: {problem}; use overwrite to replace it")
        return True

    def stage(self, manifest: Manifest, name: str) -> str:
        """Writes one table outside every table's folder, where no reader looks."""
        table = _index_row(manifest) if name == INDEX else getattr(manifest.tables, name)
        table = table.replace_schema_metadata({"fastmanifest.format_version": str(FORMAT_VERSION)})
        scratch = f"{self._root}/{scratch_name()}"
        try:
            with self._files.open_output_stream(scratch, compression=None) as file:
                pq.write_table(table, file, use_dictionary=REPETITIVE, write_statistics=REPETITIVE)
        except BaseException:
            self.discard(scratch)
            raise
        return scratch

    def discard(self, scratch: str) -> None:
        with contextlib.suppress(OSError):
            self._files.delete_file(scratch)

    def publish(self, key: Exported, staged: dict[str, Future[str]]) -> None:
        """The index goes last, so a manifest that is listed there is whole."""
        moves = [(written.result(), self._path(name, key)) for name, written in staged.items()]
        for _, path in moves:
            self._files.create_dir(os.path.dirname(path))
        if self._overwrite:
            self.discard(self._path(INDEX, key))
        for scratch, path in moves:
            self._files.move(scratch, path)


def _expanded(sources: Iterable[Manifest | Source]) -> Iterator[Manifest | Source]:
    """A folder that is neither a project nor a target stands for the manifests under it."""
    for source in sources:
        if not isinstance(source, str | os.PathLike) or not os.path.isdir(source):
            yield source
            continue
        found = []
        for folder, inner, names in os.walk(source):
            inner.sort()
            try:
                found.append(find_in_folder(folder, MANIFEST_FILES))
                inner[:] = [] if "dbt_project.yml" in names else [n for n in inner if n != "target"]
            except FileNotFoundError:
                pass
            is_target = any(
                name.startswith(("semantic_manifest.", "dbt_project.")) for name in names
            )
            loose = (
                n
                for n in sorted(names)
                if ARTIFACT_FILE.fullmatch(n) and not n.startswith(OTHER_ARTIFACTS + MANIFEST_FILES)
            )
            found += [] if is_target else [os.path.join(folder, name) for name in loose]
        yield from found or [os.fspath(source)]


def export(
    sources: Manifest | Source | Iterable[Manifest | Source],
    out: StrPath,
    *,
    overwrite: bool = False,
    progress: bool = False,
    threads: int | None = None,
    max_bytes: int = _core.DEFAULT_MAX_BYTES,
    storage_options: Mapping[str, Any] | None = None,
) -> ExportReport:
    """Write every table of each manifest to `out/<table>/project=.../invocation=.../`.

    A bad input goes into the report's `failed`, and the others are still written. A failure to
    write raises `OSError`, and leaves what was there before as it was.
    """
    is_single = isinstance(
        sources, Manifest | str | os.PathLike | bytes | bytearray | memoryview | Mapping
    ) or hasattr(sources, "read")
    given: Any = [sources] if is_single else sources
    inputs: Iterable[Manifest | Source] = _expanded(given)
    if progress:
        from tqdm import tqdm

        # A generator may make its manifests one by one, so it is not counted beforehand.
        inputs = tqdm(inputs if isinstance(given, Iterator) else list(inputs), unit="manifest")
    dataset, report = _Dataset(os.fspath(out), storage_options, overwrite), ExportReport()
    pending: deque[tuple[Exported, dict[str, Future[str]]]] = deque()

    def publish_all_but(count: int) -> None:
        while len(pending) > count:
            dataset.publish(*pending[0])
            report.written.append(pending.popleft()[0])

    pool = ThreadPoolExecutor(threads or _core.CORES)
    try:
        for source in inputs:
            name = _name(source)
            try:
                manifest = (
                    source
                    if isinstance(source, Manifest)
                    else load(
                        source,
                        threads=threads,
                        max_bytes=max_bytes,
                        tables=True,
                        storage_options=storage_options,
                    )
                )
            except (FastManifestError, OSError) as error:
                report.failed.append((name, error.with_traceback(None)))
                continue
            key = _key(manifest, name)
            # A repeat must find its twin in the dataset.
            publish_all_but(
                0 if any(key[1:] == other[1:] for other, _ in pending) else IN_FLIGHT - 1
            )
            try:
                if dataset.holds(manifest, key):
                    report.unchanged.append(key)
                    continue
            except ConflictError as error:
                report.failed.append((name, error.with_traceback(None)))
                continue
            pending.append(
                (
                    key,
                    {
                        table: pool.submit(dataset.stage, manifest, table)
                        for table in (*TABLE_NAMES, INDEX)
                    },
                )
            )
            del manifest
            publish_all_but(IN_FLIGHT - 1)
        publish_all_but(0)
    finally:
        pool.shutdown(cancel_futures=True)
        for written in (future for _, staged in pending for future in staged.values()):
            if not written.cancelled() and written.exception() is None:
                dataset.discard(written.result())
    return report


def _name(source: Manifest | Source) -> str:
    if isinstance(source, Manifest):
        return source._input.name
    if isinstance(source, str | os.PathLike):
        return _remote.shown(path) if is_url(path := os.fspath(source)) else path
    return str(getattr(source, "name", f"<{type(source).__name__}>"))


def _key(manifest: Manifest, name: str) -> Exported:
    """A manifest from before dbt 0.19 has no invocation id, so its content stands in."""
    invocation = (
        manifest.metadata.invocation_id or hashlib.sha256(manifest._native.data()).hexdigest()
    )
    return Exported(name, manifest.root_package or "unknown", invocation)
