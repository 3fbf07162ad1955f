"""File to the three main tables, beside the fastest peer."""

import sys

import chart
import fastmanifest as fm
import inputs
from harness import SHARED, print_header, print_row, self_timed
from inputs import MSGPACK

SHAPES = ["source-heavy", "test-heavy", "column-heavy", "compiled", "pretty"]
SHAPES += ["non-ascii", "non-ascii-raw"]
CHARTED = ["2,000 models", "2,000 models, msgpack", "10,000 models", "10,000 models, msgpack"]


def beside(peer, path, runs):
    """The peer's timing, and ours."""
    script = [sys.executable, SHARED / "tools/peers.py"]
    return self_timed([*script, peer, path], [*script, "tables-fastmanifest", path], runs=runs)


def large_inputs():
    yield "1,150 models", inputs.artifact(1150, seed=3)
    yield "1,150 models, msgpack", inputs.artifact(1150, MSGPACK, seed=3)
    yield "2,000 models", inputs.artifact(2000)
    yield "2,000 models, msgpack", inputs.artifact(2000, MSGPACK)
    yield "10,000 models", inputs.artifact(10_000)
    yield "10,000 models, msgpack", inputs.artifact(10_000, MSGPACK)
    yield "2,000 models, after `dbt compile`", inputs.compiled(2000)
    for shape in SHAPES:
        yield shape, inputs.reshaped(shape)
    yield "one record of 100,000 columns", inputs.extreme("one-record", 100_000)
    yield "one record of SQL", inputs.extreme("one-text", 40_000_000)
    yield "public `fivetran-netsuite`, tiled", inputs.public("fivetran-netsuite", 900)
    yield "public `bouncer-112`, tiled", inputs.public("bouncer-112", 300)
    yield "2,000 models, tiled 3 times", inputs.tiled(3)
    yield "2,000 models, tiled 30 times", inputs.tiled(30)


def memory_bound(path):
    """The input, the tables, and a fifth of the input, as a multiple of the input."""
    manifest = fm.load(path)
    tables = manifest.tables
    return 1.2 + (tables.nodes.nbytes + tables.edges.nbytes + tables.columns.nbytes) / manifest.size


def print_large():
    titles = ("Input", "MB", "fastmanifest", "ns/byte", "msgspec", "Speed-up")
    print_header(*titles, "Peak/file", "Bound", "msgspec's")
    charted = []
    for name, path in large_inputs():
        megabytes = path.stat().st_size / 1e6
        peer, ours = beside("tables-msgspec", path, runs=9)
        speeds = (ours, f"{ours.seconds / megabytes * 1e3:.2f}", peer)
        peaks = (ours.peak_mb / megabytes, memory_bound(path), peer.peak_mb / megabytes)
        ratio = f"{peer.seconds / ours.seconds:.1f}x"
        print_row(name, f"{megabytes:.0f}", *speeds, ratio, *(f"{peak:.2f}" for peak in peaks))
        if name in CHARTED:
            kind = "msgpack" if path.suffix == ".msgpack" else "JSON"
            charted.append(
                (f"{name.removesuffix(', msgpack')}\n{kind}, {megabytes:.0f} MB", ours, peer)
            )
    chart.draw(charted)


def print_public():
    rows = []
    for name, path in inputs.every_public(40_000_000):
        peer, ours = beside("tables-msgspec", path, runs=9)
        of_bound = ours.peak_mb * 1e6 / path.stat().st_size / memory_bound(path)
        rows.append((peer.seconds / ours.seconds, name, ours, peer, of_bound))
    rows.sort()
    print_header(f"Of {len(rows)}", "Manifest", "fastmanifest", "msgspec", "Speed-up")
    for place, at in [("Lowest", 0), ("Median", len(rows) // 2), ("Highest", -1)]:
        ratio, name, ours, peer, _ = rows[at]
        print_row(place, f"`{name}`", ours, peer, f"{ratio:.1f}x")
    reach, peak = sum(row[0] >= 4 for row in rows), max(row[-1] for row in rows)
    print(f"\n{reach} reach 4x. The highest peak is {peak:.0%} of the bound on memory.")


def print_small():
    print_header("Input", "MB", "fastmanifest", "`orjson.loads` alone", "Speed-up")
    harbor = SHARED / "corpus/harbor/base/manifest.json"
    for name, path in [("20 models", inputs.artifact(20)), ("harbor", harbor)]:
        peer, ours = beside("decode-orjson", path, runs=21)
        ratio = f"{peer.seconds / ours.seconds:.1f}x"
        print_row(name, f"{path.stat().st_size / 1e6:.1f}", ours, peer, ratio)


def main():
    print_large()
    print_public()
    print_small()
