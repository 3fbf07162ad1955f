import argparse
from collections.abc import Iterator

from fastmanifest import AmbiguousNameError, Manifest, NotFoundError
from fastmanifest._text import aligned, indented, plain
from fastmanifest.cli import _common, _project
from fastmanifest.resources import Node, Resource, TableNode

FACTS = ("original_file_path", "patch_path", "relation_name", "version", "access", "group", "tags")
CODE = ("raw_code", "macro_sql", "block_contents")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("resource", help="a unique id, or a name such as orders or raw.orders")
    _common.add_manifest_flags(parser)
    _common.add_output_flag(parser, "text", "json")


def find(manifest: Manifest, name: str) -> Resource:
    if name in manifest or name in manifest.disabled:
        return manifest.get(name) or manifest.disabled[name][0]
    try:
        return manifest.ref(name)
    except NotFoundError:
        pass
    ids = [*manifest, *manifest.disabled]
    # A generic test's id has a hash after its name.
    named = {
        *manifest._native.named(None, "", name, None),
        *(key for key in ids if key.endswith(f".{name}")),
    }
    if len(named) > 1:
        raise AmbiguousNameError(name, sorted(named))
    if not named:
        raise NotFoundError(name, f"no resource is named {name!r}", lambda: ids)
    return find(manifest, named.pop())


def _section(title: str, lines: list[str]) -> list[str]:
    return [f"\n{title}", *lines] if lines else []


def describe(manifest: Manifest, resource: Resource) -> Iterator[str]:
    is_enabled = resource.unique_id in manifest
    yield plain(resource.unique_id) + ("" if is_enabled else " (disabled)")
    facts = {name: getattr(resource, name, None) for name in (*FACTS, "meta")}
    if isinstance(resource, Node):
        facts = {"materialized": resource.config.materialized, **facts}
        facts["tags"] = ", ".join(resource.tags)
    yield from aligned([fact for fact in facts.items() if fact[1]], "<<")
    yield from _section("Description", indented(resource.description))
    if isinstance(resource, TableNode):
        columns = resource.columns.values()
        rows = [(c.name, c.data_type or "", " ".join(c.description.split())) for c in columns]
        yield from _section("Columns", aligned(rows, "<<<"))
    if isinstance(resource, Node) and is_enabled:
        for title, relatives in (("Parents", manifest.parents), ("Children", manifest.children)):
            yield from _section(title, [f"  {plain(key)}" for key in relatives(resource)])
    for name in CODE:
        yield from _section("Code", indented(getattr(resource, name, "")))


def run(arguments: argparse.Namespace) -> None:
    manifest = _project.load_manifest(arguments)
    resource = find(manifest, arguments.resource)
    if arguments.output == "json":
        _common.print_text(resource.to_json())
    else:
        _common.print_lines(describe(manifest, resource))
