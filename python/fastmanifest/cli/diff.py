import argparse

from fastmanifest import FastManifestError
from fastmanifest._state import UNRENDERED_FLAG
from fastmanifest.cli import _common, _project

DIFFERENT = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", nargs="?", metavar="OLD", help="instead of --state")
    _common.add_manifest_flags(parser)
    _common.add_state_flag(parser)
    _common.add_output_flag(parser, "text", "json", "markdown")
    parser.add_argument(
        "--exit-code",
        action="store_true",
        help="exit with 1 if anything was added, removed or modified",
    )


def run(arguments: argparse.Namespace) -> int:
    if (old := arguments.old or _project.state_path(arguments)) is None:
        raise FastManifestError("name the manifest to compare with: --state PATH")
    manifest = _project.load_manifest(arguments)
    diff = manifest.diff(old, flags=_project.flags_of(arguments, manifest, UNRENDERED_FLAG))
    if arguments.output == "json":
        _common.print_json(diff.to_dict())
    else:
        _common.print_text(diff.to_markdown() if arguments.output == "markdown" else diff.to_text())
    return DIFFERENT if arguments.exit_code and diff else 0
