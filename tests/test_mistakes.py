"""Ordinary mistakes get an error that says what to do, and never a wrong answer."""

import copy
import json
import pickle
import shutil

import polars as pl
import pyarrow as pa
import pytest

import fastmanifest as fm
from support import HARBOR, SHOP, edit


@pytest.fixture(scope="module")
def shop():
    return fm.load(SHOP)


@pytest.mark.parametrize("load", [fm.load, fm.load_catalog, lambda text: fm.export(text, "out")])
@pytest.mark.parametrize("url", ["", "https://example.com"])
def test_json_text_is_not_quoted_as_a_path(load, url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TypeError, match="as bytes") as raised:
        load(json.dumps({"metadata": {"url": url, "env": {"KEY": "hunter2"}}, "nodes": {}}))
    assert "hunter2" not in str(raised.value)


def test_a_loaded_artifact_of_another_kind_is_refused(shop):
    with pytest.raises(TypeError, match=r"expected a run_results\.json, not a Catalog"):
        shop.profile(fm.load_catalog(SHOP))
    with pytest.raises(TypeError, match="not a Manifest"):
        shop.profile(SHOP, baseline=shop)
    assert fm.load_run_results(SHOP, SHOP).manifest.root_package == "shop"


def test_work_that_is_never_awaited_is_an_error(shop):
    async def work(node):
        pass

    run = shop.select("orders", indirect_selection="empty").run(work)
    assert not run.ok and "coroutine" in run["model.shop.orders"].message


@pytest.mark.parametrize("selected", [["orders"], "model.shop.orders_2"])
def test_selected_names_are_not_taken_for_unselected_nodes(selected, shop):
    with pytest.raises(ValueError, match="unique ids"):
        shop.resolve("orders", state=shop, selected=selected)


def test_a_limit_beyond_any_size_is_no_limit():
    assert fm.load(SHOP, max_bytes=2**70, threads=2**70).root_package == "shop"


def test_a_plan_suggests_an_id(shop):
    with pytest.raises(fm.NotFoundError, match=r"did you mean 'model\.shop\.orders'"):
        shop.select().plan()["orders"]


def test_part_of_a_version_is_not_a_change_of_version(project):
    snapshot = next((HARBOR / "base").glob("partial_parse.*"))

    def mentions(version):
        status = fm.parse_status(project, snapshot, dbt_version=version)
        lists = (status.full_reparse_reasons, status.unchecked)
        return [any("dbt version" in line for line in lines) for lines in lists]

    assert mentions("1.12") == [False, True]
    assert mentions("1.1") == [True, False]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_parts_of_a_manifest_can_be_copied(clone, shop):
    orders = shop.ref("orders")
    assert clone(orders.config).materialized == orders.config.materialized == "table"
    column = clone(orders.columns["id"])
    assert clone(orders.columns) == orders.columns
    assert column == orders.columns["id"] and column.tests == orders.columns["id"].tests
    assert clone(shop.parent_map) == dict(shop.parent_map)
    assert clone(shop.tables).tests == shop.tables.tests
    assert clone(shop.select("orders").tables).nodes == shop.select("orders").tables.nodes
    profile = shop.profile(SHOP, SHOP)
    assert clone(profile).to_dict() == profile.to_dict()


def test_commands_find_the_manifest_as_dbt_does(cli, tmp_path, monkeypatch):
    shutil.copytree(SHOP / "target", tmp_path / "project/built")
    monkeypatch.chdir(tmp_path)
    assert "give --manifest" in cli("ls", status=2).err
    expected = cli("ls", "--project-dir", SHOP).out
    assert cli("ls", "--project-dir", "project", "--target-path", "built").out == expected != ""
    monkeypatch.setenv("DBT_TARGET_PATH", "project/built")
    assert cli("ls").out == expected


def test_commands_work_from_inside_a_project_and_follow_its_target_path(cli, tmp_path, monkeypatch):
    project = shutil.copytree(SHOP, tmp_path / "shop")
    expected, key = cli("ls", "--project-dir", SHOP).out, cli("status", project, "--key").out
    monkeypatch.chdir(project / "models/marts")
    assert (cli("ls").out, cli("status", "--key").out) == (expected, key)
    shutil.copytree(project / "target", project / "built")
    (project / "target/manifest.json").write_text("left from before the setting")
    with (project / "dbt_project.yml").open("a") as file:
        file.write("\ntarget-path: built\n")
    assert cli("ls").out == expected
    monkeypatch.chdir(project)
    assert cli("ls").out == expected


def test_a_relative_state_lies_in_the_project(cli, tmp_path, monkeypatch):
    project = shutil.copytree(SHOP, tmp_path / "shop")
    shutil.copytree(project / "target", project / "prod")
    shutil.copytree(HARBOR / "base", tmp_path / "prod")
    (project / ".env").write_text("DBT_TARGET_PATH=unseen_from_outside")
    monkeypatch.chdir(tmp_path)
    flags = ["--project-dir", "shop", "--state", "prod"]
    assert cli("ls", "-s", "state:modified", *flags).out == ""
    cli("diff", "--exit-code", *flags)
    shutil.rmtree(project / "prod")
    cli("diff", "--exit-code", *flags, status=1)
    monkeypatch.chdir(shutil.copytree(tmp_path / "prod", project / "artifacts"))
    cli("diff", "--exit-code", "--state", ".", "--target-path", "target", status=1)


def test_a_target_path_that_takes_dbt_to_render_has_a_way_out(cli, project):
    edit(project, "dbt_project.yml", None, "{name: p, target-path: '{{ x | lower }}'}")
    assert "give --target-path" in cli("ls", "--project-dir", project, status=2).err


@pytest.mark.parametrize("column", [pl.Series, pa.array, lambda names: pa.chunked_array([names])])
def test_terms_may_come_from_a_column(column, shop):
    names = ["orders", "customers"]
    assert shop.select(column(names)).unique_ids == shop.select(names).unique_ids != []


def test_the_librarys_own_objects_are_taken_where_their_files_are(shop, harbor):
    assert shop.ref("orders") in shop and shop.ref("orders") not in harbor
    built = HARBOR / "built"
    fresher = fm.load_freshness(built).to_dict()
    fresher["results"][0]["max_loaded_at"] = "2030-01-01T00:00:00+00:00"
    found = harbor.select("source_status:fresher", state=built, sources=fm.load_freshness(fresher))
    assert fresher["results"][0]["unique_id"] in found
    earlier = shop.to_dict()
    earlier["nodes"]["model.shop.orders"]["schema"] = "prod"
    assert (
        shop.resolve("orders", state=earlier, existing=SHOP / "target/catalog.json").schema
        == "main"
    )


def test_a_lone_surrogate_can_be_shown():
    manifest = fm.load({"metadata": {"dbt_version": "\ud800"}, "nodes": {}})
    assert b"\\ud800" in manifest._repr_html_().encode()


def test_an_id_with_a_lone_surrogate_is_a_miss(harbor):
    assert all("\ud800" not in ids for ids in (harbor, harbor.models, harbor.select()))
    with pytest.raises(fm.NotFoundError):
        harbor.parents("\ud800")


@pytest.mark.parametrize(
    ("call", "error", "advice"),
    [
        (lambda _: fm.load(SHOP, max_bytes=1e9), TypeError, "max_bytes must be an integer"),
        (lambda _: fm.load(SHOP, threads="2"), TypeError, "threads must be an integer"),
        (lambda shop: shop.select([None]), TypeError, "list of strings, but it has None"),
        (lambda shop: shop.select().run(None), TypeError, "work must be a function"),
        (lambda shop: shop.select("state:modified"), fm.SelectionError, "--state"),
        (lambda shop: shop.in_file(SHOP / "models/schema.yml"), ValueError, "relative to"),
        (lambda _: fm.Manifest("manifest.json"), TypeError, r"fastmanifest\.load"),
        (lambda _: fm.Catalog("catalog.json"), TypeError, r"Catalog\.load"),
        (lambda _: fm.register_adapter(fm.Adapter("x", folding="UP")), ValueError, "'upper'"),
        (lambda shop: shop.profile().to_text(0), ValueError, "at least 1"),
        (lambda shop: shop.profile().rows("nope"), AttributeError, "no table 'nope'"),
    ],
)
def test_a_wrong_argument_is_named(call, error, advice, shop):
    with pytest.raises(error, match=advice):
        call(shop)


def test_selected_may_be_a_list_of_nodes(shop):
    earlier = shop.to_dict()
    earlier["nodes"]["model.shop.orders"]["schema"] = "prod"
    assert shop.resolve("orders", state=earlier).schema == "prod"
    assert shop.resolve("orders", state=earlier, selected=[shop.ref("orders")]).schema == "main"
    ids = shop.select("orders").tables.nodes["unique_id"]
    for selected in (ids, ids.to_pandas(), iter(ids.to_pylist()), shop.select("orders").plan()):
        assert shop.resolve("orders", state=earlier, selected=selected).schema == "main"


def test_in_takes_a_node_or_its_id(shop):
    selection, orders = shop.select("orders"), shop.ref("orders")
    for holder in (shop.models, shop.parent_map, selection.plan(), selection.run(lambda _: None)):
        assert orders in holder and orders.unique_id in holder
        assert None not in holder and "orders" not in holder


def test_a_copy_does_not_load_the_manifest_again(shop):
    assert copy.deepcopy([shop.ref("orders")])[0]._manifest is shop


def test_a_damaged_catalog_is_not_passed_over_for_the_manifest_beside_it(shop, tmp_path):
    shutil.copytree(SHOP / "target", tmp_path, dirs_exist_ok=True)
    (tmp_path / "catalog.json").write_text('{"nodes": {')
    with pytest.raises(fm.ParseError, match=r"catalog\.json.*truncated"):
        shop.select().plan(tmp_path)


@pytest.mark.filterwarnings("ignore::fastmanifest.InvocationWarning")
def test_a_loaded_catalog_takes_the_manifest_that_it_is_given(shop):
    assert (
        fm.load_catalog(fm.load_catalog(SHOP), shop).columns == fm.load_catalog(SHOP, shop).columns
    )
