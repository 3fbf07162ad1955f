"""A project's packages and files, found by dbt's own rules."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from fastmanifest import _core
from fastmanifest._environment import dbt_variable, environment
from fastmanifest.errors import ParseError
from fastmanifest.resources._fields import as_dict

PROJECT_FILE = "dbt_project.yml"
CATALOGS_FILE = "catalogs.yml"
SELECTORS_FILE = "selectors.yml"
NEWEST = (1, 12)
_ENV_VAR = r"""env_var\(\s*['"](\w+)['"]\s*(?:,\s*(?:default\s*=\s*)?['"]([^'"]*)['"]\s*)?"""
ENV_VAR_CALL = re.compile(_ENV_VAR)
_ENV_VAR_EXPRESSION = re.compile(rf"\{{\{{\s*{_ENV_VAR}\)\s*\}}\}}")


class TemplateError(ParseError):
    """A setting is Jinja that takes dbt to work out."""


class DiskFile(NamedTuple):
    id: str
    path: str
    kind: str
    """dbt's `parse_file_type`."""


def minor_version(dbt_version: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", dbt_version or "")[:2])) or NEWEST


def read_text(path: str) -> str:
    """With newlines turned to LF, as dbt hashes a project file."""
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except UnicodeDecodeError as error:
        raise ParseError(f"{path}: the text is not UTF-8", path, error.start) from None


def parse_yaml(text: str, path: str) -> dict[str, Any]:
    import yaml

    try:
        content = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        raise ParseError(f"{path}: invalid YAML: {error}", path) from None
    return content if isinstance(content, dict) else {}


class Package:
    """A folder with a `dbt_project.yml`: the project itself, or one that it has installed."""

    def __init__(self, root: str, env: Mapping[str, str]) -> None:
        self.root, self._env = root, env
        self.project_file = os.path.join(root, PROJECT_FILE)
        self.text = read_text(self.project_file)
        self.settings = parse_yaml(self.text, self.project_file)
        self.name = str(self.settings.get("name"))

    def setting(self, key: str, default: str) -> str:
        return self._rendered(key, self.settings.get(key) or default)

    def _rendered(self, key: str, value: object) -> str:
        """Fills in a plain `{{ env_var(...) }}`. Any other Jinja is beyond this library."""

        def fill(call: re.Match[str]) -> str:
            return self._env.get(call[1], call[0] if call[2] is None else call[2])

        text = _ENV_VAR_EXPRESSION.sub(fill, str(value))
        if has_jinja(text):
            problem = f"{key} is Jinja that cannot be worked out without dbt"
            raise TemplateError(f"{self.project_file}: {problem}", self.project_file)
        return text

    def _folders(self, key: str, *default: str, old_key: str = "") -> list[str]:
        value = self.settings.get(key, self.settings.get(old_key))
        folders = default if value is None else value if isinstance(value, list) else [value]
        return [self._rendered(key, folder) for folder in folders]

    @property
    def flags(self) -> dict[str, Any]:
        return as_dict(self.settings.get("flags"))

    def option(self, name: str) -> object:
        """A flag that an environment variable overrides."""
        return dbt_variable(name.upper(), self._env) or self.flags.get(name)

    @property
    def largest_hashed_seed(self) -> int:
        """In bytes. dbt records a larger seed by its path."""
        setting = str(self.option("maximum_seed_size_mib"))
        size = (int(setting) if setting.isdecimal() else 1) << 20
        return size if 0 < size < sys.maxsize else sys.maxsize

    def installed(self, version: tuple[int, ...]) -> list[Package]:
        if version >= (1, 0):
            folder = os.path.join(self.root, self.setting("packages-install-path", "dbt_packages"))
        else:
            folder = os.path.join(self.root, self.setting("modules-path", "dbt_modules"))
        names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
        roots = [os.path.join(folder, name) for name in names if not name.startswith("__")]
        return [Package(root, self._env) for root in roots if os.path.isdir(root)]

    def _searches(
        self, version: tuple[int, ...], has_jinja_extensions: bool
    ) -> Iterator[tuple[str, list[str], list[str]]]:
        """Each kind of file with its folders and extensions, in dbt's order."""
        suffixes = ["", ".j2", ".jinja", ".jinja2"] if has_jinja_extensions else [""]
        sql, markdown = ([extension + s for s in suffixes] for extension in (".sql", ".md"))
        is_early = version < (1, 0)
        macros = self._folders("macro-paths", "macros")
        tests = self._folders("test-paths", "test" if is_early else "tests")
        models = self._folders("model-paths", "models", old_key="source-paths")
        seeds = self._folders("seed-paths", "data" if is_early else "seeds", old_key="data-paths")
        snapshots = self._folders("snapshot-paths", "snapshots")
        analyses = self._folders("analysis-paths", *([] if is_early else ["analyses"]))
        functions = self._folders("function-paths", "functions") if version >= (1, 11) else []
        described = [*models, *seeds, *snapshots, *analyses, *macros, *functions]
        described = list(dict.fromkeys(described + (tests if version >= (1, 9) else [])))
        yield "macro", macros, sql
        yield "model", models, [*sql, ".py"] if version >= (1, 3) else sql
        yield "snapshot", snapshots, sql
        yield "analysis", analyses, sql
        yield "singular_test", tests, sql
        if not is_early:
            yield "generic_test", [f"{folder.rstrip('/')}/generic" for folder in tests], sql
        yield "seed", seeds, [".csv"]
        yield "docs", self._folders("docs-paths", *described), markdown
        yield "schema", described, [".yml", ".yaml"]
        if version >= (1, 8):
            yield "fixture", [f"{folder.rstrip('/')}/fixtures" for folder in tests], [".csv", *sql]
        yield "function", functions, [".py", *sql, *([".js"] if version >= (1, 12) else [])]
        if version >= (1, 12):
            yield "osi", self._folders("osi-paths", "osi", "OSI"), [".json"]

    def files(self, version: tuple[int, ...], root: Package) -> list[DiskFile]:
        """A file that two searches find has the kind of the later one."""
        is_ignored = self._ignore_rules() if version >= (1, 3) else None
        searches = self._searches(version, bool(root.flags.get("allow_jinja_file_extensions")))
        found = {}
        for kind, folders, extensions in searches:
            for folder in folders:
                prefix = folder if folder.endswith("/") else f"{folder}/"
                on_disk = os.path.join(self.root, prefix)
                for inner in _core.find_files(on_disk, extensions):
                    if kind == "osi" or not (is_ignored and is_ignored(prefix + inner)):
                        file_id = f"{self.name}://{prefix}{inner}"
                        found[file_id] = DiskFile(file_id, on_disk + inner, kind)
        return list(found.values())

    def _ignore_rules(self) -> Callable[[str], bool] | None:
        path = os.path.join(self.root, ".dbtignore")
        if not os.path.isfile(path):
            return None
        import pathspec

        try:
            patterns = pathspec.GitIgnoreSpec.from_lines(read_text(path).split("\n")).patterns
        except ValueError as error:
            raise ParseError(f"{path}: {error}", path) from None
        # In dbt the last matching pattern wins, even inside an ignored folder. Git differs.
        return pathspec.PathSpec(patterns).match_file


def target_folder(project: str, env: Mapping[str, str] | None = None) -> str:
    """Where dbt writes the project's artifacts."""
    env = environment(project, env)
    target = dbt_variable("TARGET_PATH", env)
    if not target and _may_set(project, "target-path"):
        target = Package(project, env).setting("target-path", "target")
    return os.path.join(project, target or "target")


def project_flags(project: str, package: str | None, names: Sequence[str]) -> dict[str, Any]:
    """Some `flags` of the project in a folder, if there is one and it is `package`."""
    root = Package(project, {}) if _may_set(project, *names) else None
    flags = root.flags if root and root.name == package else {}
    return {name: flags[name] for name in names if name in flags}


def has_jinja(value: object) -> bool:
    text = str(value)
    return "{{" in text or "{%" in text


def _may_set(project: str, *keys: str) -> bool:
    """Importing the YAML parser takes longer than loading most manifests."""
    path = os.path.join(project, PROJECT_FILE)
    text = read_text(path) if os.path.isfile(path) else ""
    return any(key in text for key in keys)
