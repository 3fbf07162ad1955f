"""Draws the README's chart from the load benchmark's timings."""

from matplotlib import rc_context
from matplotlib.figure import Figure

from harness import ROOT

OURS, THEIRS = "#1f6fb2", "#b9bec4"


def draw(rows):
    """Each row is a label, our timing and the peer's."""
    figure = Figure(figsize=(9, 0.7 * len(rows) + 1), layout="constrained")
    time, memory = figure.subplots(1, 2, sharey=True)
    for axes, title, unit, value in (
        (time, "File to Arrow tables", "ms", lambda timing: timing.seconds * 1e3),
        (memory, "Peak memory", "MB", lambda timing: timing.peak_mb),
    ):
        for side, name, colour in ((1, "fastmanifest", OURS), (2, "msgspec + pyarrow", THEIRS)):
            places = [number + (side - 1.5) * 0.38 for number in range(len(rows))]
            values = [value(row[side]) for row in rows]
            bars = axes.barh(places, values, 0.36, color=colour, label=name)
            axes.bar_label(bars, fmt=f"{{:,.0f}} {unit}", padding=3)
        axes.set_title(title, loc="left")
        axes.set_xticks([])
        axes.margins(x=0.2)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    time.set_yticks(range(len(rows)), [label for label, _, _ in rows])
    time.invert_yaxis()
    time.legend(frameon=False, loc="upper right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "load"}):
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(ROOT / "docs/load.svg", metadata=metadata)
