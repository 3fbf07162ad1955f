"""Runs real dbt, from the environment that `make conformance` builds."""

import json
import os
import shutil
import subprocess

from support import ROOT, SHARED

BIN = ROOT / ".venv-dbt/bin"
ENVIRONMENT = {"DO_NOT_TRACK": "1", "PYTHONDONTWRITEBYTECODE": "1", "DBT_USE_COLORS": "false"}


def run(program, *arguments, cwd=None, stdin=None, check=True):
    done = subprocess.run(
        [BIN / program, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | ENVIRONMENT,
        input=stdin,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done.stdout


def dbt(project, *arguments, check=True):
    return run("dbt", *arguments, cwd=project, check=check)


def tool(name, *arguments):
    return run("python", SHARED / "tools" / name, *arguments)


def copy_project(source, folder):
    return shutil.copytree(source, folder / "project", copy_function=shutil.copyfile)


def script(name, *arguments, given):
    """Runs one of the `dbt_*.py` scripts, which read JSON and print JSON."""
    return json.loads(
        run("python", ROOT / "tests/conformance" / name, *arguments, stdin=json.dumps(given))
    )


def sql(place, *statements):
    return script("dbt_sql.py", place, given=statements)
