import hashlib
import os
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastmanifest as fm
from reference import state as reference
from support import HARBOR, edit

SPACES = "".join(chr(code) for code in range(0x3001) if chr(code).isspace())
texts = st.text(st.sampled_from(SPACES + "\r\n  ab\ufeff\u200bé\u2030😀")) | st.text()


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@given(
    texts,
    st.sampled_from(["model", "python", "seed"]),
    st.sampled_from(["1.4", "1.5", "1.11", "1.12"]),
)
def test_checksums_equal_the_reference(text, kind, version):
    assert fm.checksum(text, kind, dbt_version=version) == reference.checksum(text, kind, version)


@pytest.mark.parametrize(
    ("kind", "text", "hashed"),
    [
        ("model", " a \x1c\n b ", "a \x1c b"),
        ("python", " a\n  b ", "a\n  b"),
        ("singular_test", " a\n  b ", "a\n  b"),
        ("seed", " a\r\nb\xa0\n", "a\nb\xa0"),
        ("snapshot", "{%- snapshot s %}\n a  b {% endsnapshot -%}\n", "a b"),
    ],
)
def test_the_recipes_of_dbt_2(kind, text, hashed):
    assert fm.checksum(text, kind, dbt_version="2.0.0-beta.2") == sha256(hashed)


def test_a_long_seed_is_stripped_only_in_its_last_chunk():
    first_chunk = "é" * (2**20 - 2) + "\n\n"
    assert fm.checksum(first_chunk + "\n", "seed") == sha256(first_chunk)


@pytest.mark.parametrize("threads", [1, 3])
def test_files_hash_as_dbt_recorded_them(threads):
    rows = fm.load(HARBOR / "base/partial_parse.msgpack.gz").tables.files.to_pylist()
    rows = [row for row in rows if row["package_name"] == "harbor"] * 3
    paths = [HARBOR / "project" / row["searched_path"] / row["relative_path"] for row in rows]
    assert fm.checksum_files(paths, threads=threads) == [row["checksum"] for row in rows]


def test_bad_files_and_arguments_are_named(tmp_path):
    (tmp_path / "latin.sql").write_bytes(b"caf\xe9")
    with pytest.raises(fm.ParseError, match=r"latin\.sql: the text is not UTF-8.*byte 3"):
        fm.checksum_files([tmp_path / "latin.sql"])
    with pytest.raises(FileNotFoundError, match=r"gone\.sql"):
        fm.checksum_files([tmp_path / "gone.sql"])
    with pytest.raises(ValueError, match="version"):
        fm.checksum("", dbt_version="latest")
    with pytest.raises(ValueError, match="kind"):
        fm.checksum("", "seeds")


def test_the_content_key_follows_content_alone(project):
    key = fm.content_key(HARBOR / "project")
    os.utime(project / "dbt_project.yml", (0, 0))
    edit(project, "models/docs.md", "\n", "\r\n")
    edit(project, "target/manifest.json", None, "{}")
    edit(project, "models/drafts/half_done.sql", "select", "ignored")
    assert fm.content_key(project) == key
    keys = {key}
    for file in (
        "models/staging/port/stg_cargo.sql",
        "selectors.yml",
        "installed/tide_kit/macros/kit.sql",
    ):
        edit(project, file, " ", "  ")
        keys.add(fm.content_key(project))
    shutil.move(project / "seeds/vessels.csv", project / "seeds/ships.csv")
    assert len({*keys, fm.content_key(project)}) == 5


def test_a_snapshot_verifies_the_project_file(project):
    snapshot = fm.load(HARBOR / "base/partial_parse.msgpack.gz")
    assert snapshot.verify(project).matches
    edit(project, "dbt_project.yml", "fee_per_ton", "edited")
    edit(project, "vars.yml", None, "vars: {a: 1}")
    found = snapshot.verify(project)
    assert found.changed == ["harbor://dbt_project.yml"] and "harbor://vars.yml" in found.unchecked


def test_verify_finds_what_is_no_longer_true(harbor, project):
    clean = harbor.verify(project)
    assert clean.matches and "harbor://models/_exposures.yml" in clean.unchecked
    changed = ["dbt_project.yml", "macros/units/fees.sql", "models/docs.md", "seeds/vessels.csv"]
    for file, old in zip(changed, ["fee_per_ton", "column", "quay", "vessel_id"], strict=True):
        edit(project, file, old, "edited")
    edit(project, "models/staging/port/stg_cargo.sql", " ", "  ")
    edit(project, "models/new.sql", None, "select 1")
    edit(project, "models/oddities/CamelCase.sql", "", None)
    found = harbor.verify(project)
    assert not found
    assert found.changed == sorted(
        f"harbor://{f}" for f in [*changed, "models/staging/port/stg_cargo.sql"]
    )
    assert (found.added, found.deleted) == (
        ["harbor://models/new.sql"],
        ["harbor://models/oddities/CamelCase.sql"],
    )
