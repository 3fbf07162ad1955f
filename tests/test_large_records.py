"""A very large record is decoded in pieces, which must change no answer and no error."""

import random

import pytest

import fastmanifest as fm
from support import as_json, as_msgpack, assert_matches_reference, document, node

COLUMNS = {f"c{n}": {"description": f'the "{n}th" ' * 30, "meta": {"n": n}} for n in range(7000)}
WIDE = node("model.p.wide", ["model.p.a"], columns=COLUMNS, description="after the columns")
NEIGHBOURS = [node(f"model.p.{name}", columns={name: {}}) for name in "az"]
# One record that has rows, and one that is only checked.
PLACES = {
    "nodes": lambda: document(NEIGHBOURS[0], WIDE, NEIGHBOURS[1]),
    "disabled": lambda: document(*NEIGHBOURS, disabled={"model.p.wide": [WIDE], "model.p.x": []}),
}


def with_column(text):
    """JSON with one more entry near the end of the columns."""
    return as_json(PLACES["nodes"]()).replace(b'"c6900": ', text.encode() + b', "c6900": ')


@pytest.mark.parametrize("section", PLACES)
@pytest.mark.parametrize("encode", [as_json, as_msgpack, lambda d: as_json(d, indent=1)])
@pytest.mark.parametrize(("threads", "tables"), [(1, True), (3, True), (3, False)])
def test_rows_and_their_order(section, encode, threads, tables):
    assert_matches_reference(encode(PLACES[section]()), threads=threads, tables=tables)


@pytest.mark.parametrize(
    "text",
    [
        '"c1": {"data_type": "again"}',
        '"\\u00631": {"data_type": "again, in another spelling"}',
        '"\\ud800": {"meta": {"a": NaN}}, "odd": 7',
        '"last": {}}, "columns": {"first": {}',
        '"last": {}}, "meta": {"beside the columns": NaN',
    ],
)
def test_odd_and_repeated_columns(text):
    assert_matches_reference(with_column(text), tables=True)


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
@pytest.mark.parametrize(
    "fields",
    [
        {"columns": list(COLUMNS.values())},
        {"columns": "x" * 600_000},
        {"columns": COLUMNS | {7: {}, None: {}}, "meta": COLUMNS},
        {"raw_code": "select\n" * 1_300_000},
    ],
    ids=["array", "text", "keys", "code"],
)
def test_a_record_that_is_large_in_another_way(fields, encode):
    after = [node(f"model.p.m{number}", raw_code="x" * 9000) for number in range(200)]
    manifest = document(
        node("model.p.wide", **fields), *after, x=[[COLUMNS]], y={"a": "x" * 600_000}
    )
    assert_matches_reference(encode(manifest), tables=True, threads=1)


def with_text(field, literal, section="nodes"):
    """JSON in which a field of one record holds the string `literal`, as it is written."""
    record = node("model.p.long", columns={"a": {}}, **{field: "HERE"})
    disabled = {"model.p.long": [record]} if section == "disabled" else {}
    records = [NEIGHBOURS[0], *([] if disabled else [record]), NEIGHBOURS[1]]
    return as_json(document(*records, disabled=disabled)).replace(b"HERE", literal)


@pytest.mark.parametrize("field", ["description", "raw_code", "compiled_code", "raw_sql"])
@pytest.mark.parametrize("tables", [True, False])
def test_a_long_text_keeps_its_place(field, tables):
    assert_matches_reference(with_text(field, rb"select \"a\",\n" * 50_000), tables=tables)


@pytest.mark.parametrize("seed", range(4))
def test_a_long_text_is_cut_between_characters(seed):
    tokens = [rb"\\", rb"\"", rb"\n", rb"\u00e9", rb"\ud83d\ude00", rb"\uD83D\uDE00", rb"\udc00"]
    tokens += [b"u", b"udc00", "é".encode(), "😀😀".encode(), b"plain text"]
    chosen = random.Random(seed).choices(tokens, k=600_000)
    assert_matches_reference(with_text("raw_code", b"".join(chosen)), tables=True)


def test_long_texts_beside_many_columns():
    texts = {"raw_code": "\\" * 600_000, "compiled_code": "é\n" * 300_000}
    assert_matches_reference(as_json(document(WIDE | texts, *NEIGHBOURS)), tables=True)


@pytest.mark.parametrize("section", PLACES)
@pytest.mark.parametrize("tables", [True, False])
@pytest.mark.parametrize("fault", [b"\xff", b"\n", rb"\x", rb"\u12"])
def test_a_fault_in_a_long_text_is_named_where_it_lies(section, tables, fault):
    data = with_text("raw_code", b"x" * 600_000 + fault + b"x" * 100, section)
    with pytest.raises(fm.ParseError) as caught:
        fm.load(data, tables=tables)
    assert (caught.value.offset, caught.value.record) == (data.index(fault), "model.p.long")


@pytest.mark.parametrize("section", PLACES)
@pytest.mark.parametrize("sound", [b'"n": 6900', b'"c6900"', b'"after the', b'"fqn"'])
def test_a_fault_is_named_where_it_lies(section, sound):
    data = as_json(PLACES[section]())
    at = data.index(sound, data.index(b"model.p.wide")) + 1
    with pytest.raises(fm.ParseError, match="not UTF-8") as caught:
        fm.load(data[:at] + b"\xff" + data[at + 1 :])
    assert (caught.value.offset, caught.value.record) == (at, "model.p.wide")


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
@pytest.mark.parametrize(("section", "around"), [("nodes", 0), ("disabled", 1)])
@pytest.mark.parametrize(("value", "depth"), [(COLUMNS["c6900"], 4), ("after the columns", 3)])
def test_the_limit_on_nesting_is_the_same(section, around, value, depth, encode):
    def nested(levels):
        inner = (
            b"[" * levels + b"0" + b"]" * levels if encode is as_json else b"\x91" * levels + b"\0"
        )
        return encode(PLACES[section]()).replace(encode(value), inner)

    assert len(fm.load(nested(1000 - depth - around)).models) > 1
    with pytest.raises(fm.LimitError, match="nested deeper"):
        fm.load(nested(1001 - depth - around))


@pytest.mark.parametrize("section", PLACES)
@pytest.mark.parametrize("threads", [1, 3])
def test_a_lost_comma_between_late_columns_is_not_the_end_of_them(section, threads):
    data = as_json(PLACES[section]()).replace(b', "c6900": ', b'  "c6900": ')
    with pytest.raises(fm.ParseError, match="expected a comma") as caught:
        fm.load(data, threads=threads)
    assert caught.value.offset == data.index(b'"c6900"')


def test_a_value_beside_the_columns_that_only_python_reads():
    data = as_json(PLACES["nodes"]()).replace(b'"after the columns"', b"-Infinity")
    assert_matches_reference(data, tables=True)


def test_mismatched_brackets_that_end_a_record_before_its_columns():
    start = b'{"nodes": {"model.p.a": {"raw_code": "%s", "x": [}], ' % (b"x" * 600_000)
    with pytest.raises(fm.ParseError, match="invalid JSON"):
        fm.load(start + b'"columns": %s}}}' % as_json(COLUMNS))
