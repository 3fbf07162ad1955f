"""The view that dbt can build over the latest version of a model, under the model's bare name."""

from fastmanifest.resources import CodeNode, Model
from fastmanifest.resources._fields import as_dict

DEFAULT_FLAG = "latest_version_pointer_enabled_by_default"
NAMING_MACRO = "generate_latest_version_pointer_alias"
# dbt's own ending for the id of such a view.
ID_SUFFIX = "__latest_version_pointer"


def pointer_alias(node: CodeNode, by_default: bool = False) -> str | None:
    """The name of the view over `node`, if it has one. It lies in the node's schema."""
    if not (isinstance(node, Model) and node.version is not None and node.is_latest_version):
        return None
    settings = as_dict(node.config.get("latest_version_pointer"))
    if not (by_default if settings.get("enabled") is None else settings["enabled"]):
        return None
    return str(settings.get("alias") or node.name).strip()
