"""dbt's exact answers without dbt: manifests as Arrow tables, from a Rust core."""

from typing import TYPE_CHECKING

from fastmanifest._core import __version__
from fastmanifest.errors import (
    AmbiguousNameError,
    ApproximateMatchError,
    ContractError,
    CycleError,
    FastManifestError,
    InvocationWarning,
    LimitError,
    MissingExtraError,
    NotFoundError,
    ParseError,
    RelationError,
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
    from fastmanifest.artifacts import (
        Catalog,
        Freshness,
        RunResults,
        load_catalog,
        load_freshness,
        load_run_results,
    )
    from fastmanifest.diff import BreakingChange, Diff, Explanation, Reason
    from fastmanifest.exporting.writing import ExportReport, export
    from fastmanifest.profiling.profile import Profile
    from fastmanifest.project.checksums import Verification, checksum, checksum_files, content_key
    from fastmanifest.project.status import (
        ParseStatus,
        SnapshotDiff,
        compare_snapshots,
        parse_status,
    )
    from fastmanifest.running.queue import NodeQueue
    from fastmanifest.running.results import NodeResult, Outcome, Run, RunInterrupted
    from fastmanifest.warehouse.adapters import Adapter, Policy, get_adapter, register_adapter
    from fastmanifest.warehouse.cache import RelationsCache
    from fastmanifest.warehouse.plan import Hazard, NodePlan, Plan, Step
    from fastmanifest.warehouse.relation import Relation, RelationType

__all__ = [
    "Adapter",
    "AmbiguousNameError",
    "Analysis",
    "ApproximateMatchError",
    "BreakingChange",
    "Catalog",
    "Column",
    "Config",
    "ContractError",
    "CycleError",
    "DataTest",
    "Diff",
    "Doc",
    "Explanation",
    "ExportReport",
    "Exposure",
    "FastManifestError",
    "Freshness",
    "Function",
    "Group",
    "Hazard",
    "InvocationWarning",
    "LimitError",
    "Macro",
    "Manifest",
    "Metadata",
    "Metric",
    "MissingExtraError",
    "Model",
    "Node",
    "NodePlan",
    "NodeQueue",
    "NodeResult",
    "NotFoundError",
    "Operation",
    "Outcome",
    "ParseError",
    "ParseStatus",
    "Plan",
    "Policy",
    "Profile",
    "Reason",
    "Ref",
    "Relation",
    "RelationError",
    "RelationType",
    "RelationsCache",
    "Resource",
    "Run",
    "RunInterrupted",
    "RunResults",
    "SavedQuery",
    "Seed",
    "Selection",
    "SelectionError",
    "SemanticModel",
    "Snapshot",
    "SnapshotDiff",
    "Source",
    "Step",
    "Tables",
    "UnitTest",
    "Verification",
    "__version__",
    "checksum",
    "checksum_files",
    "compare_snapshots",
    "content_key",
    "export",
    "get_adapter",
    "load",
    "load_catalog",
    "load_freshness",
    "load_run_results",
    "parse_status",
    "register_adapter",
]

# These are imported on first use, to keep `import fastmanifest` quick.
_DEFERRED = {
    "artifacts": (
        "Catalog",
        "Freshness",
        "RunResults",
        "load_catalog",
        "load_freshness",
        "load_run_results",
    ),
    "running.queue": ("NodeQueue",),
    "running.results": ("NodeResult", "Outcome", "Run", "RunInterrupted"),
    "warehouse.adapters": ("Adapter", "Policy", "get_adapter", "register_adapter"),
    "warehouse.cache": ("RelationsCache",),
    "warehouse.plan": ("Hazard", "NodePlan", "Plan", "Step"),
    "warehouse.relation": ("Relation", "RelationType"),
    "exporting.writing": ("ExportReport", "export"),
    "profiling.profile": ("Profile",),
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
