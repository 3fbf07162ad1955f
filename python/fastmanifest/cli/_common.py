"""The flags and the output that commands share."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable
from typing import Any

from fastmanifest import Manifest, ParseError, _core, load
from fastmanifest._environment import dbt_variable, nearest_folder_with
from fastmanifest._state import STATE_FILES
from fastmanifest._text import plain
from fastmanifest.project.layout import PROJECT_FILE, project_flags, target_folder

DEFAULT_MANIFEST = "target/manifest.json"


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def variable(parser: argparse.ArgumentParser, name: str) -> str:
    """One of dbt's environment variables, as the default of a flag."""
    return dbt_variable(name, parser.get_default("env"))


def add_manifest_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--manifest",
        metavar="PATH",
        help="a manifest, a snapshot, a project or target folder, a URL, or - for stdin "
        f"(default: the project's {DEFAULT_MANIFEST})",
    )
    add_project_flags(parser)
    add_reading_flags(parser)


def add_project_flags(parser: argparse.ArgumentParser) -> None:
    for name in ("project_dir", "target_path"):
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            default=variable(parser, name.upper()),
            metavar="DIR",
            help="as in dbt; --manifest comes first",
        )


def add_state_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state",
        metavar="PATH",
        default=variable(parser, "STATE") or None,
        help="an earlier manifest, or a folder of artifacts",
    )


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=positive, metavar="N", help="default: all cores")
    parser.add_argument(
        "--max-bytes",
        type=positive,
        default=_core.DEFAULT_MAX_BYTES,
        metavar="N",
        help="refuse a larger input (default: 4 GiB)",
    )


def add_output_flag(parser: argparse.ArgumentParser, *formats: str) -> None:
    """The first format is the default."""
    parser.add_argument("--output", "-o", type=str.lower, choices=formats, default=formats[0])
    parser.add_argument(
        "--json", dest="output", action="store_const", const="json", help="same as --output json"
    )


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


def print_text(text: str, end: str = "\n") -> None:
    """A reader that has gone, as `head` does, must not change the command's exit status."""
    try:
        print(text, end=end, flush=True)
    except BrokenPipeError:
        # Python flushes stdout once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_lines(lines: Iterable[str]) -> None:
    print_text("".join(f"{line}\n" for line in lines), end="")


def print_json(value: object) -> None:
    import json

    print_text(json.dumps(value, default=str))


def warn(message: str) -> None:
    print(f"fastmanifest: warning: {plain(message)}", file=sys.stderr)


def print_error(error: Exception) -> None:
    print(f"fastmanifest: error: {plain(error)}", file=sys.stderr)
