import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

import fastmanifest as fm
from fastmanifest.cli import main
from support import HARBOR

_patient = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **_patient)
settings.register_profile("thorough", max_examples=3000, derandomize=False, **_patient)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session")
def harbor():
    return fm.load(HARBOR / "base")


@pytest.fixture
def cli(capsys):
    """Runs the command in this process, checks its exit status, and gives what it printed."""

    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def project(tmp_path):
    """A copy of the harbor project that a test may edit."""
    return shutil.copytree(HARBOR / "project", tmp_path / "mon projet é")
