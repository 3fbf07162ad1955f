"""Selection and `ls` beside a running dbt."""

import json

import pytest

import fastmanifest as fm
from conformance import oracle
from support import HARBOR, METER, ORCHARD, disagreements

EVERYTHING = ["--select", "fqn:*", "source:*", "--resource-type", "all"]
KEYS = ["--output-keys", "name", "config.meta.region", "nope", "direct_parents", "columns", "group"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = oracle.copy_project(HARBOR / "project", tmp_path_factory.mktemp("harbor"))
    oracle.dbt(folder, "parse")
    return folder


@pytest.mark.parametrize(
    "flags",
    [
        [],
        EVERYTHING,
        [*EVERYTHING, "--output", "name"],
        [*EVERYTHING, "--output", "path"],
        [*EVERYTHING, "--output", "json"],
        [*EVERYTHING, "--output", "json", *KEYS],
        ["--models", "+fct_fees", "--exclude", "tag:hourly"],
    ],
    ids=" ".join,
)
def test_ls_prints_the_same_lines(cli, project, flags):
    assert cli("ls", "--manifest", project, *flags).out == oracle.dbt(project, "ls", "-q", *flags)


def test_ls_follows_the_projects_flags(cli, tmp_path):
    folder = oracle.copy_project(METER / "project", tmp_path)
    listed = oracle.dbt(folder, "ls", "-q", "-s", "sites")
    flags = ["ls", "--manifest", folder, "-s", "sites"]
    assert cli(*flags).out == listed != cli(*flags, "--indirect-selection", "eager").out


def test_selections_that_are_not_among_the_recordings(tmp_path):
    folder = oracle.copy_project(ORCHARD / "project", tmp_path)
    oracle.dbt(folder, "parse")
    lines = oracle.tool("record_selections.py", folder, "--seed", 99, "--count", 100).splitlines()
    assert disagreements(fm.load(folder), list(map(json.loads, lines))) == []
