"""The jobs for which the fastest peer is a library, on 10,000 models."""

import gc
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor

import fastmanifest as fm
import inputs
import library_peers
from harness import COMPARISON, ROOT, SHARED, fresh, median_seconds, print_comparison, print_header

FM = "import fastmanifest as fm"
ORJSON = "import orjson; read = lambda path: orjson.loads(open(path, 'rb').read())"
ARROW = f"sys.path += [{str(ROOT / 'benches')!r}, {str(SHARED / 'tools')!r}]\n"
ARROW += f"import library_peers, pyarrow; pyarrow.table(dict(warm=['up'])); {FM}; fm.export"
MODELS = 10_000


def compare(job, ours, peer, theirs):
    print_comparison(job, ours.seconds, peer, theirs.seconds)


def reading(path):
    print_comparison(
        "`import`",
        fresh("", FM, runs=15).seconds,
        "msgspec",
        fresh("", "import msgspec", runs=15).seconds,
    )
    five = "[(m.name, m.schema, m.tags, m.description, m.config.materialized) for m in %s]"
    ours = fresh(FM, five % "fm.load(sys.argv[1]).models.values()", path)
    job = "Load, and read five attributes of each model"
    dicts = "nodes = (whole := read(sys.argv[1]))['nodes'].values()\n"
    dicts += "[(m['name'], m['schema'], m['tags'], m['description'], m['config']['materialized']) "
    dicts += "for m in nodes if m['resource_type'] == 'model']"
    compare(job, ours, "orjson and dicts", fresh(ORJSON, dicts, path, runs=3))
    parser = "from dbt_artifacts_parser.parser import parse_manifest"
    parsed = "(n for n in parse_manifest(json.load(open(sys.argv[1]))).nodes.values() "
    parsed += "if n.resource_type == 'model')"
    compare(
        job,
        ours,
        "dbt-artifacts-parser",
        fresh(parser, five.replace("schema", "schema_") % parsed, path, runs=1),
    )


def graph(path):
    manifest = fm.load(path)
    ids, edges = list(manifest.nodes), manifest.select(resource_types="all").edges
    assert library_peers.rustworkx_levels(ids, edges) == manifest.levels()
    theirs = median_seconds(lambda: library_peers.rustworkx_levels(ids, edges), 7)
    for name in ("levels", "topological_order"):
        ours = fresh(f"{FM}; m = fm.load(sys.argv[1])", f"m.{name}()", path, runs=7)
        print_comparison(f"`{name}()`, graph building included", ours.seconds, "rustworkx", theirs)

    selection = manifest.select("*")
    nodes = selection.nodes

    def bare_pool():
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(id, nodes))

    ours, theirs = median_seconds(lambda: selection.run(id, 8), 5), median_seconds(bare_pool, 5)
    print_comparison(
        "`run` with no work, for each node",
        ours / len(nodes),
        "`ThreadPoolExecutor`",
        theirs / len(nodes),
    )


def state(path, project):
    old = inputs.earlier(MODELS)
    ours = fresh(
        FM,
        "m, old = map(fm.load, sys.argv[1:]); m.select('state:modified+', state=old).unique_ids",
        path,
        old,
    )
    theirs = fresh(ORJSON, "both = read(sys.argv[1]), read(sys.argv[2])", path, old, runs=3)
    compare("Load two manifests and select `state:modified+`", ours, "`orjson.loads` alone", theirs)
    paths = [str(file) for file in project.glob("m*/**/*.*")]
    assert fm.checksum_files(paths) == library_peers.checksums(paths)
    ours, theirs = (
        median_seconds(lambda f=f: f(paths), 7)
        for f in (fm.checksum_files, library_peers.checksums)
    )
    print_comparison(f"`checksum_files`, {len(paths):,} files", ours, "hashlib", theirs)
    peak = fresh(
        FM, "fm.load(sys.argv[1]).diff(fm.load(sys.argv[2])).modified", path, old, runs=1
    ).peak_mb
    share = peak * 1e6 / (2 * path.stat().st_size)
    return f"Comparing two manifests peaks at {share:.2f} times their size."


def analytics(path):
    jobs = {"run_results": "fm.load_run_results(p).table", "sources": "fm.load_freshness(p).table"}
    jobs["catalog"] = "(c := fm.load_catalog(p)).relations, c.columns"
    for name, job in jobs.items():
        file, setup = (
            inputs.run_artifact(MODELS, name=f"{name}.json"),
            f"{ARROW}; fm.Catalog; p = sys.argv[1]",
        )
        title = f"`{name}.json` to tables, {file.stat().st_size / 1e6:.0f} MB"
        compare(
            title,
            fresh(setup, job, file, runs=9),
            "orjson and pyarrow",
            fresh(setup, f"library_peers.{name}(p)", file),
        )
    load = fresh(
        ARROW, "t = fm.load(sys.argv[1]).tables; t.nodes, t.edges, t.columns", path, runs=9
    )
    loaded, catalog = (
        f"{ARROW}; m = fm.load(sys.argv[1])",
        inputs.run_artifact(MODELS, name="catalog.json"),
    )
    compare("`profile()`", fresh(loaded, "m.profile()", path), "our own load", load)
    compare(
        "`plan()` against a catalog",
        fresh(loaded, "m.select().plan(sys.argv[2])", path, catalog),
        "our own load",
        load,
    )


def export():
    files = json.loads(inputs.invocations(500, 200).read_bytes())

    def once(job, count):
        with tempfile.TemporaryDirectory() as out:
            setup = f"{ARROW}; import peers; out, *paths = sys.argv[1:]; gc.disable = int"
            return fresh(setup, job, out, *files[:count], runs=1)

    def timed(job, count):
        """The median of runs that each need an empty folder."""
        return sorted(once(job, count) for _ in range(5))[2]

    few, ours = (timed("assert fm.export(paths, out).ok", count) for count in (20, 200))
    theirs = timed("library_peers.export(peers.msgspec_tables, paths, out)", 200)
    compare("Export 200 manifests of 500 models", ours, "msgspec and pyarrow", theirs)
    return f"Exporting 20 peaks at {few.peak_mb:.0f} MB, and 200 at {ours.peak_mb:.0f} MB."


def main():
    path = inputs.artifact(MODELS)
    gc.disable()
    print_header(*COMPARISON)
    reading(path)
    graph(path)
    notes = [state(path, inputs.project(MODELS))]
    analytics(path)
    print(f"\n{' '.join([*notes, export()])}")
    gc.enable()
