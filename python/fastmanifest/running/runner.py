"""Calls the caller's work for each node of a selection, on a pool of threads."""

from __future__ import annotations

import _thread
import contextlib
import queue
import threading
import time
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Literal, get_args

from fastmanifest.resources import DataTest, Model, Node, UnitTest
from fastmanifest.running.results import FAILURES, NodeResult, Outcome, Run, RunInterrupted, Status

if TYPE_CHECKING:
    from fastmanifest.selection import Selection


class Runner:
    def __init__(
        self,
        selection: Selection,
        work: Callable[[Node], Any],
        *,
        build: bool,
        fail_fast: bool,
        on_start: Callable[[Node], object] | None,
        on_end: Callable[[NodeResult], object] | None,
    ) -> None:
        if not callable(work):
            raise TypeError(f"work must be a function of a node, not {type(work).__name__}")
        self._manifest, self._work = selection.manifest, work
        self._build, self._fail_fast = build, fail_fast
        self._on_start, self._on_end = on_start, on_end
        self._queue = selection.queue(build=build)
        self._ephemeral = set(selection._native.ephemeral_ids())
        self._total = len(selection) - len(self._ephemeral)
        self._results: list[NodeResult] = []
        # Hooks are called one at a time, so that they need no lock of their own.
        self._reporting = threading.RLock()
        self._phase: Literal["unstarted", "working", "ended"] = "unstarted"
        self._wake: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._bar: Any = None
        self._fatal: BaseException | None = None

    def run(self, threads: int, progress: bool) -> Run:
        if threads < 1:
            raise ValueError(f"threads must be at least 1, not {threads}")
        if progress:
            from tqdm import tqdm

            self._bar = tqdm(total=self._total, unit="node")
        started, clock = time.time(), time.perf_counter()
        # Ctrl-C inside `threading`'s own code can leave a lock held, or a thread running unseen.
        # So this thread waits on a queue written in C, and another starts and joins the workers.
        try:
            _thread.start_new_thread(self._supervise, (min(threads, len(self._queue)),))
            self._wait_while("unstarted", "working")
        except BaseException as error:
            # Workers that start after this find nothing to do. A second Ctrl-C gives up the wait.
            self._stop(error)
            self._wait_while("working")
        finally:
            if self._bar is not None:
                self._bar.close()
        run = Run(self._manifest, self._results, started, time.perf_counter() - clock, self._build)
        if isinstance(self._fatal, KeyboardInterrupt):
            raise RunInterrupted(run) from None
        if self._fatal is not None:
            raise self._fatal
        return run

    def _wait_while(self, *phases: str) -> None:
        while self._phase in phases:
            # With a timeout, because on Windows Ctrl-C does not interrupt an endless wait.
            with contextlib.suppress(queue.Empty):
                self._wake.get(timeout=0.2)

    def _supervise(self, count: int) -> None:
        self._phase, workers = "working", []
        try:
            for number in range(1, count + 1):
                worker = threading.Thread(target=self._serve, name=f"Thread-{number}", daemon=True)
                worker.start()
                workers.append(worker)
        except BaseException as error:
            self._stop(error)
        finally:
            for worker in workers:
                worker.join()
            self._phase = "ended"
            self._wake.put(None)

    def _serve(self) -> None:
        thread_id = threading.current_thread().name
        try:
            for node in self._queue:
                if node.unique_id in self._ephemeral:
                    self._queue.mark_done(node.unique_id)
                else:
                    self._settle(node, self._call(node, thread_id))
        except BaseException as error:
            self._stop(error)

    def _call(self, node: Node, thread_id: str) -> NodeResult:
        if self._on_start is not None:
            with self._reporting:
                self._on_start(node)
        started, clock = time.time(), time.perf_counter()
        value, failure = None, None
        try:
            value = self._work(node)
            if isinstance(value, Coroutine):
                value.close()
                raise TypeError("work returned a coroutine, which nothing awaits; use asyncio.run")
            outcome = _outcome(node, value)
        except BaseException as error:
            failure, outcome = error, Outcome("error", f"{type(error).__name__}: {error}")
            if not isinstance(error, Exception):
                self._stop(error)
        seconds = time.perf_counter() - clock
        return NodeResult(node.unique_id, *outcome, value, failure, started, seconds, thread_id)

    def _settle(self, node: Node, result: NodeResult) -> None:
        has_failed = result.status in FAILURES
        may_go_on = (
            has_failed and isinstance(node, Model) and node.config.get("on_error") == "continue"
        )
        blocked = []
        if (has_failed and not may_go_on) or result.status == "skipped":
            blocked = self._queue.mark_failed(node.unique_id)
        unstarted = self._queue.close() if has_failed and self._fail_fast else []
        self._report(result)
        if blocked or unstarted:
            self._skip(blocked, f"{node.unique_id} did not succeed")
            self._skip(unstarted, f"the run stopped after {node.unique_id} failed")
        # Last, so that `on_end` for a node comes before `on_start` for its children.
        if may_go_on or not (has_failed or result.status == "skipped"):
            self._queue.mark_done(node.unique_id)

    def _skip(self, ids: list[str], why: str) -> None:
        for unique_id in ids:
            if unique_id not in self._ephemeral:
                self._report(NodeResult(unique_id, "skipped", why))

    def _report(self, result: NodeResult) -> None:
        with self._reporting:
            self._results.append(result)
            if self._bar is not None:
                self._bar.update()
            if self._on_end is not None and self._fatal is None:
                self._on_end(result)

    def _stop(self, cause: BaseException) -> None:
        """For Ctrl-C, `SystemExit`, and an error in a hook."""
        self._fatal = self._fatal or cause
        self._skip(self._queue.close(), "the run was interrupted")


def _outcome(node: Node, value: object) -> Outcome:
    if not isinstance(value, Outcome):
        return _PASS if isinstance(node, DataTest | UnitTest) else _SUCCESS
    if value.status not in get_args(Status.__value__):
        raise ValueError(f"unknown status {value.status!r}")
    return value


_PASS, _SUCCESS = Outcome("pass"), Outcome("success")
