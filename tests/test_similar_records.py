"""The core takes short cuts through records that are alike. They must never change an answer."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from strategies import json_layouts, json_manifests
from support import HARBOR, as_json, as_msgpack, assert_matches_reference, document, node, unzipped

REAL = json.loads(unzipped(HARBOR / "base/manifest.json.gz"))
SAMPLES = list({record["resource_type"]: record for record in REAL["nodes"].values()}.values())
LAYOUTS = [{}, {"indent": 2}, {"separators": ",:"}, {"sort_keys": True}]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


@st.composite
def edited_copies(draw):
    """Real records, each a little different from the one before it."""
    record, records = draw(st.sampled_from(SAMPLES)), {}
    values = st.sampled_from([None, True, False, "", "x", '"\n', "é", 1, 1.5, [], {}, [{"a": "b"}]])
    for number in range(draw(st.integers(3, 25))):
        records[f"model.p.m{number}"] = record = copy.deepcopy(record)
        parts = list(containers(record))
        part = parts[draw(st.integers(0, len(parts) - 1))]
        value = copy.deepcopy(draw(values))
        if isinstance(part, list):
            part.append(value)
            continue
        key = draw(st.sampled_from([*part, "new", "né"]))
        edit = draw(st.sampled_from(["set", "move", "delete"]))
        if edit != "set":
            value = part.pop(key, value)
        if edit != "delete":
            part[key] = value
    return document(nodes=records)


def assert_records_equal(manifest, data):
    for unique_id, record in json.loads(data)["nodes"].items():
        assert repr(manifest[unique_id].to_dict()) == repr(record)
        if isinstance(record.get("config"), dict):
            assert repr(dict(manifest[unique_id].config)) == repr(record["config"])


@given(json_layouts(edited_copies()))
def test_records_that_differ_a_little_equal_the_reference(data):
    assert_records_equal(assert_matches_reference(data), data)


@settings(max_examples=30)
@given(edited_copies())
def test_snapshot_records_that_differ_a_little_equal_the_reference(manifest):
    assert_matches_reference(as_msgpack(manifest))


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_many_configs_that_recur_each_keep_their_own_text(encode):
    configs = ({"materialized": "view", "meta": {"n": n % 150}, "a": "x" * 130} for n in range(600))
    models = (node(f"model.p.m{n}", config=config) for n, config in enumerate(configs))
    assert_matches_reference(encode(document(*models)))


def many(kind, count, **fields):
    records = (node(f"{kind}.p.n{n}", raw_code="x" * 900, **fields) for n in range(count))
    return {record["unique_id"]: record for record in records}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "sections",
    [
        {"nodes": many("model", 900), "sources": many("source", 500), "macros": many("macro", 500)},
        {"nodes": many("model", 90, meta={"like": many("model", 12)})},
        {"nodes": many("model", 3), "later": many("model", 900)},
        {"nodes": many("model", 400), "sources": many("model", 600)},
        {"macros": dict.fromkeys(map(str, range(40_000)), 0) | many("macro", 300)},
    ],
    ids=["as dbt writes", "in meta", "in a later section", "in the next", "after tiny records"],
)
def test_entries_that_look_like_records_are_read_where_they_lie(sections, layout):
    for threads in (1, 3):
        assert_matches_reference(as_json(document(**sections), **layout), threads=threads)


@settings(max_examples=15)
@given(json_manifests, st.integers(0, 899))
def test_odd_records_among_many_equal_the_reference(odd, place):
    records = list(many("model", 900).items())
    records[place:place] = odd["nodes"].items()
    assert_matches_reference(as_json(document(nodes=dict(records))), threads=2)


@pytest.mark.parametrize("place", [0, 200, 345, 600, 899])
@pytest.mark.parametrize(
    ("old", "new"),
    [(b"true}", b"true,}"), (b"true", b"trux"), (b'"macros": []', b'"macros" []'), (b"xx", b"\n")],
)
def test_a_fault_among_many_records_is_named_with_its_record(place, old, new):
    data = as_json(document(nodes=many("model", 900)))
    at = data.index(old, data.index(b'"model.p.n%d"' % place))
    with pytest.raises(fm.ParseError, match=rf"model\.p\.n{place}\b"):
        fm.load(data[:at] + new + data[at + len(old) :], threads=2)
