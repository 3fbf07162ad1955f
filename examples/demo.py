"""Load a manifest and look at its Arrow tables: python examples/demo.py [MANIFEST]"""

import sys
from pathlib import Path

import fastmanifest as fm

manifest = fm.load(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent / "shop")
print(manifest)
for name in ("nodes", "edges", "columns"):
    table = getattr(manifest.tables, name)
    print(f"{name}: {table.num_rows} rows of {table.num_columns} columns")

print("\nNodes by type and materialization")
counts = manifest.tables.nodes.group_by(["resource_type", "materialized"]).aggregate(
    [([], "count_all")]
)
for row in counts.sort_by("resource_type").to_pylist():
    print(f"  {row['resource_type']:<10}{row['materialized'] or '':<14}{row['count_all']}")
