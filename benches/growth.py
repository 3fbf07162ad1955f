"""How the time and the memory of each operation grow with ten times the project."""

import sys
import tempfile

import inputs
from harness import JOB, ROOT, print_header, print_row, self_timed
from operations import OPERATIONS, commands

# Each job's imports, and the job.
OPERATION = JOB.format(
    setup=f"sys.path.insert(0, {str(ROOT / 'benches')!r}); import operations",
    job="kept = operations.run_ours(operations.OPERATIONS[sys.argv[1]], sys.argv[2])",
)
COMMAND = JOB.format(
    setup="import contextlib, os; from fastmanifest.cli import main",
    job="with contextlib.redirect_stdout(open(os.devnull, 'w')): assert not main(sys.argv[1:])",
)


def jobs(path, project, folder):
    """`status` needs a project's files, and all the others only a manifest."""
    for name in OPERATIONS:
        yield name, [OPERATION, name, path]
    for words in [*commands(path, folder), ["status", project]]:
        yield f"`{words[0]}`", [COMMAND, *words]


def main():
    print_header("Job", "Small", "Large", "Time", "Outside the kernel", "Memory")
    with tempfile.TemporaryDirectory() as folder:
        small = dict(jobs(inputs.tiled(3), inputs.project(1000), folder))
        for name, job in jobs(inputs.tiled(30), inputs.project(10_000), folder):
            scripts = ([sys.executable, "-c", *own] for own in (small[name], job))
            before, after = self_timed(*scripts, runs=3)
            fields = ("seconds", "user_seconds", "peak_mb")
            growths = (f"{getattr(after, key) / getattr(before, key):.1f}x" for key in fields)
            print_row(name, before, after, *growths)
