"""Paths, builders and assertions that several test files use."""

import datetime
import gzip
import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import msgpack

import fastmanifest as fm
from reference import reading, tables

ROOT = Path(__file__).parent.parent
HARBOR = ROOT / "tests/data/harbor"
METER = ROOT / "tests/data/meter"
ORCHARD = ROOT / "tests/data/orchard"
SHOP = ROOT / "examples/shop"
SHARED = Path(os.environ.get("FASTMANIFEST_SHARED", ROOT.parent / "shared"))
LABEL = "https://schemas.getdbt.com/dbt/manifest/v12.json"


def unzipped(path):
    data = path.read_bytes()
    return gzip.decompress(data) if path.suffix == ".gz" else data


def as_json(document, **options):
    return json.dumps(document, **options).encode()


def as_msgpack(document):
    def extension(value):
        code = 2 if isinstance(value, datetime.datetime) else 1
        return msgpack.ExtType(code, value.isoformat().encode())

    return msgpack.packb(document, default=extension)


def node(unique_id, parents=(), **fields):
    kind, package, name = unique_id.split(".", 2)
    return {
        "unique_id": unique_id,
        "resource_type": kind,
        "package_name": package,
        "name": name,
        "fqn": [package, name],
        "original_file_path": f"models/{name}.sql",
        "depends_on": {"nodes": list(parents), "macros": []},
        "config": {"enabled": True},
    } | fields


def document(*nodes, **sections):
    metadata = {"dbt_schema_version": LABEL, "dbt_version": "1.12.6", "project_name": "p"}
    metadata["adapter_type"] = "postgres"
    records = {record["unique_id"]: record for record in nodes}
    return {"metadata": metadata, "nodes": records, "macros": {}} | sections


@contextmanager
def deep_recursion():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10_000)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def assert_matches_reference(data, **options):
    manifest = fm.load(data, **options)
    with deep_recursion():
        expected = reading.read(data)
        # Unlike ==, repr tells 1 from 1.0 and True, equates NaNs, and sees the order of keys.
        is_same = repr(manifest.to_dict()) == repr(expected)
        assert is_same, f"to_dict() differs for {data[:2000]!r}"
        for name, rows in tables.tables(expected).items():
            table = getattr(manifest.tables, name)
            table.validate(full=True)
            assert repr_nan(table.to_pylist()) == repr_nan(rows), name
    return manifest


def repr_nan(rows):
    return [{key: "NaN" if cell != cell else cell for key, cell in row.items()} for row in rows]


def recorded_cases(path):
    return [json.loads(line) for line in unzipped(path).splitlines()]


def disagreements(manifest, cases, **options):
    """The recorded `dbt ls` calls that `select` answers differently."""
    wrong = []
    for case in cases:
        flags = {key: value for key, value in case.items() if key not in ("expected", "error")}
        try:
            answer = manifest.select(**flags, **options).unique_ids
        except fm.SelectionError:
            answer = None
        if answer != case.get("expected"):
            wrong.append((flags, answer and set(answer) ^ set(case.get("expected", ["an error"]))))
    assert cases
    return wrong


def from_parents(parents):
    return fm.load(document(*(node(key, sorted(own)) for key, own in parents.items())))


def assert_typed_fields_read(manifest):
    """Every public attribute of every resource reads, and the record stays whole."""
    whole = manifest.to_dict()
    sections = [*tables.NODE_SECTIONS, "macros", "docs", "groups"]
    records = {key: value for name in sections for key, value in tables.entries(whole.get(name))}
    assert list(manifest) == list(records)
    for key, record in records.items():
        resource = manifest[key]
        assert repr(resource.to_dict()) == repr(record)
        assert resource.name == record.get("name", "")
        views = [resource, getattr(resource, "config", None)]
        for view in [*views, *getattr(resource, "columns", {}).values()]:
            for name in dir(view):
                if not name.startswith("_"):
                    getattr(view, name)


def edit(project, file, old, new):
    """None as `old` writes the file, and None as `new` deletes it."""
    path = project / file
    if new is None:
        path.unlink()
    elif old is None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(new.encode())
    else:
        assert old.encode() in path.read_bytes(), (file, old)
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


AWKWARD_NAMES = [
    "two words",
    'a"b',
    '"; drop table t; --',
    "a/*b",
    "ünï 金",
    "a'b",
    "x;y",
    "$$",
    "a\\",
]


def assert_rows_hold(table, expected):
    """Each row has the expected cells. Durations may be rounded either way."""
    for row, cells in zip(table.to_pylist(), expected, strict=True):
        for name, cell in cells.items():
            is_near = (
                isinstance(cell, datetime.timedelta) and abs(cell - row[name]).microseconds <= 1
            )
            assert is_near or row[name] == cell, (name, row)
