"""The rows of every table, from a decoded manifest."""

import datetime
import json
import math
import re

NODE_SECTIONS = [
    "nodes",
    "sources",
    "exposures",
    "metrics",
    "saved_queries",
    "semantic_models",
    "unit_tests",
    "functions",
]
IDENTITY = ["package_name", "name", "path", "original_file_path", "patch_path", "description"]
NODE_TEXTS = [*IDENTITY, "resource_type", "database", "schema", "alias", "relation_name"]
NODE_TEXTS += ["language", "access", "group", "source_name", "identifier"]


def tabular(value):
    """What a table can hold of a value: string keys, no dates, no lone surrogates."""
    if isinstance(value, dict):
        keys = (tabular(key) for key in value)
        keys = (key if isinstance(key, str) else json.dumps(key) for key in keys)
        return dict(zip(keys, map(tabular, value.values()), strict=True))
    if isinstance(value, list):
        return list(map(tabular, value))
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, str):
        return re.sub("[\ud800-\udfff]", "\ufffd", value)
    return None if isinstance(value, bytes | tuple) else value


def typed(value, kind):
    return value if isinstance(value, kind) else None


def get(value, *keys):
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text(record, *keys):
    return typed(get(record, *keys), str)


def first_present(*values):
    return next((value for value in values if value is not None), None)


def strings(value):
    return [item for item in typed(value, list) or [] if isinstance(item, str)]


def text_list(value):
    return value if strings(value) == value else None


def finite(value):
    if isinstance(value, dict):
        return dict(zip(value, map(finite, value.values()), strict=True))
    if isinstance(value, list):
        return list(map(finite, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value


def json_text(value, kind=dict):
    if not isinstance(value, kind):
        return None
    return json.dumps(finite(value), ensure_ascii=False, separators=(",", ":"))


def is_number(value):
    return isinstance(value, int | float) and not isinstance(value, bool)


def entries(value):
    return (typed(value, dict) or {}).items()


def node_records(manifest):
    return [entry for section in NODE_SECTIONS for entry in entries(manifest.get(section))]


def node_row(unique_id, node):
    version = get(node, "version")
    checksum = first_present(get(node, "checksum", "checksum"), get(node, "checksum"))
    compiled = first_present(get(node, "compiled_code"), get(node, "compiled_sql"))
    return {key: text(node, key) for key in NODE_TEXTS} | {
        "unique_id": unique_id,
        "fqn": text_list(get(node, "fqn")),
        "tags": text_list(get(node, "tags")),
        "materialized": text(node, "config", "materialized"),
        "enabled": typed(get(node, "config", "enabled"), bool),
        "version": json.dumps(version) if is_number(version) else typed(version, str),
        "checksum": typed(checksum, str),
        "raw_code": typed(first_present(get(node, "raw_code"), get(node, "raw_sql")), str),
        "compiled_code": typed(compiled, str),
        "config": json_text(get(node, "config")),
        "meta": json_text(get(node, "meta")),
        "test_name": text(node, "test_metadata", "name"),
    }


def column_row(unique_id, position, key, column):
    return {
        "unique_id": unique_id,
        "position": position,
        "name": typed(first_present(get(column, "name"), key), str),
        "data_type": text(column, "data_type"),
        "description": text(column, "description"),
        "tags": text_list(get(column, "tags")),
        "constraints": json_text(get(column, "constraints"), list),
        "meta": json_text(get(column, "meta")),
    }


def macro_row(unique_id, macro):
    macros = get(macro, "depends_on", "macros")
    return {key: text(macro, key) for key in IDENTITY} | {
        "unique_id": unique_id,
        "macro_sql": typed(first_present(get(macro, "macro_sql"), get(macro, "raw_sql")), str),
        "depends_on": strings(macros) if isinstance(macros, list) else None,
        "arguments": json_text(get(macro, "arguments"), list),
        "meta": json_text(get(macro, "meta")),
    }


def data_test_row(unique_id, test):
    texts = ("package_name", "name", "attached_node", "column_name")
    return {key: text(test, key) for key in texts} | {
        "unique_id": unique_id,
        "test_name": text(test, "test_metadata", "name"),
        "test_namespace": text(test, "test_metadata", "namespace"),
        "severity": text(test, "config", "severity"),
        "arguments": json_text(get(test, "test_metadata", "kwargs")),
    }


def file_row(file_id, file):
    variables = get(file, "env_vars")
    by_entry = [names for _, section in entries(variables) for _, names in entries(section)]
    modified = get(file, "path", "modification_time")
    paths = ("project_root", "searched_path", "relative_path")
    return {key: text(file, "path", key) for key in paths} | {
        "file_id": file_id,
        "package_name": text(file, "project_name"),
        "parse_file_type": text(file, "parse_file_type"),
        "modification_time": float(modified) if is_number(modified) else None,
        "checksum_name": text(file, "checksum", "name"),
        "checksum": text(file, "checksum", "checksum"),
        "nodes": strings(get(file, "nodes")),
        "macros": strings(get(file, "macros")),
        "env_vars": sorted({name for names in [variables, *by_entry] for name in strings(names)}),
    }


def disabled_rows(section):
    if isinstance(section, list):
        return [node_row(text(node, "unique_id"), node) for node in section]
    return [
        node_row(key or text(node, "unique_id"), node)
        for key, nodes in entries(section)
        for node in typed(nodes, list) or []
    ]


def tables(document):
    manifest = tabular(document)
    nodes = node_records(manifest)
    return {
        "nodes": [node_row(*entry) for entry in nodes],
        "edges": [
            {"parent": parent, "child": child}
            for child, node in nodes
            for parent in dict.fromkeys(strings(get(node, "depends_on", "nodes")))
        ],
        "columns": [
            column_row(unique_id, position, *column)
            for unique_id, node in nodes
            for position, column in enumerate(entries(get(node, "columns")))
        ],
        "macros": [macro_row(*entry) for entry in entries(manifest.get("macros"))],
        "tests": [data_test_row(*n) for n in nodes if get(n[1], "resource_type") == "test"],
        "disabled": disabled_rows(manifest.get("disabled")),
        "files": [file_row(*entry) for entry in entries(manifest.get("files"))],
    }
