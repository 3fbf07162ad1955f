"""The benchmark inputs. Each is made on first use and kept in `.cache/bench`."""

import functools
import gzip
import json
import subprocess
import sys

from harness import CACHE, DBT_BIN, SHARED

JSON, MSGPACK = "manifest.json", "partial_parse.msgpack"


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
def tiled(path, name, copies):
    tool("tile_artifact.py", artifact(2000, name), path, "--copies", copies)


@cached
def public(path, name, corpus_set, copies):
    original = path.with_name(f"original-{name}")
    packed = SHARED / "corpus/public" / corpus_set / f"{name}.gz"
    original.write_bytes(gzip.decompress(packed.read_bytes()))
    tool("tile_artifact.py", original, path, "--copies", copies)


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
