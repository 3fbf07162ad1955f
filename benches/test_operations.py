"""For comparing two commits: pytest benches --benchmark-autosave, then --benchmark-compare."""

import pytest

import inputs
from operations import OPERATIONS, run_ours


@pytest.mark.parametrize("name", OPERATIONS)
def test_operation(benchmark, name):
    assert benchmark(run_ours, OPERATIONS[name], inputs.artifact(2000)) != []
