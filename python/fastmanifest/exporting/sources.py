"""Finds the manifests that a caller means, and names them for the report."""

import os
import re
from collections.abc import Iterable, Iterator

from fastmanifest import _remote
from fastmanifest._source import MANIFEST_FILES, Source, find_in_folder, is_url
from fastmanifest.errors import FastManifestError
from fastmanifest.manifest import Manifest

MANIFEST, SNAPSHOT = MANIFEST_FILES
ARTIFACT_FILE = re.compile(r"(.+\.(?:json|msgpack))(?:\.gz|\.zst)?")
OTHER_ARTIFACTS = (
    "run_results.",
    "catalog.",
    "sources.",
    "semantic_manifest.",
    "graph_summary.",
    "perf_info.",
    "osi_document.",
)


def expanded(sources: Iterable[Manifest | Source]) -> Iterator[Manifest | Source]:
    """A local folder stands for the manifests under it. One that should have a manifest and has
    none is passed on as it is, for the load to say why."""
    for source in sources:
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            yield from list(_under(os.fspath(source), set())) or [os.fspath(source)]
        else:
            yield source


def _under(folder: str, visited: set[str]) -> Iterator[str]:
    if (real := os.path.realpath(folder)) in visited:
        return
    visited.add(real)
    try:
        names = sorted(os.listdir(folder))
        # dbt compiles hooks into a folder of that name.
        if os.path.isfile(os.path.join(folder, "dbt_project.yml")):
            yield find_in_folder(folder, MANIFEST_FILES)
            return
    except FastManifestError, OSError:
        yield folder
        return
    paths = {name: os.path.join(folder, name) for name in names}
    inner = [path for path in paths.values() if os.path.isdir(path)]
    yield from (paths[name] for name in _manifests_among(names) if paths[name] not in inner)
    for path in inner:
        yield from _under(path, visited)


def _manifests_among(names: list[str]) -> list[str]:
    """A manifest may have any name, except in a target folder, which dbt fills with other JSON."""
    plain = {name: found[1] for name in names if (found := ARTIFACT_FILE.fullmatch(name))}
    is_target = "semantic_manifest.json" in plain.values()
    has_manifest = MANIFEST in plain.values()

    def is_wanted(name: str) -> bool:
        if name == SNAPSHOT:
            return not has_manifest
        return name.startswith("manifest") or not (is_target or name.startswith(OTHER_ARTIFACTS))

    return [name for name in plain if is_wanted(plain[name])]


def name_of(source: Manifest | Source, number: int) -> str:
    """An input without a name of its own goes by its `number` among the inputs."""
    if isinstance(source, str | os.PathLike):
        return _remote.shown(path) if is_url(path := os.fspath(source)) else path
    name = source._input.name if isinstance(source, Manifest) else getattr(source, "name", None)
    return f"<input {number}>" if name in (None, "", "<bytes>", "<dict>", "<file>") else str(name)
