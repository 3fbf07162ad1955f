import json
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastmanifest as fm
from support import HARBOR, SHOP, document, node

A = "model.p.a"


def relation(name, kind="table", schema="s"):
    return fm.Relation.create("db", schema, name, kind)


def model(name, materialized, parents=(), **config):
    kind = materialized if materialized in ("seed", "snapshot") else "model"
    place = {"database": "db", "schema": "s", "alias": name, "raw_code": "select 1"}
    return node(
        f"{kind}.p.{name}", parents, config={"materialized": materialized, **config}, **place
    )


def project(adapter, *nodes, **sections):
    content = document(*nodes, **sections)
    content["metadata"]["adapter_type"] = adapter
    return fm.load(content)


def plan_of(adapter, materialized, existing, flag=False, **config):
    cache = fm.RelationsCache([relation("A", existing)] if existing else [])
    [plan] = project(adapter, model("a", materialized, **config)).select().plan(cache, flag)
    return plan


def test_the_cache_has_dbts_semantics():
    cache = fm.RelationsCache([relation("T"), relation("t", "view")])
    assert (len(cache), cache.get(relation("t")), ("DB", "S") in cache) == (1, relation("T"), True)
    cache.add_link(relation("t", schema="unknown"), relation("ignored"))
    for parent, child in ("tv", "vw", "wv"):
        cache.add_link(relation(parent), relation(child))
    assert [(r.identifier, r.type) for r in cache] == [
        ("T", "table"),
        ("v", "external"),
        ("w", "external"),
    ]
    with pytest.raises(fm.RelationError, match="taken"):
        cache.rename(relation("t"), relation("V"))
    cache.rename(relation("t"), relation("backup", "view"))
    cache.rename(relation("never_seen"), relation("t"))
    assert cache.drop(relation("t")) == [relation("t")]
    assert [r.identifier for r in cache.drop(relation("backup"))] == ["backup", "v", "w"]
    assert (len(cache), ("db", "s") in cache, cache.drop(relation("t"))) == (0, True, [])


def test_dropping_a_schema_takes_its_relations_and_the_views_on_them():
    def elsewhere(name, kind):
        return fm.Relation.create("db", "other", name, kind, adapter="postgres")

    view, kept = elsewhere("v", "materialized_view"), elsewhere("k", "table")
    assert view.is_materialized_view and not kept.is_materialized_view
    cache = fm.RelationsCache([relation("a"), relation("b"), view, kept])
    cache.add_link(relation("a"), view)
    cache.drop_schema("DB", "S")
    assert list(cache) == [kept]


def test_the_cache_is_thread_safe():
    cache = fm.RelationsCache()

    def churn(number):
        cache.add(relation(f"tmp{number}"))
        cache.rename(relation(f"tmp{number}"), relation(f"t{number}"))
        return len(cache.get_relations("db", "s"))

    with ThreadPoolExecutor(8) as pool:
        assert max(pool.map(churn, range(300))) == 300
    assert {r.identifier for r in cache} == {f"t{number}" for number in range(300)}


SWAP = "begin create rename rename commit drop"


@pytest.mark.parametrize(
    ("adapter", "materialized", "existing", "refresh", "action", "operations", "atomic", "grants"),
    [
        ("postgres", "table", None, False, "create", "begin create rename commit drop", True, None),
        ("postgres", "view", "table", False, "replace", SWAP, True, "lost"),
        ("postgres", "incremental", "table", True, "rebuild", SWAP, True, "lost"),
        (
            "postgres",
            "incremental",
            "table",
            False,
            "merge",
            "begin create_temp append commit",
            True,
            "kept",
        ),
        ("postgres", "seed", "view", False, "fail", "", None, None),
        (
            "postgres",
            "snapshot",
            "table",
            True,
            "merge",
            "begin create_temp merge commit",
            True,
            "kept",
        ),
        (
            "redshift",
            "table",
            "materialized_view",
            False,
            "replace",
            "begin create drop rename commit drop",
            True,
            "lost",
        ),
        (
            "redshift",
            "seed",
            "table",
            False,
            "replace",
            "begin truncate load commit",
            False,
            "kept",
        ),
        (
            "duckdb",
            "seed",
            "table",
            True,
            "rebuild",
            "drop begin create_empty load commit",
            False,
            None,
        ),
        ("snowflake", "table", "table", False, "replace", "create_or_replace", True, "lost"),
        ("snowflake", "table", "view", False, "replace", "drop create_or_replace", False, "lost"),
        (
            "snowflake",
            "incremental",
            "table",
            False,
            "merge",
            "create_temp merge drop",
            True,
            "kept",
        ),
        ("snowflake", "seed", "table", False, "replace", "load", True, "kept"),
        ("bigquery", "view", "table", False, "fail", "", None, None),
        ("bigquery", "view", "table", True, "replace", "drop create_or_replace", False, "lost"),
        ("bigquery", "incremental", "table", False, "merge", "merge", True, "kept"),
        ("bigquery", "seed", "table", False, "replace", "drop load", False, "lost"),
        ("trino", "table", "table", False, "unknown", "", None, None),
        ("postgres", "my_own", None, False, "unknown", "", None, None),
    ],
)
def test_what_each_adapter_does(
    adapter, materialized, existing, refresh, action, operations, atomic, grants
):
    plan = plan_of(adapter, materialized, existing, refresh)
    assert (plan.action, plan.is_atomic, plan.grants) == (action, atomic, grants)
    assert [step.operation for step in plan.steps] == operations.split()


def test_the_config_overrides_the_full_refresh_flag():
    assert plan_of("postgres", "incremental", "table", True, full_refresh=False).action == "merge"
    assert plan_of("postgres", "incremental", "view", False, full_refresh=False).action == "rebuild"
    [hazard] = plan_of("postgres", "incremental", "table", False, full_refresh=True).hazards
    assert hazard.kind == "built_from_nothing"


def test_grants_are_copied_or_applied():
    plan = plan_of("snowflake", "table", "table", copy_grants=True, grants={"select": ["r"]})
    assert (plan.grants, plan.steps[-1].operation) == ("kept", "grant")


def test_what_a_failure_leaves_behind():
    swap = plan_of("postgres", "table", "table").steps
    assert [step.target_after_failure for step in swap] == ["old"] * 4 + ["new"] * 2
    assert [[r.identifier for r in s.left_after_failure] for s in swap[3:]] == [
        [],
        ["a__dbt_backup"],
        [],
    ]
    dropping = plan_of("snowflake", "table", "view")
    assert dropping.steps[0].target_after_failure == "missing"
    assert [hazard.kind for hazard in dropping.hazards] == ["drops_first"]


def test_new_partitioning_drops_first_where_the_old_is_known():
    def partitioned(field):
        return project("bigquery", model("a", "table", partition_by={"field": field}))

    selection = partitioned("day").select()
    assert selection.plan(partitioned("day"))[A].is_atomic is True
    assert selection.plan(partitioned("week"))[A].is_atomic is False
    assert selection.plan(fm.RelationsCache([relation("a")]))[A].is_atomic is None


def test_an_overridden_materialization_is_unknown():
    manifest = project(
        "postgres", model("a", "table"), macros={"macro.p.materialization_table_default": {}}
    )
    assert manifest.select().plan()[A].action == "unknown"


@pytest.mark.parametrize(("adapter", "is_lost"), [("postgres", True), ("duckdb", False)])
def test_views_lost_to_a_cascade(adapter, is_lost):
    nodes = [model("a", "table"), model("e", "ephemeral", [A]), model("v", "view", ["model.p.e"])]
    manifest = project(adapter, *nodes, model("w", "view", ["model.p.v"]))
    cache = fm.RelationsCache([relation("a"), relation("v", "view"), relation("w", "view")])
    plan = manifest.select("a v").plan(cache)
    assert plan["model.p.v"].action == ("create" if is_lost else "replace")
    assert [(h.kind, h.unique_id, '"w"' in h.message) for h in plan.hazards] == [
        ("view_lost", A, True)
    ] * is_lost
    assert len(cache) == 3


def test_names_that_collide_or_are_too_long():
    plan = (
        project("postgres", *(model("x" * 55 + end, "table") for end in ("a", "b", "c" * 9)))
        .select()
        .plan()
    )
    kinds = [{hazard.kind for hazard in node.hazards} for node in plan]
    assert (kinds[:2], "fails" in kinds[2]) == ([{"name_collision"}] * 2, True)


def test_leftovers_from_the_information_schema():
    rows = {"TABLE_NAME": ["a", "a__dbt_tmp"], "TABLE_TYPE": ["BASE TABLE", "VIEW"]}
    tables = pa.table(rows | {"TABLE_CATALOG": ["db"] * 2, "TABLE_SCHEMA": ["s"] * 2})
    plan = project("postgres", model("a", "table")).select().plan(tables)[A]
    assert str(plan.steps[0]) == 'drop view "db"."s"."a__dbt_tmp"'
    assert [hazard.kind for hazard in plan.hazards] == ["leftover"]


@pytest.mark.parametrize(
    ("mode", "columns", "action", "alters"),
    [
        ("ignore", {"id": "int", "old": "text", "new": "text"}, "merge", False),
        ("typo", {"id": "int"}, "fail", False),
        ("fail", {"id": "int4", "old": "varchar(9)"}, "merge", False),
        ("fail", {"id": "date", "old": None}, "fail", False),
        ("append_new_columns", {"id": "int"}, "merge", False),
        ("append_new_columns", {"new": "int"}, "merge", True),
        ("sync_all_columns", {"id": "int"}, "merge", True),
    ],
)
def test_on_schema_change(mode, columns, action, alters):
    about = {"type": "BASE TABLE", "database": "db", "schema": "s", "name": "a"}
    table = {
        "metadata": about,
        "stats": {},
        "columns": {"ID": {"type": "INTEGER"}, "OLD": {"type": "TEXT"}},
    }
    selection = project("postgres", model("a", "incremental", on_schema_change=mode)).select()
    assert selection.plan({"nodes": {A: table}})[A].schema_change is None
    plan = selection.plan({"nodes": {A: table}}, columns={A: columns})[A]
    assert (plan.action, "alter" in [step.operation for step in plan.steps]) == (action, alters)


def test_a_real_catalog(harbor):
    plan = harbor.select("fqn:*").plan(HARBOR / "built/catalog.json.gz")
    assert {node.action for node in plan} == {"replace", "merge"}
    assert plan.table["unique_id"].to_pylist() == [node.unique_id for node in plan]


def test_the_plan_command(cli):
    flags = ["plan", "--manifest", SHOP, "-s", "daily_revenue"]
    printed = cli(*flags, "--exit-code")
    assert (
        "merge    model.shop.daily_revenue" in printed.out
        and "another dbt invocation" in printed.err
    )
    assert "built from nothing" in cli(*flags, "--full-refresh", "--exit-code", status=1).out
    [planned] = json.loads(cli(*flags, "--existing", SHOP / "target/manifest.json", "--json").out)
    assert planned["steps"][2]["operation"] == "delete+insert"


def latest_version(stored_as="a_v2", **pointer):
    versioned = {"version": 2, "latest_version": 2, "alias": stored_as}
    return model("a", "table", latest_version_pointer=pointer) | versioned


def test_the_latest_version_may_have_a_view_under_its_bare_name():
    pointer, by_default = (
        f"{A}__latest_version_pointer",
        "latest_version_pointer_enabled_by_default",
    )
    undecided = project("postgres", latest_version()).select()
    assert pointer not in undecided.plan()
    assert undecided.plan(flags={by_default: True})[pointer].relation.identifier == "a"
    off = project("postgres", latest_version(enabled=False)).select()
    assert pointer not in off.plan(flags={by_default: True})

    manifest = project("duckdb", latest_version(enabled=True, alias="b"))
    assert manifest.select().plan(manifest)[pointer].action == "replace"
    shared = project("duckdb", latest_version(enabled=True, alias="b"), model("b", "table"))
    assert [hazard.kind for hazard in shared.select().plan().hazards] == ["name_collision"] * 2
    own_name = project("duckdb", latest_version("a", enabled=True)).select().plan()
    assert (own_name[A].action, own_name[pointer].action) == ("create", "fail")


@pytest.mark.parametrize("written_for", ["postgres", "duckdb"])
@pytest.mark.parametrize(("adapter", "hazards"), [("postgres", ["view_lost"]), ("duckdb", [])])
def test_cascades_are_those_of_the_adapter_that_is_planned_for(written_for, adapter, hazards):
    manifest = project(written_for, model("a", "table"), model("v", "view", [A]))
    for existing in (manifest, fm.RelationsCache([relation("a"), relation("v", "view")])):
        plan = manifest.select("a").plan(existing, adapter=adapter)
        assert [hazard.kind for hazard in plan.hazards] == hazards


def test_an_earlier_manifest_has_pointers_under_the_same_flag():
    manifest = project("duckdb", latest_version())
    flags = {"latest_version_pointer_enabled_by_default": True}
    plan = manifest.select().plan(manifest, flags=flags)
    assert [step.action for step in plan] == ["replace", "replace"]


def test_a_schemas_relations_follow_drops_and_renames():
    cache = fm.RelationsCache([relation("a"), relation("b"), relation("c")])
    cache.drop(relation("a"))
    cache.rename(relation("b"), relation("b", schema="Other"))
    for twin in (cache, cache.copy()):
        assert twin.get_relations("db", "s") == [relation("c")]
        assert twin.get_relations("db", "other") == [relation("b", schema="Other")]


def test_a_pointer_view_is_found_as_its_latest_version():
    manifest = project("postgres", latest_version(enabled=True, alias="b"))
    assert manifest.find_relation("B").unique_id == A
    with pytest.raises(fm.NotFoundError):
        manifest.find_relation("elsewhere.b")


def test_a_name_that_is_too_long_fails_and_was_never_built():
    long = "x" * 64
    manifest = project("postgres", latest_version(enabled=True, alias=long))
    assert [plan.action for plan in manifest.select().plan(manifest)] == ["replace", "fail"]
    manifest = project("postgres", latest_version(long))
    assert [plan.action for plan in manifest.select().plan(manifest)] == ["fail"]


def test_a_package_overrides_a_materialization_only_under_a_flag():
    override = {
        "macro.q.materialization_table_duckdb": node("macro.q.materialization_table_duckdb")
    }
    selection = project("duckdb", model("a", "table"), macros=override).select()
    flags = {"require_explicit_package_overrides_for_builtin_materializations": False}
    assert (selection.plan()[A].action, selection.plan(flags=flags)[A].action) == (
        "create",
        "unknown",
    )


def test_the_command_takes_a_full_refresh_from_the_environment(cli, monkeypatch):
    words = ["plan", "--brief", "--manifest", HARBOR / "base", "--existing", HARBOR / "base"]
    plain, refreshed = cli(*words).out, cli(*words, "--full-refresh").out
    monkeypatch.setenv("DBT_FULL_REFRESH", "true")
    assert cli(*words).out == refreshed != plain


def test_a_lone_surrogate_is_replaced_in_the_table():
    plan = project("duckdb", model("a", "view") | {"alias": "a\ud800"}).select().plan()
    assert plan.table["relation"][0].as_py().endswith('"a\ufffd"')


def test_only_a_model_has_a_pointer():
    seed = model("a", "seed", latest_version_pointer={"enabled": True})
    assert len(project("duckdb", seed | {"version": 1, "latest_version": 1}).select().plan()) == 1


def test_a_model_without_a_materialization_was_built_as_a_view():
    manifest = project("snowflake", model("a", None))
    plan = manifest.select().plan(manifest)[A]
    assert (plan.existing.type, plan.is_atomic) == ("view", True)


def test_the_order_of_a_partitionings_keys_is_no_change():
    old, new = (
        project("bigquery", model("a", "table", partition_by=dict.fromkeys(keys, "day")))
        for keys in (["field", "granularity"], ["granularity", "field"])
    )
    assert new.select().plan(old)[A].is_atomic is True


@given(st.sampled_from(["postgres", "redshift", "duckdb"]), st.text(min_size=1, max_size=63))
def test_a_plan_names_and_renders_as_a_relation_does(adapter, alias):
    nodes = [model("first", "table"), model("a", "table") | {"alias": alias}]
    manifest = project(adapter, *nodes)
    target = manifest[A].relation.incorporate(type="table")
    plan = manifest.select().plan(manifest)
    created, moved = plan[A].steps[1:3]
    assert (created.relation, moved.to) == (target.intermediate(), target.backup())
    written = {row["unique_id"]: row["steps"] for row in json.loads(plan.to_json())}[A]
    assert (written[2]["relation"], written[2]["to"]) == (str(target), str(target.backup()))


def test_the_table_the_json_and_the_dicts_agree(harbor):
    plan = harbor.select("fqn:*").plan(harbor, full_refresh=True)
    assert plan.table.to_pylist() == json.loads(plan.to_json()) == [n.to_dict() for n in plan]
    empty = harbor.select("absent").plan()
    assert (empty.table.num_rows, empty.table.schema) == (0, plan.table.schema)
    assert (empty.to_json(), str(empty)) == ("[]", "nothing to build")


def test_a_row_with_thousands_of_hazards():
    views = [model(f"v{number:0>50}", "view", [A]) for number in range(20_000)]
    manifest = project("postgres", model("a", "table"), *views)
    assert len(manifest.select("a").plan(manifest).table["hazards"][0]) == 20_000
    assert manifest.select().plan(manifest).summary == "20,000 create, 1 replace"


def test_ctrl_c_while_a_name_is_rendered_reaches_the_caller(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    plan = project("duckdb", model("a", "view")).select().plan()
    monkeypatch.setattr(fm.Relation, "render", interrupt)
    with pytest.raises(KeyboardInterrupt):
        plan.to_text()


def test_a_link_does_not_pass_to_what_takes_the_name():
    cache = fm.RelationsCache([relation("a"), relation("v", "view")])
    cache.add_link(relation("a"), relation("v"))
    cache.drop(relation("v"))
    cache.add(relation("v"))
    assert (cache.drop(relation("a")), list(cache)) == ([relation("a")], [relation("v")])


def test_the_cache_gives_back_all_of_a_relation():
    odd = relation("a", "dynamic_table").quote(schema=False).include(database=False)
    odd = odd.incorporate(limit=3, dbt_created=True, external="x", adapter="snowflake")
    assert list(fm.RelationsCache([odd])) == [odd]
