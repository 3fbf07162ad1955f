"""What changed between two manifests, and why."""

from __future__ import annotations

import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fastmanifest import _core, _lookup
from fastmanifest._frozen import Frozen
from fastmanifest._text import indented, plain
from fastmanifest.resources import Resource
from fastmanifest.tables import to_pyarrow

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.manifest import Manifest

type Change = Literal["added", "removed", "modified"]
LONGEST_SHOWN = 200


class BreakingChange(NamedTuple):
    """A change that can break whoever relies on a model's contract."""

    unique_id: str
    kind: str
    """Such as `column_removed`, `column_type_changed` or `model_removed`."""
    message: str
    is_error: bool
    """dbt stops on it if the model is versioned, and otherwise warns."""


class Reason(NamedTuple):
    change: Change
    counted: bool
    """Whether it makes the resource `state:modified`."""
    aspect: str
    """The `state:modified.*` sub-selector that sees it, or `other`."""
    field: str
    old: Any
    new: Any
    """The values, or None where the field is absent. For a macro they are its SQL."""
    note: str | None
    """Says, for one, that only whitespace or line endings differ."""
    macro_chain: list[str]
    """From a macro that the resource calls to the one that changed."""

    @property
    def _has_diff(self) -> bool:
        if not (isinstance(self.old, str) and isinstance(self.new, str)):
            return False
        is_code = self.field in ("raw_code", "macro_sql") or bool(self.macro_chain)
        return is_code or "\n" in self.old + self.new

    @property
    def diff(self) -> str | None:
        """A unified diff, for code and for any other text of several lines."""
        if not self._has_diff:
            return None
        old, new = (text.replace("\r\n", "\n") for text in (self.old, self.new))
        return _core.unified_diff(f"{old}\n", f"{new}\n").removesuffix("\n")

    @property
    def summary(self) -> str:
        """One line, without the diff."""
        if not self.field:
            text: str = self.change
        elif self.macro_chain:
            text = f"macro changed: {' -> '.join(self.macro_chain)}"
        elif self._has_diff:
            text = f"{self.field} changed"
        else:
            text = f"{self.field}: {_shown(self.old)} -> {_shown(self.new)}"
        return plain(f"{text} ({self.note})" if self.note else text)

    def __str__(self) -> str:
        suffix = "" if self.counted or self.change == "removed" else " [not counted by dbt]"
        return "\n".join([self.summary + suffix, *indented(self.diff or "")])


def _shown(value: Any) -> str:
    text = "(none)" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}..."


class Explanation(list[Reason]):
    """The reasons for one resource, counted ones first. Print it to read them."""

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class Diff(Frozen):
    """What `Manifest.diff` returns. Lists of ids are sorted. It is true if anything was added,
    removed or modified."""

    new: Manifest
    old: Manifest
    _unrendered: bool | None
    _native: _core.Diff

    def __init__(self, new: Manifest, old: Manifest, unrendered: bool | None = None) -> None:
        native = _core.Diff(new._native, old._native, unrendered)
        vars(self).update(new=new, old=old, _unrendered=unrendered, _native=native)

    def __reduce__(self) -> tuple[Any, ...]:
        return Diff, (self.new, self.old, self._unrendered)

    def __bool__(self) -> bool:
        return bool(self.modified or self.added or self.removed)

    def __repr__(self) -> str:
        return f"<Diff: {self.summary}>"

    @property
    def summary(self) -> str:
        return (
            f"{len(self.added)} added, {len(self.removed)} removed, {len(self.modified)} modified"
        )

    @property
    def added(self) -> list[str]:
        """What `state:new` selects, and new hooks, which `dbt ls` never lists."""
        return self._native.added()

    @property
    def removed(self) -> list[str]:
        """What was deleted or disabled."""
        return self._native.removed()

    @property
    def modified(self) -> list[str]:
        """What `state:modified` selects among what both manifests have, and edited hooks."""
        return self._native.modified()

    @property
    def uncounted(self) -> list[str]:
        """The resources with an edit that dbt passes over, such as a tag or a description, and
        the added ones that it does not count as modified, such as sources."""
        return self._native.uncounted()

    @property
    def changed_macros(self) -> list[str]:
        """The macros that are new, gone or different, whether or not anything uses them."""
        return self._native.changed_macros()

    @property
    def breaking_changes(self) -> list[BreakingChange]:
        return [BreakingChange(*change) for change in self._native.breaking_changes()]

    @cached_property
    def table(self) -> pa.Table:
        """A row for each reason of each resource."""
        return to_pyarrow(self._native.table())

    def _id(self, resource: str | Resource) -> str:
        unique_id: str = _lookup.id_of(resource)
        if unique_id not in self.new and unique_id not in self.old:
            raise _lookup.not_found(self.new, unique_id, "resource", self.new.nodes.keys)
        return unique_id

    @cached_property
    def _macro_reasons(self) -> dict[str, Reason]:
        def reason(unique_id: str) -> Reason:
            macros = (side.macros.get(unique_id) for side in (self.old, self.new))
            old, new = (macro and macro.macro_sql for macro in macros)
            change: Change = "added" if old is None else "removed" if new is None else "modified"
            return Reason(change, True, "macros", "macro_sql", old, new, None, [])

        return {unique_id: reason(unique_id) for unique_id in self.changed_macros}

    def explain(self, resource: str | Resource) -> Explanation:
        """Why a resource or a macro is in the diff. It is empty for one that is not."""
        unique_id, reasons = self._id(resource), Explanation()
        if unique_id in self._macro_reasons:
            return Explanation([self._macro_reasons[unique_id]])
        for change, counted, aspect, field, *values, note, chain in self._native.reasons(unique_id):
            old, new = (json.loads(text) if text else None for text in values)
            if chain:
                old, new = self._macro_reasons[chain[-1]].old, self._macro_reasons[chain[-1]].new
            reasons.append(Reason(change, counted, aspect, field, old, new, note, chain))
        return reasons

    def downstream(self, resource: str | Resource | None = None) -> list[str]:
        """What depends on a resource, even a removed one; by default on anything in the diff."""
        return self._native.downstream(None if resource is None else self._id(resource))

    def to_dict(self) -> dict[str, Any]:
        from fastmanifest import _diff_report

        return _diff_report.as_dict(self)

    def to_text(self) -> str:
        from fastmanifest import _diff_report

        return _diff_report.as_text(self)

    def to_markdown(self, max_length: int = 60_000) -> str:
        """For a pull request. Details are left out to stay within `max_length` characters."""
        from fastmanifest import _diff_report

        return _diff_report.as_markdown(self, max_length)
