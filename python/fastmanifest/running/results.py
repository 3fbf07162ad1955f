"""What happened when a selection was run."""

from __future__ import annotations

import datetime
import json
import os
import uuid
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fastmanifest._atomic import replacing
from fastmanifest._lookup import id_of
from fastmanifest._source import StrPath
from fastmanifest.artifacts import RunResults

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.manifest import Manifest

type Status = Literal["success", "pass", "warn", "no-op", "fail", "error", "skipped"]
FAILURES = ("fail", "error")
NEVER_RUN_BY_DBT = ("source.", "metric.", "semantic_model.", "analysis.")
SCHEMA = "https://schemas.getdbt.com/dbt/run-results/v6.json"


class Outcome(NamedTuple):
    """Return one from `work` to set a status yourself, such as `warn` or `fail` for a test."""

    status: Status
    message: str | None = None
    failures: int | None = None


class NodeResult(NamedTuple):
    unique_id: str
    status: Status
    message: str | None = None
    failures: int | None = None
    value: Any = None
    """What `work` returned."""
    error: BaseException | None = None
    """What `work` raised."""
    started: float | None = None
    """In seconds since 1970. None for a node that was skipped."""
    execution_time: float = 0.0
    thread_id: str = "main"


def _iso(seconds: float) -> str:
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC).isoformat().replace("+00:00", "Z")


class Run:
    """What `Selection.run` returns: a `NodeResult` for each node, as they ended and by id."""

    def __init__(
        self,
        manifest: Manifest,
        results: list[NodeResult],
        started: float,
        elapsed_time: float,
        is_build: bool,
    ) -> None:
        self.elapsed_time = elapsed_time
        self._results = {result.unique_id: result for result in results}
        self._metadata = {
            "dbt_schema_version": SCHEMA,
            "dbt_version": manifest.metadata.dbt_version or "",
            "generated_at": _iso(started + elapsed_time),
            "invocation_id": str(uuid.uuid4()),
            "env": {},
        }
        # `dbt retry` would run a test as a model, and call it a success, if this said `run`.
        has_only_models = all(key.startswith("model.") for key in self._results)
        self._command = "run" if has_only_models and not is_build else "build"

    def __iter__(self) -> Iterator[NodeResult]:
        return iter(self._results.values())

    def __len__(self) -> int:
        return len(self._results)

    def __getitem__(self, unique_id: str) -> NodeResult:
        return self._results[unique_id]

    def __contains__(self, node: object) -> bool:
        return id_of(node) in self._results

    def __repr__(self) -> str:
        counts = Counter(result.status for result in self).most_common()
        return f"<Run: {', '.join(f'{count} {status}' for status, count in counts)}>"

    @property
    def ok(self) -> bool:
        """Whether nothing failed and nothing was skipped."""
        return not self.having(*FAILURES, "skipped")

    def having(self, *statuses: str) -> list[str]:
        """The sorted ids with one of the statuses."""
        return sorted(result.unique_id for result in self if result.status in statuses)

    @property
    def table(self) -> pa.Table:
        """With the columns of `RunResults.table`."""
        return RunResults.load(self.to_dict()).table

    def to_dict(self) -> dict[str, Any]:
        """The content of a `run_results.json`."""
        return {
            "metadata": dict(self._metadata),
            "results": list(map(_as_dbt_writes, self)),
            "elapsed_time": self.elapsed_time,
            "args": {"which": self._command},
        }

    def write(self, path: StrPath) -> None:
        """Write a `run_results.json` that `result:` accepts, here and in dbt. `path` is the file,
        if it ends in `.json`, or else its folder. Skipped nodes of a type that dbt never runs are
        left out, because `dbt retry` would stop at them."""
        content = self.to_dict()
        content["results"] = [
            result
            for result in content["results"]
            if not (
                result["status"] == "skipped" and result["unique_id"].startswith(NEVER_RUN_BY_DBT)
            )
        ]
        path = os.fspath(path)
        if not path.endswith(".json"):
            path = os.path.join(path, RunResults.FILE_NAME)
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with replacing(path) as file:
            file.write(json.dumps(content).encode())


def _as_dbt_writes(result: NodeResult) -> dict[str, Any]:
    timing = []
    if result.started is not None:
        times = {
            "started_at": result.started,
            "completed_at": result.started + result.execution_time,
        }
        timing.append({"name": "execute"} | {key: _iso(seconds) for key, seconds in times.items()})
    fields = ("unique_id", "status", "thread_id", "execution_time", "message", "failures")
    unknown = dict.fromkeys(("compiled", "compiled_code", "relation_name", "batch_results"))
    return (
        {key: getattr(result, key) for key in fields}
        | {"timing": timing, "adapter_response": {}}
        | unknown
    )


class RunInterrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. The nodes in progress have ended, and `run` has every result."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
