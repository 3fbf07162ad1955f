"""A profile's tables. docs/analytics.md says what each answers."""

from __future__ import annotations

import os
import warnings
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fastmanifest import _core
from fastmanifest._frozen import Frozen
from fastmanifest._source import Source, StrPath
from fastmanifest.artifacts import RunResults
from fastmanifest.errors import FastManifestError, InvocationWarning
from fastmanifest.tables import to_pyarrow

if TYPE_CHECKING:
    import pyarrow as pa

    from fastmanifest.manifest import Manifest

# More threads "stop helping" once the wall time is within this factor of the best.
GOOD_ENOUGH = 1.05


def _table(name: str) -> cached_property[pa.Table]:
    return cached_property(lambda profile: to_pyarrow(profile._native(name)))


class Profile(Frozen):
    """What `Manifest.profile` returns. Each table is a `pyarrow.Table`, largest first."""

    manifest: Manifest
    run_results: RunResults | None
    baseline: RunResults | None
    _tables: dict[str, _core.Table]

    sections = _table("sections")
    packages = _table("packages")
    fields = _table("fields")
    levels = _table("levels")
    fan_in = _table("fan_in")
    fan_out = _table("fan_out")
    descendants = _table("descendants")
    unused = _table("unused")
    coverage_by_package = _table("coverage_by_package")
    coverage_by_folder = _table("coverage_by_folder")
    slowest = _table("slowest")
    critical_path = _table("critical_path")
    threads = _table("threads")
    slower = _table("slower")

    def __init__(
        self,
        manifest: Manifest,
        run_results: RunResults | Source | None,
        baseline: RunResults | Source | None,
    ) -> None:
        if baseline is not None and run_results is None:
            raise FastManifestError("a baseline needs run results to be compared with")
        tables, run, earlier = dict(_core.profile_project(manifest._native)), None, None
        if run_results is not None:
            run = RunResults.load(run_results, manifest)
            earlier = None if baseline is None else RunResults.load(baseline)
            if earlier and len({run.command, earlier.command} - {None}) > 1:
                commands = f"{earlier.command!r}, and the run of {run.command!r}"
                warnings.warn(f"the baseline is of the command {commands}", InvocationWarning, 3)
            before = None if earlier is None else earlier._native
            tables |= _core.profile_run(manifest._native, run._native, before)
        vars(self).update(manifest=manifest, run_results=run, baseline=earlier, _tables=tables)

    def __reduce__(self) -> tuple[Any, ...]:
        return Profile, (self.manifest, self.run_results, self.baseline)

    def _native(self, name: str) -> _core.Table:
        if name not in self._tables:
            if name not in vars(Profile):
                raise AttributeError(f"a profile has no table {name!r}: {', '.join(self._tables)}")
            needed = "run_results and a baseline" if name == "slower" else "run_results"
            raise AttributeError(f"a profile has {name!r} only if it is given {needed}")
        return self._tables[name]

    def __repr__(self) -> str:
        return f"<Profile: {', '.join(self._tables)}>"

    def __str__(self) -> str:
        return self.to_text()

    def rows(self, name: str, limit: int | None = None) -> list[dict[str, Any]]:
        """The first rows of a table, with durations in seconds. It does not need pyarrow."""
        table = self._native(name)
        names = table.column_names()
        columns = (table.cells(column, limit) for column in names)
        return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]

    @property
    def depth(self) -> int:
        """The number of levels; 0 if the graph has a cycle."""
        return len(self._tables["levels"])

    @property
    def useful_threads(self) -> int:
        """The fewest threads whose simulated wall time is within 5% of the best."""
        rows = self.rows("threads")
        best = min(row["wall_time"] for row in rows)
        return int(next(row["threads"] for row in rows if row["wall_time"] <= best * GOOD_ENOUGH))

    def to_dict(self, limit: int | None = None) -> dict[str, list[dict[str, Any]]]:
        return {name: self.rows(name, limit) for name in self._tables}

    def to_text(self, top: int = 10, *, bar: str = "█") -> str:
        from fastmanifest.profiling.report import report

        return report(self, top, bar)

    def plot(self, path: StrPath) -> None:
        """Draw the run's timeline and its wall time against threads. It needs the `plot` extra."""
        from fastmanifest.profiling.plot import draw

        draw(self, os.fspath(path))
