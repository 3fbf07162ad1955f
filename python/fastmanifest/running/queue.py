"""A thread-safe queue of a selection's nodes, in dbt's order."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from queue import Empty
from typing import TYPE_CHECKING, cast

from fastmanifest import _core, _lookup
from fastmanifest.resources import Node

if TYPE_CHECKING:
    from fastmanifest.selection import Selection


class NodeQueue:
    """Hands out each node once all its selected ancestors are done, lowest (level, id) first.

    Every node that is handed out must be marked done or failed, or its descendants wait forever.
    """

    def __init__(self, selection: Selection, build: bool) -> None:
        self._manifest = selection.manifest
        self._native = _core.Queue(selection._native, build)
        self._lock = threading.Lock()
        self._changed = threading.Condition(self._lock)
        self._sleepers = 0

    def __len__(self) -> int:
        """How many nodes have been neither handed out nor skipped."""
        return len(self._native)

    def empty(self) -> bool:
        return not self._native

    def __iter__(self) -> Iterator[Node]:
        return iter(self.get, None)

    def get(self, block: bool = True, timeout: float | None = None) -> Node | None:
        """The next ready node, or None once no more will come. If none is ready in time, it
        raises `queue.Empty`."""
        with self._lock:
            found = self._native.pop()
            if found is None and self._native:
                found = self._wait(timeout if block else 0)
            if self._sleepers and not self._native:
                self._changed.notify_all()
        return cast(Node, _lookup.wrap(self._manifest, *found)) if found else None

    def _wait(self, timeout: float | None) -> tuple[str, str, _core.Record] | None:
        self._sleepers += 1
        try:
            outcome = self._changed.wait_for(
                lambda: self._native.pop() or not self._native, timeout
            )
        finally:
            self._sleepers -= 1
        if outcome is False:
            raise Empty
        return None if outcome is True else outcome

    def mark_done(self, node: Node | str) -> None:
        with self._lock:
            ready = self._native.succeed(_lookup.id_of(node))
            if ready and self._sleepers:
                self._changed.notify(ready)

    def mark_failed(self, node: Node | str) -> list[str]:
        """Skip all that is downstream of the node, and return those ids."""
        with self._lock:
            skipped = self._native.fail(_lookup.id_of(node))
            self._changed.notify_all()
            return skipped

    def close(self) -> list[str]:
        """Skip all that has not been handed out, and return those ids."""
        with self._lock:
            self._changed.notify_all()
            return self._native.close()
