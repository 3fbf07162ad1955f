"""Reduces everything that `load` accepts to a path or to bytes."""

import errno
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeGuard

from fastmanifest.errors import LimitError, ParseError

MANIFEST_FILES = ("manifest.json", "partial_parse.msgpack")
COMPRESSED_SUFFIXES = ("", ".gz", ".zst")
READ_SIZE = 1 << 24


class BinaryReader(Protocol):
    def read(self, size: int, /) -> bytes: ...


type StrPath = str | os.PathLike[str]
type Source = StrPath | bytes | bytearray | memoryview | BinaryReader | Mapping[str, Any]


class Input(NamedTuple):
    """What the core reads: `data` if there is any, or else the file at `path`."""

    path: str | None
    data: bytes | None
    name: str
    threads: int | None
    max_bytes: int

    @property
    def folder(self) -> str | None:
        """Where the other artifacts of the same run lie."""
        return None if self.path is None else os.path.dirname(self.path) or "."


def require_input(source: object, loader: str) -> None:
    if not isinstance(source, Input):
        raise TypeError(f"call {loader} to read an artifact")


def is_url(source: object) -> TypeGuard[str]:
    scheme, separator, _ = source.partition("://") if isinstance(source, str) else ("", "", "")
    return bool(separator) and len(scheme) > 1 and not any(c in scheme for c in '/"')


def resolve(
    source: Source,
    file_names: Sequence[str],
    threads: int | None,
    max_bytes: int,
    storage_options: Mapping[str, Any] | None = None,
) -> Input:
    """`file_names` are what to look for if `source` is a folder, best first."""
    for option, number in (("threads", threads or 1), ("max_bytes", max_bytes)):
        if not hasattr(number, "__index__"):
            raise TypeError(f"{option} must be an integer, not {type(number).__name__}")
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if max_bytes < 0:
        raise ValueError(f"max_bytes must not be negative, not {max_bytes}")
    threads, max_bytes = threads and min(threads, sys.maxsize), min(max_bytes, sys.maxsize)
    if isinstance(source, str) and source.lstrip("\ufeff \t\r\n").startswith("{") and '"' in source:
        # An error about the "path" would quote all of it, secrets included.
        raise TypeError("a str is a path or a URL; pass JSON text as bytes, with .encode()")
    if is_url(source):
        from fastmanifest._remote import fetch

        inside = [place + name for place in ("", "target/") for name in spellings(file_names)]
        name, data = fetch(source, inside, lambda file: _read(file, max_bytes), storage_options)
        return Input(None, data, name, threads, max_bytes)
    if isinstance(source, str | os.PathLike):
        path = os.fsdecode(source)
        if os.path.isdir(path):
            path = find_in_folder(path, file_names)
        elif not os.path.isfile(path) and os.path.exists(path):
            # Ctrl-C would not stop the core while it waits to open a pipe.
            with open(path, "rb") as pipe:
                return resolve(pipe, file_names, threads, max_bytes)
        return Input(path, None, without_surrogates(path), threads, max_bytes)
    if isinstance(source, bytes | bytearray | memoryview):
        name, data = "<bytes>", bytes(source)
    elif isinstance(source, Mapping):
        name, data = "<dict>", _serialize(source)
    elif hasattr(source, "read"):
        name = without_surrogates(str(getattr(source, "name", "<file>")))
        try:
            data = _read(source, max_bytes)
        except OSError, TypeError, ValueError, MemoryError:
            raise
        except Exception as error:
            # Each of Python's decompressing files has its own exceptions for a damaged stream.
            raise ParseError(f"{name}: {error}", name) from error
    else:
        kind = type(source).__name__
        raise TypeError(f"expected a path, bytes, a binary file or a dict, not {kind}")
    return Input(None, data, name, threads, max_bytes)


def without_surrogates(text: str) -> str:
    return text.encode(errors="replace").decode()


def spellings(file_names: Sequence[str]) -> list[str]:
    return [name + suffix for name in file_names for suffix in COMPRESSED_SUFFIXES]


def find_in_folder(
    folder: str, file_names: Sequence[str], env: Mapping[str, str] | None = None
) -> str:
    """Find an artifact in a target folder, or in the target folder of a project."""
    folders = [folder, os.path.join(folder, "target")]
    if os.path.isfile(os.path.join(folder, "dbt_project.yml")):
        from fastmanifest.project.layout import target_folder

        folders = [target_folder(folder, env), folder]
    for place in folders:
        for name in spellings(file_names):
            if os.path.isfile(path := os.path.join(place, name)):
                return path
    wanted = " or ".join(file_names)
    raise FileNotFoundError(errno.ENOENT, f"No {wanted} in the folder or its target", folder)


def _read(file: BinaryReader, max_bytes: int) -> bytes:
    """Stop just past the limit, which is enough for the core to refuse the input."""
    import io

    data = io.BytesIO()
    while data.tell() <= max_bytes and (piece := file.read(READ_SIZE)):
        if isinstance(piece, str):
            raise TypeError("the file is open in text mode; open it with 'rb'")
        data.write(piece)
    return data.getvalue()


def _serialize(document: Mapping[str, Any]) -> bytes:
    import datetime
    import json

    def plain(value: object) -> object:
        if isinstance(value, datetime.date | datetime.time):
            return value.isoformat()
        if isinstance(value, Mapping):
            return dict(value)
        raise TypeError(f"a value of type {type(value).__name__} is not JSON")

    try:
        return json.dumps(document, default=plain).encode()
    except RecursionError:
        raise LimitError("<dict>: values are nested too deeply to encode", "<dict>") from None
    except (TypeError, ValueError) as error:
        raise ParseError(f"<dict>: {error}", "<dict>") from None
