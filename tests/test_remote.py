import functools
import http.server
import sys
import threading

import fsspec
import pyarrow.parquet as pq
import pytest

import fastmanifest as fm
from support import HARBOR, SHOP


@pytest.fixture
def memory():
    system = fsspec.filesystem("memory")
    system.put(str(SHOP / "target"), "/bucket/target", recursive=True)
    yield system
    system.rm("/bucket", recursive=True)


@pytest.fixture(scope="module")
def server():
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=HARBOR)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{running.server_port}"
        running.shutdown()


def test_the_memory_filesystem(memory):
    for url in (
        "memory://bucket/target/manifest.json",
        "memory://bucket/target",
        "memory://bucket/",
    ):
        assert fm.load(url).root_package == "shop"
    assert fm.load_run_results("memory://bucket/target").command == "build"
    assert len(fm.load(SHOP).select("result:pass", state="memory://bucket/target/")) == 4


def test_export_from_and_to_a_url(memory):
    assert len(fm.export("memory://bucket/target", "memory://bucket/out").written) == 1
    assert len(fm.export(SHOP, "memory://bucket/out").unchanged) == 1
    [path] = memory.glob("/bucket/out/edges/*/*/*")
    assert pq.ParquetFile(memory.open(path)).read().equals(fm.load(SHOP).tables.edges)


def test_http(server, harbor):
    for path in ("base/manifest.json.gz", "base/", "base/manifest.json.gz?token=1"):
        assert fm.load(f"http://{server}/{path}").tables.nodes.equals(harbor.tables.nodes)
    with pytest.raises(fm.ParseError, match="HTML"):
        fm.load(f"http://{server}/base")
    with pytest.raises(fm.LimitError):
        fm.load(f"http://{server}/base/", max_bytes=1000)


def test_errors_keep_credentials_out(server):
    with pytest.raises(FileNotFoundError) as caught:
        fm.load(f"http://user:hunter2@{server}/gone.json?token=hunter2")
    assert caught.value.filename == f"http://{server}/gone.json"


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "fsspec", None)
    with pytest.raises(ImportError, match="'remote' extra"):
        fm.load("memory://bucket/manifest.json")
