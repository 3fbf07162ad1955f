import gzip
import io
import multiprocessing
import pickle
import subprocess
import sys
import threading
from compression import zstd
from concurrent.futures import ThreadPoolExecutor

import pytest

import fastmanifest as fm
from support import HARBOR, as_json, as_msgpack, document, node, unzipped

SMALL = document(node("model.p.a", description="é 😀"), node("model.p.b", ["model.p.a"]))
TEXT = as_json(SMALL, ensure_ascii=False, indent=1).decode()
ENCODINGS = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16le": ("\ufeff" + TEXT + "\r\n").encode("utf-16-le"),
    "utf-16be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "msgpack": as_msgpack(SMALL),
}
CODECS = {
    "plain": bytes,
    "gzip": gzip.compress,
    "gzip in two members": lambda data: gzip.compress(data[:50]) + gzip.compress(data[50:]),
    "zstd": zstd.compress,
    "zstd after a skippable frame": lambda data: b"P*M\x18\1\0\0\0?" + zstd.compress(data),
}


@pytest.mark.parametrize("codec", CODECS)
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_and_codec_from_every_kind_of_source(encoding, codec, tmp_path):
    data = CODECS[codec](ENCODINGS[encoding])
    path = tmp_path / "mon modèle"
    path.write_bytes(data)
    for source in (data, bytearray(data), memoryview(data), io.BytesIO(data), path, str(path)):
        assert fm.load(source).to_dict() == SMALL


def test_a_dict_loads():
    assert fm.load(SMALL).tables.nodes.equals(fm.load(TEXT.encode()).tables.nodes)


@pytest.mark.parametrize(
    "place", ["manifest.json", "target/manifest.json.gz", "target/partial_parse.msgpack"]
)
def test_a_folder_is_searched(place, tmp_path):
    (tmp_path / "target").mkdir()
    (tmp_path / place).write_bytes(TEXT.encode())
    assert fm.load(tmp_path).path == str(tmp_path / place)


def test_a_project_names_its_target_folder(tmp_path, monkeypatch):
    (tmp_path / "dbt_project.yml").write_text("name: p\ntarget-path: 'out'\n")
    for folder in ("out", "target", "elsewhere"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "manifest.json").write_bytes(TEXT.encode())
    assert fm.load(tmp_path).path == str(tmp_path / "out/manifest.json")
    monkeypatch.setenv("DBT_TARGET_PATH", "elsewhere")
    assert fm.load(tmp_path).path == str(tmp_path / "elsewhere/manifest.json")


def test_a_missing_file_raises_the_builtin(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        fm.load(tmp_path / "nope.json")
    assert caught.value.filename == str(tmp_path / "nope.json")
    with pytest.raises(FileNotFoundError, match=r"No manifest\.json or partial_parse"):
        fm.load(tmp_path)


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="text mode"):
        fm.load(io.StringIO(TEXT))
    with pytest.raises(TypeError, match="not int"):
        fm.load(3)
    with pytest.raises(ValueError, match="threads"):
        fm.load(SMALL, threads=0)


def test_metadata(harbor):
    metadata = harbor.metadata
    assert (metadata.dbt_version, metadata.schema_version) == ("1.12.6", 12)
    assert (metadata.project_name, metadata.adapter_type) == ("harbor", "duckdb")
    oldest = fm.load({"nodes": {}, "generated_at": "2019-01-01"}).metadata
    assert (oldest.dbt_version, oldest.generated_at) == (None, "2019-01-01")


def test_a_manifest_is_immutable(harbor):
    with pytest.raises(AttributeError, match="immutable"):
        harbor.metadata = None
    with pytest.raises(AttributeError, match="immutable"):
        harbor.tables.nodes = None
    harbor.to_dict()["nodes"].clear()
    assert harbor.to_dict()["nodes"]


def test_a_pickle_does_not_need_the_file(tmp_path):
    path = tmp_path / "manifest.json"
    path.write_bytes(TEXT.encode())
    pickled = pickle.dumps(fm.load(path))
    path.unlink()
    assert pickle.loads(pickled).to_dict() == SMALL


def test_threads_share_one_manifest(harbor):
    fresh = fm.load(HARBOR / "base")
    with ThreadPoolExecutor(8) as pool:
        tables = list(pool.map(lambda _: fresh.tables.macros, range(32)))
    assert all(table.equals(harbor.tables.macros) for table in tables)


def test_other_threads_run_during_a_load():
    data = as_json(document(*(node(f"model.p.m{i}") for i in range(50_000))))
    loading, overlaps = threading.Event(), []

    def watch():
        loading.wait()
        overlaps.append(loading.is_set())

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Now only an explicit release lets the watcher run.
    try:
        watcher = threading.Thread(target=watch)
        watcher.start()
        loading.set()
        for _ in range(20):
            fm.load(data, threads=1)
        loading.clear()
        watcher.join()
    finally:
        sys.setswitchinterval(interval)
    assert overlaps == [True]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_loads_and_queries():
    data = unzipped(HARBOR / "base/manifest.json.gz")
    inherited = fm.load(data, threads=2)

    def child():
        assert fm.load(data, threads=2).tables.tests.equals(inherited.tables.tests)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(60)
    assert process.exitcode == 0


def test_pyarrow_is_imported_only_for_a_table():
    script = "import sys, fastmanifest as fm; m = fm.load(sys.argv[1]); m.metadata, m.tables\n"
    script += "print('pyarrow' in sys.modules); m.tables.nodes; print('pyarrow' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script, HARBOR / "base"], text=True)
    assert output.split() == ["False", "True"]
