"""dbt's checksums, a project's content key, and whether a manifest is true of a checkout."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from fastmanifest import _core
from fastmanifest._environment import environment
from fastmanifest._source import StrPath
from fastmanifest.project.full_parse import differing_packages, saved_hashes
from fastmanifest.project.layout import (
    CATALOGS_FILE,
    NEWEST,
    PROJECT_FILE,
    SELECTORS_FILE,
    Package,
    read_text,
)
from fastmanifest.project.survey import Survey

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest

type FileKind = Literal[
    "model",
    "python",
    "seed",
    "snapshot",
    "analysis",
    "singular_test",
    "generic_test",
    "macro",
    "docs",
    "schema",
    "fixture",
    "function",
]
SETTINGS_FILES = (
    PROJECT_FILE,
    "dependencies.yml",
    "packages.yml",
    "package-lock.yml",
    SELECTORS_FILE,
    "vars.yml",
    CATALOGS_FILE,
)
# They shape the artifacts, which hold no checksum of them alone.
UNHASHED = (SELECTORS_FILE, "vars.yml", CATALOGS_FILE)
# Every file of these kinds leaves a trace in a manifest.
ALWAYS_MENTIONED = ("model", "seed", "analysis", "singular_test")
BLOCK_TAGS = {
    "macro": "endmacro",
    "generic_test": "endtest",
    "snapshot": "endsnapshot",
    "docs": "enddocs",
}


def _check(kind: str | None) -> None:
    if kind is not None and kind not in (kinds := get_args(FileKind.__value__)):
        raise ValueError(f"unknown kind {kind!r}; expected one of {', '.join(kinds)}")


def checksum(text: str, kind: FileKind = "model", *, dbt_version: str = "1.12") -> str:
    """The sha256 that dbt records for a file with this text."""
    _check(kind)
    return _core.checksum(text, kind, dbt_version)


def checksum_files(
    paths: Iterable[StrPath],
    dbt_version: str = "1.12",
    *,
    kind: FileKind | None = None,
    threads: int | None = None,
) -> list[str]:
    """The sha256 that dbt records for each file, in order, computed on all cores.

    Without a `kind`, each file's follows from its extension and from dbt's default folder names.
    """
    _check(kind)
    if isinstance(paths, str):
        raise TypeError("paths must be a list of paths, not one string")
    return _core.checksum_files([os.fspath(path) for path in paths], kind, dbt_version, threads)


def content_key(project: StrPath = ".", *, env: Mapping[str, str] | None = None) -> str:
    """A sha256 of all that dbt reads from a project and its installed packages, for a CI cache.

    Any edit changes it, whitespace included. The machine, the folder, modification times and
    CRLF line endings do not. It leaves out `profiles.yml` and the environment.
    """
    root = Package(project := os.fspath(project), environment(project, env))
    paths: dict[str, str] = {}
    for package in (root, *root.installed(NEWEST)):
        settings = {name: os.path.join(package.root, name) for name in SETTINGS_FILES}
        paths |= {
            f"{package.name}://{n}": path for n, path in settings.items() if os.path.isfile(path)
        }
        paths |= {file.id: file.path for file in package.files(NEWEST, root)}
    names = (unicodedata.normalize("NFC", file_id) for file_id in paths)
    entries = sorted(zip(names, _core.content_hashes(list(paths.values())), strict=True))
    return hashlib.sha256(
        "".join(f"{name}\0{digest}\n" for name, digest in entries).encode()
    ).hexdigest()


@dataclass(frozen=True)
class Verification:
    """How a checkout differs from a manifest. Files are sorted dbt file ids."""

    added: list[str]
    changed: list[str]
    deleted: list[str]
    unchecked: list[str]
    """What the manifest holds too little to check, such as the content of most YAML files."""

    @property
    def matches(self) -> bool:
        """Whether nothing that could be checked differs."""
        return not (self.added or self.changed or self.deleted)

    def __bool__(self) -> bool:
        return self.matches


def verify(manifest: Manifest, project: StrPath, env: Mapping[str, str] | None) -> Verification:
    project = os.fspath(project)
    survey = Survey(manifest, project, environment(project, env))

    def would_be_mentioned(file_id: str) -> bool:
        file = survey.files[file_id]
        if manifest.is_snapshot or file.kind in ALWAYS_MENTIONED:
            return True
        return file.kind in BLOCK_TAGS and BLOCK_TAGS[file.kind] in read_text(file.path)

    unmentioned = survey.having("added")
    added = list(filter(would_be_mentioned, unmentioned))
    root = survey.root
    settings = [f"{root.name}://{n}" for n in UNHASHED if os.path.isfile(os.path.join(project, n))]
    unknown = sorted({*survey.having("unknown"), *unmentioned, *settings} - {*added})
    changed = survey.having("changed", "changed_in_place", "respaced")
    if manifest.is_snapshot:
        packages = differing_packages(saved_hashes(manifest), survey)
        changed += [f"{name}://{PROJECT_FILE}" for name in packages]
    return Verification(
        added, sorted(changed), survey.having("deleted"), survey.unchecked + unknown
    )
