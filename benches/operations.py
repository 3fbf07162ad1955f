"""Every operation beside the plain way to do it, from the file to the answer, on many shapes."""

import functools
import gc
import gzip
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

import fastmanifest as fm
import inputs
import plain
from harness import (
    COMMAND,
    SHARED,
    duration,
    fresh,
    median_seconds,
    print_header,
    print_row,
    whole_process,
)

sys.path.insert(0, str(SHARED / "tools"))
import peers


class Operation(NamedTuple):
    ours: Any
    plain: Any
    uses_tables: bool = False
    reads: int = 1


def first_model(manifest):
    return next(iter(manifest.models))


def drain(manifest):
    queue = manifest.select().queue(build=True)
    for node in queue:
        queue.mark_done(node)


def export(manifest):
    """The folder is removed when the result is dropped, which is not timed."""
    fm.export(manifest, (out := tempfile.TemporaryDirectory()).name)
    return out


def write_plainly(tables):
    out = tempfile.TemporaryDirectory()
    for number, table in enumerate(tables):
        pq.write_table(table, f"{out.name}/{number}")
    return out


OPERATIONS = {
    "main tables": Operation(
        lambda m: (m.tables.nodes, m.tables.edges, m.tables.columns), peers.dict_tables, True
    ),
    "tests table": Operation(lambda m: m.tables.tests, plain.tests),
    "model attributes": Operation(
        lambda m: [(n.name, n.schema, n.tags, n.config.materialized) for n in m.models.values()],
        plain.attributes,
    ),
    "column attributes": Operation(
        lambda m: [(c.name, c.data_type) for n in m.models.values() for c in n.columns.values()],
        plain.columns,
    ),
    "model dicts": Operation(lambda m: [n.to_dict() for n in m.models.values()], plain.models),
    "relations": Operation(lambda m: [str(n.relation) for n in m.models.values()], plain.relations),
    "relation_names": Operation(
        lambda m: m.select().relation_names(), lambda d: pa.array(plain.relations(d))
    ),
    "refs": Operation(lambda m: [m.ref(n.name) for n in m.models.values()], plain.refs),
    "model configs": Operation(
        lambda m: [dict(n.config) for n in m.models.values()],
        lambda d: [dict(model["config"]) for model in plain.models(d)],
    ),
    "parent_map": Operation(lambda m: dict(m.parent_map), plain.parents),
    "descendants": Operation(
        lambda m: m.descendants(first_model(m)),
        lambda d: plain.descendants(d, [next(iter(d["nodes"]))]),
    ),
    "order": Operation(lambda m: m.topological_order(), plain.order),
    "select": Operation(lambda m: m.select("*1+").unique_ids, lambda d: plain.select(d, "*1")),
    "JSON lines": Operation(lambda m: m.select().lines("json"), plain.json_lines),
    "queue": Operation(drain, plain.order),
    "diff": Operation(lambda m: m.diff(m.path).modified, plain.modified, reads=2),
    "profile": Operation(lambda m: m.profile(), plain.coverage),
    "export": Operation(
        export, lambda d: write_plainly([*peers.dict_tables(d), *plain.other_tables(d)]), True
    ),
    "export, beside 3 tables only": Operation(
        export, lambda d: write_plainly(peers.dict_tables(d)), True
    ),
}


def commands(path, folder):
    """Every command that reads a manifest. `export` writes into `folder`."""
    every = [["info"], ["ls"], ["show", "macro.dbt.test_unique"], ["lineage"], ["plan", "-q"]]
    every += [["profile"], ["diff", "--state", path], ["export", "--overwrite", "--out", folder]]
    return [[*words, "--manifest", path] for words in every]


def cases():
    yield "1 MB", inputs.artifact(20)
    yield "100 MB", inputs.tiled(3)
    yield "1 GB", inputs.tiled(30)
    for shape in ("source-heavy", "column-heavy", "compiled", "non-ascii", "pretty"):
        yield shape, inputs.reshaped(shape)
    yield "gzip", inputs.gzipped(1, name="manifest.json.gz")
    yield "one record", inputs.extreme("one-record", 100_000)
    yield "deep", inputs.extreme("deep", 30_000)
    yield "wide", inputs.extreme("wide", 30_000)


def read(path):
    data = Path(path).read_bytes()
    return orjson.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def run_ours(operation, path):
    return operation.ours(fm.load(path, tables=operation.uses_tables))


def by_turns(jobs, runs):
    """Each job's median. They take turns, since the host's speed and free memory drift."""
    turns = [[median_seconds(job, 1) for job in jobs] for _ in range(runs)]
    return list(map(statistics.median, zip(*turns, strict=True)))


def beside_orjson_alone(path, runs):
    """`to_dict` once loaded, with its load, and with its load in fresh processes."""
    manifest = fm.load(path)
    jobs = [lambda: read(path), manifest.to_dict, lambda: fm.load(path, tables=False).to_dict()]
    theirs, *ours = by_turns(jobs, runs)
    data = "open(sys.argv[1], 'rb').read()"
    data = f"gzip.decompress({data})" if path.suffix == ".gz" else data
    alone = fresh("import gzip, orjson", f"d = orjson.loads({data})", path, runs=runs)
    loaded = fresh(
        "import fastmanifest as fm", "d = fm.load(sys.argv[1]).to_dict()", path, runs=runs
    )
    return [*(theirs / seconds for seconds in ours), alone.seconds / loaded.seconds]


def run_plainly(operation, path):
    """The documents are returned too, so that freeing them is not timed."""
    documents = [read(path) for _ in range(operation.reads)]
    return documents, operation.plain(*documents)


def measure(path):
    size = path.stat().st_size
    runs = 15 if size < 1.5e6 else 3 if size < 5e8 else 1
    decoding = median_seconds(lambda: read(path), runs)
    ratios = []
    for operation in OPERATIONS.values():
        jobs = [functools.partial(side, operation, path) for side in (run_plainly, run_ours)]
        theirs, ours = by_turns(jobs, runs)
        ratios.append(f"{theirs / ours:.1f}")
    ratios += [f"{ratio:.1f}" for ratio in beside_orjson_alone(path, runs)]
    with tempfile.TemporaryDirectory() as folder:
        times = [whole_process(COMMAND, *words, runs=3) for words in commands(path, folder)]
    return ratios, list(map(duration, [decoding, *times]))


def main():
    gc.disable()
    results = {name: measure(path) for name, path in cases()}
    gc.enable()
    print_header("Times faster", *results)
    names = [
        *OPERATIONS,
        "to_dict, once loaded",
        "load and to_dict",
        "the same, in a fresh process",
    ]
    for name, *row in zip(names, *(ratios for ratios, _ in results.values()), strict=True):
        print_row(name, *row)
    print_header("Whole process", *results)
    names = ["`orjson.loads` alone", *(f"`{words[0]}`" for words in commands(None, None))]
    for name, *row in zip(names, *(times for _, times in results.values()), strict=True):
        print_row(name, *row)
    print(f"\nStarting the command takes {duration(whole_process(COMMAND, '--version', runs=9))}.")
