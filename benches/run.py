"""Runs benchmark suites, all by default: python benches/run.py [SUITE ...]"""

import compileall
import importlib
import sys

import fastmanifest
from fastmanifest import _core

SUITES = ["load", "beside_dbt", "beside_libraries", "threads", "simulation"]
SUITES += ["operations", "growth"]

if __name__ == "__main__":
    if _core.DEBUG_BUILD:
        sys.exit("fastmanifest is a debug build; run `make build` first")
    # As an installer does, and as the peers are. A checkout may have no bytecode.
    compileall.compile_dir(fastmanifest.__path__[0], quiet=1)
    for suite in sys.argv[1:] or SUITES:
        print(f"\n## {suite} ({_core.CORES} cores)")
        importlib.import_module(suite).main()
