"""The best that other libraries can do at the jobs in `beside_libraries`."""

import hashlib
from pathlib import Path

import orjson
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import rustworkx

UTC = pa.timestamp("us", "UTC")


def rustworkx_levels(ids, edges):
    graph = rustworkx.PyDiGraph()
    numbers = dict(zip(ids, graph.add_nodes_from(ids), strict=True))
    graph.add_edges_from_no_data([(numbers[parent], numbers[child]) for parent, child in edges])
    return [
        sorted(ids[number] for number in level)
        for level in rustworkx.topological_generations(graph)
    ]


def checksums(paths):
    def checksum(path):
        with open(path, "rb") as file:
            return hashlib.sha256(" ".join(file.read().decode().split()).encode()).hexdigest()

    return list(map(checksum, paths))


def _columns(rows, *keys):
    return {key: [row.get(key) for row in rows] for key in keys}


def run_results(path):
    rows = orjson.loads(Path(path).read_bytes())["results"]
    table = _columns(
        rows, "unique_id", "status", "thread_id", "execution_time", "message", "failures"
    )
    table |= _columns(rows, "relation_name", "compiled_code")
    for at, step in enumerate(("compile", "execute")):
        for key in ("started_at", "completed_at"):
            table[f"{step}_{key}"] = pc.cast(
                pa.array([row["timing"][at][key] for row in rows]), UTC
            )
    return pa.table(table)


def sources(path):
    rows = orjson.loads(Path(path).read_bytes())["results"]
    table = _columns(
        rows, "unique_id", "status", "max_loaded_at_time_ago_in_s", "thread_id", "execution_time"
    )
    times = _columns(rows, "max_loaded_at", "snapshotted_at")
    return pa.table(table | {key: pc.cast(pa.array(texts), UTC) for key, texts in times.items()})


def catalog(path):
    nodes = orjson.loads(Path(path).read_bytes())["nodes"]
    relations = _columns(
        [node["metadata"] for node in nodes.values()], "database", "schema", "name", "type"
    )
    columns = [column for node in nodes.values() for column in node["columns"].values()]
    owners = {"unique_id": [key for key, node in nodes.items() for _ in node["columns"]]}
    return pa.table(relations | {"unique_id": list(nodes)}), pa.table(
        owners | _columns(columns, "index", "name", "type", "comment")
    )


def export(msgspec_tables, paths, out):
    for number, path in enumerate(paths):
        tables = msgspec_tables(Path(path).read_bytes(), "json")
        for name, table in zip(("nodes", "edges", "columns"), tables, strict=True):
            (folder := Path(out, name, f"invocation={number}")).mkdir(parents=True)
            pq.write_table(table, folder / f"{name}.parquet")
