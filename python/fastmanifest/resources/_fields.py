"""Typed attributes over a record that is decoded only where it is touched.

A list or a dict is decoded afresh each time, so changing it never changes the manifest. A field
that is missing, null or of an unexpected type gives its default, and stays in `to_dict()`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, overload

from fastmanifest import _core
from fastmanifest._frozen import Frozen


class View(Frozen, _core.View):
    def to_dict(self) -> dict[str, Any]:
        """The whole record, exactly as dbt wrote it."""
        return as_dict(self._record.value())

    def to_json(self) -> str:
        """The whole record on one line, as dbt would write it."""
        return self._record.to_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_dict() == other.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), self.to_json(), self._owner, self._key)

    def __repr__(self) -> str:
        shown = {key: value for key, value in self.to_dict().items() if value or value is False}
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in shown.items())})"


def _restore[V: "View"](kind: type[V], text: str, owner: Any, key: str | None) -> V:
    """A record always lies in a document, so it gets one of its own."""
    from fastmanifest.manifest import load

    document = load(f'{{"nodes": {{}}, "record": {text}}}'.encode(), tables=False)
    return kind(document._native.section("record"), owner, key)


class Field[T]:
    """Reads the first of `keys` that is not null; by default the attribute's own name.

    A key with a dot looks inside an object. A value of type `kind` is given as it is, and any
    other goes through `convert`.
    """

    def __init__(self, convert: Callable[[Any], T], *keys: str, kind: type | None = None) -> None:
        self._convert, self._keys, self._kind = convert, keys, kind

    def __set_name__(self, owner: type, name: str) -> None:
        setattr(owner, name, _core.Field(self._keys or [name], self._kind, self._convert))

    if TYPE_CHECKING:

        @overload
        def __get__(self, view: None, owner: type) -> Self: ...
        @overload
        def __get__(self, view: View, owner: type) -> T: ...
        def __get__(self, view: View | None, owner: type) -> Any: ...


def as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str | None:
    return value if isinstance(value, str) else None


def as_strings(value: Any) -> list[str]:
    """dbt accepts a lone string for most lists of strings."""
    return [value] if isinstance(value, str) else [v for v in as_list(value) if isinstance(v, str)]


def text(*keys: str, default: str = "") -> Field[str]:
    return Field(lambda _: default, *keys, kind=str)


def optional[T](kind: type[T], *keys: str) -> Field[T | None]:
    return Field(lambda _: None, *keys, kind=kind)


def flag(*keys: str, default: bool) -> Field[bool]:
    return Field(lambda _: default, *keys, kind=bool)


def strings(*keys: str) -> Field[list[str]]:
    return Field(as_strings, *keys)


def mapping(*keys: str) -> Field[dict[str, Any]]:
    return Field(as_dict, *keys, kind=dict)


def mappings(*keys: str) -> Field[list[dict[str, Any]]]:
    return Field(lambda value: [item for item in as_list(value) if isinstance(item, dict)], *keys)


def anything(*keys: str) -> Field[Any]:
    return Field(lambda value: value, *keys)


class Nested[V: "View"]:
    """A view of the object under the attribute's name. A missing one has all its defaults."""

    def __init__(self, view: type[V]) -> None:
        self._view = view

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    @overload
    def __get__(self, view: None, owner: type) -> Self: ...
    @overload
    def __get__(self, view: View, owner: type) -> V: ...
    def __get__(self, view: View | None, owner: type) -> Any:
        return self if view is None else self._view(view._record.child(self._key))
