"""Immutable objects. A `cached_property` still works on them."""

from typing import NoReturn, Self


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
