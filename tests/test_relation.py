import datetime
import pickle

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastmanifest as fm
from fastmanifest import Policy, Relation
from reference import relation as reference
from support import AWKWARD_NAMES, ORCHARD, document, node

names = st.text("aZé_-.\"`[] ;'/\n", max_size=6)
settings = st.tuples(*[st.none() | st.booleans()] * 3)


def by_part(values):
    return dict(zip(Policy._fields, values, strict=True))


@given(
    st.sampled_from([*reference.ADAPTERS]), st.tuples(*[st.none() | names] * 3), settings, settings
)
def test_rendering_equals_the_reference(adapter, parts, quote, include):
    parts = (parts[1] if adapter == "spark" else parts[0], *parts[1:])
    relation = Relation.create(*parts, adapter=adapter).quote(*quote).include(*include)
    assert str(relation) == reference.render(adapter, parts, quote, include)
    policies = {"quote_policy": by_part(quote), "include_policy": by_part(include)}
    assert relation == Relation.create(*parts, adapter=adapter, **policies)


@given(st.sampled_from(["postgres", "fabric", "athena"]), st.tuples(names, names, names))
def test_a_quoted_name_parses_back(adapter, parts):
    relation = Relation.create(*parts, adapter=adapter)
    assert Relation.parse(str(relation), adapter) == relation


@pytest.mark.parametrize(
    ("adapter", "identifier", "rendered"),
    [
        ("snowflake", "select", "db.S.select"),
        ("snowflake", "é$a-b", "db.S.é$a-b"),
        ("snowflake", '"My Table"', 'db.S."My Table"'),
        ("snowflake", "a--b", 'db.S."a--b"'),
        ("snowflake", "$$", 'db.S."$$"'),
        ("bigquery", "a\\`b\\c\\", r"`db`.`S`.`a\\\`b\\c\\`"),
        ("clickhouse", "a\\`b\\c\\", r"`S`.`a\\``b\\c\\`"),
        ("databricks", "T", "`db`.`s`.`t`"),
        ("clickhouse", "T", "`S`.`T`"),
        ("fabric", "a]b", "[db].[S].[a]]b]"),
        ("oracle", "T#1", "S.T#1"),
    ],
)
def test_each_adapters_own_ways(adapter, identifier, rendered):
    assert Relation.create("db", "S", identifier, adapter=adapter).render() == rendered


@pytest.mark.parametrize("adapter", ["bigquery", "clickhouse"])
@pytest.mark.parametrize("is_quoted", [True, False])
@pytest.mark.parametrize("name", ["a`b", "a\\", "a\\`b", "a\\'b", r"a\b\\c", "`a\\`", "`a\\`` b"])
def test_backticks_and_backslashes_are_read_back(adapter, is_quoted, name):
    relation = Relation.create(identifier=name, adapter=adapter).quote(identifier=is_quoted)
    assert Relation.parse(str(relation), adapter).identifier == name


@pytest.mark.parametrize(
    ("adapter", "part", "rendered"),
    [
        ("sqlserver", "[Order]", "[Order]"),
        ("sqlite", "`My Table`", "`My Table`"),
        ("sqlite", "[a]]; b]", '"[a]]; b]"'),
        ("fabric", '"My Table"', '"My Table"'),
        ("clickhouse", "`My Table`", "`My Table`"),
        ("clickhouse", '"My Table"', '"My Table"'),
        ("clickhouse", '"a\\"', r'`"a\\"`'),
        ("clickhouse", "it's", r"`it\'s`"),
    ],
)
def test_a_bare_part_may_carry_any_quotes_that_the_warehouse_reads(adapter, part, rendered):
    relation = Relation.create(identifier=part, adapter=adapter).quote(identifier=False)
    assert str(relation) == rendered
    assert Relation.parse(rendered, adapter).stored_path() == relation.stored_path()


@pytest.mark.parametrize(
    ("adapters", "some", "none"),
    [
        (
            "athena clickhouse databricks spark trino",
            "* from {} limit 5)",
            "* from {} where false limit 0)",
        ),
        ("oracle", "* from {} where rownum <= 5)", "* from {} where 1 = 0 and rownum < 1)"),
        ("sqlserver", "TOP 5 * from {})", "* from {} where 1=0)"),
        ("fabric", "TOP 5 * from {}) _dbt_limit_subq_t", "* from {} where 1=0) _dbt_limit_subq_t"),
    ],
)
def test_each_adapters_limit(adapters, some, none):
    for adapter in adapters.split():
        relation = Relation.create(None, "s", "t", adapter=adapter)
        for limit, ending in ((5, some), (0, none)):
            assert str(relation.incorporate(limit=limit)) == f"(select {ending.format(relation)}"


def test_a_doubled_backtick_ends_a_name_in_bigquery():
    relation = Relation.create(identifier="`a``b`", adapter="bigquery").quote(identifier=False)
    assert str(relation) == r"`\`a\`\`b\``"


@pytest.mark.parametrize("is_quoted", [True, False])
def test_awkward_names_stay_names_in_duckdb(is_quoted):
    connection = duckdb.connect()
    for name in AWKWARD_NAMES:
        relation = Relation.create("memory", name, name, adapter="duckdb").quote(*[is_quoted] * 3)
        connection.execute(f"create schema {relation.without_identifier()}")
        connection.execute(f"create table {relation} as select 7")
        assert connection.sql(f"select * from {relation}").fetchall() == [(7,)]
    found = connection.sql(
        "select table_schema, table_name from information_schema.tables"
    ).fetchall()
    assert sorted(found) == sorted((name, name) for name in AWKWARD_NAMES)


def test_a_relation_is_a_value():
    table = Relation.create("d", "s", "t", "table", adapter="postgres")
    view = table.incorporate(type="view", path={"database": None})
    assert (str(view), view.is_view, table.is_table) == ('"s"."t"', True, True)
    assert table != table.incorporate(type="view") and hash(table) == hash(
        table.incorporate(type="view")
    )
    assert pickle.loads(pickle.dumps(table)) == table
    with pytest.raises(AttributeError):
        table.schema = "other"
    assert (
        str(table.incorporate(limit=0))
        == '(select * from "d"."s"."t" where false limit 0) _dbt_limit_subq_t'
    )


def test_matching():
    def relation(adapter):
        return Relation.create("d", "s", "Orders", adapter=adapter)

    assert relation("postgres").matches(schema="s", identifier="Orders")
    assert not relation("postgres").matches(identifier="other")
    assert not relation("bigquery").matches(identifier="orders")
    assert relation("trino").matches(identifier="orders")
    assert relation("oracle").matches(identifier="orders")
    assert relation("databricks").matches(identifier="`orders`")
    assert not relation("clickhouse").matches(identifier="orders")
    assert not relation("fabric").matches(identifier="[Orders]")
    for near in map(relation, ("postgres", "trino", "oracle", "fabric")):
        with pytest.raises(fm.ApproximateMatchError):
            near.matches(identifier='"orders"')


def test_helper_names_are_cut_to_fit():
    relation, now = (
        Relation.create("d", "s", "x" * 63, "table", adapter="postgres"),
        datetime.datetime(2026, 1, 2, 3, 4, 5, 6),
    )
    assert relation.intermediate().identifier == "x" * 54 + "__dbt_tmp"
    assert relation.backup().identifier == "x" * 51 + "__dbt_backup"
    assert str(relation.temp(now)) == f'"{"x" * 42}__dbt_tmp030405000006"'
    assert str(Relation.create("d", "s", "t", adapter="oracle").temp(now)) == "o$pt_t030405000006"
    assert (
        str(Relation.create("d", "s", "t", adapter="databricks").intermediate()) == "`t__dbt_tmp`"
    )
    temps = [str(Relation.create("d", "s", "t", adapter=a).temp()) for a in ("sqlite", "vertica")]
    assert temps == ['temp."t__dbt_tmp"', '"v_temp_schema"."t__dbt_tmp"']
    with pytest.raises(fm.RelationError, match="63"):
        relation.replace_path(identifier="x" * 64)


def test_parsing():
    assert Relation.parse("`p-1.d.t`", "bigquery").path == ("p-1", "d", "t")
    for name in ("`example.com:p`.`d`.`t`", "`example.com:p.d.t`"):
        assert Relation.parse(name, "bigquery").path == ("example.com:p", "d", "t")
    assert Relation.parse('s."a.b"', "postgres").quote_policy[1:] == (False, True)
    for bad in ("", "a.b.c.d", '"a', "a b", "a..b"):
        with pytest.raises(fm.RelationError):
            Relation.parse(bad)


def project(adapter, *nodes, **sections):
    content = document(*nodes, **sections)
    content["metadata"]["adapter_type"] = adapter
    return fm.load(content)


def stored(unique_id, schema, alias, **fields):
    return node(unique_id, database="db", schema=schema, alias=alias, **fields)


def test_a_user_can_register_an_adapter(monkeypatch):
    monkeypatch.setattr("fastmanifest.warehouse.adapters.ADAPTERS", {})
    with pytest.raises(KeyError, match="register_adapter"):
        Relation.create(adapter="quill")
    fm.register_adapter(fm.Adapter("quill", quotes="<>", include_policy=Policy(database=False)))
    assert str(Relation.create("d", "s", "t>", adapter="quill")) == "<s>.<t>>>"


def test_quoting_that_is_not_stated_is_inferred_and_names_are_built_from_parts():
    nodes = (
        stored("model.p.a", "s", "a", relation_name="`s`.a"),
        stored("model.p.b", "s", "b", relation_name="stale"),
    )
    assert str(project("unheard_of", *nodes).ref("b").relation) == "`s`.b"


@pytest.mark.parametrize(
    ("adapter", "name"),
    [
        ("fabric", '"db"."s"."Last"'),
        ("fabric", "[db].[s].[Last]"),
        ("databricks", "`db`.`s`.`Last`"),
        ("databricks", "`db`.`s`.`last`"),
    ],
)
def test_names_follow_the_release_of_the_adapter_that_wrote_them(adapter, name):
    earlier = (
        stored(f"model.p.m{n}", "s", f"m{n}", relation_name=name.lower().replace("last", f"m{n}"))
        for n in range(9)
    )
    manifest = project(adapter, *earlier, stored("model.p.z", "s", "Last", relation_name=name))
    assert str(manifest.find_relation(name).relation) == name


@pytest.mark.parametrize(("schema", "name"), [("shop", "`db`.`t`"), ("own", "`own`.`t`")])
def test_a_clickhouse_source_without_a_schema_lies_in_its_database(schema, name):
    source = node("source.p.t", database="db", schema=schema, source_name="shop", identifier="t")
    manifest = project("clickhouse", sources={"source.p.t": source})
    assert str(manifest.resolve("source.p.t")) == str(manifest.find_relation(name).relation) == name


def test_node_relations_equal_dbts(harbor):
    for resource in harbor.nodes.values():
        if getattr(resource, "relation_name", None):
            assert str(resource.relation) == resource.relation_name
    assert str(harbor.ref("int_cargo_tons").relation) == "__dbt__cte__int_cargo_tons"
    assert {analysis.relation for analysis in harbor.analyses.values()} == {None}


@pytest.mark.parametrize(
    ("meta", "rendered"),
    [
        ({"external_location": "read_csv('{schema}/{name}.csv')"}, "read_csv('s/t.csv')"),
        ({"external_location": "it's/%(name)s.csv", "formatter": "oldstyle"}, "'it''s/t.csv'"),
        ({"external_location": "$dir/$name", "formatter": "template", "dir": "x"}, "'x/t'"),
    ],
)
def test_an_external_location_renders_as_written(meta, rendered):
    sources = {"source.p.t": node("source.p.t", schema="s", meta=meta)}
    assert str(project("duckdb", sources=sources)["source.p.t"].relation) == rendered


@pytest.mark.parametrize(
    ("adapter", "found", "not_found"),
    [
        ("snowflake", ["DB.S.ORDERS", "orders", '"S"."ORDERS"'], ['"Orders"', "other.orders"]),
        ("postgres", ['db.s."Orders"'], ["db.s.Orders"]),
        ("duckdb", ['"ORDERS"', "S.orders"], ["x.s.orders"]),
        ("bigquery", ["`db.s.Orders`"], ["db.s.orders"]),
    ],
)
def test_finding_a_node_follows_the_warehouses_rules(adapter, found, not_found):
    manifest = project(adapter, stored("model.p.a", "s", "Orders"))
    assert {manifest.find_relation(name).unique_id for name in found} == {"model.p.a"}
    for name in not_found:
        with pytest.raises(KeyError):
            manifest.find_relation(name)


def test_a_partial_name_can_be_ambiguous():
    manifest = project("duckdb", stored("model.p.a", "one", "t"), stored("model.p.b", "two", "t"))
    with pytest.raises(fm.AmbiguousNameError):
        manifest.find_relation("t")


def test_deferral():
    prod = project("snowflake", stored("model.p.a", "prod", "a"))
    dev = project("snowflake", stored("model.p.a", "dev", "a"), stored("model.p.new", "dev", "new"))
    built = fm.RelationsCache([dev.ref("a").relation])

    def schema(name, **options):
        return dev.resolve(name, state=prod, **options).schema

    assert (schema("a"), schema("new"), dev.resolve("a").schema) == ("prod", "dev", "dev")
    assert (schema("a", existing=built), schema("a", existing=built, favor_state=True)) == (
        "dev",
        "prod",
    )
    assert schema("a", selected=dev.select("a"), favor_state=True) == "dev"
    # As in `dbt compile`, where a selected node has not been built.
    assert schema("a", selected=dev.select("a"), existing=fm.RelationsCache()) == "prod"


def test_a_function_call_ignores_the_projects_quoting():
    function = stored("function.p.f", "dev", "f")
    manifest = document(stored("model.p.a", "dev", "a"), functions={"function.p.f": function})
    manifest["metadata"]["quoting"] = dict.fromkeys(["database", "schema", "identifier"], False)
    resolve = fm.load(manifest).resolve
    assert [str(resolve(name)).split(".")[1:] for name in ("a", "function.p.f")] == [
        ["dev", "a"],
        ['"dev"', '"f"'],
    ]


def test_a_selection_renders_for_another_schema():
    selection = fm.load(ORCHARD / "base").select(
        "bridge apples source:farm.trees", resource_types=["model", "source"]
    )
    assert selection.relation_names(schema="ci").to_pylist() == [
        '"orchard"."ci"."apples"',
        None,
        '"orchard"."farm"."trees"',
    ]


placed_nodes = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["model", "model", "seed", "test", "analysis", "source"]),
        "alias": st.sampled_from(["s", "t", "db", "1", "T", "Tt", "a b", 'a"', "é", "", None]),
        "database": st.sampled_from(["db", "db", None]),
        "schema": st.sampled_from(["s", "s", "T t"]),
        "relation_name": st.sampled_from([None, "", "stored"]),
        "config": st.sampled_from([{}, {}, {"materialized": "ephemeral"}, {"store_failures": 1}]),
    }
)


@pytest.mark.parametrize("adapter", ["postgres", "snowflake", "databricks", "clickhouse", "fabric"])
@given(st.lists(placed_nodes, min_size=20, max_size=40), st.sampled_from([None, "ci"]))
def test_names_of_a_selection_are_those_of_its_nodes(adapter, fields, schema):
    def name_of(resource):
        relation = resource.relation
        if relation is None or relation.is_cte:
            return None
        moves = schema and resource.resource_type != "source"
        return (relation.replace_path(schema=schema) if moves else relation).render()

    nodes = (
        node(f"{own['kind']}.p.n{at}", identifier=f"i{at}", **own) for at, own in enumerate(fields)
    )
    selection = project(adapter, *nodes).select(resource_types="all")
    assert len(selection) == len(fields)
    assert selection.relation_names(schema=schema).to_pylist() == list(map(name_of, selection))


def test_an_empty_selection_has_an_empty_column_of_names(harbor):
    names = harbor.select("nope").relation_names()
    assert (names.type, names.null_count, len(names)) == ("string", 0, 0)


def test_a_lone_surrogate_in_a_column_of_names_is_replaced():
    [name] = project("postgres", stored("model.p.a", "s", "a\ud800")).select().relation_names()
    assert name.as_py() == '"db"."s"."a\ufffd"'
