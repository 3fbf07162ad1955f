import gzip
import json
import pickle
from compression import zstd

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from support import (
    HARBOR,
    as_json,
    as_msgpack,
    assert_matches_reference,
    document,
    node,
    unzipped,
)

META = {"n": [1.5e-7, -2, None, True, float("-inf")], "s": 'é😀\\"\n'}
SMALL = document(node("model.p.a", meta=META), docs={"doc.p.d": {"block_contents": "text"}})


def refusal(data, error=fm.ParseError, **options):
    with pytest.raises(error) as caught:
        fm.load(data, **options)
    return caught.value


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"<!DOCTYPE html><html>403</html>", "HTML"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"),
        (pickle.dumps({}), "pickle"),
        (b"[1]", "JSON array"),
        (b"select 1", "neither"),
        (b"{}", "top-level keys are []"),
        (b'{"name": "web app"}', 'top-level keys are ["name"]'),
        (b'{"nodes": [1]}', '"nodes" is not an object'),
        (b'{"nodes": {}} {}', "more data follows"),
        ('{"nodes": {}}'.encode("utf-16-le"), "UTF-16 without"),
        ('{"nodes": {}}'.encode("utf-16")[:-1], "UTF-16 text is truncated"),
        (gzip.compress(as_json(SMALL))[:-20], "gzip stream is truncated"),
        (gzip.compress(as_json(SMALL))[:-8] + bytes(8), "gzip stream is corrupt"),
        (zstd.compress(as_json(SMALL))[:-20], "zstd stream is truncated"),
        (b"\x81\xa5nodes\xdf\xff\xff\xff\xff", "declared length of 4294967295"),
        (b"\x81\xa5nodes\x81\xa1a\xdb\x7f\xff\xff\xffabc", "declared length of 2147483647"),
        (b"\x81\xa5nodes\x81\xa1a\xc1", "reserved marker"),
        (b"\x81\xa5nodes\x81\xa1a\xa1\xff", "not UTF-8"),
        (b"\x81\xa5nodes\x81\xa1a\x81\x90\x01", "key is itself"),
        (b"\x81\x90\x01", "key is itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_message_names_the_file_and_the_cause(data, cause, tmp_path):
    path = tmp_path / "manifest.json"
    path.write_bytes(data)
    error = refusal(path)
    assert str(error).startswith(f"{path}: ")
    assert cause in str(error).removeprefix(str(path))
    assert error.file == str(path)


@pytest.mark.parametrize("name", ["catalog.json", "run_results.json", "sources.json"])
def test_another_artifact_is_named(name):
    assert f"this is dbt's {name}" in str(refusal(HARBOR / f"built/{name}.gz"))


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_a_file_cut_anywhere_is_called_truncated(encode):
    data = encode(SMALL)
    for length in range(1, len(data)):
        assert "truncated" in str(refusal(data[:length])), data[:length]


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (b"tru", "an unquoted word or a malformed number"),
        (b"01", "an unquoted word or a malformed number"),
        (b"\x00", "an unexpected character"),
        (b'"a\xffb"', "the text is not UTF-8"),
        (b'"a\nb"', "a control character in a string"),
        (rb'"\x"', "a malformed escape"),
        (b"[1 2]", "expected a comma or a closing bracket"),
        (b"[1,]", "a value, comma or bracket is out of place"),
    ],
)
def test_damage_in_a_section_that_no_table_uses_is_located(damage, problem):
    clean = as_json(SMALL)
    start = clean.index(b'"text"')
    error = refusal(clean.replace(b'"text"', damage))
    assert start <= error.offset < start + len(damage)
    assert error.record == "doc.p.d"
    assert str(error) == (
        f"<bytes>: invalid JSON: {problem}, at byte {error.offset}, "
        'in record "doc.p.d", in section "docs"'
    )


def test_the_first_damage_is_reported_whatever_the_threads():
    data = unzipped(HARBOR / "base/manifest.json.gz")
    first = data.index(b"null", len(data) // 3)
    damaged = data[:first] + data[first:].replace(b"null", b"nil!")
    assert {refusal(damaged, threads=threads).offset for threads in (1, 2, 5)} == {first}


def mutations(data, alphabet):
    edit = st.tuples(st.integers(1, len(data) - 1), st.integers(0, 2), alphabet)

    def apply(edits):
        result = data
        for at, removed, inserted in edits:
            result = result[:at] + inserted + result[at + removed :]
        return result

    return st.lists(edit, min_size=1, max_size=2).map(apply)


JSON_PIECES = [b"", b"NaN", b"\\ud800", *(bytes([b]) for b in b'{}[]",:\\ 0-.eu\x00\xff')]


@settings(max_examples=settings().max_examples * 10)
@given(mutations(as_json(SMALL), st.sampled_from(JSON_PIECES)))
def test_damaged_json_is_refused_exactly_when_python_refuses_it(data):
    try:
        parsed = json.loads(data.decode())
    except ValueError:
        assert refusal(data).offset <= len(data)
    else:
        if isinstance(parsed.get("nodes"), dict):
            assert_matches_reference(data)


@settings(max_examples=settings().max_examples * 10)
@given(mutations(as_msgpack(SMALL), st.binary(max_size=2)))
def test_msgpack_that_python_refuses_is_refused(data):
    try:
        # Negative extension types are reserved, but well formed.
        msgpack.unpackb(data, strict_map_key=False, ext_hook=lambda *_: None)
    except (ValueError, TypeError) as error:
        if "timestamp" not in str(error):
            refusal(data)


def nested(encode, depth, innermost):
    """A manifest whose deepest container, `innermost`, is at `depth`."""
    data, levels = encode(document(node("model.p.a", meta={"x": "HERE"}))), depth - 5
    if encode is as_json:
        return data.replace(b'"HERE"', b"[" * levels + encode(innermost) + b"]" * levels)
    return data.replace(b"\xa4HERE", b"\x91" * levels + encode(innermost))


@pytest.mark.parametrize("innermost", [[], [1], {}, {"a": float("nan")}], ids=repr)
@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_nesting_is_limited_to_1000(encode, innermost):
    assert_matches_reference(nested(encode, 1000, innermost))
    for depth in (1001, 1_000_000):
        error = refusal(nested(encode, depth, innermost), fm.LimitError)
        assert "1000 levels" in str(error)
        assert error.record == "model.p.a"


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_nesting_that_never_closes_is_over_the_limit(opening):
    refusal(b'{"nodes": {"a": ' + opening * 100_000, fm.LimitError)


@pytest.mark.parametrize("compress", [bytes, gzip.compress, zstd.compress])
def test_size_is_limited_after_decompression(compress, tmp_path):
    data = as_json(SMALL) + b" " * 10_000
    path = tmp_path / "manifest.json"
    path.write_bytes(compress(data))
    assert fm.load(path, max_bytes=len(data)).size == len(data)
    with path.open("rb") as file:
        for source in (path, file):
            assert "max_bytes" in str(refusal(source, fm.LimitError, max_bytes=len(data) - 1))


def test_a_file_over_4_gib_is_refused_unread(tmp_path):
    with (tmp_path / "manifest.json").open("wb") as sparse:
        sparse.truncate(2**32 + 1)
    assert "4294967296 bytes" in str(refusal(tmp_path, fm.LimitError))


def test_errors_survive_pickling():
    error = pickle.loads(pickle.dumps(refusal(b'{"nodes": {"a": x}}')))
    assert (type(error), error.offset, error.record) == (fm.ParseError, 16, "a")


def test_a_zstd_window_beyond_the_limit():
    stream = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 30})
    with pytest.raises(fm.LimitError, match="zstd window"):
        fm.load(stream.compress(as_json(SMALL)) + stream.flush())
