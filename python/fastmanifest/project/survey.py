"""Holds a project's files against an artifact. Status and verification both start here."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from fastmanifest import _core
from fastmanifest.project.layout import (
    PROJECT_FILE,
    DiskFile,
    Package,
    TemplateError,
    minor_version,
)

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest


class Survey:
    def __init__(
        self,
        manifest: Manifest,
        project: str,
        env: Mapping[str, str],
        *,
        trust_mtimes: bool = False,
    ) -> None:
        self.root = Package(project, env)
        self.packages = {self.root.name: self.root}
        self.unchecked: list[str] = []
        self.files: dict[str, DiskFile] = {}
        version = minor_version(manifest.metadata.dbt_version)

        known = _known_packages(manifest)
        bundled = {
            name: place for name, place in known.items() if _is_bundled(manifest, name, place)
        }
        # A package that is no longer installed counts as searched: its files are deleted.
        searched = known.keys() - bundled.keys()
        try:
            self.packages |= {package.name: package for package in self.root.installed(version)}
        except TemplateError as error:
            self.unchecked.append(f"the installed packages: {error}")
            searched &= {self.root.name}
        for name, place in sorted(bundled.items()):
            if place and os.path.isfile(os.path.join(place, PROJECT_FILE)):
                self.packages.setdefault(name, Package(place, env))
            elif name not in self.packages:
                self.unchecked.append(f"the macros of {name!r}, which come with dbt")
        searched |= self.packages.keys()

        for name, package in self.packages.items():
            try:
                found = package.files(version, self.root)
            except TemplateError as error:
                self.unchecked.append(f"the files of package {name!r}: {error}")
                searched.remove(name)
                continue
            if not manifest.is_snapshot:
                found.append(DiskFile(f"{name}://{PROJECT_FILE}", package.project_file, "project"))
            self.files |= {file.id: file for file in found}

        self._verdicts: dict[str, list[str]] = defaultdict(list)
        files = list(self.files.values())
        for file_id, verdict in _core.compare_files(
            manifest._native, files, [*searched], trust_mtimes, self.root.largest_hashed_seed
        ):
            self._verdicts[verdict].append(file_id)

    def having(self, *verdicts: str) -> list[str]:
        """The sorted ids of the files with one of the verdicts of the core's `Verdict`."""
        return sorted(file_id for verdict in verdicts for file_id in self._verdicts[verdict])

    def path(self, file_id: str) -> str:
        """Where a file is on this machine. Its id may come from Windows."""
        package, _, path = file_id.partition("://")
        return os.path.join(self.packages[package].root, path.replace("\\", "/"))


def _known_packages(manifest: Manifest) -> dict[str, str | None]:
    """The packages of an artifact, each with its folder at the time if that was recorded."""
    native = manifest._native
    if not manifest.is_snapshot:
        return dict.fromkeys(native.packages())
    any_file = {file_id.partition("://")[0]: file_id for file_id in native.keys("files")}
    paths = {name: native.record("files", key).child("path") for name, key in any_file.items()}
    return {name: str(path.get("project_root")) for name, path in paths.items()}


def _is_bundled(manifest: Manifest, name: str, place: str | None) -> bool:
    """Whether a package ships with dbt or with an adapter, which may build on another adapter."""
    if place is not None:
        return place.replace("\\", "/").split("/")[-3:-1] == ["dbt", "include"]
    adapter = manifest.metadata.adapter_type or ""
    base = {
        "redshift": "postgres",
        "databricks": "spark",
        "sqlserver": "fabric",
        "synapse": "fabric",
    }
    return name in ("dbt", f"dbt_{adapter}", f"dbt_{base.get(adapter)}")
