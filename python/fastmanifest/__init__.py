"""dbt's exact answers without dbt: manifests as Arrow tables, from a Rust core."""

from typing import TYPE_CHECKING

from fastmanifest._core import __version__
from fastmanifest.errors import (
    AmbiguousNameError,
    ContractError,
    CycleError,
    FastManifestError,
    LimitError,
    NotFoundError,
    ParseError,
    SelectionError,
)
from fastmanifest.manifest import Manifest, load
from fastmanifest.metadata import Metadata
from fastmanifest.resources import (
    Analysis,
    Column,
    Config,
    DataTest,
    Doc,
    Exposure,
    Function,
    Group,
    Macro,
    Metric,
    Model,
    Node,
    Operation,
    Ref,
    Resource,
    SavedQuery,
    Seed,
    SemanticModel,
    Snapshot,
    Source,
    UnitTest,
)
from fastmanifest.selection import Selection
from fastmanifest.tables import Tables

if TYPE_CHECKING:
    from fastmanifest.diff import BreakingChange, Diff, Explanation, Reason
    from fastmanifest.project.checksums import Verification, checksum, checksum_files, content_key
    from fastmanifest.project.status import (
        ParseStatus,
        SnapshotDiff,
        compare_snapshots,
        parse_status,
    )

__all__ = [
    "AmbiguousNameError",
    "Analysis",
    "BreakingChange",
    "Column",
    "Config",
    "ContractError",
    "CycleError",
    "DataTest",
    "Diff",
    "Doc",
    "Explanation",
    "Exposure",
    "FastManifestError",
    "Function",
    "Group",
    "LimitError",
    "Macro",
    "Manifest",
    "Metadata",
    "Metric",
    "Model",
    "Node",
    "NotFoundError",
    "Operation",
    "ParseError",
    "ParseStatus",
    "Reason",
    "Ref",
    "Resource",
    "SavedQuery",
    "Seed",
    "Selection",
    "SelectionError",
    "SemanticModel",
    "Snapshot",
    "SnapshotDiff",
    "Source",
    "Tables",
    "UnitTest",
    "Verification",
    "__version__",
    "checksum",
    "checksum_files",
    "compare_snapshots",
    "content_key",
    "load",
    "parse_status",
]

# These are imported on first use, to keep `import fastmanifest` quick.
_DEFERRED = {
    "diff": ("BreakingChange", "Diff", "Explanation", "Reason"),
    "project.checksums": ("Verification", "checksum", "checksum_files", "content_key"),
    "project.status": ("ParseStatus", "SnapshotDiff", "compare_snapshots", "parse_status"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        import importlib

        for module, names in _DEFERRED.items():
            if name in names:
                globals()[name] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
