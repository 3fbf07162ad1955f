"""The exceptions that fastmanifest raises."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any


class FastManifestError(Exception):
    """The base of every fastmanifest error."""


class InputError(FastManifestError):
    """An input was refused. `file`, `offset` and `record` say where, if that is known."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        offset: int | None = None,
        record: str | None = None,
    ) -> None:
        super().__init__(message)
        self.file = file
        self.offset = offset
        self.record = record


class ParseError(InputError):
    """The input is not a whole, well-formed dbt artifact of the expected kind."""


class LimitError(InputError):
    """The input is past one of the limits in docs/limits.md."""


class SelectionError(FastManifestError):
    """dbt would refuse this selection too. `term` is the offending part."""

    def __init__(self, message: str, term: str | None = None) -> None:
        super().__init__(message)
        self.term = term


class CycleError(FastManifestError):
    """The nodes have no order. `cycle` lists ids in a ring, each a parent of the next."""

    def __init__(self, message: str, cycle: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.cycle = list(cycle)


class ContractError(FastManifestError):
    """dbt would stop, because the contracts of the versioned models in `unique_ids` are broken."""

    def __init__(self, message: str, unique_ids: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.unique_ids = list(unique_ids)


class NotFoundError(FastManifestError, KeyError):
    """A look-up missed. Near names are worked out only if the message is read."""

    def __init__(
        self, key: object, problem: str, known: Callable[[], Iterable[str]] = tuple
    ) -> None:
        super().__init__(key)
        self._problem = problem
        self._known = known

    @property
    def suggestions(self) -> list[str]:
        import difflib

        # Ids share long beginnings, which would make them all look alike.
        def ending(name: str) -> str:
            return (name.split(".", 2)[2] if name.count(".") > 1 else name).casefold()

        wanted = ending(str(self.args[0]))
        by_ending: dict[str, list[str]] = {}
        for name in self._known():
            by_ending.setdefault(ending(name), []).append(name)
        alike = [name for name in by_ending if abs(len(name) - len(wanted)) <= 2 + len(wanted) // 4]
        near = difflib.get_close_matches(wanted, alike, cutoff=0.7)
        return [name for match in near for name in by_ending[match]][:3]

    def __str__(self) -> str:
        near = " or ".join(map(repr, self.suggestions))
        return f"{self._problem}; did you mean {near}?" if near else self._problem

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.args[0], str(self))


class AmbiguousNameError(FastManifestError, KeyError):
    """A name fits several resources, whose ids are in `candidates`."""

    def __init__(self, name: str, candidates: list[str]) -> None:
        super().__init__(name, candidates)
        self.candidates = candidates

    def __str__(self) -> str:
        return f"{self.args[0]!r} is ambiguous: {', '.join(map(repr, self.candidates))}"


class RelationError(FastManifestError, ValueError):
    """A relation's name is invalid, or already taken."""


class ApproximateMatchError(RelationError):
    """A name matches a relation only once case and quotes are set aside."""


class InvocationWarning(UserWarning):
    """An artifact comes from another invocation of dbt than the manifest it is used with."""


class MissingExtraError(FastManifestError, ImportError):
    """A feature needs a package that one of the optional extras installs."""
