"""Immutable objects whose attributes are computed on first use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NoReturn, Self, TypeVar, overload

T = TypeVar("T")


class Frozen:
    # A subclass that has state of its own sets it through `vars(self)`.

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __deepcopy__(self, memo: object = None) -> Self:
        """Copying by way of pickling would load the manifest again."""
        return self

    __copy__ = __deepcopy__


class lazy(Generic[T]):
    """`functools.cached_property` without its lock, which Python 3.11 shares between all
    instances and which a forked child can inherit held. If threads race, the first value wins."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        return vars(instance).setdefault(self._name, self._compute(instance))
