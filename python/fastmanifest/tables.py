"""The Arrow tables of a manifest. docs/tables.md lists their columns."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fastmanifest import _core
from fastmanifest._frozen import Frozen

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.selection import Selection

TABLE_NAMES = ("nodes", "edges", "columns", "macros", "tests", "disabled", "files")


def to_pyarrow(table: _core.Table) -> pa.Table:
    # Importing pyarrow takes longer than loading most manifests.
    import pyarrow as pa

    return pa.RecordBatchReader.from_stream(table).read_all()


class Tables(Frozen):
    """Each attribute is a `pyarrow.Table` that shares the core's memory."""

    _fetch: Callable[[str], _core.Table]

    def __init__(self, fetch: Callable[[str], _core.Table]) -> None:
        vars(self).update(_fetch=fetch)

    def __repr__(self) -> str:
        return f"<Tables: {', '.join(TABLE_NAMES)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Tables, ({name: getattr(self, name) for name in TABLE_NAMES}.__getitem__,)

    @cached_property
    def nodes(self) -> pa.Table:
        """A row for each model, test, source, exposure and other member of the graph."""
        return to_pyarrow(self._fetch("nodes"))

    @cached_property
    def edges(self) -> pa.Table:
        """A row for each distinct `depends_on.nodes` entry, dangling ones included."""
        return to_pyarrow(self._fetch("edges"))

    @cached_property
    def columns(self) -> pa.Table:
        """A row for each declared column."""
        return to_pyarrow(self._fetch("columns"))

    @cached_property
    def macros(self) -> pa.Table:
        """A row for each macro, dbt's own included."""
        return to_pyarrow(self._fetch("macros"))

    @cached_property
    def tests(self) -> pa.Table:
        """A row for each data test."""
        return to_pyarrow(self._fetch("tests"))

    @cached_property
    def disabled(self) -> pa.Table:
        """A row for each disabled resource, with the columns of `nodes`."""
        return to_pyarrow(self._fetch("disabled"))

    @cached_property
    def files(self) -> pa.Table:
        """A row for each file that a snapshot tracks. A `manifest.json` has none."""
        return to_pyarrow(self._fetch("files"))


class SelectionTables(Frozen):
    """The rows of a manifest's tables that belong to the selected nodes."""

    _whole: Tables
    _selection: Selection

    def __init__(self, selection: Selection) -> None:
        vars(self).update(_whole=selection.manifest.tables, _selection=selection)

    def __reduce__(self) -> tuple[Any, ...]:
        return SelectionTables, (self._selection,)

    def __repr__(self) -> str:
        return "<SelectionTables: nodes, edges, columns, tests>"

    def _selected_rows(self, table: pa.Table) -> pa.Table:
        import pyarrow as pa
        import pyarrow.compute as pc

        ids = pa.array(self._selection.unique_ids, pa.string())
        return table.filter(pc.is_in(table["unique_id"], value_set=ids))

    @cached_property
    def nodes(self) -> pa.Table:
        return self._selected_rows(self._whole.nodes)

    @cached_property
    def edges(self) -> pa.Table:
        """Edges between selected nodes. A path through unselected nodes is kept as one edge."""
        return to_pyarrow(self._selection._native.edge_table())

    @cached_property
    def columns(self) -> pa.Table:
        return self._selected_rows(self._whole.columns)

    @cached_property
    def tests(self) -> pa.Table:
        return self._selected_rows(self._whole.tests)
