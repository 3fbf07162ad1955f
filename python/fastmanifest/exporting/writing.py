"""Loads each manifest while the one before it is being written."""

import os
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from fastmanifest import _core
from fastmanifest._source import MANIFEST_FILES, Source, StrPath, resolve
from fastmanifest.errors import FastManifestError
from fastmanifest.exporting.dataset import ConflictError, Dataset, Exported, key_of
from fastmanifest.exporting.sources import expanded, name_of
from fastmanifest.manifest import Manifest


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


class _Writer:
    """Writes manifests in the background, and publishes them in the order they were added."""

    def __init__(self, dataset: Dataset, threads: int) -> None:
        self.report = ExportReport()
        self.pending: list[tuple[Exported, dict[str, Future[str]]]] = []
        self._dataset = dataset
        self._pool = ThreadPoolExecutor(threads)

    def add(self, manifest: Manifest, key: Exported) -> None:
        # A repeat must find its twin in the dataset.
        if any(key[1:] == other[1:] for other, _ in self.pending):
            self.publish_all_but(0)
        try:
            names = self._dataset.lacking(manifest, key)
        except ConflictError as error:
            self.report.failed.append((key.source, error.with_traceback(None)))
            return
        staged = {name: self._pool.submit(self._dataset.stage, manifest, name) for name in names}
        if staged:
            self.pending.append((key, staged))
        else:
            self.report.unchanged.append(key)

    def taking[T](self, inputs: Iterable[T]) -> Iterator[T]:
        """If a caller's generator fails, what it has given so far is still stored."""
        try:
            yield from inputs
        except Exception:
            self.publish_all_but(0)
            raise

    def publish_all_but(self, count: int) -> None:
        while len(self.pending) > count:
            key, staged = self.pending[0]
            self._dataset.publish(key, {name: file.result() for name, file in staged.items()})
            self.report.written.append(self.pending.pop(0)[0])

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._dataset.close()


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
    # A generator may make its manifests one by one, so it is not counted beforehand.
    inputs: Iterable[Manifest | Source]
    inputs = expanded(given) if isinstance(given, Iterator) else list(expanded(given))
    # Loading and writing take about as long, and go faster on cores of their own.
    overlaps = not isinstance(inputs, list) or any(not isinstance(s, Manifest) for s in inputs[1:])
    cores = threads or _core.CORES
    writing_threads = max(1, cores // 2) if overlaps else cores
    if progress:
        from tqdm import tqdm

        inputs = tqdm(inputs, unit="manifest")
    series = _core.Series()
    writer = _Writer(Dataset(os.fspath(out), storage_options, overwrite), writing_threads)

    def load(source: Source, name: str) -> Manifest:
        share = max(1, cores - writing_threads) if writer.pending else threads
        found = resolve(source, MANIFEST_FILES, share, max_bytes, storage_options)
        found = found._replace(name=name) if found.name.startswith("<") else found
        return Manifest(found, series.load(found))

    try:
        for number, source in enumerate(writer.taking(inputs), 1):
            name = name_of(source, number)
            try:
                manifest = source if isinstance(source, Manifest) else load(source, name)
            except (FastManifestError, OSError) as error:
                writer.report.failed.append((name, error.with_traceback(None)))
                continue
            writer.add(manifest, key_of(manifest, name))
            del manifest
            writer.publish_all_but(1)
        writer.publish_all_but(0)
    finally:
        writer.close()
    return writer.report
