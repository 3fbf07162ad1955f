"""Artifacts and projects as people really save them."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import fastmanifest as fm
from fastmanifest.tables import TABLE_NAMES
from support import SHOP


def formatted(text, **options):
    return json.dumps(json.loads(text), ensure_ascii=False, **options)


SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: (formatted(text, indent="\t") + "\n").replace("\n", "\r\n").encode(),
    "sorted keys": lambda text: formatted(text, indent=2, sort_keys=True).encode(),
}


def rows(table):
    """Without the order of rows, or of keys in JSON cells, which follow the file."""

    def cell(value):
        is_json = isinstance(value, str) and value.startswith(('{"', '[{"'))
        return json.dumps(json.loads(value), sort_keys=True) if is_json else str(value)

    table = table.select([name for name in table.column_names if name != "position"])
    return sorted([cell(value) for value in row.values()] for row in table.to_pylist())


@pytest.mark.parametrize("save", SAVES)
def test_resaved_artifacts_give_the_same_answers(save, tmp_path):
    project = shutil.copytree(SHOP, tmp_path / "Données 2027 (copy)")
    for path in (project / "target").iterdir():
        path.write_bytes(SAVES[save](path.read_text("utf-8")))
    saved, clean = fm.load(project), fm.load(SHOP)
    assert saved.to_dict() == clean.to_dict()
    for name in TABLE_NAMES:
        assert rows(getattr(saved.tables, name)) == rows(getattr(clean.tables, name))
    assert saved.select("+orders+").levels() == clean.select("+orders+").levels()
    assert not saved.diff(clean) and not saved.diff(clean).uncounted
    assert saved.verify(project).matches
    assert rows(fm.load_run_results(project).table) == rows(fm.load_run_results(SHOP).table)
    assert rows(fm.load_catalog(project).columns) == rows(fm.load_catalog(SHOP).columns)


def test_a_resaved_project_file_names_the_target_folder_if_dbt_could_read_it(tmp_path):
    project = shutil.copytree(SHOP, tmp_path / "shop")
    (project / "target").rename(project / "été")
    path = project / "dbt_project.yml"
    settings = (path.read_text("utf-8") + "target-path: été\n").replace("\n", "\r\n")
    path.write_bytes(SAVES["bom"](settings))
    assert fm.load(project).to_dict() == fm.load(SHOP).to_dict()
    path.write_bytes(SAVES["utf-16"](settings))
    with pytest.raises(fm.ParseError, match=r"dbt_project\.yml: the text is not UTF-8"):
        fm.load(project)


@pytest.mark.skipif(sys.platform != "linux", reason="the locale decides the encoding there")
@pytest.mark.parametrize(
    "words",
    [
        ["info"],
        ["ls", "--json"],
        ["show", "orders"],
        ["lineage"],
        ["diff", SHOP],
        ["status", "--key"],
        ["plan"],
        ["profile"],
        ["export", "--out", "résultats"],
    ],
    ids=lambda words: words[0],
)
def test_commands_run_in_a_c_locale(words, tmp_path):
    project = shutil.copytree(SHOP, tmp_path / "mon projet é")
    manifest = fm.load(project).to_dict()
    manifest["nodes"]["model.shop.orders"] |= {"description": "café 注文", "raw_code": "select 'é'"}
    (project / "target/manifest.json").write_text(json.dumps(manifest))
    env = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "fastmanifest", *words]
    done = subprocess.run(command, cwd=project, env=env, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout or len(list(project.glob("résultats/nodes/*/*/nodes.parquet"))) == 1
