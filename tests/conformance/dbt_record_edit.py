"""Runs under dbt's Python. For each folder, an edited project with the old artifacts in `base/`,
it writes dbt's answers to `expected.json` and leaves a fully parsed `target/manifest.json`."""

import json
import multiprocessing
import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])
import record_changes as dbt

SECTIONS = (
    "nodes sources macros exposures metrics semantic_models saved_queries unit_tests functions"
)


def creation_times(path):
    manifest = json.loads(path.read_bytes())
    return {key: r["created_at"] for name in SECTIONS.split() for key, r in manifest[name].items()}


def record(folder):
    os.chdir(folder)
    os.environ.update(json.loads(Path("env.json").read_text()))
    base, written = Path("base").resolve(), Path("target/manifest.json")
    os.mkdir("target")
    shutil.copy(base / "partial_parse.msgpack", "target")
    _, report = dbt.reparse()
    before, after = creation_times(base / "manifest.json"), creation_times(written)
    report["parsed_again"] = sorted(key for key in before if before[key] != after.get(key))
    manifest = dbt.parse("--no-partial-parse")
    expected = {selector: dbt.ask(selector, manifest, base) for selector in dbt.SELECTORS}
    Path("expected.json").write_text(json.dumps(expected | {"partial_parse": report}))


if __name__ == "__main__":
    # A process for each edit keeps environment variables and dbt's globals apart.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        pool.map(record, sys.argv[2:], chunksize=1)
