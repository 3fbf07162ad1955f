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
    user_seconds: float

    def __str__(self):
        return duration(self.seconds)


def duration(seconds):
    for unit, scale in (("s", 1), ("ms", 1e3)):
        if seconds * scale >= 1:
            return f"{float(f'{seconds * scale:.3g}'):g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def self_timed(*commands, runs):
    """The median time and the highest peak of each script, which prints both as JSON.

    The scripts take turns, so that a slow spell of the machine falls on them all.
    """
    rounds = [[subprocess.check_output(command) for command in commands] for _ in range(runs)]
    return [summary(outputs) for outputs in zip(*rounds, strict=True)]


def summary(outputs):
    reports = [json.loads(output.splitlines()[-1]) for output in outputs]
    seconds = statistics.median(report["seconds"] for report in reports)
    user_seconds = statistics.median(report.get("user_seconds", 0) for report in reports)
    return Timing(seconds, max(report["peak_mb"] for report in reports), user_seconds)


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
import gc, json, re, resource, sys, time
def user_seconds():
    return resource.getrusage(resource.RUSAGE_SELF).ru_utime
def memory(field):
    return int(re.search(field + r":\\s+(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6
{setup}
gc.disable()
before, used, start = memory("VmRSS"), user_seconds(), time.perf_counter()
{job}
seconds, used = time.perf_counter() - start, user_seconds() - used
print(json.dumps(dict(seconds=seconds, user_seconds=used, peak_mb=memory("VmHWM") - before)))
"""


def fresh(setup, job, *arguments, runs=5):
    """Times `job` in fresh processes, with the garbage collector off, which favours the peers."""
    script = JOB.format(setup=setup, job=job)
    return self_timed([sys.executable, "-c", script, *map(str, arguments)], runs=runs)[0]


def print_comparison(job, ours, peer, theirs):
    ratio = f"{theirs / ours:.1f}" if theirs < 100 * ours else f"{theirs / ours:.0f}"
    print_row(job, duration(ours), peer, duration(theirs), f"{ratio}x")


COMPARISON = ("Job", "fastmanifest", "Peer", "Peer's time", "Speed-up")
