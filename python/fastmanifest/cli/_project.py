"""Finds the project that a command is run in, and its artifacts and settings, as dbt would."""

import argparse
import os
import sys
from typing import Any

from fastmanifest import Manifest, ParseError, load
from fastmanifest._environment import nearest_folder_with
from fastmanifest._state import STATE_FILES
from fastmanifest.project.layout import (
    PROJECT_FILE,
    SELECTORS_FILE,
    project_flags,
    target_folder,
)

DEFAULT_MANIFEST = "target/manifest.json"


def project_folder(arguments: argparse.Namespace) -> str:
    """Like dbt, looks upwards for a project, unless the working directory has artifacts."""
    if arguments.project_dir or os.path.isfile(DEFAULT_MANIFEST):
        return arguments.project_dir or "."
    return os.path.relpath(nearest_folder_with(PROJECT_FILE) or ".")


def default_manifest(arguments: argparse.Namespace) -> str:
    project, target = project_folder(arguments), arguments.target_path
    try:
        path = os.path.join(project, target) if target else target_folder(project, arguments.env)
    except ParseError as error:
        raise ParseError(f"{error}; give --target-path or --manifest", error.file) from None
    if not (arguments.project_dir or target):
        path = os.path.join(path, "manifest.json")
    path = path.removeprefix(os.curdir + os.sep)
    if not os.path.exists(path):
        raise FileNotFoundError(f"{path} does not exist; run `dbt parse`, or give --manifest")
    return path


def state_path(arguments: argparse.Namespace) -> str | None:
    """As in dbt, a relative path lies in the project. If no artifact does, it is taken as typed."""
    state: str | None = arguments.state
    if state and (arguments.project_dir or not arguments.manifest):
        inside = os.path.join(project_folder(arguments), state)
        artifacts = (os.path.join(inside, name) for name in STATE_FILES)
        if any(map(os.path.isfile, [inside, *artifacts])):
            return os.path.normpath(inside)
    return state


def load_manifest(arguments: argparse.Namespace) -> Manifest:
    path = arguments.manifest or default_manifest(arguments)
    if path == "-" and sys.stdin is None:
        raise OSError("--manifest - reads stdin, which is closed")
    source = sys.stdin.buffer if path == "-" else path
    return load(source, threads=arguments.threads, max_bytes=arguments.max_bytes)


def flags_of(arguments: argparse.Namespace, manifest: Manifest, *names: str) -> dict[str, Any]:
    """The manifest's project may be where dbt would look, or hold the manifest in its target."""
    folder = manifest._input.folder
    holders = [os.path.join(folder, os.pardir)] if folder else []
    for project in [project_folder(arguments), *holders]:
        if flags := project_flags(project, manifest.root_package, names):
            return flags
    return {}


def selectors_of(arguments: argparse.Namespace, manifest: Manifest) -> dict[str, Any] | None:
    """dbt reads `selectors.yml` itself, and an edit there alone does not reach the manifest."""
    terms = " ".join([*(arguments.models or arguments.select or ()), *(arguments.exclude or ())])
    if arguments.manifest or not (arguments.selector or not terms or "selector:" in terms):
        return None
    if not os.path.isfile(path := os.path.join(project_folder(arguments), SELECTORS_FILE)):
        return None
    from fastmanifest.project.selectors import written_selectors

    uses_default = not (arguments.selector or terms)
    return written_selectors(
        path, manifest.selectors, arguments.selector, uses_default=uses_default
    )
