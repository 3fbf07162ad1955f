"""Runs timings in fresh processes and prints them as Markdown tables."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
SHARED = Path(os.environ.get("FASTMANIFEST_SHARED", ROOT.parent / "shared"))
CACHE = ROOT / ".cache/bench"
DBT_BIN = ROOT / ".venv-dbt/bin"
COMMAND = Path(sys.executable).with_name("fastmanifest")


class Timing(NamedTuple):
    seconds: float
    peak_mb: float

    def __str__(self):
        return duration(self.seconds)


def duration(seconds):
    for unit, scale in (("s", 1), ("ms", 1e3)):
        if seconds * scale >= 1:
            return f"{float(f'{seconds * scale:.3g}'):g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def self_timed(*command, runs):
    """The median time and the highest peak of a script that prints both as JSON."""
    outputs = [json.loads(subprocess.check_output(command).splitlines()[-1]) for _ in range(runs)]
    seconds = statistics.median(output["seconds"] for output in outputs)
    return Timing(seconds, max(output["peak_mb"] for output in outputs))


def whole_process(*command, runs, cwd=None):
    """The median wall time of a command, start-up included."""
    return median_seconds(
        lambda: subprocess.run(command, cwd=cwd, stdout=subprocess.DEVNULL, check=True), runs
    )


def median_seconds(job, runs):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - start)
        del result
    return statistics.median(times)


def print_header(*titles):
    print()
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


JOB = """
import gc, json, re, sys, time
def memory(field):
    return int(re.search(field + r":\\s+(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6
{setup}
gc.disable()
before, start = memory("VmRSS"), time.perf_counter()
{job}
print(json.dumps(dict(seconds=time.perf_counter() - start, peak_mb=memory("VmHWM") - before)))
"""


def fresh(setup, job, *arguments, runs=5):
    """Times `job` in fresh processes, with the garbage collector off, which favours the peers."""
    script = JOB.format(setup=setup, job=job)
    return self_timed(sys.executable, "-c", script, *map(str, arguments), runs=runs)


def print_comparison(job, ours, peer, theirs):
    ratio = f"{theirs / ours:.1f}" if theirs < 100 * ours else f"{theirs / ours:.0f}"
    print_row(job, duration(ours), peer, duration(theirs), f"{ratio}x")


COMPARISON = ("Job", "fastmanifest", "Peer", "Peer's time", "Speed-up")
