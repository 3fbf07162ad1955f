import argparse

from fastmanifest import Selection
from fastmanifest.cli import _common, _selecting

DRAWINGS = {"tree": Selection.to_tree, "mermaid": Selection.to_mermaid, "dot": Selection.to_dot}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("terms", nargs="*", metavar="TERM", help="same as --select")
    _selecting.add_selection_flags(parser)
    _common.add_output_flag(parser, *DRAWINGS, "json")


def run(arguments: argparse.Namespace) -> None:
    arguments.select = [*arguments.terms, *(arguments.select or ())]
    selection = _selecting.select(arguments)
    if arguments.output == "json":
        edges = [{"parent": parent, "child": child} for parent, child in selection.edges]
        _common.print_json({"nodes": selection.unique_ids, "edges": edges})
    elif drawing := DRAWINGS[arguments.output](selection):
        _common.print_text(drawing)
