import argparse
import contextlib
import sys

from fastmanifest import Manifest, RunResults
from fastmanifest.cli import _common, _project


def configure(parser: argparse.ArgumentParser) -> None:
    _common.add_manifest_flags(parser)
    add = parser.add_argument
    add("--run-results", metavar="PATH", help="default: the run_results.json beside the manifest")
    add("--baseline", "--state", metavar="PATH", help="an earlier run_results.json, or its folder")
    add("--plot", metavar="FILE", help="draw the run, as .png, .svg or .pdf")
    add(
        "--top", type=_common.positive, metavar="N", help="rows in each list (default for text: 10)"
    )
    _common.add_output_flag(parser, "text", "json")


def _beside(manifest: Manifest) -> RunResults | None:
    with contextlib.suppress(FileNotFoundError):
        if folder := manifest._input.folder:
            return RunResults.load(folder)
    return None


def run(arguments: argparse.Namespace) -> None:
    manifest = _project.load_manifest(arguments)
    profile = manifest.profile(arguments.run_results or _beside(manifest), arguments.baseline)
    if arguments.plot:
        profile.plot(arguments.plot)
    if arguments.output == "json":
        _common.print_json(profile.to_dict(arguments.top))
    else:
        has_blocks = sys.stdout.encoding.lower().startswith("utf")
        _common.print_text(profile.to_text(arguments.top or 10, bar="█" if has_blocks else "#"))
