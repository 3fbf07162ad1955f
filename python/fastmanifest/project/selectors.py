"""A project's `selectors.yml`. dbt reads it on each run, and a manifest may hold an older one."""

from collections.abc import Mapping
from typing import Any

from fastmanifest.errors import SelectionError
from fastmanifest.project.layout import has_jinja, parse_yaml, read_text
from fastmanifest.project.schema_files import entries_of
from fastmanifest.resources._fields import as_dict


def written_selectors(
    path: str, stored: Mapping[str, Any], chosen: str | None, *, uses_default: bool
) -> dict[str, Any]:
    """The selectors by name. A field with Jinja has the value that is `stored`. A selector that
    lacks one is left out, or is an error if it is `chosen` or may be the default in use."""
    selectors = {}
    for name, entry in entries_of(parse_yaml(read_text(path), path), "selectors").items():
        for key in ("default", "definition"):
            if has_jinja(entry.get(key)) and name in stored:
                entry[key] = as_dict(stored[name]).get(key, False)
        default, is_unknown = entry.get("default", False), has_jinja(entry.get("definition"))
        if (uses_default and (has_jinja(default) or (default and is_unknown))) or (
            is_unknown and name == chosen
        ):
            problem = "has Jinja that the manifest lacks; run `dbt parse --no-partial-parse`"
            raise SelectionError(f"{path}: the selector {name!r} {problem}", name)
        if not is_unknown:
            selectors[name] = entry | {"default": False} if has_jinja(default) else entry
    _refuse_what_dbt_does(selectors, path)
    return selectors


def _refuse_what_dbt_does(selectors: Mapping[str, Any], path: str) -> None:
    """Only the slips that would otherwise select other nodes without a word."""
    defaults = [name for name, entry in selectors.items() if entry.get("default")]
    for name, entry in selectors.items():
        keys = as_dict(entry.get("definition")).keys()
        if not isinstance(entry.get("default", False), bool):
            problem = "has a default that is not true or false"
        elif name in defaults[1:]:
            problem = f"is the default, and so is {defaults[0]!r}"
        elif len(keys) > 1 and keys & {"union", "intersection"}:
            problem = "has a key beside its union or intersection; an exclude goes inside that"
        else:
            continue
        raise SelectionError(f"{path}: the selector {name!r} {problem}", name)
