import argparse

from fastmanifest._text import plain
from fastmanifest.cli import _common, _selecting


def configure(parser: argparse.ArgumentParser) -> None:
    _selecting.add_selection_flags(parser)
    _common.add_output_flag(parser, "selector", "name", "path", "json")
    parser.add_argument(
        "--output-keys",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY",
        help="the keys of the JSON output; a dot looks inside one, as in config.materialized",
    )


def run(arguments: argparse.Namespace) -> None:
    keys = [key for argument in arguments.output_keys for key in argument.split(" ")]
    lines = _selecting.select(arguments).lines(arguments.output, keys)
    _common.print_lines(lines if arguments.output == "json" else map(plain, lines))
