"""State comparison and parse status against dbt's answers, recorded and live."""

import json
import shutil
import subprocess
import tarfile

import pytest

import fastmanifest as fm
from conformance import oracle
from conformance.edits import HARBOR_EDITS, KNOTS_EDITS, METER_EDITS, ORCHARD_EDITS
from support import HARBOR, METER, ORCHARD, ROOT, SHARED, disagreements, edit, recorded_cases

CORPUS = SHARED / "corpus"
RECORDED = CORPUS / "harbor"
LIVE = {HARBOR: HARBOR_EDITS, ORCHARD: ORCHARD_EDITS, METER: METER_EDITS}
LIVE[ROOT / "tests/data/knots"] = KNOTS_EDITS


def assert_state_agrees(new, old, expected):
    for selector in filter(lambda key: key.startswith("state:"), expected):
        try:
            answer = new.select(selector, state=old, indirect_selection="empty").unique_ids
        except fm.ContractError:
            answer = {"error": "ContractBreakingChangeError"}
        assert answer == expected[selector], selector
    diff = new.diff(old)
    assert any(c.is_error for c in diff.breaking_changes) == ("error" in expected["state:modified"])
    if "error" not in expected["state:modified"]:
        listed = {*expected["state:old"]}
        assert [key for key in diff.modified if key in listed] == [
            key for key in expected["state:modified"] if key in listed
        ]
    assert all(diff.explain(key) for key in diff.modified + diff.added + diff.removed)


def assert_status_agrees(status, report, env):
    assert bool(status.full_reparse_reasons) == bool(report["full_reparse_reason"])
    if report["changed"] is not None:
        assert (status.added, status.deleted) == (report["added"], report["deleted"])
        assert status.changed == ([] if env else report["changed"])
        assert status.changed_env_vars == sorted(env)


@pytest.mark.parametrize("change", sorted(RECORDED.glob("changes/*")), ids=lambda path: path.name)
def test_recorded_change(change, tmp_path):
    expected = json.loads((change / "expected.json").read_bytes())
    for name in ("manifest.json", "partial_parse.msgpack"):
        assert_state_agrees(fm.load(change), RECORDED / "base" / name, expected)

    project = oracle.copy_project(RECORDED / "project", tmp_path)
    if (change / "edit.patch").exists():
        subprocess.run(["git", "apply", change / "edit.patch"], cwd=project, check=True)
    env = json.loads((change / "env.json").read_bytes()) if (change / "env.json").exists() else {}
    status = fm.parse_status(project, RECORDED / "base", env)
    assert_status_agrees(status, expected["partial_parse"], env)
    assert bool(status.missed) == ("state:modified" in expected["partial_parse"])
    assert fm.load(change).verify(project).matches


def test_recorded_selections_with_state():
    change = RECORDED / "changes/macro_two_levels_down"
    cases = recorded_cases(change / "selections.jsonl")
    assert disagreements(fm.load(change), cases, state=RECORDED / "built") == []


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """Makes each edit in a copy of its project, and has dbt answer for all of them."""
    folders = {}
    for source, edits in LIVE.items():
        clean = oracle.copy_project(source / "project", tmp_path_factory.mktemp("clean"))
        oracle.dbt(clean, "parse", "--project-dir", ".", "--target-path", "base")
        for name, steps in edits.items():
            folders[name] = folder = shutil.copytree(clean, clean.with_name(name))
            env = {old: new for file, old, new in steps if file == "env"}
            (folder / "env.json").write_text(json.dumps(env))
            for step in steps:
                if step[0] != "env":
                    edit(folder, *step)
    script = ROOT / "tests/conformance/dbt_record_edit.py"
    oracle.run("python", script, SHARED / "tools", *folders.values())
    return folders


@pytest.mark.parametrize("name", [name for edits in LIVE.values() for name in edits])
def test_live_edit(edited, name):
    folder = edited[name]
    expected, env = (json.loads((folder / f).read_bytes()) for f in ("expected.json", "env.json"))
    assert_state_agrees(fm.load(folder), folder / "base", expected)

    snapshot = fm.load(folder / "base/partial_parse.msgpack")
    version = snapshot.metadata.dbt_version
    status = fm.parse_status(folder, snapshot, env, dbt_version=version, target="dev")
    assert_status_agrees(status, expected["partial_parse"], env)
    # dbt stamps no creation time on docs and groups, and a new one on a disabled test every time.
    stamped = {key for key, node in snapshot.nodes.items() if node.config.enabled} | {
        *snapshot.macros
    }
    assert stamped & {*status.affected} == stamped & {*expected["partial_parse"]["parsed_again"]}


def test_an_osi_file_affects_what_it_defines(tmp_path):
    project = oracle.copy_project(METER / "project", tmp_path)
    expression = {"dialects": [{"dialect": "ANSI_SQL", "expression": "id"}]}
    dataset = {"name": "calendar", "source": "meter.main.days", "primary_key": ["id"]}
    datasets = [dataset | {"fields": [{"name": "id", "expression": expression}]}]
    content = {"version": "0.1.1", "semantic_model": [{"name": "open", "datasets": datasets}]}
    edit(project, "osi/open.json", None, json.dumps(content))
    oracle.dbt(project, "parse")
    edit(project, "osi/open.json", "calendar", "diary")
    assert fm.parse_status(project).affected == ["semantic_model.meter.calendar"]


IN_YAML = "groups: [{name: g, owner: {name: o}, config: {meta: {KEY: a}}}]"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        *(("models/keys.yml", IN_YAML.replace("KEY", key)) for key in ("7", "on", "'7'")),
        ("models/keys.sql", "{{ config(meta={7: 'a'}) }} select 1"),
    ],
)
def test_keys_that_dbt_cannot_read_back(tmp_path, file, text):
    project = oracle.copy_project(METER / "project", tmp_path)
    edit(project, file, None, text)
    oracle.dbt(project, "parse")
    reasons = fm.parse_status(project).full_reparse_reasons
    log = oracle.dbt(project, "parse", "--debug")
    assert bool(reasons) == ("Failed to load parsed file" in log) == ("'7'" not in text)


def test_dbt_reads_the_same_dotenv(tmp_path, monkeypatch):
    project = oracle.copy_project(METER / "project", tmp_path)
    monkeypatch.setenv("METER_UNIT", "7")
    (tmp_path / ".env").write_text('METER_UNIT=1\nexport METER_SCALE="${METER_UNIT}0" # tens\n')
    oracle.dbt(project, "parse")
    assert fm.parse_status(project).is_stale is None
    assert fm.parse_status(project, env={}).changed_env_vars == ["METER_SCALE"]


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("versions")
    for path in CORPUS.glob("versions/*.tar.gz"):
        with tarfile.open(path) as archive:
            archive.extractall(folder, filter="fully_trusted")
    return folder


@pytest.mark.parametrize("version", ["1.5", "1.8", "1.11", "1.12"])
def test_each_version_is_true_of_its_own_project(versions, version):
    project = versions / f"dbt-{version}"
    status = fm.parse_status(project, env={"SET_E": "from-env"})
    assert status.is_stale is None, status
    assert fm.load(project).verify(project).matches


@pytest.mark.parametrize(("old", "new"), [("1.5", "1.8"), ("1.11", "1.12"), ("1.12", "1.11")])
def test_one_project_is_unmodified_across_versions(versions, old, new):
    diff = fm.load(versions / f"dbt-{new}").diff(versions / f"dbt-{old}")
    for reason in (reason for key in diff.modified for reason in diff.explain(key)):
        # dbt's own macros do change, and a seed with CRLF cannot be told from an edited one.
        is_bundled_macro = reason.macro_chain and reason.macro_chain[-1].startswith("macro.dbt")
        assert is_bundled_macro or "hash this file differently" in (reason.note or ""), reason


def test_dbt_2_agrees_with_1_12_but_for_real_differences():
    old, new = (fm.load(CORPUS / "public" / name) for name in ("bouncer-112", "bouncer-20-beta2"))
    diff = new.diff(old)
    fields = {
        (new[key].resource_type, r.field)
        for key in diff.modified
        for r in diff.explain(key)
        if r.counted
    }
    # dbt 2.0 fills in its semantic models differently, and keeps a YAML value's last newline.
    assert {kind for kind, field in fields if field != "depends_on.macros"} <= {
        "semantic_model",
        "source",
    }
    assert {field for kind, field in fields if kind == "source"} <= {"config.meta"}
    assert diff.breaking_changes == []

    hidden = new.to_dict()
    for node in hidden["nodes"].values():
        node["raw_code"] = "--placeholder--"
    assert fm.load(hidden).diff(old).modified == diff.modified
    unchanged = next(key for key in new.models if key not in diff.modified)
    hidden["nodes"][unchanged]["checksum"]["checksum"] = "0" * 64
    assert fm.load(hidden).select(
        "state:modified.body", state=old, resource_types="model"
    ).unique_ids == [unchanged]


@pytest.mark.parametrize(
    "folder", sorted([*CORPUS.glob("public/*/"), *CORPUS.glob("odd/*/")]), ids=lambda p: p.name
)
def test_a_manifest_compared_with_itself_has_no_changes(folder):
    manifest = fm.load(
        folder / "partial_parse.msgpack.gz" if folder.name == "date_keys" else folder
    )
    # Other spacing keeps the comparison from seeing that the bytes are equal.
    twin = (
        fm.load(json.dumps(manifest.to_dict(), indent=1).encode())
        if manifest.format == "json"
        else manifest
    )
    diff = manifest.diff(twin)
    assert (diff.table.num_rows, diff.breaking_changes, diff.changed_macros) == (0, [], [])
