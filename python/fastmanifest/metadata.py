"""What an artifact says about the dbt that wrote it."""

from typing import Any, NamedTuple


class Metadata(NamedTuple):
    """An artifact's `metadata`. What its dbt version did not write is None."""

    dbt_version: str | None
    dbt_schema_version: str | None
    """The label as written, such as `https://schemas.getdbt.com/dbt/manifest/v12.json`."""
    schema_version: int | None
    """The number in that label."""
    generated_at: str | None
    invocation_id: str | None
    project_name: str | None
    project_id: str | None
    adapter_type: str | None
    env_names: tuple[str, ...]
    """The names in `metadata.env`. Their values appear only in `to_dict()`."""


def read_metadata(section: Any, top_level_generated_at: Any) -> Metadata:
    """Before dbt 0.19 `generated_at` was a top-level key."""
    fields = section if isinstance(section, dict) else {}
    texts = {"generated_at": top_level_generated_at} | fields

    def text(key: str) -> str | None:
        return value if isinstance(value := texts.get(key), str) else None

    label = text("dbt_schema_version")
    number = (label or "").rpartition("/v")[2].partition(".")[0].partition("/")[0]
    env = fields.get("env")
    return Metadata(
        dbt_version=text("dbt_version"),
        dbt_schema_version=label,
        schema_version=int(number) if number.isdecimal() and len(number) < 10 else None,
        generated_at=text("generated_at"),
        invocation_id=text("invocation_id"),
        project_name=text("project_name"),
        project_id=text("project_id"),
        adapter_type=text("adapter_type"),
        env_names=tuple(sorted(map(str, env))) if isinstance(env, dict) else (),
    )
