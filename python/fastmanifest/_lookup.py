"""Finding a manifest's resources by id, by type and by name."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, ValuesView
from typing import TYPE_CHECKING, Any, Self, cast, overload

from fastmanifest import _core
from fastmanifest.errors import AmbiguousNameError, NotFoundError
from fastmanifest.resources import Model, Node, Resource, Seed, Snapshot, Source
from fastmanifest.resources.parts import Ref, Version
from fastmanifest.resources.types import CLASSES

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest

type _Search = Callable[[str | None], Iterator[Node]]
"""Gives the nodes that a call could mean in one package, or in any."""


def wrap(manifest: Manifest, unique_id: str, kind: str | None, record: _core.Record) -> Resource:
    """A type from a newer dbt is a plain `Node`."""
    return CLASSES.get(kind, Node)(record, manifest, unique_id)


def id_of(resource: object) -> Any:
    """Wherever an id is asked for, what has that id will do."""
    return getattr(resource, "unique_id", resource)


def find(manifest: Manifest, unique_id: object) -> Resource | None:
    if isinstance(unique_id, str) and (found := manifest._native.resource(unique_id)):
        return wrap(manifest, *found)
    return None


def each(manifest: Manifest, ids: Iterable[str]) -> Iterator[Any]:
    """The resources of ids that came from the core, and so need no check."""
    found = filter(None, map(manifest._native.resource, ids))
    return itertools.starmap(functools.partial(wrap, manifest), found)


def not_found(
    manifest: Manifest, unique_id: str, what: str, known: Callable[[], Iterable[str]]
) -> NotFoundError:
    if unique_id in manifest.disabled:
        return NotFoundError(unique_id, f"{unique_id!r} is disabled; see `Manifest.disabled`")
    return NotFoundError(unique_id, f"no {what} has the id {unique_id!r}", known)


class Resources[R: Resource](Mapping[str, R]):
    """A read-only mapping from unique id to resource, in the manifest's order."""

    def __init__(self, manifest: Manifest, kind: str | None) -> None:
        """No `kind` means every member of the graph."""
        self._manifest = manifest
        self._kind = kind

    def __getitem__(self, unique_id: str) -> R:
        if (resource := self.get(unique_id)) is None:
            raise not_found(self._manifest, unique_id, self._kind or "node", self.keys)
        return cast(R, resource)

    def get(self, key: str, default: Any = None) -> Any:
        resource = find(self._manifest, key)
        return resource if isinstance(resource, CLASSES.get(self._kind, Node)) else default

    def __contains__(self, resource: object) -> bool:
        return self.get(id_of(resource)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._manifest._native.ids(self._kind))

    def __len__(self) -> int:
        return self._manifest._native.count(self._kind)

    def values(self) -> ValuesView[R]:
        return _EachResource(self)

    def __repr__(self) -> str:
        return f"<{len(self)} resources of type {self._kind or 'node'}>"

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)


class _EachResource[R: Resource](ValuesView[R]):
    _mapping: Resources[R]

    def __iter__(self) -> Iterator[R]:
        return each(self._mapping._manifest, self._mapping)


class OfType[R: Resource]:
    """Declares one of a manifest's mappings."""

    def __init__(self, kind: str | None) -> None:
        self._kind = kind

    @overload
    def __get__(self, manifest: None, owner: type) -> Self: ...
    @overload
    def __get__(self, manifest: Manifest, owner: type) -> Resources[R]: ...
    def __get__(self, manifest: Manifest | None, owner: type) -> Any:
        return self if manifest is None else Resources(manifest, self._kind)


class Neighbours(Mapping[str, list[str]]):
    """`parent_map` or `child_map`. It holds no reference to the manifest that caches it, so that
    dropping the manifest frees its memory at once."""

    def __init__(self, manifest: Manifest, *, upward: bool) -> None:
        self._native, self._graph, self._upward = manifest._native, manifest._graph, upward

    def __getitem__(self, unique_id: str) -> list[str]:
        return self._graph.neighbours(unique_id, self._upward)

    def __contains__(self, node: object) -> bool:
        return isinstance(unique_id := id_of(node), str) and self._graph.has(unique_id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.ids(None))

    def __len__(self) -> int:
        return self._native.count(None)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class Disabled(Mapping[str, Sequence[Resource]]):
    def __init__(self, manifest: Manifest) -> None:
        self._manifest, self._records = manifest, manifest._disabled_records

    def __getitem__(self, unique_id: str) -> Sequence[Resource]:
        records = self._records[unique_id]
        return [wrap(self._manifest, unique_id, str(r.get("resource_type")), r) for r in records]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def __repr__(self) -> str:
        return f"<{len(self)} disabled resources>"


def ref(
    manifest: Manifest,
    name: str,
    package: str | None,
    version: Version | None,
    from_package: str | None,
) -> Model | Seed | Snapshot:
    def is_meant(node: Resource) -> bool:
        if isinstance(node, Model) and node.version is not None:
            return str(node.version) == str(version) if version else node.is_latest_version
        return isinstance(node, (Model, Seed, Snapshot)) and not version

    def search(package: str | None) -> Iterator[Node]:
        ids = manifest._native.named(package, "", name, str(version) if version else None)
        return filter(is_meant, each(manifest, ids))

    found = next(search(package), None) if package else _resolve(manifest, search, from_package)
    if found is not None:
        return cast("Model | Seed | Snapshot", found)
    # dbt keeps each version under such a name too.
    bare, _, suffix = name.rpartition(".v")
    if bare and suffix and not (version or name in manifest._disabled_ids):
        return ref(manifest, bare, package, suffix, from_package)

    def names() -> Iterator[str]:
        for nodes in (manifest.models, manifest.seeds, manifest.snapshots):
            yield from (unique_id.split(".", 2)[-1] for unique_id in nodes)

    wanted = f"{name}.v{version}" if version else name
    where = f" in package {package!r}" if package else ""
    problem = _absence(manifest, name, is_meant, f"model, seed or snapshot {wanted!r}{where}")
    raise NotFoundError(wanted, problem, names)


def source(manifest: Manifest, name: str, table: str, from_package: str | None) -> Source:
    def is_meant(node: Resource) -> bool:
        return isinstance(node, Source) and node.source_name == name

    def search(package: str | None) -> Iterator[Node]:
        return filter(is_meant, each(manifest, manifest._native.named(package, name, table, None)))

    found = _resolve(manifest, search, from_package)
    if found is None:
        wanted = f"{name}.{table}"
        problem = _absence(manifest, table, is_meant, f"source {wanted!r}")
        raise NotFoundError(
            wanted, problem, lambda: (s.split(".", 2)[-1] for s in manifest.sources)
        )
    return cast(Source, found)


def _resolve(manifest: Manifest, search: _Search, from_package: str | None) -> Node | None:
    """Searches the packages in the order of dbt's `resolve_ref`."""
    root = manifest.root_package
    roots = next(search(root), None) if root else None
    own = next(search(from_package), None) if from_package and from_package != root else None
    if roots and own and _package_prefers(manifest, own, roots):
        return own
    if roots or own:
        return roots or own
    if len(nodes := list(search(None))) > 1:
        raise AmbiguousNameError(nodes[0].name, sorted(node.unique_id for node in nodes))
    return next(iter(nodes), None)


def _package_prefers(manifest: Manifest, own: Node, roots: Node) -> bool:
    """A project flag puts a package's own node before the root's. The manifest does not hold the
    flag, but shows what the package's calls resolved to."""
    only_own = {*manifest.children(own.unique_id)} - {*manifest.children(roots.unique_id)}
    users = (manifest.nodes[key] for key in only_own)
    return any(
        isinstance(own, Source) or Ref(own.name) in user.refs
        for user in users
        if user.package_name == own.package_name
    )


def _absence(manifest: Manifest, name: str, is_meant: Callable[[Resource], bool], what: str) -> str:
    ids = manifest._disabled_ids.get(name, ())
    is_disabled = any(is_meant(node) for key in ids for node in manifest.disabled[key])
    return f"the {what} is disabled" if is_disabled else f"there is no {what}"
