"""The `fastmanifest` command. Data goes to stdout, and messages to stderr."""

import argparse
import gc
import importlib
import io
import sys
import warnings
from collections.abc import Sequence

from fastmanifest import FastManifestError, __version__
from fastmanifest._environment import Environment
from fastmanifest.cli import _common

# Each is a module of this package, with `configure(parser)` and `run(arguments)`.
COMMANDS = {
    "info": "Show versions, counts by resource type, and bytes by section",
    "ls": "List the selected resources, as `dbt ls` does",
    "show": "Describe one resource",
    "lineage": "Draw a selection as a tree, Mermaid or DOT",
    "diff": "Say what changed since another manifest, and why",
    "status": "Say what dbt's partial parsing would make of the project now",
    "plan": "Say what a run would do to the warehouse",
    "profile": "Say why the project is big or slow",
    "export": "Write manifests as a Parquet dataset",
}
FAILED = 2
INTERRUPTED = 130


def build_parser(command: str | None) -> argparse.ArgumentParser:
    """Only the command that will run is imported and configured, to keep start-up short."""
    parser = argparse.ArgumentParser(prog="fastmanifest", description="Read dbt artifacts.")
    parser.add_argument("--version", action="version", version=f"fastmanifest {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name == command:
            module = importlib.import_module(f"{__name__}.{name}")
            subparser.set_defaults(run=module.run, env=Environment())
            module.configure(subparser)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        # The process is ours. It makes few cycles, so looking for them is time lost.
        gc.set_threshold(1_000_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _common.warn(str(message))
            arguments = build_parser(words[0] if words else None).parse_args(words)
            status: int | None = arguments.run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (FastManifestError, OSError, RecursionError, UnicodeError) as error:
        _common.print_error(error)
        return FAILED
    return status or 0
