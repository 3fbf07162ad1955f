"""`to_dict` shares what repeats, and works in pieces on two threads, which must not show."""

import datetime
import gc
import json
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastmanifest as fm
from support import as_json, as_msgpack, assert_matches_reference, deep_recursion, document, node

LARGE = "x" * 70_000
# Texts of each length that differ in one place only, and values that equal one another.
LOOKALIKES = st.builds(
    lambda length, at, odd: "a" * min(at, length) + odd + "a" * (length - at),
    st.sampled_from([0, 2, 3, 6, 7, 14, 15, 30, 31, 32]),
    st.sampled_from([0, 1, 4, 8, 16]),
    st.sampled_from(["", "b", "\0"]),
)
CONSTANTS = LOOKALIKES | st.sampled_from([None, True, False, 0, 1, 1.0, "true", [], {}])


@given(st.lists(LOOKALIKES, min_size=2, max_size=3), st.data())
def test_objects_with_like_values_stay_apart(keys, data):
    alike = st.fixed_dictionaries(dict.fromkeys(keys, CONSTANTS))
    items = data.draw(st.lists(alike, min_size=4, max_size=8))
    for encode in (as_json, as_msgpack):
        assert_matches_reference(encode(document(items=items)))


def test_a_stand_in_is_not_taken_for_the_usual_value():
    day = datetime.date(2020, 1, 2)
    for usual, odd in [(day.isoformat(), day), (None, b"bytes")]:
        items = [{"a": 1, "b": value} for value in (usual, usual, usual, odd, usual)]
        assert_matches_reference(as_msgpack(document(items=items)))
        assert_matches_reference(as_msgpack(document(items=items[3:4] * 3 + items)))
    items = [{"a": 1, "b": text} for text in "\ufffd\ufffd\ufffd\ud800\ufffd"]
    assert_matches_reference(as_json(document(items=items)))


@pytest.mark.parametrize(
    ("encode", "odd_key"), [(as_json, "\ud800"), (as_msgpack, None), (as_msgpack, 7)]
)
def test_large_values_inside_large_values(encode, odd_key):
    value = LARGE
    for level in range(7):
        small = [{"n": number, "of": level} for number in range(2000)]
        value = [*small, value, []] if level % 2 else {"a": small, odd_key: value, "z": {}}
    model = node("model.p.a", unknown=value)
    manifest = assert_matches_reference(encode(document(model, node("model.p.b"))))
    assert manifest["model.p.a"].to_dict() == model


def test_a_key_that_repeats_between_pieces_keeps_its_place_and_its_last_value():
    entries = f'"a": "{LARGE}", "b": 1, "c": "{LARGE}", "a": 2, "b": ["{LARGE}"], "d": {{ }}'
    assert_matches_reference(f'{{"nodes": {{}}, "macros": {{}}, "x": {{{entries}}}}}'.encode())


@pytest.mark.parametrize("padding", ["", LARGE], ids=["small", "large"])
def test_the_deepest_nesting_that_loads_converts(padding):
    nest = "[" * 998 + f'"{padding}"' + "]" * 998
    text = f'{{"nodes": {{}}, "macros": {{}}, "x": [{nest}, {nest}]}}'
    with deep_recursion():
        assert fm.load(text.encode()).to_dict() == json.loads(text)


def test_objects_with_like_keys_stay_apart_in_to_dict():
    alike = [
        '{"a": 1, "b": null, "c": []}',
        '{"a": null, "b": {}, "c": []}',
        '{"a": 1, "c": 2, "b": 3}',
        '{"a": 1, "b": 2, "b": null}',
        '{"a": 1, "b": NaN, "\\ud800": 3}',
        '{"a": 1, "b": 2, "\\ufffd": 3}',
        *(f'{{"a": 1, "b": 2, "k{number}": null}}' for number in range(9)),
    ]
    text = f'{{"nodes": {{}}, "macros": {{}}, "items": [{", ".join(alike * 2000)}]}}'
    converted = fm.load(text.encode()).to_dict()
    assert json.dumps(converted) == json.dumps(json.loads(text))
    lists = [item["c"] for item in converted["items"] if item.get("c") == []]
    assert len(set(map(id, lists))) == 4000


@pytest.mark.parametrize("threads", [1, 2])
def test_more_shapes_and_strings_than_are_remembered(threads):
    def shapes(start, count):
        inner = [{f"k{n}": f"v{n}", "b": n} for n in range(start, start + count) for _ in "abc"]
        return {"around": "x", "inner": inner, "after": f"v{start}"}

    models = [node(f"model.p.m{n}", meta=shapes(n * 100, 600 if n % 4 else 1)) for n in range(24)]
    manifest = assert_matches_reference(as_json(document(*models)), threads=threads)
    for _ in range(2):
        assert [manifest[model["unique_id"]].to_dict() for model in models] == models


def test_editing_a_dict_changes_no_later_one(harbor):
    model = next(iter(harbor.models.values()))
    expected = json.dumps(model.to_dict())
    for _ in range(4):
        edited = model.to_dict()
        assert json.dumps(edited) == expected
        edited["config"]["meta"]["mine"] = edited["config"]["enabled"] = "edited"
        edited["config"]["tags"].append("edited")
        edited.clear()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_signal_stops_to_dict_and_leaves_it_working():
    items = [{"a": number, "b": [number]} for number in range(400_000)]
    manifest = fm.load(as_json(document(items=items)), threads=2)
    was_converting = []

    def stop(*_):
        was_converting.append(not gc.isenabled())
        raise KeyboardInterrupt

    handler = signal.signal(signal.SIGVTALRM, stop)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.002)
            manifest.to_dict()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
    assert was_converting == [True] and gc.isenabled()
    assert manifest.to_dict()["items"] == items


@pytest.mark.parametrize("is_enabled", [True, False])
def test_to_dict_leaves_the_collector_as_it_was(harbor, is_enabled):
    (gc.enable if is_enabled else gc.disable)()
    try:
        harbor.to_dict()
        assert gc.isenabled() is is_enabled
    finally:
        gc.enable()


@pytest.mark.parametrize("sign", [1, -1])
def test_an_integer_may_have_20_000_digits(sign):
    def with_digits(count):
        number = "-" * (sign < 0) + "1".ljust(count, "0")
        return fm.load(f'{{"nodes": {{}}, "n": {number}}}'.encode())

    assert with_digits(20_000).to_dict()["n"] == sign * 10**19_999
    with pytest.raises(fm.LimitError, match="digits"):
        with_digits(20_001).to_dict()
