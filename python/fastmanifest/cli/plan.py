import argparse
import contextlib

from fastmanifest import load_catalog
from fastmanifest._environment import is_on
from fastmanifest.cli import _common, _project, _selecting
from fastmanifest.warehouse.plan import FLAGS

HAZARDOUS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    _selecting.add_selection_flags(parser)
    add = parser.add_argument
    add(
        "--existing",
        "--catalog",
        metavar="PATH",
        help="what the warehouse holds: a catalog.json or an earlier manifest "
        "(default: --state, or else the catalog.json beside the manifest)",
    )
    refreshes = is_on(_common.variable(parser, "FULL_REFRESH"))
    add("--full-refresh", "-f", action="store_true", default=refreshes)
    add("--adapter", metavar="NAME", help="plan for another warehouse than the manifest's")
    add("--brief", action="store_true", help="leave out the steps")
    add("--exit-code", action="store_true", help="exit with 1 if there is a hazard")
    _common.add_output_flag(parser, "text", "json")


def run(arguments: argparse.Namespace) -> int:
    selection = _selecting.select(arguments, "NothingToDo")
    manifest, existing = selection.manifest, arguments.existing or _project.state_path(arguments)
    if existing is None:
        remark: str | None = (
            "no catalog.json and no --existing, so the warehouse is taken to be empty"
        )
        if folder := manifest._input.folder:
            with contextlib.suppress(FileNotFoundError):
                existing = load_catalog(folder)
                remark = existing.mismatch(manifest)
        if remark and not arguments.quiet:
            _common.warn(remark)
    flags = _project.flags_of(arguments, manifest, *FLAGS)
    plan = selection.plan(existing, arguments.full_refresh, adapter=arguments.adapter, flags=flags)
    if arguments.output == "json":
        _common.print_text(plan.to_json())
    else:
        _common.print_text(plan.to_text(with_steps=not arguments.brief))
    return HAZARDOUS if arguments.exit_code and plan.hazards else 0
