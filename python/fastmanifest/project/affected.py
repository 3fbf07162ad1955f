"""Which resources dbt parses again after some files change, after its `PartialParsing`.

dbt takes a resource out of the manifest when it first reaches it, and does not follow it a second
time, so the order of the rules matters. They lead into one another as far as the graph is deep:
each is a generator that yields the rules it calls, which keeps them off the call stack.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from fastmanifest import _core
from fastmanifest.project.layout import minor_version
from fastmanifest.project.schema_files import comparable, entries_of, owners_of_tests
from fastmanifest.resources import DataTest, Macro, Model, Resource, Source
from fastmanifest.resources._fields import as_dict, as_strings

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest

type Rule = Iterator[Rule]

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
        self._edited_yaml: dict[str, Any] = {}
        self._dropped: set[str] = set()
        # A new entry has its resource parsed again, but the rules can still reach that.
        self._newly_described: set[str] = set()
        self.stumbles: list[str] = []
        """The files at which dbt's partial parser raises, and falls back to a full parse."""

    @property
    def ids(self) -> set[str]:
        return self._dropped | self._newly_described

    def saved_yaml(self, file_id: str) -> Any:
        return comparable(self._file(file_id).get("dfy"))

    def edited(self, file_id: str, *, is_deleted: bool = False) -> None:
        """For any file but a YAML one."""
        _follow(self._edited(file_id, is_deleted))

    def yaml_edited(self, file_id: str, content: Any) -> None:
        """Only the entries that differ are parsed again. A deleted file has no content."""
        saved, package = self.saved_yaml(file_id), file_id.partition("://")[0]
        entries = {section: entries_of(content, section) for section in SECTIONS.values()}
        for kind, section in SECTIONS.items():
            old, new = entries_of(saved, section), entries[section]
            for name in sorted(old, key=lambda name: (name not in new, name)):
                if old[name] != new.get(name):
                    _follow(self._edited_entry(file_id, section, name, new.get(name)))
            for name in sorted(new.keys() - old.keys()):
                _follow(self._added_entry(f"{kind}.{package}.{name}", section, new[name]))
        if content is not None:
            self._edited_yaml[file_id] = entries

    def env_changed(self, file_id: str, names: Collection[str]) -> None:
        used = self._file(file_id).get("env_vars")
        if any(name in names for name in as_strings(used)):
            self.edited(file_id)
        for section, by_entry in as_dict(used).items():
            for entry, entry_names in as_dict(by_entry).items():
                if any(name in names for name in as_strings(entry_names)):
                    _follow(self._edited_entry(file_id, section, entry))

    def _file(self, file_id: str) -> _core.Record:
        return self._snapshot._native.record("files", file_id)

    def _resources(self, ids: Iterable[str]) -> Iterator[Resource]:
        """Those not reached yet, judged as each one's turn comes."""
        snapshot = self._snapshot
        for key in ids:
            if key not in self._dropped:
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
            entries = {name: entries_of(record.get("dfy"), name) for name in SECTIONS.values()}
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
                "test_owners": owners_of_tests(tests),
                "inline": inline,
            }
        return self._yaml[file_id]

    def _is_held(self, unique_id: str) -> bool:
        return unique_id in self._snapshot and unique_id not in self._dropped

    def _edited(self, file_id: str, is_deleted: bool) -> Rule:
        kind = self._file(file_id).get("parse_file_type")
        # dbt takes these out without asking whether they are still there.
        is_unguarded = kind == "fixture" or (kind == "function" and is_deleted)
        taken = self._listed(file_id, "unit_tests", "functions") if is_unguarded else []
        if not all(map(self._is_held, taken)):
            self.stumbles.append(file_id)
        if kind in ("macro", "generic_test"):
            # A macro that goes with a sibling's callers is not followed to its own.
            for unique_id in filter(self._is_held, self._listed(file_id, "macros")):
                self._dropped.add(unique_id)
                yield self._macro_users(unique_id)
        elif kind in ("docs", "fixture"):
            self._dropped.update(self._listed(file_id, "docs"))
            yield self._dependents(self._listed(file_id, "nodes", "unit_tests"))
        elif kind == "osi":
            defined = (*self._snapshot.semantic_models.values(), *self._snapshot.metrics.values())
            self._dropped.update(r.unique_id for r in defined if _file_id(r) == file_id)
        else:
            yield self._code_file(file_id)
            if is_deleted:
                yield from map(self._children, self._listed(file_id, "nodes"))
            owner = self._snapshot._native.section("function_overload_owners").get(file_id)
            yield from (self._code_file(_file_id(r)) for r in self._resources(as_strings(owner)))

    def _code_file(self, file_id: str, *, with_children: bool = False) -> Rule:
        for node in self._resources(self._listed(file_id, "nodes", "functions")):
            self._dropped.add(node.unique_id)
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
                self._dropped.update(self._listed(file_id, "macros"))
            elif kind in CODE_TYPES:
                if not _is_generic_test(resource):
                    yield self._code_file(file_id, with_children=True)
            elif kind in SECTIONS and kind != "function":
                yield self._entry(file_id, SECTIONS[kind], _entry_name(resource))

    def _macro_users(self, macro_id: str) -> Rule:
        for user in self._resources(self._snapshot._graph.macro_users(macro_id) or ()):
            if _is_generic_test(user):
                owners = self._schema_file(_file_id(user))["test_owners"].get(user.unique_id, ())
                for section, name in owners:
                    follow = self._edited_entry if section == "sources" else self._entry
                    yield follow(_file_id(user), section, name)
            elif isinstance(user, Macro) or user.resource_type in CODE_TYPES:
                yield self._dependents([user.unique_id])

    def _added_entry(self, unique_id: str, section: str, entry: dict[str, Any]) -> Rule:
        for resource in self._resources([unique_id]):
            self._newly_described.add(unique_id)
            if isinstance(resource, Model) and entry.get("versions"):
                self._dropped.add(unique_id)
                yield self._children(unique_id)
                yield self._tested_with(unique_id)
        yield self._overridden(section, entry)

    def _edited_entry(self, file_id: str, section: str, name: str, entry: Any = None) -> Rule:
        """`entry` is the new content, if there is any."""
        file = self._schema_file(file_id)
        entry = entry or file["entries"].get(section, {}).get(name, {})
        if section == "snapshots" and "relation" in entry:
            self._dropped.update(file["by_entry"].get((section, name), ()))
        yield self._overridden(section, entry)
        yield self._entry(file_id, section, name, entry)

    def _entry(self, file_id: str, section: str, name: str, entry: Any = None) -> Rule:
        file = self._schema_file(file_id)
        entries = self._edited_yaml.get(file_id, file["entries"])
        entry = entry or entries.get(section, {}).get(name, {})
        for resource in self._resources(file["by_entry"].get((section, name), ())):
            self._dropped.add(resource.unique_id)
            if section in ("sources", "metrics", "semantic_models", "saved_queries"):
                yield self._children(resource.unique_id)
            elif section == "macros":
                self._dropped.update(self._listed(_file_id(resource), "macros"))
            elif section == "groups":
                yield self._dependents(self._snapshot._native.in_group(name))
            elif resource.resource_type in CODE_TYPES:
                self._dropped.update(self._listed(_file_id(resource), "nodes"))
                is_versioned = isinstance(resource, Model) and resource.version is not None
                if (
                    is_versioned
                    or entry.get("versions")
                    or resource._record.get("group") != entry.get("group")
                ):
                    yield self._children(resource.unique_id)
        self._dropped.update(as_strings(as_dict(file["tests"].get(section)).get(name)))
        if section == "semantic_models":
            self._drop_generated_metrics(file, name)
        elif section == "models":
            yield self._inline_semantic_models(file, name)
        for kind in ("model", "seed", "snapshot"):
            if SECTIONS[kind] == section:
                yield self._tested_with(f"{kind}.{file.get('project_name')}.{name}")

    def _tested_with(self, unique_id: str) -> Rule:
        """A test of another node that refers to this one brings that node along."""
        for child in self._resources(self._snapshot.child_map.get(unique_id, ())):
            tested = child.attached_node if isinstance(child, DataTest) else None
            if tested and self._is_held(tested):
                file_id = _file_id(self._snapshot[tested])
                is_in_yaml = self._file(file_id).get("parse_file_type") == "schema"
                # Earlier releases do not take this step, so it cannot fail there.
                if is_in_yaml and minor_version(self._snapshot.metadata.dbt_version) >= (1, 10):
                    self.stumbles.append(file_id)
                yield self._code_file(file_id)

    def _overridden(self, section: str, entry: dict[str, Any]) -> Rule:
        """A source that `overrides` a package's has that one parsed again."""
        if section == "sources" and "overrides" in entry:
            prefix = f"source.{entry['overrides']}.{entry.get('name')}."
            yield self._dependents(key for key in self._snapshot.sources if key.startswith(prefix))

    def _inline_semantic_models(self, file: dict[str, Any], model: str) -> Rule:
        """Those that a model's own entry declares, as it may from dbt 1.12."""
        for resource in self._resources(file["inline"].get(f"ref('{model}')", ())):
            self._dropped.add(resource.unique_id)
            yield self._children(resource.unique_id)
            self._drop_generated_metrics(file, resource.name)

    def _drop_generated_metrics(self, file: dict[str, Any], semantic_model: str) -> None:
        self._dropped.update(
            as_strings(as_dict(file.get("metrics_from_measures")).get(semantic_model))
        )
        # dbt 1.7 and 1.8 have one list for the whole file.
        self._dropped.update(as_strings(file.get("generated_metrics")))


def _follow(rule: Rule) -> None:
    stack = [rule]
    while stack:
        if (called := next(stack[-1], None)) is None:
            stack.pop()
        else:
            stack.append(called)
