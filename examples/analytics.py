"""Questions for Polars and DuckDB: python examples/analytics.py [TARGET_FOLDER]"""

import sys
from pathlib import Path

import duckdb
import polars as pl

import fastmanifest as fm

target = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent / "shop/target"
manifest = fm.load(target)
nodes, results = manifest.tables.nodes, fm.load_run_results(target, manifest).table

print("Run time by materialization")
print(
    pl.DataFrame(nodes)
    .join(pl.DataFrame(results), on="unique_id")
    .group_by("materialized")
    .agg(pl.len(), pl.col("execution_time").sum())
    .sort("execution_time", descending=True)
)

print("Columns in the warehouse that nobody has declared, with the model's owner")
found = fm.load_catalog(target, manifest).columns
print(
    duckdb.sql("""
        select nodes.name, nodes.meta->>'owner' as owner, list(found.name order by index) as columns
        from found join nodes using (unique_id)
        where declared_name is null and resource_type = 'model'
        group by all order by all
    """)
)
