import gc
import json
import pickle
import weakref

import pytest

import fastmanifest as fm
from support import HARBOR, ORCHARD, as_json, as_msgpack, assert_typed_fields_read, document, node


@pytest.fixture(scope="module")
def orchard():
    return fm.load(ORCHARD / "base")


@pytest.mark.parametrize("name", ["manifest.json.gz", "partial_parse.msgpack.gz"])
def test_every_resource_has_its_class_and_loses_nothing(name):
    manifest = fm.load(HARBOR / "base" / name)
    assert_typed_fields_read(manifest)
    assert len({type(manifest[key]) for key in manifest}) == 16


def test_a_model(harbor):
    model = harbor["model.harbor.berth_load"]
    assert repr(model) == "Model('model.harbor.berth_load')"
    assert (model.database, model.schema, model.alias) == ("harbor", "main", "berth_load")
    assert (model.language, model.access, model.compiled_code) == ("python", "protected", None)
    assert (model.refs, model.sources) == ([fm.Ref("fct_calls")], [("port", "berths")])
    assert (model.tags, model.meta) == (["nightly", "python"], {"region": "north"})
    assert (model.config.materialized, model.config.on_schema_change) == ("table", "ignore")
    assert (model.checksum.name, model.docs.node_color) == ("sha256", "#1f6f8b")
    assert not model.contract.enforced


def test_configs_are_typed_and_custom_keys_are_reachable(harbor):
    snapshot = harbor.snapshots["snapshot.harbor.berths_history"].config
    assert (snapshot.strategy, snapshot.check_cols) == ("check", ["depth_m"])
    assert harbor.ref("vessels").config.delimiter == ","
    written = {"partition_by": {"field": "day"}, "pre_hook": "begin", "post-hook": [{"sql": "end"}]}
    config = fm.load(document(node("model.p.a", config=written))).ref("a").config
    assert config["partition_by"] == {"field": "day"}
    assert (dict(config), config.get("absent", 1), "absent" in config) == (written, 1, False)
    assert [hook.sql for hook in config.pre_hook + config.post_hook] == ["begin", "end"]


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_a_configs_items_are_fresh_and_of_their_own_types(encode):
    written = {"a": None, "b": True, "c": False, "d": [], "e": {}, "f": 0, "g": "", "h": "null"}
    config = fm.load(encode(document(node("model.p.a", config=written)))).ref("a").config
    for listed in (False, True):
        if listed:
            assert list(config) == list(written)
        config["d"].append(1)
        config["e"].update(x=1)
        assert (config["d"], config["e"]) == ([], {})
        dict(config)["d"].append(1)
        assert repr(dict(config)) == repr(written)
    for absent in ("z", 1, ("a",), None, "\ud800"):
        with pytest.raises(KeyError) as caught:
            config[absent]
        assert caught.value.args == (absent,)


def test_old_and_sparse_records_read_like_new_ones():
    old = node("model.p.a", raw_sql="raw", compiled_sql="done", refs=[["b"], ["pkg", "c"]])
    sparse = {"resource_type": "seed", "config": None, "tags": 7, "columns": {"id": None}}
    nodes = {"model.p.a": old, "seed.p.s": sparse, "next.p.x": {"resource_type": "next"}}
    manifest = fm.load({"nodes": nodes})
    model, seed = manifest["model.p.a"], manifest["seed.p.s"]
    assert (model.raw_code, model.compiled_code) == ("raw", "done")
    assert model.refs == [fm.Ref("b"), fm.Ref("c", "pkg")]
    assert (seed.config.enabled, seed.tags, seed.depends_on.nodes) == (True, [], [])
    assert seed.columns["id"].data_type is None
    assert (type(manifest["next.p.x"]), manifest["next.p.x"].resource_type) == (fm.Node, "next")


def test_escaped_and_repeated_keys_read_as_in_python():
    data = rb'{"nodes": {"m": {"resource_type": "model", "name": "old", "n\u0061me": "\ud800"}}}'
    assert fm.load(data)["m"].name == "\ud800"


def test_constraints():
    column = {"constraints": [{"type": "foreign_key", "to": "ref('b')", "to_columns": ["id"]}]}
    own = [{"type": "primary_key", "columns": ["id"]}]
    model = fm.load(document(node("model.p.a", columns={"id": column}, constraints=own))).ref("a")
    assert [(c.type, c.columns) for c in model.constraints] == [("primary_key", ["id"])]
    assert [c.to_columns for c in model.columns["id"].constraints] == [["id"]]


def test_resources_are_frozen_hashable_and_picklable(harbor):
    model = harbor.ref("fct_calls")
    for frozen in (model, model.config, next(iter(model.columns.values()))):
        with pytest.raises(AttributeError):
            frozen.tags = []
    model.tags.append("changed")
    assert "changed" not in model.tags
    assert len({model, harbor.ref("fct_calls")}) == 1
    for resource in (model, harbor.disabled["model.harbor.retired"][0]):
        assert pickle.loads(pickle.dumps(resource)) == resource


def test_a_disabled_name_is_not_taken_for_a_version():
    disabled = {"model.p.stg.vendors": [node("model.p.stg.vendors", name="stg.vendors")]}
    with pytest.raises(fm.NotFoundError, match="is disabled"):
        fm.load(document(disabled=disabled)).ref("stg.vendors")


def test_mappings_hold_one_type(harbor):
    seed = "seed.harbor.vessels"
    assert seed in harbor.seeds and seed in harbor.nodes and seed not in harbor.models
    assert len(harbor.models) == len(list(harbor.models.values())) == harbor.counts()["model"]
    assert harbor.models.get(seed) is None


def test_ref_follows_dbts_rules(orchard):
    assert orchard.ref("trees").unique_id == "model.orchard.trees"
    assert (
        orchard.ref("hive", "trees") == orchard.ref("trees", package="hive") != orchard.ref("trees")
    )
    assert orchard.ref("wax").package_name == "hive"
    assert orchard.ref("crates").version == 2
    assert orchard.ref("crates", version="10") == orchard.ref("crates", v=10)
    assert orchard.ref("crates.v10") == orchard.ref("crates", v=10)
    assert orchard.source("farm", "soil.tests").identifier == "soil.tests"


def test_an_ambiguous_name_lists_the_candidates():
    manifest = fm.load(document(node("model.x.a"), node("seed.y.a")))
    with pytest.raises(fm.AmbiguousNameError, match=r"'model\.x\.a', 'seed\.y\.a'"):
        manifest.ref("a")
    assert manifest.ref("a", from_package="y").unique_id == "seed.y.a"


@pytest.mark.parametrize(
    ("call", "parent", "found"),
    [
        (["a"], "model.q.a", "model.q.a"),
        (["a"], "model.p.a", "model.p.a"),
        (["q", "a"], "model.q.a", "model.p.a"),
    ],
)
def test_a_ref_from_a_package_goes_where_dbt_sent_its_other_calls(call, parent, found):
    user = node("model.q.user", [parent], refs=[call])
    manifest = fm.load(document(node("model.p.a"), node("model.q.a"), user))
    assert manifest.ref("a", from_package="q").unique_id == found


@pytest.mark.parametrize(
    ("look_up", "message"),
    [
        (lambda m: m["model.orchard.aples"], "did you mean 'model.orchard.apples'"),
        (lambda m: m["apples"], "did you mean 'model.orchard.apples'"),
        (lambda m: m.parents("model.orchard.plum"), "did you mean 'model.orchard.plums'"),
        (lambda m: m.ref("aples"), "did you mean 'apples'"),
        (lambda m: m.ref("crates", version=3), "did you mean 'crates.v"),
        (lambda m: m.ref("hive", "apples"), "in package 'hive'"),
        (lambda m: m.source("farm", "tree"), "did you mean 'farm.trees'"),
        (lambda m: m.ref("fallow"), "is disabled"),
        (lambda m: m.models["model.orchard.fallow"], "is disabled"),
    ],
)
def test_a_miss_is_a_key_error_that_helps(orchard, look_up, message):
    with pytest.raises(KeyError) as caught:
        look_up(orchard)
    assert message in str(pickle.loads(pickle.dumps(caught.value)))


def test_a_node_without_a_package_is_not_the_root_projects():
    models = node("model.a.x", package_name=None), node("model.b.x"), node("model.c.y")
    twins = document(*models, metadata={})
    with pytest.raises(fm.AmbiguousNameError):
        fm.load(twins).ref("x")


def test_in_file(orchard, harbor):
    def ids(manifest, path):
        return [resource.unique_id for resource in manifest.in_file(path)]

    assert ids(orchard, ".\\models\\trees.sql") == ["model.orchard.trees"]
    assert ids(orchard, "hive://models/trees.sql") == ["model.hive.trees"]
    assert ids(orchard, "models/only_here/wax.sql") == ["model.hive.wax"]
    described = {"model.orchard.apples", "group.orchard.pickers", "source.orchard.farm.trees"}
    assert described < set(ids(orchard, "models/schema.yml"))
    assert "model.hive.wax" not in ids(orchard, "models/schema.yml")
    assert {type(found) for found in harbor.in_file("macros/_macros.yml")} == {fm.Macro}
    assert ids(orchard, "models") == ids(orchard, "nope.sql") == []


def test_the_tests_on_a_node_leave_out_those_that_only_refer_to_it(orchard):
    def kinds(tests):
        return sorted(
            test.test_metadata.name if test.test_metadata else test.name for test in tests
        )

    trees = orchard.ref("trees")
    assert kinds(trees.columns["id"].tests) == ["not_null", "relationships"]
    assert kinds(orchard.source("farm", "trees").tests) == ["relationships", "three_way", "unique"]
    assert orchard.ref("varieties").tests == orchard.source("farm", "soil.tests").tests == []
    assert [test.name for test in orchard.ref("apples").unit_tests] == ["unique"]


@pytest.mark.parametrize(
    "fields",
    [
        {"test_metadata": {"kwargs": {"model": "{% if get('where') %}{{ ref('b') }} ref('b')"}}},
        {"raw_sql": "{{ config(a='b') }}{{ test_relationships(model=ref('b'), to=ref('a')) }}"},
    ],
)
def test_an_old_test_is_on_the_model_that_its_argument_names(fields):
    test = node("test.p.t", ["model.p.a", "model.p.b"], **fields)
    manifest = fm.load(document(node("model.p.a"), node("model.p.b"), test))
    assert [len(manifest.ref(name).tests) for name in "ab"] == [0, 1]


def test_a_test_that_dbt_disabled_is_on_nothing():
    test = node("test.p.t", ["model.p.a"], column_name="id", config={"enabled": False})
    model = fm.load(document(node("model.p.a"), test)).ref("a")
    assert model.tests == model.tests_on("id") == []


def test_a_dropped_manifest_is_freed_without_the_cycle_collector():
    gc.disable()
    try:
        manifest = fm.load(HARBOR / "base")
        manifest.ref("fct_calls").columns, manifest.disabled, manifest.parent_map, manifest.levels()
        manifest.select().tables.nodes, manifest.models
        reference = weakref.ref(manifest)
        del manifest
        assert reference() is None
    finally:
        gc.enable()


def test_keys_with_lone_surrogates_survive_to_json():
    record = node("model.p.a", meta={chr(0xD800): 1, chr(0xD801): 2, "plain": 3})
    assert fm.load(document(record))["model.p.a"].to_json() == json.dumps(record)


@pytest.mark.parametrize("text", ["plain", "é\ufffd", "lone \ud800", 5, None])
def test_attributes_that_the_table_has_too_are_as_written(text):
    fields = {"schema": text, "version": text, "config": {"materialized": text}}
    model = fm.load(as_json(document(node("model.p.a", **fields))))["model.p.a"]
    expected = text if isinstance(text, str) else None
    assert (model.schema, model.config.materialized, model.version) == (expected, expected, text)
