"""Imports what only an optional extra installs."""

import importlib
from typing import Any

from fastmanifest.errors import MissingExtraError


def require(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        advice = f"install fastmanifest with its {extra!r} extra"
        raise MissingExtraError(f"this needs {error.name}; {advice}") from None
