"""Each operation the plain way, with orjson and dicts. Every function takes the decoded file."""

import collections
import fnmatch
import graphlib
import json

import pyarrow as pa


def nodes(document):
    return {
        key: node
        for name in ("nodes", "sources", "exposures")
        for key, node in document[name].items()
    }


def parents(document):
    return {
        key: node.get("depends_on", {}).get("nodes", []) for key, node in nodes(document).items()
    }


def reach(edges, start):
    seen, pending = set(), list(start)
    while pending:
        new = set(edges.get(pending.pop(), ())) - seen
        seen |= new
        pending += new
    return seen


def descendants(document, start):
    children = collections.defaultdict(list)
    for child, own in parents(document).items():
        for parent in own:
            children[parent].append(child)
    return sorted(reach(children, start))


def order(document):
    return list(graphlib.TopologicalSorter(parents(document)).static_order())


def select(document, pattern):
    named = [
        key for key, node in nodes(document).items() if fnmatch.fnmatchcase(node["name"], pattern)
    ]
    return sorted({*named, *descendants(document, named)})


def table(records, *keys):
    records = list(records)
    return pa.table({key: [record.get(key) for record in records] for key in keys})


def tests(document):
    found = [n for n in document["nodes"].values() if n["resource_type"] == "test"]
    return table(found, "unique_id", "name", "attached_node", "column_name")


def other_tables(document):
    """What an export holds beside the main tables, without the cells that need JSON written."""
    texts = ("unique_id", "package_name", "name", "path", "original_file_path", "description")
    disabled = (node for versions in document["disabled"].values() for node in versions)
    return [
        tests(document),
        table(document["macros"].values(), *texts, "macro_sql"),
        table(disabled, *texts, "raw_code"),
        table([document["metadata"]], "project_name", "invocation_id", "dbt_version"),
    ]


def models(document):
    return [node for node in document["nodes"].values() if node["resource_type"] == "model"]


def attributes(document):
    return [
        (m["name"], m["schema"], m["tags"], m["config"]["materialized"]) for m in models(document)
    ]


def columns(document):
    return [
        (c["name"], c["data_type"]) for model in models(document) for c in model["columns"].values()
    ]


def relations(document):
    return [f'"{m["database"]}"."{m["schema"]}"."{m["alias"]}"' for m in models(document)]


def refs(document):
    by_name = {model["name"]: model for model in models(document)}
    return [by_name[model["name"]] for model in models(document)]


def json_lines(document):
    keys = (
        "name",
        "resource_type",
        "package_name",
        "unique_id",
        "alias",
        "config",
        "tags",
        "depends_on",
    )
    return [json.dumps({key: node.get(key) for key in keys}) for node in nodes(document).values()]


def modified(new, old):
    keys, before = ("raw_code", "unrendered_config", "fqn", "description"), nodes(old)
    return [
        key
        for key, node in nodes(new).items()
        if any(node.get(k) != before[key].get(k) for k in keys)
    ]


def coverage(document):
    described = [c["description"] for model in models(document) for c in model["columns"].values()]
    return order(document), collections.Counter(map(bool, described))
