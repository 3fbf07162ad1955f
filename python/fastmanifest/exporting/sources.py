"""Finds the manifests that a caller means, and names them for the report."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from fastmanifest import _remote
from fastmanifest._source import MANIFEST_FILES, Source, find_in_folder, is_url
from fastmanifest.manifest import Manifest

ARTIFACT_FILE = re.compile(r".+\.(json|msgpack)(\.gz|\.zst)?")
OTHER_ARTIFACTS = ("run_results.", "catalog.", "sources.", "semantic_manifest.", "graph_summary.")


def expanded(sources: Iterable[Manifest | Source]) -> Iterator[Manifest | Source]:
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


def name_of(source: Manifest | Source) -> str:
    if isinstance(source, Manifest):
        return source._input.name
    if isinstance(source, str | os.PathLike):
        return _remote.shown(path) if is_url(path := os.fspath(source)) else path
    return str(getattr(source, "name", f"<{type(source).__name__}>"))
