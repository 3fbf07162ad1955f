"""Runs benchmark suites, all by default: python benches/run.py [SUITE ...]"""

import importlib
import sys

from fastmanifest import _core

SUITES = ["load", "beside_dbt", "beside_libraries", "threads", "simulation", "operations"]

if __name__ == "__main__":
    if _core.DEBUG_BUILD:
        sys.exit("fastmanifest is a debug build; run `make build` first")
    for suite in sys.argv[1:] or SUITES:
        print(f"\n## {suite} ({_core.CORES} cores)")
        importlib.import_module(suite).main()
