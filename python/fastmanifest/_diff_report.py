"""A diff as text, as Markdown and as plain data."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from fastmanifest._text import indented, plain

if TYPE_CHECKING:
    from fastmanifest.diff import Diff, Reason

COUNTED_FIRST = 2048


def _sections(diff: Diff) -> list[tuple[str, list[str], bool]]:
    """Each title with its ids, and whether it shows the reasons that dbt counts."""
    sections = [("Added", diff.added, True), ("Removed", diff.removed, False)]
    sections += [("Modified", diff.modified, True), ("Not counted by dbt", diff.uncounted, False)]
    return [section for section in sections if section[1]]


def _downstream_counts(diff: Diff, ids: list[str]) -> Iterator[int]:
    """A few first, because a report may be cut short."""
    for part in (ids[:COUNTED_FIRST], ids[COUNTED_FIRST:]):
        yield from diff._native.downstream_counts(part)


def _entries(
    diff: Diff, title: str, ids: list[str], counted: bool
) -> Iterator[tuple[str, str, list[Reason]]]:
    """Each id with a remark on what is downstream of it, and its reasons."""
    is_apart = title.startswith("Not")
    counts = [0] * len(ids) if is_apart else _downstream_counts(diff, ids)
    for unique_id, count in zip(ids, counts, strict=True):
        reasons = [r for r in diff.explain(unique_id) if r.counted == counted]
        telling = [reason for reason in reasons if reason.field or reason.note or is_apart]
        yield unique_id, f" ({count:,} downstream)" if count else "", telling


def _code(reason: Reason, shown_macros: set[str]) -> str:
    """A macro's diff is shown once, not under each of its users."""
    if reason.macro_chain:
        if reason.macro_chain[-1] in shown_macros:
            return ""
        shown_macros.add(reason.macro_chain[-1])
    return reason.diff or ""


def as_text(diff: Diff) -> str:
    lines = [diff.summary]
    if diff.breaking_changes:
        lines += ["", "Breaking contract changes"]
        for change in diff.breaking_changes:
            severity = "error" if change.is_error else "warning"
            lines.append(plain(f"  {severity}: {change.unique_id}: {change.message}"))
    shown_macros: set[str] = set()
    for title, ids, counted in _sections(diff):
        lines += ["", title]
        for unique_id, remark, reasons in _entries(diff, title, ids, counted):
            lines.append(f"  {plain(unique_id)}{remark}")
            for reason in reasons:
                lines += [f"    {reason.summary}", *indented(_code(reason, shown_macros), " " * 6)]
    return "\n".join(lines)


def _fence(text: str, shortest: int) -> str:
    """More backticks than `text` has in a row, so that it cannot end its own code span."""
    return "`" * max(shortest, 1 + max(map(len, re.findall("`+", text)), default=0))


def _span(text: str) -> str:
    line = plain(text)
    padding = " " if "`" in line else ""
    return f"{_fence(line, 1)}{padding}{line}{padding}{_fence(line, 1)}"


def _markdown_blocks(diff: Diff) -> Iterator[str]:
    if diff.breaking_changes:
        yield "\n#### Breaking contract changes\n"
        for change in diff.breaking_changes:
            severity = "**Error**" if change.is_error else "Warning"
            yield f"- {severity}: {_span(change.unique_id)}: {_span(change.message)}"
    shown_macros: set[str] = set()
    for title, ids, counted in _sections(diff):
        yield f"\n#### {title}\n"
        for unique_id, remark, reasons in _entries(diff, title, ids, counted):
            yield f"- {_span(unique_id)}{remark}"
            for reason in reasons:
                yield f"  - {_span(reason.summary)}"
                if code := _code(reason, shown_macros):
                    fence = _fence(code, 3)
                    yield "\n".join(indented(f"{fence}diff\n{code}\n{fence}", " " * 4))


def as_markdown(diff: Diff, max_length: int) -> str:
    ending = "\n_Cut short. Run `fastmanifest diff` for the rest._"
    blocks = [f"### dbt changes: {diff.summary}"]
    room = max_length - len(blocks[0]) - len(ending) - 1
    for block in _markdown_blocks(diff):
        if (room := room - len(block) - 1) < 0:
            return "\n".join([*blocks, ending])
        blocks.append(block)
    return "\n".join(blocks)


def _reason_as_dict(reason: Reason) -> dict[str, Any]:
    """A macro's SQL and diff stand once, under its own id."""
    told = reason._replace(old=None, new=None) if reason.macro_chain else reason
    return told._asdict() | {"diff": told.diff}


def as_dict(diff: Diff) -> dict[str, Any]:
    lists = ("added", "removed", "modified", "uncounted")
    report = {name: getattr(diff, name) for name in lists}
    ids = sorted({*diff.changed_macros}.union(*report.values()))
    return report | {
        "changed_macros": diff.changed_macros,
        "breaking_changes": [change._asdict() for change in diff.breaking_changes],
        "downstream": diff.downstream(),
        "reasons": {key: list(map(_reason_as_dict, diff.explain(key))) for key in ids},
    }
