"""Writes starting inputs for the fuzz targets, from the project's own test data."""

import gzip
import json
from pathlib import Path

import msgpack

HERE = Path(__file__).parent
HARBOR = HERE.parent.parent / "tests/data/harbor"


def write(target, inputs):
    (folder := HERE / "corpus" / target).mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs):
        (folder / f"seed-{number}").write_bytes(data)


manifest = json.loads(gzip.decompress((HARBOR / "base/manifest.json.gz").read_bytes()))
sections = [(name, section) for name, section in manifest.items() if isinstance(section, dict)]
small = [
    {"nodes": {}, name: dict([entry])} for name, s in sections for entry in list(s.items())[:3]
]
fields = ("unique_id", "tags", "docs", "checksum", "created_at", "depends_on", "relation_name")
slim = [(key, {f: record[f] for f in fields}) for key, record in manifest["nodes"].items()]
small += [{"nodes": dict(slim[at : at + 5])} for at in range(0, len(slim), 40)]
odd = [float("nan"), float("-inf"), 1e300, -1, 'é😀\\"\n', {}, [[]]]
write(
    "json",
    (
        json.dumps(d).encode()
        for d in [*small, {"nodes": {"n": {"meta": {"x": [*odd, 2**70, "\ud800"]}}}}]
    ),
)
write(
    "msgpack",
    map(
        msgpack.packb,
        [*small, {"nodes": {"n": {"meta": {1: [*odd, b"", msgpack.ExtType(1, b"2024-01-02")]}}}}],
    ),
)
cases = map(json.loads, gzip.decompress((HARBOR / "selections.jsonl.gz").read_bytes()).splitlines())
definitions = [json.dumps(selector["definition"]) for selector in manifest["selectors"].values()]
write(
    "selector", (text.encode() for text in [*(" ".join(c["select"]) for c in cases), *definitions])
)
