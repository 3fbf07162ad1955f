"""Selection, state, status, relations and the queue beside dbt itself, on 10,000 models."""

import gc
import json
import subprocess

import fastmanifest as fm
import inputs
from harness import (
    COMMAND,
    COMPARISON,
    DBT_BIN,
    ROOT,
    fresh,
    median_seconds,
    print_comparison,
    print_header,
    whole_process,
)

TERMS = [
    "*",
    "*invoice*",
    "staging.crm",
    "tag:pii",
    "path:models/marts/ops",
    "file:*_77*",
    "package:this",
]
TERMS += [
    "config.materialized:table",
    "config.meta.owner:hr-team",
    "source:crm+",
    "+exposure:dashboard_1",
]
TERMS += [
    "@marts.legal.part_1",
    "test_type:generic",
    "test_name:unique",
    "resource_type:model",
    "group:*",
]
TERMS += ["access:protected", "version:none"]


def drain(manifest):
    queue = manifest.select("*").queue()
    for node in queue:
        queue.mark_done(node)


def in_process(project):
    command = [DBT_BIN / "python", ROOT / "benches/dbt_peers.py", *TERMS]
    dbt = json.loads(subprocess.check_output(command, cwd=project).splitlines()[-1])
    manifest = fm.load(project)
    gc.disable()
    for term in TERMS:
        ours = median_seconds(lambda term=term: manifest.select(term).unique_ids, 9)
        print_comparison(f"`select({term!r}).unique_ids`", ours, "`NodeSelector`", dbt[term])
    print_comparison(
        "Build and drain the queue",
        median_seconds(lambda: drain(manifest), 5),
        "`GraphQueue`",
        dbt["queue"],
    )
    parts = [(model.database, model.schema, model.alias) for model in manifest.models.values()]
    ours = median_seconds(lambda: [str(fm.Relation.create(*each)) for each in parts], 5)
    print_comparison(
        "Create and render a relation",
        ours / len(parts),
        "`BaseRelation`",
        dbt["relations"] / len(parts),
    )
    gc.enable()


def whole_processes(project):
    def compare(ours, theirs):
        seconds = whole_process(COMMAND, *ours, runs=7, cwd=project)
        dbt = whole_process(
            DBT_BIN / "dbt", *theirs, "--quiet", "--no-write-json", runs=1, cwd=project
        )
        print_comparison(f"`fastmanifest {' '.join(ours[:3])}`", seconds, f"`dbt {theirs[0]}`", dbt)

    state = ["ls", "-s", "state:modified+", "--state", inputs.earlier(10_000).parent]
    for command in (["ls"], ["ls", "--output", "json"], state):
        compare(command, command)
    compare(["status"], ["parse"])


def main():
    project = inputs.project(10_000)
    print_header(*COMPARISON)
    in_process(project)
    whole_processes(project)
    first = fresh(
        "import fastmanifest as fm; m = fm.load(sys.argv[1])",
        "m.select('staging.crm').unique_ids",
        project,
    )
    print(f"\nThe first selection on a manifest also builds its indexes: {first}.")
