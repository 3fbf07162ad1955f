"""The environment variables that dbt would see."""

import functools
import io
import os
import warnings
from collections.abc import Iterator, Mapping

READS_DOTENV_FROM = (1, 12)


class Environment(Mapping[str, str]):
    """The process's variables, over those of the nearest `.env` file from `folder` upwards."""

    def __init__(self, folder: str = ".") -> None:
        self._text = _nearest_dotenv(folder)

    @functools.cached_property
    def _from_file(self) -> dict[str, str]:
        from dotenv.main import DotEnv

        values = DotEnv(None, io.StringIO(self._text), override=False).dict()
        return {name: value for name, value in values.items() if value is not None}

    def __getitem__(self, name: str) -> str:
        # Importing the parser takes longer than loading most manifests.
        is_from_file = name not in os.environ and name in self._text
        return self._from_file[name] if is_from_file else os.environ[name]

    def __iter__(self) -> Iterator[str]:
        return iter({**self._from_file, **os.environ})

    def __len__(self) -> int:
        return len(list(iter(self)))


def nearest_folder_with(name: str, start: str = ".") -> str | None:
    """The first folder from `start` upwards that holds a file of this name."""
    folder = os.path.abspath(start)
    while not os.path.isfile(os.path.join(folder, name)):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return folder


def _nearest_dotenv(start: str) -> str:
    if is_on(os.environ.get("PYTHON_DOTENV_DISABLED")):
        return ""
    if (folder := nearest_folder_with(".env", start)) is None:
        return ""
    path = os.path.join(folder, ".env")
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except OSError, UnicodeDecodeError:
        warnings.warn(f"{path} cannot be read as UTF-8, and is ignored", stacklevel=2)
        return ""


def environment(project: str, env: Mapping[str, str] | None = None) -> Mapping[str, str]:
    """`env` if it is given, or else what dbt would see in the project's folder."""
    return Environment(project) if env is None else env


def is_on(switch: object) -> bool:
    return str(switch).strip().lower() in ("true", "t", "yes", "y", "on", "1")


def dbt_variable(name: str, env: Mapping[str, str]) -> str:
    """One of dbt's own environment variables, under either of its prefixes."""
    return env.get(f"DBT_ENGINE_{name}") or env.get(f"DBT_{name}", "")
