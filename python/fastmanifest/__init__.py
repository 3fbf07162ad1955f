"""dbt's exact answers without dbt: manifests as Arrow tables, from a Rust core."""

from fastmanifest._core import __version__
from fastmanifest.errors import FastManifestError, LimitError, ParseError
from fastmanifest.manifest import Manifest, load
from fastmanifest.metadata import Metadata
from fastmanifest.tables import Tables

__all__ = [
    "FastManifestError",
    "LimitError",
    "Manifest",
    "Metadata",
    "ParseError",
    "Tables",
    "__version__",
    "load",
]
