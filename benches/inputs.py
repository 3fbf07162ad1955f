"""The benchmark inputs. Each is made on first use and kept in `.cache/bench`."""

import functools
import gzip
import json
import random
import subprocess
import sys

from harness import CACHE, DBT_BIN, SHARED

JSON, MSGPACK = "manifest.json", "partial_parse.msgpack"
MOST_COPIES = 1000


def tool(name, *arguments):
    subprocess.run([sys.executable, SHARED / "tools" / name, *map(str, arguments)], check=True)


def project(models, seed=1):
    """A generated project, parsed by real dbt."""
    folder = CACHE / f"project-{models}-{seed}"
    if not (folder / "target" / JSON).exists():
        tool("make_project.py", folder, "--models", models, "--seed", seed)
        subprocess.run([DBT_BIN / "dbt", "parse", "--quiet"], cwd=folder, check=True)
    return folder


def artifact(models, name=JSON, seed=1):
    return project(models, seed) / "target" / name


def cached(make):
    """Turns a function that writes a file into one that gives its path."""

    @functools.wraps(make)
    def path_of(*arguments, name=JSON):
        path = CACHE / "-".join([make.__name__, *map(str, arguments)]) / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            make(unfinished := path.with_name(f"unfinished-{name}"), name, *arguments)
            unfinished.rename(path)
        return path

    return path_of


@cached
def compiled(path, name, models):
    """What `dbt compile` writes for a generated project."""
    command = [DBT_BIN / "dbt", "compile", "--quiet", "--target-path", path.parent / "target"]
    subprocess.run(command, cwd=project(models, seed=2), check=True)
    (path.parent / "target" / name).rename(path)


@cached
def tiled(path, name, copies):
    tool("tile_artifact.py", artifact(2000, name), path, "--copies", copies)


@cached
def public(path, name, corpus_set, copies):
    original = path.with_name(f"original-{name}")
    packed = SHARED / "corpus/public" / corpus_set / f"{name}.gz"
    original.write_bytes(gzip.decompress(packed.read_bytes()))
    tool("tile_artifact.py", original, path, "--copies", copies)


def every_public(size):
    """Each public manifest that the peer can read, if it can be tiled to half of `size`."""
    for packed in sorted(SHARED.glob(f"corpus/public/*/{JSON}.gz")):
        document, name = json.loads(gzip.decompress(packed.read_bytes())), packed.parent.name
        records = (document["nodes"] | document.get("sources", {})).values()
        if "project_name" in document["metadata"] and all(r.get("config") for r in records):
            growth = public(name, 2).stat().st_size - public(name, 1).stat().st_size
            if growth * MOST_COPIES >= size / 2:
                yield name, public(name, min(MOST_COPIES, size // growth))


def _repeat(section, copies):
    return {f"{key}_{copy}": record for copy in range(copies) for key, record in section.items()}


@cached
def reshaped(path, _, shape):
    """A 2,000-model manifest from another seed, with one trait exaggerated."""
    document = json.loads(artifact(2000, seed=2).read_bytes())
    nodes = document["nodes"]
    models = [node for node in nodes.values() if node["resource_type"] == "model"]
    if shape == "source-heavy":
        document["sources"] = _repeat(document["sources"], 15)
    elif shape == "test-heavy":
        nodes |= _repeat({key: node for key, node in nodes.items() if key.startswith("test")}, 4)
    elif shape == "column-heavy":
        for model in models:
            model["columns"] = _repeat(model["columns"], 4)
    elif shape == "compiled":
        for model in models:
            model["compiled_code"] = model["raw_code"] * 12
    elif shape.startswith("non-ascii"):
        cyrillic = {code: code + 0x430 - ord("a") for code in range(ord("a"), ord("z") + 1)}
        for entry in [*models, *(c for model in models for c in model["columns"].values())]:
            entry["description"] = entry["description"].translate(cyrillic) * 2
    options = {"indent": 2 if shape == "pretty" else None, "ensure_ascii": shape != "non-ascii-raw"}
    path.write_text(json.dumps(document, **options), encoding="utf-8")


@cached
def earlier(path, _, models):
    """The state to compare with: every timestamp differs, as do a macro and one model in 500."""
    document = json.loads(artifact(models).read_bytes())
    for section in ("nodes", "sources", "macros", "exposures"):
        for record in document[section].values():
            record["created_at"] -= 86400.5
    for node in [n for n in document["nodes"].values() if n["resource_type"] == "model"][::500]:
        node["raw_code"] += "\n-- as it was"
    document["macros"]["macro.depot_000.clean_59"]["macro_sql"] += " "
    path.write_text(json.dumps(document))


@cached
def run_artifact(path, name, models):
    """What dbt would write after building the project, on the pattern of a real file."""
    manifest = json.loads(artifact(models).read_bytes())
    document = json.loads((SHARED / "corpus/harbor/built" / name).read_bytes())
    chance = random.Random(1)
    if name == "catalog.json":
        pattern = next(iter(document["nodes"].values()))
        nodes = {key: node for key, node in manifest["nodes"].items() if key.startswith("model.")}
        document["nodes"] = {key: pattern | _as_built(node) for key, node in nodes.items()}
    else:
        pattern = document["results"][-3 if name == "run_results.json" else 0]
        ids = manifest["nodes"] if name == "run_results.json" else _repeat(manifest["sources"], 3)
        seconds = (chance.lognormvariate(0, 1) for _ in ids)
        document["results"] = [
            pattern | {"unique_id": k, "execution_time": s}
            for k, s in zip(ids, seconds, strict=True)
        ]
    document["metadata"]["invocation_id"] = manifest["metadata"]["invocation_id"]
    path.write_text(json.dumps(document))


def _as_built(model):
    kind = "VIEW" if model["config"]["materialized"] == "view" else "BASE TABLE"
    place = {
        "type": kind,
        "database": model["database"],
        "schema": model["schema"],
        "name": model["alias"],
    }
    columns = enumerate(model["columns"], 1)
    return {
        "metadata": place,
        "columns": {
            c: {"type": "VARCHAR", "index": i, "name": c, "comment": None} for i, c in columns
        },
    }


@cached
def invocations(path, _, models, count):
    """A list of files that differ only in their invocation."""
    data = artifact(models).read_bytes()
    invocation = json.loads(data)["metadata"]["invocation_id"].encode()
    files = [path.with_name(f"{number}.json") for number in range(count)]
    for number, file in enumerate(files):
        file.write_bytes(data.replace(invocation, b"%036d" % number))
    path.write_text(json.dumps(list(map(str, files))))


@cached
def extreme(path, _, shape, size):
    """`deep` is one chain, `wide` has two levels, and the others are nearly all one model."""
    document = json.loads(artifact(20).read_bytes())
    model = next(iter(document["nodes"].values()))
    if shape == "one-record":
        model["columns"] = _repeat(model["columns"], size // len(model["columns"]))
    elif shape == "one-text":
        model["raw_code"] *= size // len(model["raw_code"])
    else:
        ids = [f"model.depot_000.m{number}" for number in range(size)]
        slim = model | {"columns": {}, "raw_code": "select 1", "description": ""}
        slim["config"] = model["config"] | {"materialized": "view"}
        for at, key in enumerate(ids):
            parents = ids[at - 1 : at] if shape == "deep" else [ids[at % 100]] * (at >= 100)
            own = {
                "unique_id": key,
                "name": f"m{at}",
                "alias": f"m{at}",
                "fqn": ["depot_000", f"m{at}"],
            }
            document["nodes"][key] = slim | own | {"depends_on": {"macros": [], "nodes": parents}}
    path.write_text(json.dumps(document))


@cached
def gzipped(path, _, copies):
    path.write_bytes(gzip.compress(tiled(copies).read_bytes(), 6))
