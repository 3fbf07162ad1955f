"""Run artifacts of every version, and the Spark example."""

import json
import os
import shutil
import subprocess
import sys

import polars as pl
import pytest

import fastmanifest as fm
from reference import run_artifacts as reference
from support import ROOT, SHARED, assert_rows_hold, unzipped

PUBLIC = SHARED / "corpus/public"
pytestmark = pytest.mark.filterwarnings("ignore::fastmanifest.InvocationWarning")


def each(name):
    return pytest.mark.parametrize(
        "path", sorted(PUBLIC.glob(f"*/{name}.gz")), ids=lambda p: p.parent.name
    )


@each("run_results.json")
def test_run_results(path):
    written, results = json.loads(unzipped(path)), fm.load_run_results(path)
    assert results.to_dict() == written
    assert_rows_hold(results.table, reference.results(written))
    walls = [row["wall_time"] for row in fm.load(path.parent).profile(results).rows("threads")]
    assert walls[-1] <= walls[0]


@each("catalog.json")
def test_catalog(path):
    manifest = fm.load(path.parent)
    catalog = fm.load_catalog(path, manifest)
    assert_rows_hold(catalog.columns, reference.catalog_columns(json.loads(unzipped(path))))
    for row in catalog.columns.drop_null().to_pylist():
        assert row["declared_name"].strip('"`').lower() == row["name"].lower()
    assert len(fm.RelationsCache.from_catalog(catalog)) > 0


def test_the_whole_corpus_exports_as_one_dataset(tmp_path):
    folders = sorted(PUBLIC.glob("*/"))
    report = fm.export(folders, tmp_path)
    assert len(report.written) + len(report.unchanged) + len(report.failed) == len(folders)
    # Some were edited upstream from one original, and share its invocation.
    assert all("overwrite" in str(error) for _, error in report.failed)
    rows = sum(len(fm.load(done.source).nodes) for done in report.written)
    assert pl.read_parquet(tmp_path / "nodes").height == rows


def test_the_spark_example(tmp_path):
    if not shutil.which("java"):
        for arguments in (["update"], ["install", "--yes", "default-jre-headless"]):
            subprocess.run(["apt-get", *arguments], check=True)
    names = ["bouncer-112", "dap-v11", "fivetran-netsuite"]
    for name in names:
        shutil.copytree(PUBLIC / name, tmp_path / "in" / name, copy_function=shutil.copyfile)
    settings = ["ui.enabled=false", "driver.host=127.0.0.1", "driver.bindAddress=127.0.0.1"]
    options = " ".join(f"--conf spark.{setting}" for setting in settings)
    environment = {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    environment["PYSPARK_SUBMIT_ARGS"] = f"--master local[2] {options} pyspark-shell"
    command = [sys.executable, ROOT / "examples/spark_convert.py", "in", "out"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | environment, check=True)
    expected = sorted(key for name in names for key in fm.load(PUBLIC / name).nodes)
    assert sorted(pl.read_parquet(tmp_path / "out/*/*/*.parquet")["unique_id"]) == expected
