import datetime
import hashlib
import json
import os
import shutil

import pytest

import fastmanifest as fm
from support import HARBOR, as_msgpack, edit

SNAPSHOT = HARBOR / "base/partial_parse.msgpack.gz"
CARGO = "models/staging/port/stg_cargo.sql"


def status_of(project, env=None, snapshot=SNAPSHOT, **options):
    return fm.parse_status(project, snapshot, env or {}, **options)


def test_a_moved_project_has_no_changes_but_is_never_called_fresh(project):
    status = status_of(project)
    assert (status.is_stale, status.affected) == (None, [])
    for topic in ("profiles.yml", "dbt version", "vars", "'dbt'", "'dbt_duckdb'"):
        assert any(topic in item for item in status.unchecked), topic
    informed = status_of(project, dbt_version="1.12.6", target="dev")
    assert (informed.is_stale, len(informed.unchecked)) == (None, 3)


def test_a_snapshot_from_windows_matches(project):
    snapshot = fm.load(SNAPSHOT).to_dict()
    flipped = {
        key.replace("/", "\\").replace(":\\\\", "://"): file
        for key, file in snapshot["files"].items()
    }
    for file in flipped.values():
        file["path"]["project_root"] = "C:" + file["path"]["project_root"].replace("/", "\\")
    data = as_msgpack(snapshot | {"files": flipped})
    assert status_of(project, snapshot=data).is_stale is None
    edit(project, CARGO, "select", "select 1,")
    status = status_of(project, snapshot=data)
    assert status.changed == ["harbor://models\\staging\\port\\stg_cargo.sql"]
    assert "model.harbor.stg_cargo" in status.affected


def test_discovery_follows_dbt(project):
    wanted = [
        "extra_models/.hidden/UP.SQL",
        "models/drafts/keep.wip.sql",
        "models/link.sql",
        "seeds/s.yaml",
    ]
    for file in [
        *wanted[:2],
        wanted[3],
        "models/#a.sql",
        "models/.a.sql",
        "models/a.wip.sql",
        "other/a.sql",
    ]:
        edit(project, file, None, "")
    (project / "models/link.sql").symlink_to(project / "other/a.sql")
    (project / "models/loop").symlink_to(project / "models")
    assert status_of(project).added == [f"harbor://{file}" for file in wanted]


def test_an_edit_affects_its_tests_but_only_a_deletion_its_children(project):
    edit(project, CARGO, "select", "select 1,")
    affected = status_of(project).affected
    assert [key for key in affected if not key.startswith("test.")] == ["model.harbor.stg_cargo"]
    assert any("cargo_has_a_raw_call" in key for key in affected)
    edit(project, CARGO, "", None)
    assert "model.harbor.fct_fees" in status_of(project).affected


def test_env_vars_are_reported_by_name(project, monkeypatch):
    monkeypatch.setenv("HARBOR_GALE_KNOTS", "hunter2")
    status = fm.parse_status(project, SNAPSHOT)
    assert (status.changed_env_vars, status.changed) == (["HARBOR_GALE_KNOTS"], [])
    assert status.affected == ["model.harbor.stg_gusts"]
    assert "hunter2" not in repr(status)
    assert status_of(project).changed_env_vars == []


@pytest.mark.parametrize(
    "env", [{"DBT_TARGET_PATH": "cache"}, {"DBT_PARTIAL_PARSE_FILE_PATH": f"cache/{SNAPSHOT.name}"}]
)
def test_the_given_environment_finds_the_snapshot(project, env):
    (project / "cache").mkdir()
    shutil.copy(SNAPSHOT, project / "cache")
    assert fm.parse_status(project, env=env).is_stale is None


@pytest.mark.parametrize(
    ("stored", "limit", "is_changed"),
    [("sha256", "1", True), ("sha256", "0", False), ("path", "1", False), ("path", "3", True)],
)
def test_the_limit_on_hashed_seeds(project, stored, limit, is_changed):
    seed, text = "harbor://seeds/vessels.csv", "id\n" + "1\n" * 750_000
    edit(project, "seeds/vessels.csv", None, text)
    snapshot = fm.load(SNAPSHOT).to_dict()
    snapshot["files"][seed]["checksum"] = {"name": stored, "checksum": fm.checksum(text, "seed")}
    env = {"DBT_ENGINE_MAXIMUM_SEED_SIZE_MIB": limit}
    assert status_of(project, env, as_msgpack(snapshot)).changed == [seed] * is_changed


def test_a_seed_that_was_too_large_to_hash_is_trusted_by_its_mtime(project):
    edit(project, "seeds/vessels.csv", None, "id\n" + "1\n" * 750_000)
    snapshot = fm.load(SNAPSHOT).to_dict()
    seed = snapshot["files"]["harbor://seeds/vessels.csv"]
    seed["checksum"] = {"name": "path", "checksum": "seeds/vessels.csv"}
    seed["path"]["modification_time"] = (project / "seeds/vessels.csv").stat().st_mtime
    assert status_of(project, snapshot=as_msgpack(snapshot), trust_mtimes=True).changed == []


def test_a_dotenv_file_lies_beneath_the_environment(project, monkeypatch):
    (project.parent / ".env").write_text("HARBOR_GALE_KNOTS=hunter2\nHARBOR_REGION\n")
    status = fm.parse_status(project, SNAPSHOT)
    assert (status.changed_env_vars, status.full_reparse_reasons) == (["HARBOR_GALE_KNOTS"], [])
    assert status_of(project).changed_env_vars == []
    assert fm.parse_status(project, SNAPSHOT, dbt_version="1.11.0").changed_env_vars == []
    with monkeypatch.context() as switched_off:
        switched_off.setenv("PYTHON_DOTENV_DISABLED", "1")
        assert fm.parse_status(project, SNAPSHOT).changed_env_vars == []
    monkeypatch.setenv("HARBOR_GALE_KNOTS", "DBT_DEFAULT_PLACEHOLDER")
    assert fm.parse_status(project, SNAPSHOT).changed_env_vars == []


@pytest.mark.parametrize(("version", "is_reason"), [("1.10.9", False), ("1.11.0", True)])
def test_function_is_an_override_only_once_dbt_has_functions(version, is_reason, project):
    edit(project, "macros/f.sql", None, "{% macro function(a) %}{% endmacro %}")
    snapshot = fm.load(SNAPSHOT).to_dict()
    snapshot["metadata"]["dbt_version"] = version
    reasons = fm.parse_status(project, as_msgpack(snapshot)).full_reparse_reasons
    assert ("an override macro has changed: function" in reasons) == is_reason


def test_catalogs_are_named_as_unchecked(project):
    assert "catalogs.yml" not in str(status_of(project).unchecked)
    edit(project, "catalogs.yml", None, "catalogs: []")
    assert "catalogs.yml" in str(status_of(project).unchecked)
    assert "harbor://catalogs.yml" in fm.load(SNAPSHOT).verify(project).unchecked


def test_a_dotenv_file_that_dbt_could_not_read(project):
    (project / ".env").write_text("HARBOR_GALE_KNOTS=hunter2", encoding="utf-16")
    with pytest.warns(UserWarning, match="cannot be read as UTF-8"):
        assert fm.parse_status(project, SNAPSHOT).changed_env_vars == []


@pytest.mark.parametrize(
    ("step", "options", "reason"),
    [
        (("dbt_project.yml", "3", "4"), {}, "project config has changed"),
        (
            ("installed/new/dbt_project.yml", None, "name: new"),
            {},
            "dependency has been added: 'new'",
        ),
        (
            ("macros/r.sql", None, "{%- macro ref(a) %}{% endmacro %}"),
            {},
            "override macro has changed: ref",
        ),
        (("vars.yml", None, "vars: {a: 1}"), {"target": "dev"}, "vars"),
        (None, {"target": "dev", "vars": {"a": 1}}, "vars"),
        (None, {"target": "dev", "env": {"DBT_PROFILE": "other"}}, "profile"),
        (None, {"dbt_version": "1.12.7"}, "from 1.12.6 to 1.12.7"),
        (None, {"env": {"HARBOR_REGION": "south"}}, "dbt_project.yml have changed: HARBOR_REGION"),
        (None, {"env": {"DBT_PARTIAL_PARSE": "False"}}, "turned off"),
        (None, {"snapshot": "target/partial_parse.msgpack"}, "missing"),
        (None, {"snapshot": b"\x81"}, "unreadable"),
    ],
)
def test_reasons_for_a_full_parse(project, step, options, reason):
    if step:
        edit(project, *step)
    [found] = status_of(project, **options).full_reparse_reasons
    assert reason in found


@pytest.mark.parametrize("key", [7, 0.5, True, None, datetime.date(2026, 1, 2), "7", b"7"])
@pytest.mark.parametrize("in_file", [True, False])
def test_a_key_that_dbt_cannot_read_back_forces_a_full_parse(project, key, in_file):
    snapshot = fm.load(SNAPSHOT).to_dict()
    snapshot["nodes"][culprit := "model.harbor.stg_cargo"]["config"]["meta"] = {"a": [{key: 1}]}
    if in_file:
        culprit = next(name for name, file in snapshot["files"].items() if file.get("dfy"))
        snapshot["files"][culprit]["dfy"][key] = 1
    reasons = status_of(project, snapshot=as_msgpack(snapshot)).full_reparse_reasons
    assert [f"{culprit} has a key" in reason for reason in reasons] == (
        [] if isinstance(key, str | bytes) else [True]
    )


def test_a_removed_package_is_only_deleted_files(project):
    shutil.rmtree(project / "installed/tide_kit")
    status = status_of(project)
    assert status.full_reparse_reasons == []
    assert {key.partition(":")[0] for key in status.deleted} == {"tide_kit"}


def test_paths_in_jinja_are_followed_or_unchecked(project):
    edit(
        project,
        "dbt_project.yml",
        "path: installed",
        """path: "{{ env_var('AT', 'installed') }}" """,
    )
    assert status_of(project).deleted == []
    edit(project, "dbt_project.yml", "extra_models]", """ "{{ var('x') }}"]""")
    status = status_of(project)
    assert status.deleted == []
    assert any("model-paths is Jinja" in item for item in status.unchecked)


def test_edits_that_dbt_would_miss_are_kept_apart(project):
    edits = {
        CARGO: " ",
        "macros/units/fees.sql": "macro ",
        "models/staging/_staging.yml": "One row ",
    }
    for file, old in edits.items():
        edit(project, file, old, f"{old} ")
    edit(project, "models/_exposures.yml", "\n", "\n\n")
    status = status_of(project)
    assert (status.changed, status.missed) == ([], sorted(f"harbor://{file}" for file in edits))


def test_content_decides_unless_mtimes_are_trusted(project):
    snapshot = fm.load(SNAPSHOT).to_dict()
    files = [CARGO, "models/staging/_staging.yml"]
    for file in files:
        edit(project, file, "call_id", "call")
        snapshot["files"][f"harbor://{file}"]["path"]["modification_time"] = os.path.getmtime(
            project / file
        )
    status = status_of(project, snapshot=snapshot)
    assert (len(status.changed), status.missed) == (2, [f"harbor://{files[1]}"])
    assert status_of(project, snapshot=snapshot, trust_mtimes=True).is_stale is None


def test_a_manifest_is_no_snapshot(project, harbor):
    with pytest.raises(fm.ParseError, match="not a partial_parse"):
        status_of(project, snapshot=harbor)


def test_two_snapshots(cli, tmp_path):
    new = fm.load(SNAPSHOT).to_dict()
    assert not fm.compare_snapshots(SNAPSHOT, new)
    new["env_vars"]["HARBOR_GALE_KNOTS"] = "hunter2"
    new["state_check"]["project_hashes"]["tide_kit"]["checksum"] = "0"
    new["files"][f"harbor://{CARGO}"]["checksum"]["checksum"] = "0"
    new["files"]["harbor://new.md"] = new["files"].pop("harbor://models/docs.md")
    (tmp_path / "new").write_bytes(as_msgpack(new))
    printed = cli("status", "--snapshot", tmp_path / "new", "--against", SNAPSHOT, "--json").out
    assert json.loads(printed) == {
        "added": ["harbor://new.md"],
        "changed": [f"harbor://{CARGO}"],
        "deleted": ["harbor://models/docs.md"],
        "changed_env_vars": ["HARBOR_GALE_KNOTS"],
        "changed_hashes": ["project_hashes.tide_kit"],
    }


def test_the_status_command(cli, project, monkeypatch):
    (project / "target").mkdir()
    shutil.copy(SNAPSHOT, project / "target")
    monkeypatch.chdir(project)
    assert cli("status", "--exit-code").out.startswith("No difference in what was checked.")
    edit(project, CARGO, "select", "select 1,")
    assert f"Changed files\n  harbor://{CARGO}\n" in cli("status", "--exit-code", status=1).out
    assert json.loads(cli("status", "--json").out)["is_stale"] is True
    assert cli("status", "--key").out == fm.content_key(project) + "\n"


def snapshot_of(version, **sections):
    snapshot = fm.load(SNAPSHOT).to_dict() | sections
    snapshot["metadata"]["dbt_version"] = version
    return snapshot


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("0.21.1", ["k://models/k.sql", "p://data/s.csv", "p://models/x.sql", "p://test/t.sql"]),
        ("1.2.7", ["p://analyses/a.sql", "p://models/x.sql", "p://seeds/s.csv", "p://tests/t.sql"]),
        ("1.3.8", ["p://analyses/a.sql", "p://seeds/s.csv", "p://tests/t.sql"]),
    ],
)
def test_files_are_found_where_the_snapshots_dbt_looks(version, expected, tmp_path):
    files = ["data/s.csv", "seeds/s.csv", "test/t.sql", "tests/t.sql", "analyses/a.sql"]
    texts = dict.fromkeys([*files, "models/x.sql", "dbt_modules/k/models/k.sql"], "")
    texts |= {"dbt_project.yml": "name: p", "dbt_modules/k/dbt_project.yml": "name: k"}
    for file, text in (texts | {".dbtignore": "x.sql"}).items():
        edit(tmp_path, file, None, text)
    assert (
        status_of(tmp_path, snapshot=as_msgpack(snapshot_of(version, files={}))).added == expected
    )


@pytest.mark.parametrize(
    ("version", "hashed", "given", "is_changed"),
    [
        ("1.3.8", "{a: 1}", "{a: 1}", False),
        ("1.3.8", "{a: 1}", "a: 1", True),
        ("1.3.8", "{a: 1}", {"a": 1}, None),
        ("1.3.8", "{}", {}, False),
        ("1.4.0", "{'a': 1}", "a: 1", False),
    ],
)
def test_vars_are_hashed_as_typed_up_to_1_3(project, version, hashed, given, is_changed):
    snapshot = snapshot_of(version)
    digest = hashlib.sha256(f"{hashed}\0\0\0{version}".encode()).hexdigest()
    snapshot["state_check"]["vars_hash"]["checksum"] = digest
    status = status_of(project, snapshot=as_msgpack(snapshot), vars=given)
    assert any("the vars" in text for text in status.full_reparse_reasons) == bool(is_changed)
    assert any("the vars" in text for text in status.unchecked) == (is_changed is None)


@pytest.mark.parametrize("file", ["models/override.yml", "models/staging/_sources.yml"])
def test_an_override_has_the_packages_source_parsed_again(project, file):
    override = "sources:\n  - {name: offshore, overrides: tide_kit, schema: other}\n"
    edit(project, file, "sources:\n" if (project / file).exists() else None, override)
    assert "source.tide_kit.offshore.buoys" in status_of(project).affected


def test_the_generated_metrics_of_1_8_go_with_their_semantic_model(project):
    # Only the key is that of 1.8: under its checksums, every file would have changed.
    file, snapshot = "models/semantic/_semantic.yml", snapshot_of("1.12.6")
    snapshot["files"][f"harbor://{file}"]["generated_metrics"] = ["metric.harbor.generated"]
    edit(project, file, "    model: ref(", "    label: Edited\n    model: ref(")
    assert "metric.harbor.generated" in status_of(project, snapshot=as_msgpack(snapshot)).affected


def test_a_source_without_tables_is_not_an_edit(project):
    file, snapshot = "models/staging/_sources.yml", snapshot_of("1.12.6")
    override = {"name": "offshore", "overrides": "tide_kit"}
    snapshot["files"][f"harbor://{file}"]["dfy"] = {"sources": [override | {"tables": []}]}
    edit(project, file, None, json.dumps({"sources": [override]}))
    status = status_of(project, snapshot=as_msgpack(snapshot))
    assert (status.changed, status.affected) == ([f"harbor://{file}"], [])
