"""A task graph for an orchestrator: python examples/task_graph.py [TARGET_FOLDER [SELECTION]]

graphlib stands in for Airflow or Dagster: a task for each node, a dependency for each edge.
"""

import graphlib
import shlex
import sys
from pathlib import Path

import fastmanifest as fm

manifest = fm.load(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent / "shop")
selection = manifest.select(sys.argv[2:], resource_types=["model", "seed", "snapshot"])

commands = {
    unique_id: shlex.join(["dbt", "build", "--select", selector])
    for unique_id, selector in zip(selection.unique_ids, selection.lines(), strict=True)
}
tasks = graphlib.TopologicalSorter(dict.fromkeys(commands, ()))
for parent, child in selection.edges:
    tasks.add(child, parent)

for unique_id in tasks.static_order():
    print(commands[unique_id])
