"""dbt's selection flags, for the commands that take them."""

import argparse

from fastmanifest import Selection, SelectionError
from fastmanifest._environment import dbt_variable
from fastmanifest._state import UNRENDERED_FLAG
from fastmanifest.cli import _common, _project, _warnings


def add_selection_flags(parser: argparse.ArgumentParser) -> None:
    _common.add_manifest_flags(parser)
    group = parser.add_argument_group("selection, as in dbt")

    def many(*flags: str, metavar: str, help: str) -> None:
        group.add_argument(*flags, nargs="+", action="extend", metavar=metavar, help=help)

    many("--select", "-s", metavar="TERM", help="the nodes to include")
    many("--models", "--model", "-m", metavar="TERM", help="like --select, for models only")
    many("--exclude", metavar="TERM", help="the nodes to leave out")
    group.add_argument("--selector", metavar="NAME", help="a selector from selectors.yml")
    many("--resource-types", "--resource-type", metavar="TYPE", help="also `default` and `all`")
    many("--exclude-resource-types", "--exclude-resource-type", metavar="TYPE", help="the opposite")
    group.add_argument(
        "--indirect-selection",
        metavar="MODE",
        default=_common.variable(parser, "INDIRECT_SELECTION"),
        help="eager, cautious, buildable or empty (default: the project's flag, or eager)",
    )
    _common.add_state_flag(parser)
    parser.add_argument(
        "--sources", metavar="PATH", help="the current sources.json (default: beside the manifest)"
    )
    _warnings.add_warning_flags(parser)


def select(arguments: argparse.Namespace, when_empty: str = "NoNodesSelected") -> Selection:
    """`when_empty` is the event that the like command of dbt fires if nothing is selected."""
    if arguments.models and (arguments.select or arguments.resource_types):
        raise SelectionError("--models cannot be combined with --select or --resource-type")
    types, unwanted = (
        getattr(arguments, flag) or dbt_variable(flag.upper(), arguments.env).split()
        for flag in ("resource_types", "exclude_resource_types")
    )
    manifest = _project.load_manifest(arguments)
    wanted = [] if arguments.indirect_selection else ["indirect_selection"]
    wanted += [UNRENDERED_FLAG] if arguments.state else []
    selection = manifest.select(
        arguments.models or arguments.select,
        exclude=arguments.exclude,
        selector=arguments.selector,
        selectors=_project.selectors_of(arguments, manifest),
        indirect_selection=arguments.indirect_selection,
        resource_types=["model"] if arguments.models else types,
        exclude_resource_types=[] if arguments.models else unwanted,
        state=_project.state_path(arguments),
        sources=arguments.sources,
        flags=_project.flags_of(arguments, manifest, *wanted),
    )
    _warnings.report(arguments, selection, when_empty)
    return selection
