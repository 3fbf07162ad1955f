"""Which resources dbt parses again after some files change, after its `PartialParsing`.

The rules lead into one another, so each is a step on a work list instead of a recursive call.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any

from fastmanifest import _core
from fastmanifest.resources import DataTest, Macro, Model, Node, Resource, Source
from fastmanifest.resources._fields import as_dict, as_list, as_strings

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest

# The section of a YAML file that describes each type of resource.
SECTIONS = {
    "model": "models",
    "seed": "seeds",
    "snapshot": "snapshots",
    "analysis": "analyses",
    "test": "data_tests",
    "function": "functions",
    "macro": "macros",
    "source": "sources",
    "exposure": "exposures",
    "metric": "metrics",
    "group": "groups",
    "semantic_model": "semantic_models",
    "saved_query": "saved_queries",
    "unit_test": "unit_tests",
}
CODE_TYPES = ("model", "seed", "snapshot", "analysis", "test")


def entries(content: Any, section: str) -> dict[str, Any]:
    """The entries of one section of a YAML file, by name."""
    listed = map(as_dict, as_list(as_dict(content).get(section)))
    return {str(entry.get("name")): entry for entry in listed}


def _file_id(resource: Resource) -> str:
    return f"{resource.package_name}://{resource.original_file_path}"


def _entry_name(resource: Resource) -> str:
    return resource.source_name if isinstance(resource, Source) else resource.name


def _is_generic_test(resource: Resource) -> bool:
    return isinstance(resource, DataTest) and resource.test_metadata is not None


class Affected:
    def __init__(self, snapshot: Manifest) -> None:
        self._snapshot = snapshot
        self._ids: set[str] = set()
        self._seen: set[tuple[Any, ...]] = set()
        self._pending: list[tuple[Any, ...]] = []
        self._yaml: dict[str, dict[str, Any]] = {}

    def ids(self) -> list[str]:
        while self._pending:
            step, *arguments = self._pending.pop()
            step(self, *arguments)
        return sorted(self._ids)

    def _then(self, *step: Callable[..., None] | str) -> None:
        if step not in self._seen:
            self._seen.add(step)
            self._pending.append(step)

    def _file(self, file_id: str) -> _core.Record:
        return self._snapshot._native.record("files", file_id)

    def _resources(self, ids: Iterable[str]) -> list[Resource]:
        snapshot = self._snapshot
        found = (
            snapshot.get(key) or next(iter(snapshot.disabled.get(key, ())), None) for key in ids
        )
        return [resource for resource in found if resource is not None]

    def _listed(self, file_id: str, *keys: str) -> list[Resource]:
        return self._resources(
            key for name in keys for key in as_strings(self._file(file_id).get(name))
        )

    def _schema_file(self, file_id: str) -> dict[str, Any]:
        """A YAML file's record, with its resources by section and entry."""
        if file_id not in self._yaml:
            record = as_dict(self._file(file_id).value())
            lists = [*SECTIONS.values(), "ndp"]
            ids = [key for name in lists for key in as_strings(record.get(name))]
            by_entry: dict[tuple[str | None, str], list[Resource]] = {}
            for resource in self._resources([*ids, *as_dict(record.get("mcp")).values()]):
                entry = SECTIONS.get(resource.resource_type), _entry_name(resource)
                by_entry.setdefault(entry, []).append(resource)
            tests = as_dict(record.get("data_tests", record.get("tests")))
            self._yaml[file_id] = record | {"by_entry": by_entry, "tests": tests}
        return self._yaml[file_id]

    def saved_yaml(self, file_id: str) -> Any:
        return self._file(file_id).get("dfy")

    # What can happen to a file.

    def edited(self, file_id: str, *, is_deleted: bool = False) -> None:
        """For any file but a YAML one."""
        kind = self._file(file_id).get("parse_file_type")
        if kind in ("macro", "generic_test"):
            self._then(Affected._macro_file, file_id)
            for macro in self._listed(file_id, "macros"):
                self._macro_users(macro.unique_id)
        elif kind in ("docs", "fixture"):
            self._ids.update(as_strings(self._file(file_id).get("docs")))
            self._dependents(self._listed(file_id, "nodes", "unit_tests"))
        else:
            self._then(Affected._with_dependents if is_deleted else Affected._code_file, file_id)
            owner = self._snapshot._native.section("function_overload_owners").get(file_id)
            for function in self._resources(as_strings(owner)):
                self._then(Affected._code_file, _file_id(function))

    def yaml_edited(self, file_id: str, content: Any) -> None:
        """Only the entries that differ are parsed again. A deleted file has no content."""
        saved, package = self.saved_yaml(file_id), file_id.partition("://")[0]
        for section in SECTIONS.values():
            old, new = entries(saved, section), entries(content, section)
            for name in old.keys() | new.keys():
                if name in old and old[name] != new.get(name):
                    self._then(Affected._entry, file_id, section, name)
                elif name not in old:
                    kinds = (
                        kind for kind, its_section in SECTIONS.items() if its_section == section
                    )
                    patched = self._resources(f"{kind}.{package}.{name}" for kind in kinds)
                    self._ids.update(resource.unique_id for resource in patched)

    def env_changed(self, file_id: str, names: Collection[str]) -> None:
        used = self._file(file_id).get("env_vars")
        if any(name in names for name in as_strings(used)):
            self.edited(file_id)
        for section, by_entry in as_dict(used).items():
            for entry, entry_names in as_dict(by_entry).items():
                if any(name in names for name in as_strings(entry_names)):
                    self._then(Affected._entry, file_id, section, entry)

    # The steps.

    def _code_file(self, file_id: str) -> None:
        for node in self._listed(file_id, "nodes", "functions"):
            self._ids.add(node.unique_id)
            if node.patch_path and node.resource_type in SECTIONS:
                self._then(
                    Affected._entry, node.patch_path, SECTIONS[node.resource_type], node.name
                )

    def _with_dependents(self, file_id: str) -> None:
        self._then(Affected._code_file, file_id)
        for node in self._listed(file_id, "nodes"):
            self._then(Affected._children, node.unique_id)

    def _children(self, unique_id: str) -> None:
        self._dependents(self._resources(self._snapshot.child_map.get(unique_id, ())))

    def _dependents(self, resources: Iterable[Resource]) -> None:
        """dbt's `schedule_nodes_for_parsing`."""
        for resource in resources:
            kind, file_id = resource.resource_type, _file_id(resource)
            if isinstance(resource, Macro):
                self._then(Affected._macro_file, file_id)
            elif kind in CODE_TYPES:
                if not _is_generic_test(resource):
                    self._then(Affected._with_dependents, file_id)
            elif kind in SECTIONS and kind != "function":
                self._then(Affected._entry, file_id, SECTIONS[kind], _entry_name(resource))

    def _macro_file(self, file_id: str) -> None:
        self._ids.update(as_strings(self._file(file_id).get("macros")))

    def _macro_users(self, macro_id: str) -> None:
        for user in self._resources(self._snapshot.macro_users(macro_id)):
            if _is_generic_test(user):
                self._then(Affected._test_entry, _file_id(user), user.unique_id)
            elif isinstance(user, Macro) or user.resource_type in CODE_TYPES:
                self._dependents([user])

    def _test_entry(self, file_id: str, test_id: str) -> None:
        for section, by_entry in self._schema_file(file_id)["tests"].items():
            for name, ids in as_dict(by_entry).items():
                if test_id in as_strings(ids):
                    self._then(Affected._entry, file_id, section, name)

    def _entry(self, file_id: str, section: str, name: str) -> None:
        file = self._schema_file(file_id)
        self._ids.update(as_strings(as_dict(file["tests"].get(section)).get(name)))
        if section == "semantic_models":
            self._ids.update(as_strings(as_dict(file.get("metrics_from_measures")).get(name)))
        for resource in file["by_entry"].get((section, name), ()):
            self._ids.add(resource.unique_id)
            if section in ("sources", "metrics", "semantic_models", "saved_queries"):
                self._then(Affected._children, resource.unique_id)
            elif section == "macros":
                self._then(Affected._macro_file, _file_id(resource))
            elif section == "groups":
                self._dependents(self._snapshot.select(f"group:{name}", indirect_selection="empty"))
            elif isinstance(resource, Node) and resource.resource_type in CODE_TYPES:
                self._patched(resource, entries(file.get("dfy"), section).get(name, {}))

    def _patched(self, node: Node, entry: dict[str, Any]) -> None:
        self._ids.update(as_strings(self._file(_file_id(node)).get("nodes")))
        is_versioned = isinstance(node, Model) and node.version is not None
        if is_versioned or node._record.get("group") != entry.get("group"):
            self._then(Affected._children, node.unique_id)
        # A test of another node that refers to this one brings that node along.
        for child in self._resources(self._snapshot.child_map.get(node.unique_id, ())):
            if isinstance(child, DataTest) and child.attached_node and not is_versioned:
                for tested in self._resources([child.attached_node]):
                    self._then(Affected._code_file, _file_id(tested))
