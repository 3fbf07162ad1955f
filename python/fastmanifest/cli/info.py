import argparse

from fastmanifest._text import aligned, byte_size, plain
from fastmanifest.cli import _common, _project

SHOWN = ("project_name", "dbt_version", "schema_version", "adapter_type", "generated_at")


def configure(parser: argparse.ArgumentParser) -> None:
    _common.add_manifest_flags(parser)
    _common.add_output_flag(parser, "text", "json")


def _largest_first(numbers: dict[str, int]) -> dict[str, int]:
    return dict(sorted(numbers.items(), key=lambda item: (-item[1], item[0])))


def run(arguments: argparse.Namespace) -> None:
    manifest = _project.load_manifest(arguments)
    metadata = manifest.metadata._asdict()
    counts = _largest_first(manifest.counts())
    sections = _largest_first(manifest.section_sizes())
    if arguments.output == "json":
        about = {"path": manifest.path, "format": manifest.format, "bytes": manifest.size}
        _common.print_json(about | metadata | {"counts": counts, "section_bytes": sections})
        return
    versions = [(key, metadata[key]) for key in SHOWN if metadata[key] is not None]
    shares = [(name, byte_size(n), f"{n / manifest.size:.1%}") for name, n in sections.items()]
    _common.print_lines(
        [
            f"{plain(manifest._input.name)} ({manifest.format}, {byte_size(manifest.size)})",
            *aligned(versions, "<<"),
            "\nResources",
            *aligned(((kind, f"{count:,}") for kind, count in counts.items()), "<>"),
            "\nBytes by section",
            *aligned(shares, "<>>"),
        ]
    )
