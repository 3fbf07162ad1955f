"""Reads the settings of a dbt project on disk."""

from __future__ import annotations

import os
from typing import Any

from fastmanifest.errors import ParseError

PROJECT_FILE = "dbt_project.yml"


def parse_settings(text: bytes, path: str) -> dict[str, Any]:
    import yaml

    try:
        settings = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise ParseError(f"{path}: invalid YAML: {error}", path) from None
    return settings if isinstance(settings, dict) else {}


def target_folder(project: str) -> str:
    """Where dbt writes the project's artifacts."""
    target = os.environ.get("DBT_ENGINE_TARGET_PATH") or os.environ.get("DBT_TARGET_PATH")
    if not target:
        path = os.path.join(project, PROJECT_FILE)
        with open(path, "rb") as file:
            text = file.read()
        # Importing the YAML parser takes longer than loading most manifests.
        target = parse_settings(text, path).get("target-path") if b"target-path" in text else None
    is_literal = isinstance(target, str) and "{{" not in target
    return os.path.join(project, str(target) if is_literal else "target")
