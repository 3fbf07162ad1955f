"""The content of a schema YAML file, as it is on disk and as a snapshot saves it."""

import datetime
from typing import Any

from fastmanifest.resources._fields import as_dict, as_list, as_strings


def entries_of(content: Any, section: str) -> dict[str, Any]:
    """The entries of one section of a YAML file, by name."""
    listed = map(as_dict, as_list(as_dict(content).get(section)))
    return {str(entry.get("name")): entry for entry in listed}


def comparable(content: Any) -> Any:
    """A YAML file's content, without what some releases of dbt add to it as they read."""
    for source in entries_of(content, "sources").values():
        for table in entries_of(source, "tables").values():
            table.pop("loaded_at_field_present", None)
        if not source.get("tables"):
            source.pop("tables", None)
    return content


def owners_of_tests(tests: dict[str, Any]) -> dict[str, list[tuple[str, str]]]:
    """The section and the name of the entries that declare each test."""
    owners: dict[str, list[tuple[str, str]]] = {}
    for section, by_entry in tests.items():
        for name, ids in as_dict(by_entry).items():
            for unique_id in as_strings(ids):
                owners.setdefault(unique_id, []).append((section, name))
    return owners


def is_within(content: Any, saved: Any) -> bool:
    """Whether dbt's saved copy of a YAML file holds all of `content`."""
    if isinstance(content, dict):
        return all(is_within(value, as_dict(saved).get(key)) for key, value in content.items())
    if isinstance(content, list) and isinstance(saved, list) and len(content) == len(saved):
        return all(map(is_within, content, saved, strict=False))
    if isinstance(content, datetime.date) and isinstance(saved, str):
        return content.isoformat() == saved
    return repr(content) == repr(saved)  # As text, so that NaN equals itself.
