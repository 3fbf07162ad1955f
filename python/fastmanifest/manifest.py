"""A loaded manifest."""

from __future__ import annotations

from typing import Any, Literal

from fastmanifest import _core
from fastmanifest._frozen import Frozen, lazy
from fastmanifest._source import Input, Source, resolve
from fastmanifest.metadata import Metadata, read_metadata
from fastmanifest.tables import Tables

MANIFEST_FILES = ("manifest.json", "partial_parse.msgpack")


def load(
    source: Source, *, threads: int | None = None, max_bytes: int = _core.DEFAULT_MAX_BYTES
) -> Manifest:
    """Read a `manifest.json` or a `partial_parse.msgpack` of any dbt version.

    `source` is a file, a project or target folder, bytes, a binary file object or a dict. It
    may be compressed with gzip or zstd. `threads` defaults to all cores, and `max_bytes` limits
    the size after decompression. Bad input raises `ParseError` or `LimitError`.
    """
    return Manifest(resolve(source, MANIFEST_FILES, threads, max_bytes))


class Manifest(Frozen):
    """What `load` returns. It is immutable, thread-safe and picklable."""

    _core: _core.Manifest
    _input: Input

    def __init__(self, source: Input) -> None:
        vars(self).update(_core=_core.Manifest(source), _input=source._replace(data=None))

    def __reduce__(self) -> tuple[type[Manifest], tuple[Input]]:
        return Manifest, (self._input._replace(data=self._core.data(), max_bytes=self.size),)

    def __repr__(self) -> str:
        metadata = self.metadata
        return f"<Manifest of {metadata.project_name!r}, dbt {metadata.dbt_version!r}>"

    @property
    def path(self) -> str | None:
        """The file that was read, if the source was a file or a folder."""
        return self._input.path

    @property
    def format(self) -> Literal["json", "msgpack"]:
        return self._core.format

    @property
    def size(self) -> int:
        """The size in bytes, after decompression."""
        return self._core.size

    @lazy
    def metadata(self) -> Metadata:
        return read_metadata(self._core.section("metadata"), self._core.section("generated_at"))

    @lazy
    def tables(self) -> Tables:
        return Tables(self._core.table)

    def counts(self) -> dict[str, int]:
        """How many resources there are of each type, leaving out the `disabled` section."""
        return dict(self._core.counts())

    def section_sizes(self) -> dict[str, int]:
        """How many bytes each top-level key takes up."""
        return dict(self._core.section_sizes())

    def to_dict(self) -> dict[str, Any]:
        """A fresh copy of the whole file, equal to what `json.load` gives.

        From a snapshot it is what dbt unpacks, with dates and non-string keys as they are, and
        with the values of environment variables.
        """
        return self._core.to_dict()
