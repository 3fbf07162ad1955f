"""The examples in the README and the docs run as they are written."""

import re
import shlex
import shutil

import pytest

import fastmanifest as fm
from fastmanifest.tables import TABLE_NAMES
from fastmanifest.warehouse import adapters
from support import ROOT, SHOP

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True) for line in lines if line.startswith("fastmanifest ")]


@pytest.fixture(autouse=True)
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SHOP, tmp_path / "shop"))
    shutil.copytree("target", "prod")
    yield
    adapters.ADAPTERS.pop("mine", None)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page):
    exec(compile("\n".join(blocks(page, "python")), page.name, "exec"), {})


@pytest.mark.parametrize("words", [words for p in PAGES for words in commands(p)], ids=" ".join)
def test_commands(words, cli):
    cli(*words[1:])


@pytest.mark.parametrize("name", [name for name in TABLE_NAMES if name != "disabled"])
def test_the_listed_columns_are_the_tables(name):
    text = (ROOT / "docs/tables.md").read_text("utf-8")
    listed = re.search(rf"^\| `{name}` \|.*\|(.*)\|$", text, re.M)[1]
    assert re.findall(r"`(\w+)`", listed) == getattr(fm.load(".").tables, name).column_names
