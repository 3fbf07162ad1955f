"""The thread simulation beside real dbt runs on DuckDB. It predicts from a run on 4 threads."""

import random
import subprocess
import tempfile
from pathlib import Path

import fastmanifest as fm
from harness import DBT_BIN, print_header, print_row

THREADS = (4, 1, 2, 8, 16)
PROFILE = "p: {target: dev, outputs: {dev: {type: duckdb, path: w.duckdb}}}"


def write_project(folder, longest_wait):
    """Forty models that each wait a while, as dbt does for a remote warehouse."""
    chance = random.Random(1)
    (folder / "models").mkdir()
    (folder / "dbt_project.yml").write_text("name: p\nprofile: p")
    (folder / "profiles.yml").write_text(PROFILE)
    for number in range(40):
        parents = chance.sample(range(number), min(number, chance.randint(0, 2)))
        refs = "".join(f"    dbt.ref('m{parent}')\n" for parent in parents)
        wait = f"    time.sleep({chance.uniform(0.2, 1) * longest_wait})\n"
        code = f"import time\ndef model(dbt, session):\n{refs}{wait}"
        code += "    return session.sql('select 1 as n')\n"
        (folder / f"models/m{number}.py").write_text(code)


def main():
    print_header("Models", *(f"{count} threads" for count in sorted(THREADS)))
    for name, longest_wait in (("Each waits 0.2 to 1 s", 1), ("None waits", 0)):
        with tempfile.TemporaryDirectory() as place:
            write_project(folder := Path(place), longest_wait)
            real, simulated = {}, []
            for count in THREADS:
                subprocess.run(
                    [DBT_BIN / "dbt", "run", "-q", f"--threads={count}"], cwd=folder, check=True
                )
                real[count] = (run := fm.load_run_results(folder)).elapsed_time
                simulated = simulated or fm.load(folder).profile(run).rows("threads")
        errors = (
            f"{simulated[n - 1]['wall_time'] / real[n] - 1:+.0%} of {real[n]:.1f} s"
            for n in sorted(real)
        )
        print_row(name, *errors)
