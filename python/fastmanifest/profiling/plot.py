"""Draws a run: its timeline with the critical path, and its wall time against threads."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from fastmanifest._extras import require
from fastmanifest._text import duration, plain, shortened
from fastmanifest.errors import FastManifestError

if TYPE_CHECKING:
    from fastmanifest.artifacts import RunResults
    from fastmanifest.profiling.profile import Profile

CRITICAL, OTHER, LINE = "#c2410c", "#9db4c9", "#1e4e79"
# A bar is named if it is at least this share of the timeline's width.
NAMED_SHARE = 0.06
CHARACTERS_ACROSS = 130
MOST_OUTLINED = 400
FEWEST_LANES = 4


def draw(profile: Profile, path: str) -> None:
    if (run := profile.run_results) is None:
        raise FastManifestError("a plot needs run results")
    figure = require("matplotlib.figure", "plot").Figure(figsize=(13, 5.5), layout="constrained")
    timeline, scaling = figure.subplots(1, 2, width_ratios=[2.3, 1])
    threads = _draw_timeline(timeline, profile, run)
    _draw_scaling(scaling, profile, threads, run.elapsed_time)
    for axes in (timeline, scaling):
        axes.spines[["top", "right"]].set_visible(False)
    try:
        figure.savefig(path, dpi=130)
    except ValueError as error:
        raise FastManifestError(f"cannot write {path}: {error}") from None


def _draw_timeline(axes: Any, profile: Profile, run: RunResults) -> int:
    """Returns the number of threads that the run had."""
    table = run._native.tables()[0]
    columns = (
        table.cells(name) for name in ("unique_id", "thread_id", "started_at", "completed_at")
    )
    bars = [row for row in zip(*columns, strict=True) if None not in row and row[1] != "main"]
    path = profile.rows("critical_path")
    critical = {row["unique_id"] for row in path}
    origin = min((start for _, _, start, _ in bars), default=0)
    length = max((end for _, _, _, end in bars), default=0) - origin
    lanes = sorted(
        {lane for _, lane, _, _ in bars}, key=lambda lane: [*map(int, re.findall(r"\d+", lane))]
    )
    for row, lane in enumerate(lanes):
        own = [
            (key, start - origin, end - start)
            for key, its_lane, start, end in bars
            if its_lane == lane
        ]
        for colour in (OTHER, CRITICAL):
            spans = [
                (start, width)
                for key, start, width in own
                if (key in critical) == (colour == CRITICAL)
            ]
            # Among thousands of bars a white outline would hide them all.
            edge = {"edgecolor": "white"} if len(bars) <= MOST_OUTLINED else {"edgecolor": colour}
            axes.broken_barh(spans, (row - 0.38, 0.76), facecolor=colour, linewidth=0.6, **edge)
        # Bars overlap where runs were merged or workers share a name. Their names must not.
        named_until = 0
        for key, start, width in sorted(own, key=lambda bar: bar[1]):
            if length and width / length >= NAMED_SHARE and start + width / 2 >= named_until:
                named_until = start + width
                name = shortened(
                    plain(key.split(".", 2)[-1]), int(width / length * CHARACTERS_ACROSS)
                )
                ink = "white" if key in critical else "black"
                axes.text(
                    start + width / 2,
                    row,
                    name,
                    ha="center",
                    va="center",
                    size=8,
                    color=ink,
                    parse_math=False,
                )
    every = len(lanes) // 20 + 1
    axes.set_yticks(range(0, len(lanes), every), map(str, range(1, len(lanes) + 1, every)))
    axes.set_ylim(max(len(lanes), FEWEST_LANES) - 0.5, -0.5)
    total = duration(sum(row["execution_time"] for row in path))
    axes.set(xlabel="seconds from the first node", ylabel="thread", xlim=(0, length or 1))
    axes.set_title(
        f"{len(bars):,} nodes; in orange, the critical path of {len(path):,} ({total})", loc="left"
    )
    return len(lanes)


def _draw_scaling(axes: Any, profile: Profile, threads: int, elapsed: float | None) -> None:
    walls = {row["threads"]: row["wall_time"] for row in profile.rows("threads")}
    useful = profile.useful_threads
    axes.plot(list(walls), list(walls.values()), color=LINE, label="simulated")
    axes.plot(
        [useful], [walls[useful]], "D", color=LINE, label=f"{useful}: within 5% of the best shown"
    )
    if threads and elapsed:
        axes.plot([threads], [elapsed], "o", color=CRITICAL, label="this run")
    axes.set_xscale("log", base=2)
    ticks = [2**power for power in range(7)]
    axes.set_xticks(ticks, map(str, ticks))
    axes.set(xlabel="threads", ylabel="seconds")
    axes.set_ylim(bottom=0)
    axes.set_title("Wall time", loc="left")
    axes.legend(frameon=False)
