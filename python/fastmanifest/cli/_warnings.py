"""dbt's warnings about a selection, and its settings that make them errors or silence them."""

import argparse

from fastmanifest import Selection, SelectionError
from fastmanifest._environment import is_on
from fastmanifest.cli import _common, _project
from fastmanifest.project.layout import parse_yaml
from fastmanifest.resources._fields import as_dict, as_strings


def add_warning_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--quiet", "-q", action="store_true", help="print no warnings")
    add(
        "--warn-error",
        action="store_true",
        default=_common.variable(parser, "WARN_ERROR"),
        help="fail if a term matches nothing, or nothing is selected",
    )
    add(
        "--warn-error-options",
        metavar="YAML",
        default=_common.variable(parser, "WARN_ERROR_OPTIONS"),
        help="as in dbt, for NoNodesForSelectionCriteria, NoNodesSelected and NothingToDo",
    )


def report(arguments: argparse.Namespace, selection: Selection, when_empty: str) -> None:
    events: list[tuple[str, str, str | None]] = [
        ("NoNodesForSelectionCriteria", f"{term!r} matches no enabled node", term)
        for term in selection.unmatched
    ]
    events += [] if selection else [(when_empty, "no nodes selected", None)]
    given = arguments.warn_error_options
    if not (events or given):
        return
    flags = _project.flags_of(arguments, selection.manifest, "warn_error", "warn_error_options")
    are_all_errors = is_on(arguments.warn_error or flags.get("warn_error"))
    options = (
        parse_yaml(given, "--warn-error-options") if given else flags.get("warn_error_options")
    )
    if given and not options and given.strip("{ }"):
        raise SelectionError("--warn-error-options is not a mapping, such as {error: all}", None)

    def listed(*keys: str) -> set[str]:
        return {name for key in keys for name in as_strings(as_dict(options).get(key))}

    errors, silenced = listed("error", "include"), listed("silence")
    spared = listed("warn", "exclude") | silenced
    for event, message, term in events:
        if are_all_errors or (errors & {event, "all", "*"} and event not in spared):
            raise SelectionError(f"{message}, and dbt's {event} is set to be an error", term)
        if not (arguments.quiet or event in silenced):
            _common.warn(message)
