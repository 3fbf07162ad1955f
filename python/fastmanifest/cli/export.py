import argparse
import sys

from fastmanifest.cli import _common, _project
from fastmanifest.exporting.writing import export

SOME_FAILED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="same as --manifest")
    add(
        "--manifest",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="manifests, snapshots, local folders of them, or URLs (default: target/manifest.json)",
    )
    add("--out", required=True, metavar="DIR", help="the dataset's folder or URL")
    add("--overwrite", action="store_true", help="replace what has the same project and invocation")
    add("--progress", action=argparse.BooleanOptionalAction, help="default: on a terminal")
    _common.add_project_flags(parser)
    _common.add_reading_flags(parser)
    _common.add_output_flag(parser, "text", "json")


def run(arguments: argparse.Namespace) -> int:
    paths = [*arguments.paths, *arguments.manifest] or [_project.default_manifest(arguments)]
    report = export(
        [sys.stdin.buffer if path == "-" else path for path in paths],
        arguments.out,
        overwrite=arguments.overwrite,
        progress=sys.stderr.isatty() if arguments.progress is None else arguments.progress,
        threads=arguments.threads,
        max_bytes=arguments.max_bytes,
    )
    for _, error in report.failed:
        _common.print_error(error)
    if arguments.output == "json":
        done = {
            name: [key._asdict() for key in getattr(report, name)]
            for name in ("written", "unchanged")
        }
        _common.print_json(
            done | {"failed": [{"source": n, "error": str(e)} for n, e in report.failed]}
        )
    else:
        _common.print_text(
            ", ".join(f"{len(items)} {name}" for name, items in vars(report).items())
        )
    return 0 if report.ok else SOME_FAILED
