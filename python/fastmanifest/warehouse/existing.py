"""Reduces everything that `existing=` accepts to a `RelationsCache`."""

import os
from typing import Any

from fastmanifest.artifacts import Catalog
from fastmanifest.errors import ParseError
from fastmanifest.manifest import Manifest
from fastmanifest.warehouse.adapters import Adapter
from fastmanifest.warehouse.cache import RelationsCache


def as_cache(existing: Any, adapter: Adapter, points_by_default: bool = False) -> RelationsCache:
    if existing is None or isinstance(existing, RelationsCache):
        return RelationsCache() if existing is None else existing
    if isinstance(existing, Manifest):
        return RelationsCache.from_manifest(existing, adapter, points_by_default)
    if hasattr(existing, "__arrow_c_stream__"):
        return RelationsCache.from_information_schema(existing, adapter)
    if isinstance(existing, Catalog):
        return RelationsCache.from_catalog(existing, adapter)
    source = existing.read() if hasattr(existing, "read") else existing
    try:
        return RelationsCache.from_catalog(source, adapter)
    except (FileNotFoundError, ParseError) as error:
        # A file that is no catalog may be a manifest, unless its name says otherwise.
        if isinstance(error, ParseError) and os.path.basename(error.file or "").startswith(
            "catalog.json"
        ):
            raise
        return RelationsCache.from_manifest(source, adapter, points_by_default)
