"""How manifests and selections look in a notebook."""

from __future__ import annotations

import html
import itertools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from fastmanifest._text import byte_size, plain

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest
    from fastmanifest.selection import Selection

MOST_ROWS = 20


def _escaped(value: object) -> str:
    # Notebooks typeset what lies between two dollar signs of one text node.
    return html.escape(plain(value)).replace("$", "<span>$</span>")


def _table(caption: str, titles: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        inner = "".join(f'<{tag} style="text-align:left">{_escaped(c)}</{tag}>' for c in cells)
        return f"<tr>{inner}</tr>"

    head, body = row("th", titles), "".join(row("td", cells) for cells in rows)
    table = f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"
    return f"<div><p><b>{_escaped(caption)}</b></p>{table}</div>"


def manifest_html(manifest: Manifest) -> str:
    metadata = manifest.metadata
    version = metadata.dbt_version and f"dbt {metadata.dbt_version}"
    facts = [manifest.root_package, version, metadata.adapter_type, byte_size(manifest.size)]
    counts = sorted(manifest.counts().items(), key=lambda item: -item[1])
    return _table(" · ".join(filter(None, facts)), ["Resource type", "Count"], counts)


def selection_html(selection: Selection) -> str:
    caption = f"{len(selection):,} selected"
    if len(selection) > MOST_ROWS:
        caption += f", the first {MOST_ROWS} shown"
    if selection.unmatched:
        caption += f"; nothing matched {', '.join(selection.unmatched)}"
    rows = [
        (node.unique_id, node.config.materialized or "", node.original_file_path)
        for node in itertools.islice(selection, MOST_ROWS)
    ]
    return _table(caption, ["Unique id", "Materialized", "File"], rows)
