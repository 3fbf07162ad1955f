"""Runs under dbt's Python, in a parsed project. Prints the seconds that dbt's internals take."""

import gc
import json
import sys

from dbt.adapters.base.relation import BaseRelation
from dbt.cli.main import dbtRunner
from dbt.compilation import Linker
from dbt.graph import NodeSelector
from dbt.graph.cli import parse_difference

from harness import median_seconds


def drain(selector):
    queue = selector.get_graph_queue(parse_difference(["*"], []))
    while not queue.empty():
        queue.mark_done(queue.get().unique_id)


def render_all(parts):
    return [str(BaseRelation.create(*each)) for each in parts]


def main():
    manifest = dbtRunner().invoke(["parse", "--quiet", "--no-write-json"]).result
    gc.disable()
    selector = NodeSelector(Linker().get_graph(manifest), manifest)

    def select(term):
        return median_seconds(
            lambda: sorted(selector.get_selected(parse_difference([term], []))), 3
        )

    parts = [
        (n.database, n.schema, n.alias)
        for n in manifest.nodes.values()
        if n.resource_type == "model"
    ]
    seconds = {term: select(term) for term in sys.argv[1:]}
    seconds["queue"] = median_seconds(lambda: drain(selector), 1)
    seconds["relations"] = median_seconds(lambda: render_all(parts), 3)
    print(json.dumps(seconds))


if __name__ == "__main__":
    main()
