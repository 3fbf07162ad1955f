import datetime
import json

import duckdb
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from fastmanifest.tables import TABLE_NAMES
from strategies import json_layouts, json_manifests, msgpack_manifests, portable_manifests
from support import (
    HARBOR,
    as_json,
    as_msgpack,
    assert_matches_reference,
    document,
    node,
    unzipped,
)


@given(json_layouts(json_manifests))
def test_json_equals_the_reference(data):
    assert_matches_reference(data)


@given(msgpack_manifests)
def test_msgpack_equals_the_reference(manifest):
    assert_matches_reference(as_msgpack(manifest))


@settings(max_examples=20)
@given(portable_manifests, st.integers(0, 3000), st.sampled_from([as_json, as_msgpack]))
def test_batches_and_threads_do_not_change_the_rows(manifest, padding, encode):
    """Repeats the records until they fill many batches and several tasks."""
    records = [*manifest["nodes"].values(), {"raw_code": '\\"}' * 900 + "x" * padding}]
    manifest["nodes"] = {f"{i}.{j}": r for i in range(200) for j, r in enumerate(records)}
    for threads, tables in ((1, True), (3, True), (3, False)):
        assert_matches_reference(encode(manifest), threads=threads, tables=tables)


@pytest.mark.parametrize("name", ["base/manifest.json", "base/partial_parse.msgpack"])
def test_real_artifacts_equal_the_reference(name):
    assert_matches_reference(unzipped(HARBOR / f"{name}.gz"))


def test_a_snapshot_and_its_manifest_give_the_same_tables(harbor):
    snapshot = fm.load(HARBOR / "base/partial_parse.msgpack.gz")
    for name in set(TABLE_NAMES) - {"files"}:
        assert getattr(snapshot.tables, name).equals(getattr(harbor.tables, name)), name
    assert snapshot.tables.files.num_rows > 100
    assert harbor.tables.files.num_rows == 0


def test_the_schema_never_varies(harbor):
    empty = fm.load(document())
    allowed = {pa.string(), pa.list_(pa.string()), pa.bool_(), pa.int32(), pa.float64()}
    for name in TABLE_NAMES:
        schema = getattr(empty.tables, name).schema
        assert schema == getattr(harbor.tables, name).schema
        assert set(schema.types) <= allowed


def test_a_field_of_the_wrong_type_is_null_and_stays_in_the_record():
    odd = node("model.p.a", config={"enabled": "True and True"}, tags=["a", 1], alias=7)
    manifest = fm.load(document(odd))
    [row] = manifest.tables.nodes.to_pylist()
    assert (row["enabled"], row["tags"], row["alias"], row["name"]) == (None, None, None, "a")
    assert manifest.to_dict()["nodes"]["model.p.a"] == odd


@pytest.mark.parametrize(
    ("written", "in_table"),
    [
        ("NaN", "null"),
        ("-Infinity", "null"),
        ("1e999", "null"),
        ("-0", "0"),
        ("-0.0", "-0.0"),
        ("1E22", "1e+22"),
        ("0.1234567890123456789012345678901234567890", "0.12345678901234568"),
        ("18446744073709551616", "18446744073709551616"),
        ("-9223372036854775809", "-9223372036854775809"),
        (r'"\ud800"', '"\ufffd"'),
        (r'"\uDC00\uD800\ud83d\ude00"', '"\ufffd\ufffd😀"'),
        (r'"\u0000\/"', r'"\u0000/"'),
        ('{"a": 1, "b": 2, "a": 3}', '{"a":3,"b":2}'),
    ],
)
def test_values_that_only_python_writes(written, in_table):
    data = f'{{"nodes": {{"n": {{"meta": {{"x": {written}}}}}}}}}'.encode()
    manifest = assert_matches_reference(data)
    assert manifest.tables.nodes["meta"].to_pylist() == [f'{{"x":{in_table}}}']


def test_repeated_keys_keep_their_last_value_at_every_level():
    column = '"columns": {"c": {"data_type": "old"}, "d": {}, "c": {"data_type": "new"}}'
    data = f"""{{"sources": {{"gone": {{}}}}, "nodes": {{"gone": {{}}}}, "sources": null,
        "nodes": {{"a": {{"name": "x"}}, "b": {{"name": "1", "name": 2}}, "a": {{{column}}}}}}}"""
    manifest = assert_matches_reference(data.encode())
    assert manifest.tables.nodes["unique_id"].to_pylist() == ["a", "b"]
    assert manifest.tables.columns["data_type"].to_pylist() == ["new", None]


def test_snapshot_dates_are_dates_in_dicts_and_text_in_tables():
    day = datetime.date(2024, 1, 2)
    meta = {day: datetime.datetime(2024, 1, 2, 3, 4, tzinfo=datetime.UTC), 1: "a", "1": "b"}
    manifest = assert_matches_reference(as_msgpack(document(node("model.p.a", meta=meta))))
    [text] = manifest.tables.nodes["meta"].to_pylist()
    assert json.loads(text) == {"2024-01-02": "2024-01-02T03:04:00+00:00", "1": "b"}


def test_tables_work_in_polars_duckdb_and_pandas(harbor):
    nodes = harbor.tables.nodes
    records = harbor.to_dict()["nodes"].values()
    views = sum(record["config"]["materialized"] == "view" for record in records)
    in_config = pl.col("config").str.json_path_match("$.materialized")
    assert pl.DataFrame(nodes).filter(in_config == "view").height == views
    query = "select count(*) from nodes where (config->>'materialized') = 'view'"
    assert duckdb.sql(query).fetchall() == [(views,)]
    assert (nodes.to_pandas()["materialized"] == "view").sum() == views
    joined = harbor.tables.edges.join(nodes.select(["unique_id", "name"]), "child", "unique_id")
    assert joined.sort_by("name").num_rows == harbor.tables.edges.num_rows


def test_the_files_table_names_variables_without_their_values():
    files = {"p://a.yml": {"env_vars": {"models": {"a": ["TOKEN"]}}}}
    snapshot = document(files=files, env_vars={"TOKEN": "hunter2"})
    snapshot["metadata"]["env"] = {"RUN": "hunter2"}
    manifest = fm.load(as_msgpack(snapshot))
    assert manifest.tables.files["env_vars"].to_pylist() == [["TOKEN"]]
    assert manifest.metadata.env_names == ("RUN",)
    shown = [getattr(manifest.tables, name).to_pylist() for name in TABLE_NAMES]
    assert "hunter2" not in repr([manifest, manifest.metadata, shown])
