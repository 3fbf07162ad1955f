"""Draws a selection as a terminal tree, Mermaid or DOT. Names are escaped for each."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from fastmanifest._text import plain

if TYPE_CHECKING:
    from fastmanifest.selection import Selection

# A deeper branch goes on as a tree of its own, so that the output stays linear in size.
DEEPEST = 20
MERMAID_SHAPES = {"source": '[("{}")]', "seed": '[("{}")]', "model": '["{}"]', "snapshot": '["{}"]'}
DOT_SHAPES = {"source": "cylinder", "seed": "cylinder", "model": "box", "snapshot": "box"}


def _kind(unique_id: str) -> str:
    return unique_id.partition(".")[0]


def _labels(selection: Selection) -> dict[str, str]:
    """Each node's name, or its id where names are shared."""
    names = dict(zip(selection.unique_ids, selection.lines("name"), strict=True))
    uses = Counter(names.values())
    return {key: plain(name if name and uses[name] == 1 else key) for key, name in names.items()}


def tree(selection: Selection) -> str:
    labels = _labels(selection)
    children: dict[str, list[str]] = defaultdict(list)
    edges = selection.edges
    for parent, child in edges:
        children[parent].append(child)
    has_parent = {child for _, child in edges}
    # After the true roots come all the others, because no root leads into a bare cycle.
    roots = [*(key for key in labels if key not in has_parent), *labels][::-1]
    drawn: set[str] = set()
    lines = []
    while roots:
        pending = [] if (root := roots.pop()) in drawn else [(root, "", "", 0)]
        while pending:
            key, branch, indent, depth = pending.pop()
            below, note = children[key], ""
            if below and key in drawn:
                below, note = [], " (see above)"
            elif below and depth == DEEPEST:
                below, note = [], " (see below)"
                roots.append(key)
            else:
                drawn.add(key)
            kind = "" if _kind(key) == "model" else f" [{plain(_kind(key))}]"
            lines.append(f"{branch}{labels[key]}{kind}{note}")
            for position, child in enumerate(reversed(below)):
                fork, line = ("├── ", "│   ") if position else ("└── ", "    ")
                pending.append((child, indent + fork, indent + line, depth + 1))
    return "\n".join(lines)


def mermaid(selection: Selection) -> str:
    labels = _labels(selection)
    numbers = {key: number for number, key in enumerate(labels)}
    lines = ["flowchart LR"]
    for key, label in labels.items():
        # An underscore at the edge of a word would start Markdown emphasis.
        escaped = re.sub(r"[^\w .]|(?<![^\W_])_|_(?![^\W_])", lambda m: f"#{ord(m[0])};", label)
        lines.append(
            f"  n{numbers[key]}" + MERMAID_SHAPES.get(_kind(key), '(["{}"])').format(escaped)
        )
    lines += [f"  n{numbers[parent]} --> n{numbers[child]}" for parent, child in selection.edges]
    return "\n".join(lines)


def dot(selection: Selection) -> str:
    labels = _labels(selection)
    numbers = {key: number for number, key in enumerate(labels)}
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    lines = ["digraph lineage {", "  rankdir=LR;"]
    for key, label in labels.items():
        shape = DOT_SHAPES.get(_kind(key), "ellipse")
        lines.append(f'  n{numbers[key]} [label="{label.translate(escapes)}", shape={shape}];')
    lines += [f"  n{numbers[parent]} -> n{numbers[child]};" for parent, child in selection.edges]
    return "\n".join([*lines, "}"])
