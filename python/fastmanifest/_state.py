"""Finds the artifacts that `state:`, `result:` and `source_status:` may need."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from fastmanifest import _core
from fastmanifest._source import MANIFEST_FILES, Input, Source, is_url, resolve, spellings

if TYPE_CHECKING:
    from fastmanifest.artifacts import Freshness
    from fastmanifest.manifest import Manifest

RUN_RESULTS, SOURCES = ("run_results.json",), ("sources.json",)
STATE_FILES = spellings(MANIFEST_FILES + RUN_RESULTS + SOURCES)
UNRENDERED_FLAG = "state_modified_compare_more_unrendered_values"


class State(NamedTuple):
    """The core reads each only if a term needs it."""

    manifest: _core.Manifest | None = None
    manifest_file: Input | None = None
    run_results: Input | None = None
    sources: Input | None = None
    current_sources: Input | None = None
    unrendered: bool | None = None


def compares_unrendered(flags: Mapping[str, Any] | None) -> bool | None:
    """None if the project leaves it to its version of dbt."""
    setting = (flags or {}).get(UNRENDERED_FLAG)
    return None if setting is None else bool(setting)


def find_state(
    current: Manifest, state: Manifest | Source | None, sources: Freshness | Source | None
) -> State:
    if state is None:
        return State()
    limits = current._input.threads, current._input.max_bytes

    def find(folder: str | None, names: tuple[str, ...]) -> Input | None:
        with contextlib.suppress(FileNotFoundError):
            return None if folder is None else resolve(folder, names, *limits)
        return None

    if isinstance(state, type(current)):
        found, folder = State(manifest=state._native), state._input.folder
    elif isinstance(state, str | os.PathLike) and (
        os.path.isdir(state) or (is_url(state) and state.endswith("/"))
    ):
        folder = os.fspath(state)
        found = State(manifest_file=find(folder, MANIFEST_FILES))
    else:
        file = resolve(state, MANIFEST_FILES, *limits)  # type: ignore[arg-type]
        if file.path is not None and not os.path.exists(file.path):
            # As in dbt, only a term that needs it fails.
            return State(manifest_file=file)
        folder = file.folder
        is_run_artifact = os.path.basename(file.path or "").startswith(RUN_RESULTS + SOURCES)
        found = State(manifest_file=find(folder, MANIFEST_FILES) if is_run_artifact else file)
    return found._replace(
        run_results=find(folder, RUN_RESULTS),
        sources=find(folder, SOURCES),
        current_sources=(
            find(current._input.folder, SOURCES) if sources is None else _given(sources, *limits)
        ),
    )


def _given(sources: Freshness | Source, threads: int | None, max_bytes: int) -> Input:
    from fastmanifest.artifacts import Freshness

    if isinstance(sources, Freshness):
        return sources._in_memory()
    return resolve(sources, SOURCES, threads, max_bytes)
