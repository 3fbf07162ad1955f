"""Plans beside the statements that dbt logs, on DuckDB and on Postgres."""

import json
import re
from collections import defaultdict

import pyarrow as pa
import pytest

import fastmanifest as fm
from conformance import oracle
from support import edit

LONG = "l" * 60
COLUMNS = ["table_catalog", "table_schema", "table_name", "table_type"]
CONTRACT = """
models:
  - name: synced
    config: {contract: {enforced: true}, on_schema_change: append_new_columns}
    columns: [{name: id, data_type: integer}]
  - name: grown
    config: {materialized: table, latest_version_pointer: {enabled: true}}
    versions: [{v: 1}]
"""
FILES = {
    "dbt_project.yml": "name: p\nprofile: p\nflags: {send_anonymous_usage_stats: false}",
    "seeds/rows.csv": "id\n1\n2\n",
    "models/base.sql": "{{ config(materialized='table') }} select id from {{ ref('rows') }}",
    "models/lens.sql": "{{ config(materialized='view') }} select id from {{ ref('base') }}",
    "models/keyed.sql": "{{ config(materialized='incremental', unique_key='id') }} select 1 as id",
    "models/kept.sql": "{{ config(materialized='incremental', full_refresh=false) }} select 1 id",
    "models/synced.sql": "{{ config(materialized='incremental') }} select 1 as id",
    "models/shifty.sql": "{{ config(materialized='view') }} select 1 as id",
    f"models/{LONG}.sql": "{{ config(materialized='table') }} select 1 as id",
    "models/grown_v1.sql": "select 1 as id",
    "models/schema.yml": CONTRACT,
    "snapshots/past.sql": "{% snapshot past %}{{ config(unique_key='id', strategy='check', "
    "check_cols='all') }} select 1 as id {% endsnapshot %}",
}
NAME = r'(?:"[^"]+"\.)*"([^"]+)"'
STATEMENTS = {
    "drop": rf"drop (?:table|view) if exists {NAME}",
    "create_temp": rf"create temporary table {NAME}",
    "create": rf"create (?:table|view) {NAME}",
    "rename": rf"alter (?:table|view) {NAME} rename to {NAME}",
    "alter": rf"alter table {NAME} (?:add|drop) column",
    "truncate": rf"truncate table {NAME}",
    "delete": rf"delete from {NAME}",
    "update": rf"update {NAME}",
    "insert": rf"(?:insert into|copy) {NAME}",
    "commit": "^commit$",
}
SENT_AS = {"create_empty": ["create"], "load": ["insert"], "append": ["insert"], "begin": []}
SENT_AS |= {"delete+insert": ["delete", "insert"], "merge": ["update", "insert"]}


def timeless(*words):
    return tuple(re.sub(r"__dbt_tmp\d+", "__dbt_tmp<time>", word) for word in words)


def logged_statements(log):
    """By node, the statements that change anything, without the commits that end nothing."""
    sent = defaultdict(list)
    for event in map(json.loads, log.splitlines()):
        if event["info"]["name"] == "SQLQuery" and (node := event["data"].get("node_info")):
            sql = " ".join(re.sub(r"/\*.*?\*/", "", event["data"]["sql"]).lower().split())
            found = [
                (m.start(), kind, *m.groups())
                for kind, p in STATEMENTS.items()
                for m in re.finditer(p, sql)
            ]
            for _, *statement in sorted(found):
                earlier = sent[node.get("unique_id")]
                # A contract makes dbt fill a new table with a statement of its own.
                if (
                    earlier
                    and statement[0] == "insert"
                    and earlier[-1][0].startswith("create")
                    and earlier[-1][1:] == timeless(*statement[1:])
                    and "seed." not in node["unique_id"]
                ):
                    continue
                if statement != ["commit"] or (earlier and earlier[-1] != ("commit",)):
                    earlier.append(timeless(*statement))
    return sent


def planned_statements(plan):
    return [
        timeless(kind, *(relation.identifier for relation in (step.relation, step.to) if relation))
        for step in plan.steps
        for kind in SENT_AS.get(step.operation, [step.operation])
    ]


class Warehouse:
    def __init__(self, folder, place, output):
        self.folder, self.place = folder, place
        profile = {"p": {"target": "dev", "outputs": {"dev": output | {"schema": "s"}}}}
        for file, text in (FILES | {"profiles.yml": json.dumps(profile)}).items():
            edit(folder, file, None, text)

    def tables(self):
        query = (
            f"select {', '.join(COLUMNS)} from information_schema.tables where table_schema = 's'"
        )
        rows = oracle.sql(self.place, query)
        return pa.table(
            {
                name: pa.array([row[at] for row in rows], pa.string())
                for at, name in enumerate(COLUMNS)
            }
        )

    def names(self):
        return set(self.tables()["table_name"].to_pylist())

    def build(self, select="*", *, full_refresh=False, existing=None, check=True):
        """Runs dbt, and gives the plan for that run after checking it against the log."""
        existing = self.tables() if existing is None else existing
        flags = [
            "--select",
            select,
            "--debug",
            "--log-format",
            "json",
            *["--full-refresh"] * full_refresh,
        ]
        log = oracle.dbt(self.folder, "build", *flags, check=check)
        plan = fm.load(self.folder).select(select).plan(existing, full_refresh)
        if check:
            sent, planned = logged_statements(log), defaultdict(list)
            for node in plan:
                planned[node.unique_id.removesuffix("__latest_version_pointer")] += (
                    planned_statements(node)
                )
            assert planned == {key: sent[key] for key in planned}
        return plan


def actions(plan):
    return {node.unique_id.split(".")[2]: node.action for node in plan}


@pytest.mark.parametrize("adapter", ["duckdb", "postgres"])
def test_the_plan_equals_what_dbt_sends(adapter, tmp_path, request):
    if adapter == "duckdb":
        place, output = tmp_path / "w.duckdb", {"type": "duckdb", "path": "w.duckdb"}
    else:
        place = request.getfixturevalue("postgres")
        output = {"type": "postgres", "host": "127.0.0.1", "port": place, "user": "postgres"}
        output |= {"password": "", "dbname": "postgres"}
    warehouse = Warehouse(tmp_path, place, output)

    assert set(actions(warehouse.build()).values()) == {"create"}
    assert actions(warehouse.build())["keyed"] == "merge"
    refreshed = actions(warehouse.build(full_refresh=True))
    assert (refreshed["keyed"], refreshed["kept"], refreshed["past"]) == (
        "rebuild",
        "merge",
        "merge",
    )

    edit(tmp_path, "models/shifty.sql", "'view'", "'incremental'")
    edit(tmp_path, "models/keyed.sql", "'incremental'", "'view'")
    oracle.sql(
        place, "create table s.base__dbt_tmp (n int)", "create view s.kept__dbt_backup as select 1"
    )
    plan = warehouse.build()
    assert actions(plan)["shifty"] == "rebuild"
    assert [hazard.kind for hazard in plan.hazards].count("leftover") == 2

    oracle.dbt(tmp_path, "docs", "generate", "--no-compile")
    edit(tmp_path, "models/synced.sql", "1 as id", "1 as id, 2 as more")
    edit(tmp_path, "models/schema.yml", "integer}", "integer}, {name: more, data_type: integer}")
    plan = warehouse.build("synced base", existing=fm.load_catalog(tmp_path))
    assert plan["model.p.synced"].schema_change.added == ["more"]
    assert ("lens" not in warehouse.names()) == any(h.kind == "view_lost" for h in plan.hazards)

    # A type that does not exist makes the statement after the drop fail.
    edit(tmp_path, "seeds/s.yml", None, "seeds: [{name: rows, config: {column_types: {id: nope}}}]")
    [seed] = warehouse.build("rows", full_refresh=True, check=False)
    [drop] = [step for step in seed.steps if step.operation == "drop"]
    assert drop.target_after_failure == ("old" if "rows" in warehouse.names() else "missing")


def test_dbt_accepts_a_written_run_for_a_retry(tmp_path):
    Warehouse(tmp_path, None, {"type": "duckdb", "path": "w.duckdb"})
    oracle.dbt(tmp_path, "parse")
    fm.load(tmp_path).select().run(lambda node: 1 / (node.name != "base")).write(tmp_path / "state")
    listed = oracle.dbt(
        tmp_path, "ls", "-q", "-s", "result:error result:skipped", "--state", "state"
    )
    assert listed.split() == ["p.base", "p.lens"]


def test_dbt_retries_a_run_that_skipped_a_source(tmp_path):
    Warehouse(tmp_path, None, {"type": "duckdb", "path": "w.duckdb"})
    edit(tmp_path, "models/raw.yml", None, "sources: [{name: raw, tables: [{name: t}]}]")
    oracle.dbt(tmp_path, "parse")
    run = (
        fm.load(tmp_path).select("rows base lens source:*").run(lambda _: 1 / 0, 1, fail_fast=True)
    )
    assert "source.p.raw.t" in run.having("skipped")
    run.write(tmp_path / "state")
    oracle.dbt(tmp_path, "retry", "--state", "state")
    retried = fm.load_run_results(tmp_path / "target").table.to_pylist()
    assert [(row["unique_id"], row["status"]) for row in retried] == [
        ("seed.p.rows", "success"),
        ("model.p.base", "success"),
        ("model.p.lens", "success"),
    ]
