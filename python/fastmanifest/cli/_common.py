"""The flags and the output that commands share."""

import argparse
import os
import sys
from collections.abc import Iterable

from fastmanifest import _core
from fastmanifest._environment import dbt_variable
from fastmanifest._text import plain
from fastmanifest.cli._project import DEFAULT_MANIFEST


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
        default=variable(parser, "STATE") or variable(parser, "ARTIFACT_STATE_PATH") or None,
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
