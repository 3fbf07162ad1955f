import datetime
import json
import pickle

import pytest

import fastmanifest as fm
from reference import run_artifacts as reference
from support import HARBOR, SHOP, assert_rows_hold, document, node, unzipped

BUILT = HARBOR / "built"


def test_run_results():
    written, results = (
        json.loads(unzipped(BUILT / "run_results.json.gz")),
        fm.load_run_results(BUILT),
    )
    assert_rows_hold(results.table, reference.results(written))
    assert (results.command, results.elapsed_time) == ("build", written["elapsed_time"])
    assert pickle.loads(pickle.dumps(results)).to_dict() == written


def test_statuses_of_the_oldest_and_the_newest_dbt():
    old = [{"node": {"unique_id": "t", "resource_type": "test"}, "status": 3, "fail": True}]
    old += [{"node": {"unique_id": "m"}, "status": "CREATE VIEW"}]
    table = fm.load_run_results({"results": [*old, {"status": "Success"}], "elapsed_time": 1}).table
    assert table["status"].to_pylist() == ["fail", "success", "success"]
    assert table["message"].to_pylist() == ["3", "CREATE VIEW", None]


def test_freshness():
    row = fm.load_freshness(BUILT).table.to_pylist()[0]
    assert (row["unique_id"], row["status"]) == ("source.harbor.port.calls", "warn")
    assert row["max_loaded_at"] == datetime.datetime(2024, 3, 2, 18, 30, tzinfo=datetime.UTC)
    assert row["age"] == row["snapshotted_at"] - row["max_loaded_at"]


def test_freshness_from_before_schema_labels():
    sources = {"source.p.s.t": {"state": "warn", "max_loaded_at_time_ago_in_s": 60.0}}
    old = fm.load_freshness({"meta": {"generated_at": "2020-01-01T00:00:00Z"}, "sources": sources})
    row = {"unique_id": "source.p.s.t", "status": "warn", "age": datetime.timedelta(minutes=1)}
    assert_rows_hold(old.table, [row])
    assert old.metadata.generated_at == "2020-01-01T00:00:00Z"


@pytest.mark.parametrize("name", ["bytes", "num_bytes", "size"])
def test_each_warehouses_name_for_a_size(name):
    catalog = fm.load_catalog({"nodes": {"model.p.a": {"stats": {name: {"value": 2e6}}}}})
    assert catalog.relations["bytes"].to_pylist() == [2_000_000]


def test_catalog(harbor):
    catalog = fm.load_catalog(BUILT)
    assert_rows_hold(catalog.columns, reference.catalog_columns(catalog.to_dict()))
    assert set(catalog.relations["unique_id"].to_pylist()) <= set(harbor.nodes)


@pytest.mark.parametrize(
    ("adapter", "matched"),
    [
        ("snowflake", ["Id", None, '"Two Words"']),
        ("postgres", [None, "Id", '"Two Words"']),
        ("duckdb", ["Id", "Id", '"Two Words"']),
    ],
)
def test_catalog_columns_match_under_the_warehouses_rules(adapter, matched):
    content = document(node("model.p.a", columns={"Id": {}, '"Two Words"': {}}))
    content["metadata"]["adapter_type"] = adapter
    found = {"stats": {}, "columns": {"ID": {}, "id": {}, "Two Words": {}}}
    catalog = fm.load_catalog({"nodes": {"model.p.a": found}}, fm.load(content))
    assert catalog.columns["declared_name"].to_pylist() == matched


def test_another_invocation_is_reported(recwarn):
    manifest = fm.load(SHOP)
    assert fm.load_run_results(SHOP, manifest).mismatch(manifest) is None
    assert not recwarn
    with pytest.warns(fm.InvocationWarning, match="catalog.json is from another dbt invocation"):
        fm.load_catalog(SHOP, manifest)


@pytest.mark.parametrize("load", [fm.load_run_results, fm.load_catalog, fm.load_freshness])
def test_errors_and_limits_are_a_manifests(load):
    with pytest.raises(fm.ParseError, match=r"this is dbt's manifest\.json"):
        load(BUILT / "manifest.json.gz")
    with pytest.raises(fm.ParseError, match="truncated"):
        load(b'{"results": [{"a"')
    with pytest.raises(fm.LimitError):
        load(BUILT, max_bytes=1000)
