import gzip
import io
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor, wait

import duckdb
import polars as pl
import pyarrow.parquet as pq
import pytest

import fastmanifest as fm
from fastmanifest.exporting.dataset import Dataset
from fastmanifest.tables import TABLE_NAMES
from support import HARBOR, ROOT, SHOP, as_json, as_msgpack, document, node


def run(project="p", invocation="1", name="a"):
    content = document(node(f"model.p.{name}"))
    content["metadata"] |= {"project_name": project, "invocation_id": invocation}
    return content


def files_under(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_every_table_reads_back(harbor, tmp_path):
    assert fm.export(harbor, tmp_path).ok
    for name in TABLE_NAMES:
        [path] = tmp_path.glob(f"{name}/project=harbor/invocation=*/{name}.parquet")
        stored = pq.ParquetFile(path).read()
        assert stored.to_pylist() == getattr(harbor.tables, name).to_pylist()
        assert stored.schema.metadata == {b"fastmanifest.format_version": b"1"}


def test_many_manifests_form_one_dataset_without_duplicates(tmp_path):
    runs = [run("p", "one"), run("p", "two"), run("q r", "one"), run("p", "one")]
    assert [len(done) for done in vars(fm.export(runs, tmp_path)).values()] == [3, 1, 0]
    assert len(fm.export(iter(runs), tmp_path).unchanged) == 4
    keys = [("p", "one"), ("p", "two"), ("q r", "one")]
    assert (
        sorted(pl.read_parquet(tmp_path / "nodes").select("project", "invocation").rows()) == keys
    )
    query = f"select project, invocation from '{tmp_path}/manifests/*/*/*.parquet' order by all"
    assert duckdb.sql(query).fetchall() == keys


def test_a_different_manifest_never_silently_replaces_a_stored_one(tmp_path):
    fm.export(run(name="first"), tmp_path)
    [(_, error)] = fm.export(run(name="second"), tmp_path).failed
    assert "overwrite" in str(error)
    assert pl.read_parquet(tmp_path / "nodes")["name"].to_list() == ["first"]
    assert fm.export(run(name="second"), tmp_path, overwrite=True).ok
    assert pl.read_parquet(tmp_path / "nodes")["name"].to_list() == ["second"]


def test_manifests_without_an_invocation_are_told_apart_by_content(tmp_path):
    report = fm.export([run(invocation=None, name=name) for name in "aba"], tmp_path)
    assert (len(report.written), len(report.unchanged)) == (2, 1)


@pytest.mark.parametrize(
    "name", ["../../x", "/etc/x", "..", "a\\..\\b", "a=b/c", "é" * 500, "\0", "\ud800"], ids=ascii
)
def test_names_cannot_steer_a_path(name, tmp_path):
    assert fm.export(run(name, name), tmp_path / "in/out").ok
    assert {(path.parts[:2], len(path.parts)) for path in files_under(tmp_path)} == {
        (("in", "out"), 6)
    }


def test_the_values_of_variables_are_never_exported(tmp_path):
    snapshot = run() | {
        "env_vars": {"TOKEN": "hunter2"},
        "files": {"p://a": {"env_vars": ["TOKEN"]}},
    }
    snapshot["metadata"]["env"] = {"RUN": "hunter2"}
    fm.export(as_msgpack(snapshot), tmp_path)
    stored = repr([pq.read_table(tmp_path / path).to_pylist() for path in files_under(tmp_path)])
    assert "TOKEN" in stored and "hunter2" not in stored


def test_memory_holds_only_the_manifests_in_flight(tmp_path):
    alive = weakref.WeakSet()

    def manifests():
        for number in range(20):
            assert len(alive) <= 4
            alive.add(manifest := fm.load(run(invocation=str(number))))
            yield manifest

    assert len(fm.export(manifests(), tmp_path, threads=2).written) == 20


@pytest.mark.parametrize("on_limit", ["SIG_IGN", "SIG_DFL"], ids=["full disk", "kill"])
def test_a_failed_write_leaves_the_dataset_as_it_was(on_limit, tmp_path):
    """A limit on file size makes a write fail, or kills the process in the middle of it."""
    fm.export(SHOP, tmp_path)
    before = files_under(tmp_path)
    script = f"import signal, sys; signal.signal(signal.SIGXFSZ, signal.{on_limit})\n"
    script += "from fastmanifest.cli import main; sys.exit(main())"

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    command = [sys.executable, "-B", "-c", script, "export", HARBOR / "base", "--out", tmp_path]
    status = subprocess.run(command, preexec_fn=limit, capture_output=True).returncode
    assert status == (2 if on_limit == "SIG_IGN" else -signal.SIGXFSZ)
    after = files_under(tmp_path)
    hidden = [path for path in after if path.parts[0].startswith(".") and path.suffix == ".tmp"]
    assert {path: data for path, data in after.items() if path not in hidden} == before
    assert bool(hidden) == (on_limit == "SIG_DFL")

    for path in hidden:
        os.utime(tmp_path / path, (0, 0))
    fm.export(SHOP, tmp_path)
    assert files_under(tmp_path) == before


def test_the_export_command_reports_a_bad_input_and_writes_the_rest(cli, tmp_path):
    inputs = {
        "a/manifest.json": as_json(run("a")),
        "a/catalog.json": b"",
        "b.json": as_json(run("b")),
        "bad.json": b"{",
    }
    for name, data in inputs.items():
        (tmp_path / "in" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "in" / name).write_bytes(data)
    flags = [
        "export",
        "--manifest",
        tmp_path / "in",
        tmp_path / "gone.json",
        "--out",
        tmp_path / "out",
    ]
    printed = cli(*flags, "--progress", status=1)
    assert printed.out == "2 written, 0 unchanged, 2 failed\n"
    assert (
        "bad.json: the input is truncated" in printed.err
        and "gone.json" in printed.err
        and "4/4" in printed.err
    )
    assert len(json.loads(cli(*flags, "--json", status=1).out)["unchanged"]) == 2


def test_a_dataset_of_format_1_still_opens_and_takes_more(tmp_path, harbor):
    for path, data in files_under(ROOT / "tests/data/dataset-v1").items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    report = fm.export([SHOP, harbor], tmp_path)
    assert (len(report.unchanged), len(report.written)) == (1, 1)
    for name in TABLE_NAMES:
        rows = sum(getattr(manifest.tables, name).num_rows for manifest in (fm.load(SHOP), harbor))
        assert pl.read_parquet(tmp_path / name).height == rows


@pytest.mark.parametrize("threads", [1, 4])
def test_each_file_of_a_series_is_written_with_its_own_rows(threads, tmp_path):
    """The loads share memory, and build `tests` on the way."""
    paths = []
    for number, count in enumerate([300, 290, 5, 310, 305, 0, 2000, 300, 299]):
        nodes = [
            node(f"{kind}.p.n{number}_{at}") for at in range(count) for kind in ("model", "test")
        ]
        content = document(*nodes, metadata={"project_name": "p", "invocation_id": str(number)})
        paths.append(path := tmp_path / f"{number}.json")
        path.write_bytes(as_json(content))
    assert len(fm.export(paths, tmp_path / "out", threads=threads).written) == len(paths)
    for number, path in enumerate(paths):
        for name in TABLE_NAMES:
            file = tmp_path / f"out/{name}/project=p/invocation={number}/{name}.parquet"
            stored, table = pq.ParquetFile(file).read(), getattr(fm.load(path).tables, name)
            assert stored.to_pylist() == table.to_pylist()
            assert stored.schema.metadata == {b"fastmanifest.format_version": b"1"}


def test_an_export_does_not_wait_for_pandas(tmp_path):
    script = (
        "import sys, fastmanifest as fm; fm.export(*sys.argv[1:]); print('pandas' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", script, SHOP, tmp_path]).strip() == b"False"
    )


@pytest.mark.parametrize("overwrite", [False, True])
@pytest.mark.parametrize("step", [1, -1], ids=["manifest first", "snapshot first"])
def test_a_snapshot_and_the_manifest_of_its_run_keep_its_files(step, overwrite, tmp_path):
    pair = [HARBOR / "base/manifest.json.gz", HARBOR / "base/partial_parse.msgpack.gz"]
    assert fm.export(pair[::step], tmp_path, overwrite=overwrite).ok
    assert pl.read_parquet(tmp_path / "files").height == len(fm.load(pair[1]).tables.files) > 0
    assert len(fm.export(pair, tmp_path).unchanged) == 2


@pytest.mark.parametrize("step", [1, -1])
def test_a_snapshot_and_the_manifest_of_a_build_keep_its_compiled_code(step, tmp_path):
    built, parsed = run(), run() | {"state_check": {}}
    built["nodes"]["model.p.a"]["compiled_code"] = "select 1"
    assert fm.export([built, as_msgpack(parsed)][::step], tmp_path).ok
    assert pl.read_parquet(tmp_path / "nodes")["compiled_code"].to_list() == ["select 1"]
    built["nodes"]["model.p.a"]["compiled_code"] = "select 2"
    assert not fm.export(built, tmp_path).ok


def test_the_folder_of_compiled_hooks_is_no_project(tmp_path):
    target = shutil.copytree(SHOP / "target", tmp_path / "target")
    (target / "compiled/shop/dbt_project.yml/hooks").mkdir(parents=True)
    report = fm.export(target, tmp_path / "out")
    assert (len(report.written), report.failed) == (1, [])


def test_a_difference_in_any_table_is_a_conflict(tmp_path):
    fm.export(run(), tmp_path)
    other = run() | {"disabled": {"model.p.off": [node("model.p.off")]}}
    assert "overwrite" in str(fm.export(other, tmp_path).failed[0][1])


def test_exporting_again_restores_lost_and_damaged_files(tmp_path):
    fm.export(SHOP, tmp_path)
    whole = files_under(tmp_path)
    shutil.rmtree(tmp_path / "tests")
    next(tmp_path.glob("nodes/*/*/*")).write_bytes(b"not Parquet")
    assert len(fm.export(SHOP, tmp_path).written) == 1
    assert files_under(tmp_path) == whole


def test_exporting_again_restores_a_damaged_page(tmp_path):
    fm.export(SHOP, tmp_path)
    whole, path = files_under(tmp_path), next(tmp_path.glob("macros/*/*/*"))
    data = path.read_bytes()
    path.write_bytes(data[:4] + bytes(4096) + data[4100:])
    assert len(fm.export(SHOP, tmp_path).written) == 1
    assert files_under(tmp_path) == whole


def test_a_folder_gives_every_manifest_and_reports_each_project_without_one(tmp_path):
    wanted = [
        "archive/manifest.json",
        "archive/manifest.2024-01.json",
        "archive/manifest.json.1.json",
    ]
    wanted += ["archive/may.json", "parsed/target/manifest.json", "../elsewhere/manifest.json"]
    others = [
        "unparsed/dbt_packages/k/docs/manifest.json",
        "archive/semantic_manifest.2024-01.json",
    ]
    others += ["archive/perf_info.json", "parsed/target/other.json"]
    files = {name: as_json(run(invocation=name)) for name in wanted + others}
    files |= {f"{name}/dbt_project.yml": b"name: p" for name in ("parsed", "unparsed")}
    files["broken/dbt_project.yml"] = b"target-path: \"{{ env_var('NOT_SET_ANYWHERE') }}\""
    (root := tmp_path / "in").mkdir()
    for name, data in files.items():
        (root / name).parent.mkdir(exist_ok=True, parents=True)
        (root / name).write_bytes(data)
    (root / "link").symlink_to(tmp_path / "elsewhere")
    (root / "archive/loop").symlink_to(root)
    report = fm.export(root, tmp_path / "out")
    assert sorted(key.invocation for key in report.written) == sorted(wanted)
    assert [name for name, _ in report.failed] == [str(root / "broken"), str(root / "unparsed")]


def test_bad_inputs_without_names_are_numbered_and_the_rest_are_written(tmp_path):
    cut_off = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(as_json(run()))[:-20]))
    report = fm.export([run(invocation="1"), b"{", cut_off, run(invocation="2")], tmp_path)
    assert [key.source for key in report.written] == ["<input 1>", "<input 4>"]
    assert [name for name, _ in report.failed] == ["<input 2>", "<input 3>"]


def test_a_generator_that_fails_loses_nothing_that_it_gave(tmp_path):
    def manifests():
        yield from (run(invocation=name) for name in "ab")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fm.export(manifests(), tmp_path)
    assert sorted(pl.read_parquet(tmp_path / "manifests")["invocation"]) == ["a", "b"]


def test_the_export_command_finds_the_manifest_as_the_others_do(cli, tmp_path, monkeypatch):
    for folder in ("target", "ci"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "manifest.json").write_bytes(as_json(run(invocation=folder)))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DBT_TARGET_PATH", "ci")
    cli("export", "--out", "out")
    assert pl.read_parquet("out/manifests")["invocation"].to_list() == ["ci"]


def test_ctrl_c_between_two_tables_leaves_no_scratch_file(tmp_path, monkeypatch):
    submit, submitted = ThreadPoolExecutor.submit, []

    def interrupted(pool, *job):
        if len(submitted) == 3:
            wait(submitted)
            raise KeyboardInterrupt
        submitted.append(submit(pool, *job))
        return submitted[-1]

    monkeypatch.setattr(ThreadPoolExecutor, "submit", interrupted)
    with pytest.raises(KeyboardInterrupt):
        fm.export(run(), tmp_path)
    assert files_under(tmp_path) == {}


def test_ctrl_c_while_a_writer_starts_leaves_no_scratch_file(tmp_path, monkeypatch):
    start, stage, writers = threading.Thread.start, Dataset.stage, []
    staging, has_returned = threading.Event(), threading.Event()

    def late_stage(*arguments):
        staging.set()
        assert has_returned.wait(60)
        return stage(*arguments)

    def interrupted_start(thread):
        start(thread)
        writers.append(thread)
        assert staging.wait(60)
        raise KeyboardInterrupt

    monkeypatch.setattr(Dataset, "stage", late_stage)
    monkeypatch.setattr(threading.Thread, "start", interrupted_start)
    with pytest.raises(KeyboardInterrupt):
        fm.export(run(), tmp_path)
    has_returned.set()
    writers[0].join()
    assert files_under(tmp_path) == {}
