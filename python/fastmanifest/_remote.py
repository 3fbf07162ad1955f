"""Reads URLs through fsspec."""

import errno
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from fastmanifest._extras import require
from fastmanifest.errors import FastManifestError, MissingExtraError


def shown(url: str) -> str:
    """Without its password and its query, which may be a token."""
    return re.sub(r"(?<=://)[^/]*@", "", url.partition("?")[0])


def filesystem(url: str, storage_options: Mapping[str, Any] | None) -> tuple[Any, str]:
    try:
        found: tuple[Any, str] = require("fsspec", "remote").core.url_to_fs(
            url, **(storage_options or {})
        )
    except ImportError as error:
        raise MissingExtraError(f"{shown(url)}: {error}") from None
    except ValueError as error:
        raise FastManifestError(f"{shown(url)}: {error}") from None
    return found


def fetch(
    url: str,
    inside: Iterable[str],
    read: Callable[[Any], bytes],
    storage_options: Mapping[str, Any] | None,
) -> tuple[str, bytes]:
    """The name and content of the file at `url`, or else of the first of `inside` that folder."""
    system, path = filesystem(url, storage_options)
    endings = [f"/{name}" for name in inside] if "?" not in url else []
    # A web server answers for a folder with a page, so there only the slash tells.
    is_http = url.startswith(("http:", "https:"))
    is_folder = url.endswith("/") or (not is_http and system.isdir(path))
    for ending in endings if is_folder else [""]:
        name = shown(url).rstrip("/") + ending
        try:
            # As a stream, for servers that do not take range requests.
            with system.open(
                path.rstrip("/") + ending, "rb", **({"block_size": 0} if is_http else {})
            ) as file:
                return name, read(file)
        except FileNotFoundError:
            continue
        except Exception as error:
            # Each filesystem has exceptions of its own, and their text may quote the whole URL.
            cause = " ".join(
                map(str, filter(None, [type(error).__name__, getattr(error, "status", None)]))
            )
            raise OSError(errno.EIO, f"Could not read the URL ({cause})", name) from None
    raise FileNotFoundError(errno.ENOENT, "No such artifact", shown(url))
