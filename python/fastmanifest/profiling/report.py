"""A profile as a report for a terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fastmanifest._text import aligned, byte_size, duration, plain, shortened

if TYPE_CHECKING:
    from fastmanifest.artifacts import RunResults
    from fastmanifest.profiling.profile import Profile

BAR_WIDTH = 24
LONGEST_LABEL = 56
COMPILING = ("compile", "generate")
SHOWN_THREADS = (1, 2, 4, 8, 16, 32, 64)


def _count(number: float) -> str:
    return f"{number:,}"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


class _Report:
    def __init__(self, profile: Profile, top: int, bar: str) -> None:
        self._profile, self._top, self._bar = profile, top, bar

    def _chart(
        self, title: str, rows: Sequence[tuple[str, float]], show: Callable[[float], str]
    ) -> list[str]:
        longest = max((value for _, value in rows), default=0) or 1
        cells = [
            (
                shortened(label, LONGEST_LABEL),
                show(value),
                self._bar * round(value / longest * BAR_WIDTH),
            )
            for label, value in rows
        ]
        return ["", title, *aligned(cells, "<><")] if rows else []

    def _ranking(
        self, title: str, table: str, label: str, value: str, show: Callable[[float], str]
    ) -> list[str]:
        rows = self._profile.rows(table, self._top)
        return self._chart(title, [(label.format(**row), row[value]) for row in rows], show)

    def sizes(self) -> Iterator[str]:
        yield from self._ranking("Bytes by section", "sections", "{section}", "bytes", byte_size)
        yield from self._ranking(
            "Bytes by package", "packages", "{package_name}", "bytes", byte_size
        )
        yield from self._ranking(
            "Bytes by field", "fields", "{section}.{field}", "bytes", byte_size
        )

    def graph(self) -> Iterator[str]:
        profile = self._profile
        if profile.manifest.nodes and not profile.depth:
            yield "\nThe graph has a cycle, so it has no levels."
        widths = [row["nodes"] for row in profile.rows("levels")]
        step = -(-len(widths) // (2 * self._top)) or 1
        groups = [(at, widths[at : at + step]) for at in range(0, len(widths), step)]
        levels = [
            (f"{at}-{at + len(group) - 1}" if len(group) > 1 else str(at), sum(group))
            for at, group in groups
        ]
        yield from self._chart(f"Nodes by level ({profile.depth:,} levels)", levels, _count)
        rankings = {
            "fan_in": "Most parents",
            "fan_out": "Most children",
            "descendants": "Most descendants",
        }
        for table, title in rankings.items():
            yield from self._ranking(title, table, "{unique_id}", "count", _count)
        unused = profile.rows("unused")
        for kind, title in (
            ("source", "Sources that nothing selects from"),
            ("macro", "Macros that nothing in the manifest uses"),
        ):
            if ids := [row["unique_id"] for row in unused if row["resource_type"] == kind]:
                yield from [
                    "",
                    f"{title} ({len(ids):,})",
                    *(f"  {plain(key)}" for key in ids[: self._top]),
                ]

    def coverage(self) -> Iterator[str]:
        def cells(row: dict[str, Any]) -> list[str]:
            name = ": ".join(filter(None, [row["package_name"], row["folder"]]))
            shown = [shortened(name, LONGEST_LABEL)]
            for unit in ("models", "columns"):
                shown += [
                    _count(row[unit]),
                    *(_share(row[f"{how}_{unit}"], row[unit]) for how in ("described", "tested")),
                ]
            return shown

        header = ["", "models", "described", "tested", "columns", "described", "tested"]
        for grouping in ("package", "folder"):
            if rows := self._profile.rows(f"coverage_by_{grouping}", self._top):
                yield from [
                    "",
                    f"Coverage by {grouping}",
                    *aligned([header, *map(cells, rows)], "<>>>>>>"),
                ]

    def timing(self, run: RunResults) -> Iterator[str]:
        profile = self._profile
        if command := run.command:
            remark = ", which only compiles" if command in COMPILING else ""
            yield f"\nThe times are those of the command {plain(command)!r}{remark}."
        yield from self._ranking(
            "Slowest nodes", "slowest", "{unique_id}", "execution_time", duration
        )
        path = [(row["unique_id"], row["execution_time"]) for row in profile.rows("critical_path")]
        title = f"Critical path ({len(path):,} nodes, {duration(sum(time for _, time in path))})"
        slowest = set(sorted(path, key=lambda step: -step[1])[: self._top])
        title += f", its {self._top} slowest in order" if len(path) > self._top else ""
        yield from self._chart(title, [step for step in path if step in slowest], duration)
        useful = profile.useful_threads
        walls = {row["threads"]: row["wall_time"] for row in profile.rows("threads")}
        verdict = f"{useful} come within 5% of the best up to {max(walls)}"
        shown = [(str(n), wall) for n, wall in walls.items() if n in (*SHOWN_THREADS, useful)]
        yield from self._chart(f"Simulated wall time by threads ({verdict})", shown, duration)
        if "slower" in profile._tables:
            slower = self._ranking(
                "Slower than in the baseline, by", "slower", "{unique_id}", "slower_by", duration
            )
            yield from slower or ["", "Nothing is slower than in the baseline."]


def report(profile: Profile, top: int, bar: str) -> str:
    if top < 1:
        raise ValueError(f"top must be at least 1, not {top}")
    manifest, parts = profile.manifest, _Report(profile, top, bar)
    name = manifest.root_package or "manifest"
    heading = f"{name}: {len(manifest.nodes):,} nodes, {byte_size(manifest.size)}"
    timing = parts.timing(profile.run_results) if profile.run_results else ()
    return "\n".join([plain(heading), *parts.sizes(), *parts.graph(), *parts.coverage(), *timing])
