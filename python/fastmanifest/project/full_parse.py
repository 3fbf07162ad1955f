"""The reasons for which dbt throws its snapshot away, after its `is_partial_parsable`."""

from __future__ import annotations

import hashlib
import itertools
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from fastmanifest._environment import dbt_variable, is_on
from fastmanifest.project.layout import ENV_VAR_CALL, minor_version, parse_yaml, read_text
from fastmanifest.resources._fields import as_dict

if TYPE_CHECKING:
    from fastmanifest.manifest import Manifest
    from fastmanifest.project.survey import Survey

# What dbt records for a variable that was unset and had a default.
PLACEHOLDER = "DBT_DEFAULT_PLACEHOLDER"
OVERRIDES = ["ref", "source", "config", "function"]
OVERRIDES += ["generate_schema_name", "generate_database_name", "generate_alias_name"]
MOST_VARIABLES_TRIED = 8


class Invocation(NamedTuple):
    """What is known of the dbt command that would run."""

    env: Mapping[str, str]
    dbt_version: str | None
    vars: Mapping[str, Any] | None
    vars_as_typed: str | None
    profile: str | None
    target: str | None


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


def saved_hashes(snapshot: Manifest) -> dict[str, str]:
    """`state_check`, flattened. A package's hash is under `project_hashes.<name>`."""
    hashes = as_dict(snapshot._native.section("state_check").value())
    packages = as_dict(hashes.pop("project_hashes", None))
    hashes |= {f"project_hashes.{name}": value for name, value in packages.items()}
    return {name: str(as_dict(value).get("checksum") or "") for name, value in hashes.items()}


def differing_packages(hashes: Mapping[str, str], survey: Survey) -> list[str]:
    """Those whose `dbt_project.yml` is new or has changed."""
    packages = survey.packages.items()
    return [n for n, p in packages if hashes.get(f"project_hashes.{n}") != _sha256(p.text)]


class FullParseCheck:
    def __init__(self, snapshot: Manifest, survey: Survey, invocation: Invocation) -> None:
        self._snapshot, self._survey, self._invocation = snapshot, survey, invocation
        self._hashes = saved_hashes(snapshot)
        self._version = snapshot.metadata.dbt_version or ""
        self.reasons: list[str] = []
        self.unchecked = ["whether the connection in profiles.yml has changed"]
        self._check_switch()
        self._check_keys()
        self._check_version()
        self._check_vars()
        self._check_project_files()
        self._check_project_env_vars()

    def _check_switch(self) -> None:
        switch = self._survey.root.option("partial_parse")
        if switch is not None and not is_on(switch):
            self.reasons.append("partial parsing is turned off")

    def _check_keys(self) -> None:
        if self._snapshot.format != "msgpack":
            return
        if record := self._snapshot._native.record_that_dbt_cannot_read():
            cause = "a key that is not text, such as an unquoted number, date or `on`"
            self.reasons.append(f"dbt cannot read its own snapshot: {record} has {cause}")

    def _check_version(self) -> None:
        version = self._invocation.dbt_version
        if version is None or self._version.startswith(f"{version}."):
            self.unchecked.append(f"whether the dbt version is still {self._version}")
        elif version != self._version:
            self.reasons.append(f"the dbt version changed from {self._version} to {version}")

    def _check_vars(self) -> None:
        env, _, cli_vars, typed_vars, given_profile, given_target = self._invocation
        profile = given_profile or dbt_variable("PROFILE", env)
        target = given_target or dbt_variable("TARGET", env)
        root = self._survey.root
        # From 1.12 the hash has the names that dbt resolved; before, the flags as they were typed.
        has_resolved_names = minor_version(self._version) >= (1, 12)
        has_typed_vars = minor_version(self._version) < (1, 4)
        if has_resolved_names:
            profile = profile or str(root.settings.get("profile"))
            is_known = given_target is not None and "{{" not in profile
        else:
            is_known = (cli_vars, given_profile, given_target) != (None, None, None)
        if not is_known or (has_typed_vars and cli_vars and not typed_vars):
            self.unchecked.append("whether the vars, the profile name or the target have changed")
            return
        import pprint

        vars_text = (has_typed_vars and typed_vars) or pprint.pformat(dict(cli_vars or {}))
        parts = [vars_text, profile, target, self._version]
        if has_resolved_names and os.path.isfile(path := os.path.join(root.root, "vars.yml")):
            file_vars = parse_yaml(read_text(path), path).get("vars")
            parts += [pprint.pformat(file_vars)] if file_vars else []
        if _sha256("\0".join(parts)) != self._hashes.get("vars_hash"):
            self.reasons.append("the vars, the profile name or the target have changed")

    def _check_project_files(self) -> None:
        for name in differing_packages(self._hashes, self._survey):
            if f"project_hashes.{name}" in self._hashes:
                self.reasons.append(f"a project config has changed: dbt_project.yml of {name!r}")
            else:
                self.reasons.append(f"a project dependency has been added: {name!r}")

    def _check_project_env_vars(self) -> None:
        """The snapshot has only a hash of these variables. If some choice of names reproduces it,
        each either unset or with today's value, then that is what dbt saw."""
        saved, env = self._hashes.get("project_env_vars_hash"), self._invocation.env
        if not saved or saved == _sha256(""):
            return
        texts = (package.text for package in self._survey.packages.values())
        names = sorted({call[1] for text in texts for call in ENV_VAR_CALL.finditer(text)})
        choices: list[Iterable[str | None]] = [[env.get(name, PLACEHOLDER)] for name in names]
        if len(names) <= MOST_VARIABLES_TRIED:
            choices = [dict.fromkeys([*now, PLACEHOLDER, None]) for now in choices]
        for values in itertools.product(*choices):
            then = {
                name: value for name, value in zip(names, values, strict=True) if value is not None
            }
            if _sha256("".join(f"{name}:{value}|" for name, value in then.items())) == saved:
                if changed := [name for name in then if then[name] != env.get(name, PLACEHOLDER)]:
                    listed = ", ".join(changed)
                    self.reasons.append(f"env vars used in dbt_project.yml have changed: {listed}")
                return
        listed = f" ({', '.join(names)})" if names else ""
        self.unchecked.append(f"whether env vars used in dbt_project.yml{listed} have changed")

    def check_override_macros(self, affected: Iterable[str], edited_files: Iterable[str]) -> None:
        """These macros change how everything else is parsed."""
        macros = [key.split(".") for key in affected if key.startswith("macro.")]
        found = {parts[-1] for parts in macros if parts[1] != "dbt"}
        for file_id in edited_files:
            if file_id.lower().endswith(".sql") and not file_id.startswith("dbt://"):
                code = re.sub(
                    r"\{#.*?#\}", "", read_text(self._survey.path(file_id)), flags=re.DOTALL
                )
                found.update(re.findall(r"\{%[-+]?\s*macro\s+(\w+)", code))
        if minor_version(self._version) < (1, 11):
            found.discard("function")
        names = [name for name in OVERRIDES if name in found]
        self.reasons += [f"an override macro has changed: {name}" for name in names]
