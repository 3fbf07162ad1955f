import argparse
import dataclasses
import os

from fastmanifest._text import plain
from fastmanifest.cli import _common, _project
from fastmanifest.project.checksums import content_key
from fastmanifest.project.status import compare_snapshots, parse_status

STALE = 1
MOST_AFFECTED_SHOWN = 20
TITLES = {
    "full_reparse_reasons": "Reasons for a full parse",
    "changed_hashes": "Changed hashes",
    "added": "Added files",
    "changed": "Changed files",
    "deleted": "Deleted files",
    "changed_env_vars": "Changed environment variables",
    "affected": "Resources that dbt would parse again",
    "missed": "Edits that dbt's cache would miss (use --no-partial-parse)",
    "unchecked": "Not checked",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("project", nargs="?", metavar="DIR", help="same as --project-dir")
    add("--project-dir", metavar="DIR", default=_common.variable(parser, "PROJECT_DIR"))
    add("--snapshot", "--manifest", metavar="PATH", help="default: the project's own snapshot")
    add("--against", metavar="PATH", help="compare with an older snapshot, not with the disk")
    add("--key", action="store_true", help="print the project's content key, for a CI cache")
    add("--dbt-version", metavar="VERSION", help="the exact version of the dbt that would run")
    add("--vars", metavar="YAML", help="as given to dbt")
    add("--profile", metavar="NAME", help="as given to dbt")
    add("--target", "-t", metavar="NAME", help="the target that dbt would use")
    add("--trust-mtimes", action="store_true", help="skip files with their recorded mtime")
    add("--exit-code", action="store_true", help="exit with 1 if a difference is found")
    add("--threads", type=_common.positive, metavar="N", help="default: all cores")
    _common.add_output_flag(parser, "text", "json")


def run(arguments: argparse.Namespace) -> int:
    project = os.path.normpath(arguments.project or _project.project_folder(arguments))
    if arguments.key:
        key = content_key(project)
        _common.print_text(f'{{"key": "{key}"}}' if arguments.output == "json" else key)
        return 0
    if arguments.against:
        difference = compare_snapshots(arguments.against, arguments.snapshot or project)
        report, is_stale = dataclasses.asdict(difference), bool(difference)
    else:
        status = parse_status(
            project,
            arguments.snapshot,
            dbt_version=arguments.dbt_version,
            vars=arguments.vars or None,
            profile=arguments.profile,
            target=arguments.target,
            trust_mtimes=arguments.trust_mtimes,
            threads=arguments.threads,
        )
        report, is_stale = vars(status) | {"is_stale": status.is_stale}, bool(status.is_stale)
    if arguments.output == "json":
        _common.print_json(report)
    else:
        _common.print_text(
            "Differences found." if is_stale else "No difference in what was checked."
        )
        for name, title in TITLES.items():
            if items := report.get(name):
                shown = items[:MOST_AFFECTED_SHOWN] if name == "affected" else items
                more = [f"and {len(items) - len(shown):,} more"] if shown != items else []
                _common.print_lines([f"\n{title}", *(f"  {plain(item)}" for item in shown + more)])
    return STALE if arguments.exit_code and is_stale else 0
