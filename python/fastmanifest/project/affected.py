"""Which resources dbt parses again after some files change, after its `PartialParsing`.

dbt takes a resource out of the manifest when it first reaches it, and does not follow it a second
time, so the order of the rules matters. They lead into one another as far as the graph is deep:
each is a generator that yields the rules it calls, which keeps them off the call stack.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from fastmanifest import _core
from fastmanifest.resources import DataTest, Macro, Model, Resource, Source
from fastmanifest.resources._fields import as_dict, as_list, as_strings

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest

Rule: TypeAlias = Iterator["Rule"]

# The section of a YAML file that describes each type of resource, in the order dbt visits them.
SECTIONS = {
    "model": "models",
    "seed": "seeds",
    "snapshot": "snapshots",
    "analysis": "analyses",
    "source": "sources",
    "macro": "macros",
    "exposure": "exposures",
    "metric": "metrics",
    "group": "groups",
    "semantic_model": "semantic_models",
    "unit_test": "unit_tests",
    "saved_query": "saved_queries",
    "test": "data_tests",
    "function": "functions",
}
CODE_TYPES = ("model", "seed", "snapshot", "analysis", "test")


def _entries(content: Any, section: str) -> dict[str, Any]:
    """The entries of one section of a YAML file, by name."""
    listed = map(as_dict, as_list(as_dict(content).get(section)))
    return {str(entry.get("name")): entry for entry in listed}


def _owners(tests: dict[str, Any]) -> dict[str, list[tuple[str, str]]]:
    """The section and the name of the entries that declare each test."""
    owners: dict[str, list[tuple[str, str]]] = {}
    for section, by_entry in tests.items():
        for name, ids in as_dict(by_entry).items():
            for unique_id in as_strings(ids):
                owners.setdefault(unique_id, []).append((section, name))
    return owners


def _file_id(resource: Resource) -> str:
    return f"{resource.package_name}://{resource.original_file_path}"


def _entry_name(resource: Resource) -> str:
    return resource.source_name if isinstance(resource, Source) else resource.name


def _is_generic_test(resource: Resource) -> bool:
    return isinstance(resource, DataTest) and resource.test_metadata is not None


class Affected:
    def __init__(self, snapshot: Manifest) -> None:
        self._snapshot = snapshot
        self._yaml: dict[str, dict[str, Any]] = {}
        self.ids: set[str] = set()

    def saved_yaml(self, file_id: str) -> Any:
        """A YAML file's content, without the one key that dbt adds as it reads."""
        content = self._file(file_id).get("dfy")
        for source in _entries(content, "sources").values():
            for table in _entries(source, "tables").values():
                table.pop("loaded_at_field_present", None)
        return content

    def edited(self, file_id: str, *, is_deleted: bool = False) -> None:
        """For any file but a YAML one."""
        _follow(self._edited(file_id, is_deleted))

    def yaml_edited(self, file_id: str, content: Any) -> None:
        """Only the entries that differ are parsed again. A deleted file has no content."""
        saved, package = self.saved_yaml(file_id), file_id.partition("://")[0]
        for kind, section in SECTIONS.items():
            old, new = _entries(saved, section), _entries(content, section)
            for name in sorted(old.keys() | new.keys()):
                if name not in old:
                    self.ids.update(
                        r.unique_id for r in self._resources([f"{kind}.{package}.{name}"])
                    )
                    _follow(self._overridden(section, name, new[name]))
                elif old[name] != new.get(name):
                    _follow(self._entry(file_id, section, name, new.get(name)))

    def env_changed(self, file_id: str, names: Collection[str]) -> None:
        used = self._file(file_id).get("env_vars")
        if any(name in names for name in as_strings(used)):
            self.edited(file_id)
        for section, by_entry in as_dict(used).items():
            for entry, entry_names in as_dict(by_entry).items():
                if any(name in names for name in as_strings(entry_names)):
                    _follow(self._entry(file_id, section, entry))

    def _file(self, file_id: str) -> _core.Record:
        return self._snapshot._native.record("files", file_id)

    def _resources(self, ids: Iterable[str]) -> Iterator[Resource]:
        """Those not reached yet, judged as each one's turn comes."""
        snapshot = self._snapshot
        for key in ids:
            if key not in self.ids:
                yield from (
                    [found] if (found := snapshot.get(key)) else snapshot.disabled.get(key, ())[:1]
                )

    def _listed(self, file_id: str, *keys: str) -> list[str]:
        return [key for name in keys for key in as_strings(self._file(file_id).get(name))]

    def _schema_file(self, file_id: str) -> dict[str, Any]:
        """A YAML file's record, with the ids of its resources by section and entry."""
        if file_id not in self._yaml:
            record = as_dict(self._file(file_id).value())
            ids = [
                key for name in (*SECTIONS.values(), "ndp") for key in as_strings(record.get(name))
            ]
            by_entry: dict[tuple[str | None, str], list[str]] = {}
            entries = {name: _entries(record.get("dfy"), name) for name in SECTIONS.values()}
            declared = entries["semantic_models"]
            inline: dict[str, list[str]] = {}
            for resource in self._resources([*ids, *as_dict(record.get("mcp")).values()]):
                entry = SECTIONS.get(resource.resource_type), _entry_name(resource)
                by_entry.setdefault(entry, []).append(resource.unique_id)
                if resource.resource_type == "semantic_model" and resource.name not in declared:
                    model = str(resource._record.get("model"))
                    inline.setdefault(model, []).append(resource.unique_id)
            tests = as_dict(record.get("data_tests", record.get("tests")))
            self._yaml[file_id] = record | {
                "by_entry": by_entry,
                "entries": entries,
                "tests": tests,
                "test_owners": _owners(tests),
                "inline": inline,
            }
        return self._yaml[file_id]

    def _edited(self, file_id: str, is_deleted: bool) -> Rule:
        kind = self._file(file_id).get("parse_file_type")
        if kind in ("macro", "generic_test"):
            self.ids.update(macros := self._listed(file_id, "macros"))
            yield from (self._macro_users(key) for key in macros if key in self._snapshot)
        elif kind in ("docs", "fixture"):
            self.ids.update(self._listed(file_id, "docs"))
            yield self._dependents(self._listed(file_id, "nodes", "unit_tests"))
        elif kind == "osi":
            defined = (*self._snapshot.semantic_models.values(), *self._snapshot.metrics.values())
            self.ids.update(r.unique_id for r in defined if _file_id(r) == file_id)
        else:
            yield self._code_file(file_id, with_children=is_deleted)
            owner = self._snapshot._native.section("function_overload_owners").get(file_id)
            yield from (self._code_file(_file_id(r)) for r in self._resources(as_strings(owner)))

    def _code_file(self, file_id: str, *, with_children: bool = False) -> Rule:
        for node in self._resources(self._listed(file_id, "nodes", "functions")):
            self.ids.add(node.unique_id)
            if node.patch_path and node.resource_type in SECTIONS:
                yield self._entry(node.patch_path, SECTIONS[node.resource_type], node.name)
            if with_children:
                yield self._children(node.unique_id)

    def _children(self, unique_id: str) -> Rule:
        return self._dependents(self._snapshot.child_map.get(unique_id, ()))

    def _dependents(self, ids: Iterable[str]) -> Rule:
        """dbt's `schedule_nodes_for_parsing`."""
        for resource in self._resources(ids):
            kind, file_id = resource.resource_type, _file_id(resource)
            if isinstance(resource, Macro):
                self.ids.update(self._listed(file_id, "macros"))
            elif kind in CODE_TYPES:
                if not _is_generic_test(resource):
                    yield self._code_file(file_id, with_children=True)
            elif kind in SECTIONS and kind != "function":
                yield self._entry(file_id, SECTIONS[kind], _entry_name(resource))

    def _macro_users(self, macro_id: str) -> Rule:
        for user in self._resources(self._snapshot.macro_users(macro_id)):
            if _is_generic_test(user):
                owners = self._schema_file(_file_id(user))["test_owners"].get(user.unique_id, ())
                yield from (self._entry(_file_id(user), *owner) for owner in owners)
            elif isinstance(user, Macro) or user.resource_type in CODE_TYPES:
                yield self._dependents([user.unique_id])

    def _entry(self, file_id: str, section: str, name: str, entry: Any = None) -> Rule:
        """`entry` is the new content, if it was edited."""
        file = self._schema_file(file_id)
        entry = entry or file["entries"].get(section, {}).get(name, {})
        yield self._overridden(section, name, entry)
        for resource in self._resources(file["by_entry"].get((section, name), ())):
            self.ids.add(resource.unique_id)
            if section in ("sources", "metrics", "semantic_models", "saved_queries"):
                yield self._children(resource.unique_id)
            elif section == "macros":
                self.ids.update(self._listed(_file_id(resource), "macros"))
            elif section == "groups":
                members = self._snapshot.select(f"group:{name}", indirect_selection="empty")
                yield self._dependents(members.unique_ids)
            elif resource.resource_type in CODE_TYPES:
                self.ids.update(self._listed(_file_id(resource), "nodes"))
                is_versioned = isinstance(resource, Model) and resource.version is not None
                if (
                    is_versioned
                    or entry.get("versions")
                    or resource._record.get("group") != entry.get("group")
                ):
                    yield self._children(resource.unique_id)
        self.ids.update(as_strings(as_dict(file["tests"].get(section)).get(name)))
        if section == "semantic_models":
            self._drop_generated_metrics(file, name)
        elif section == "models":
            yield self._inline_semantic_models(file, name)
        # A test of another node that refers to this one brings that node along.
        for kind in ("model", "seed", "snapshot"):
            patched = (
                f"{kind}.{file.get('project_name')}.{name}" if SECTIONS[kind] == section else ""
            )
            for child in self._resources(self._snapshot.child_map.get(patched, ())):
                if isinstance(child, DataTest) and child.attached_node:
                    yield from (
                        self._code_file(_file_id(r)) for r in self._resources([child.attached_node])
                    )

    def _overridden(self, section: str, name: str, entry: dict[str, Any]) -> Rule:
        """A source that `overrides` a package's has that one parsed again."""
        if section == "sources" and "overrides" in entry:
            prefix = f"source.{entry['overrides']}.{name}."
            yield self._dependents(key for key in self._snapshot.sources if key.startswith(prefix))

    def _inline_semantic_models(self, file: dict[str, Any], model: str) -> Rule:
        """Those that a model's own entry declares, as it may from dbt 1.12."""
        for resource in self._resources(file["inline"].get(f"ref('{model}')", ())):
            self.ids.add(resource.unique_id)
            yield self._children(resource.unique_id)
            self._drop_generated_metrics(file, resource.name)

    def _drop_generated_metrics(self, file: dict[str, Any], semantic_model: str) -> None:
        self.ids.update(as_strings(as_dict(file.get("metrics_from_measures")).get(semantic_model)))
        # dbt 1.7 and 1.8 have one list for the whole file.
        self.ids.update(as_strings(file.get("generated_metrics")))


def _follow(rule: Rule) -> None:
    stack = [rule]
    while stack:
        if (called := next(stack[-1], None)) is None:
            stack.pop()
        else:
            stack.append(called)
