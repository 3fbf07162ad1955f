"""What dbt's partial parsing would make of a project as it is now."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fastmanifest import _core
from fastmanifest._environment import READS_DOTENV_FROM, dbt_variable, environment
from fastmanifest._source import Source, StrPath, find_in_folder
from fastmanifest.errors import ParseError
from fastmanifest.manifest import Manifest, as_manifest
from fastmanifest.project.affected import Affected
from fastmanifest.project.full_parse import PLACEHOLDER, FullParseCheck, Invocation, saved_hashes
from fastmanifest.project.layout import (
    CATALOGS_FILE,
    PROJECT_FILE,
    minor_version,
    parse_yaml,
    read_text,
)
from fastmanifest.project.schema_files import comparable, is_within
from fastmanifest.project.survey import Survey
from fastmanifest.resources._fields import as_dict

SNAPSHOT_FILES = ("partial_parse.msgpack",)
# Parsing YAML is a thousand times slower than hashing it, and a fresh checkout touches it all.
MOST_YAML_REREAD = 256 << 10


@dataclass(frozen=True)
class ParseStatus:
    """Files are sorted dbt file ids, such as `shop://models/orders.sql`."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    changed_env_vars: list[str] = field(default_factory=list)
    """Names only."""
    affected: list[str] = field(default_factory=list)
    """The snapshot's resources that dbt would drop and parse again: all, for a full parse."""
    full_reparse_reasons: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """What could not be established. Each may hide a change or a reason for a full parse."""
    missed: list[str] = field(default_factory=list)
    """Edited files for which dbt would go on using what it has cached."""

    @property
    def is_stale(self) -> bool | None:
        """True, or None if nothing was found. Never False: only dbt can check the connection."""
        found = [self.added, self.changed, self.deleted, self.changed_env_vars, self.missed]
        return True if any(found) or self.full_reparse_reasons else None


def _require_snapshot(snapshot: Manifest) -> Manifest:
    if not snapshot.is_snapshot:
        name = snapshot._input.name
        raise ParseError(f"{name}: this is a manifest.json, not a partial_parse.msgpack", name)
    return snapshot


def _env_vars(snapshot: Manifest) -> dict[str, Any]:
    return as_dict(snapshot._native.section("env_vars").value())


def _is_yaml(file_id: str) -> bool:
    return file_id.lower().endswith((".yml", ".yaml"))


def parse_status(
    project: StrPath = ".",
    snapshot: Manifest | Source | None = None,
    env: Mapping[str, str] | None = None,
    *,
    dbt_version: str | None = None,
    vars: Mapping[str, Any] | str | None = None,
    profile: str | None = None,
    target: str | None = None,
    trust_mtimes: bool = False,
    threads: int | None = None,
) -> ParseStatus:
    """Compare a `partial_parse.msgpack` with the project on disk and with the environment.

    `snapshot` defaults to the one in the project's target folder; a relative path is tried in
    the project first. `env` replaces `os.environ` and `.env`. `dbt_version`, `vars`, `profile` and
    `target` describe the dbt command that would run; what is not given ends up in `unchecked`.
    `vars` may be the YAML as it is typed, which is what dbt hashes up to 1.3.
    With `trust_mtimes`, a file with its recorded modification time is not read.
    """
    project = os.fspath(project)
    read_text(os.path.join(project, PROJECT_FILE))  # No project is an error, unlike no snapshot.
    variables = environment(project, env)
    if snapshot is None:
        snapshot = dbt_variable("PARTIAL_PARSE_FILE_PATH", variables) or None
    if isinstance(snapshot, str | os.PathLike) and os.path.exists(os.path.join(project, snapshot)):
        snapshot = os.path.join(project, snapshot)
    try:
        if snapshot is None:
            snapshot = find_in_folder(project, SNAPSHOT_FILES, variables)
        loaded = as_manifest(snapshot, SNAPSHOT_FILES, threads)
    except FileNotFoundError as error:
        return ParseStatus(full_reparse_reasons=[f"the snapshot is missing: {error.strerror}"])
    except ParseError as error:
        return ParseStatus(full_reparse_reasons=[f"the snapshot is unreadable: {error}"])
    if env is None:
        version = minor_version(dbt_version or loaded.metadata.dbt_version)
        env = variables if version >= READS_DOTENV_FROM else os.environ
    values, typed = (parse_yaml(vars, "--vars"), vars) if isinstance(vars, str) else (vars, None)
    invocation = Invocation(env, dbt_version, values, typed, profile, target)
    survey = Survey(_require_snapshot(loaded), project, env, trust_mtimes=trust_mtimes)
    return _status(loaded, survey, invocation)


def _status(snapshot: Manifest, survey: Survey, invocation: Invocation) -> ParseStatus:
    added, deleted = survey.having("added"), survey.having("deleted")
    changed = survey.having("changed", "changed_in_place", "outgrown")
    saved_env = _env_vars(snapshot).items()
    env_names = sorted(n for n, value in saved_env if invocation.env.get(n, PLACEHOLDER) != value)

    def yaml_now(file_id: str) -> Any:
        return comparable(parse_yaml(read_text(path := survey.path(file_id)), path))

    affected, gone = Affected(snapshot), set(deleted)
    # In dbt's order: YAML files first, and edits of other files last.
    for file_id in (*added, *reversed(changed), *deleted):
        if _is_yaml(file_id):
            affected.yaml_edited(file_id, None if file_id in gone else yaml_now(file_id))
    for file_id in (*deleted, *changed):
        if not _is_yaml(file_id):
            affected.edited(file_id, is_deleted=file_id in gone)
    for file_id in snapshot._native.keys("files") if env_names else ():
        affected.env_changed(file_id, env_names)

    check = FullParseCheck(snapshot, survey, invocation)
    check.check_override_macros(affected.ids, added + changed)
    check.reasons += [f"dbt's partial parser fails at {key}" for key in affected.stumbles[:1]]
    unchecked = check.unchecked + survey.unchecked
    unchecked += [f"{key}, which is too large for dbt to hash" for key in survey.having("unknown")]
    if os.path.isfile(os.path.join(survey.root.root, CATALOGS_FILE)):
        unchecked.append(f"edits of {CATALOGS_FILE}, which dbt's cache would miss")

    missed, touched = survey.having("respaced", "changed_in_place"), survey.having("touched")
    if sum(os.path.getsize(survey.path(file_id)) for file_id in touched) <= MOST_YAML_REREAD:
        missed += [key for key in touched if not is_within(yaml_now(key), affected.saved_yaml(key))]
    else:
        unchecked.append(f"edits of whitespace alone in {len(touched)} YAML files")

    return ParseStatus(
        added=added,
        changed=changed,
        deleted=deleted,
        changed_env_vars=env_names,
        affected=sorted({*snapshot, *snapshot.disabled} if check.reasons else affected.ids),
        full_reparse_reasons=check.reasons,
        unchecked=unchecked,
        missed=sorted(missed),
    )


@dataclass(frozen=True)
class SnapshotDiff:
    """Why two snapshots differ. Every list is sorted."""

    added: list[str]
    changed: list[str]
    deleted: list[str]
    changed_env_vars: list[str]
    """Names only."""
    changed_hashes: list[str]
    """Such as `vars_hash`, `project_hashes.shop` or `dbt_version`. Each forces a full parse."""

    def __bool__(self) -> bool:
        return any(self.__dict__.values())


def compare_snapshots(old: Manifest | Source, new: Manifest | Source) -> SnapshotDiff:
    """Say which hash, file or variable differs between two `partial_parse.msgpack` files."""
    sides = [_require_snapshot(as_manifest(side, SNAPSHOT_FILES)) for side in (old, new)]

    def differing(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
        return sorted(key for key in {*before, *after} if before.get(key) != after.get(key))

    hashes = ({"dbt_version": side.metadata.dbt_version, **saved_hashes(side)} for side in sides)
    before, after = ({key: file for key, *file in _core.known_files(s._native)} for s in sides)
    return SnapshotDiff(
        added=sorted(str(after[key][0]) for key in after.keys() - before.keys()),
        changed=sorted(
            str(after[k][0]) for k in after.keys() & before.keys() if after[k][1] != before[k][1]
        ),
        deleted=sorted(str(before[key][0]) for key in before.keys() - after.keys()),
        changed_env_vars=differing(*map(_env_vars, sides)),
        changed_hashes=differing(*hashes),
    )
