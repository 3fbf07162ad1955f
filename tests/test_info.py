import io
import json

from support import HARBOR, SHOP, as_json, document


def test_info_reads_the_target_folder_by_default(cli, monkeypatch):
    monkeypatch.chdir(SHOP)
    lines = [line.split() for line in cli("info").out.splitlines()]
    assert ["dbt_version", "1.12.6"] in lines
    assert ["model", "5"] in lines


def test_info_as_json_accounts_for_the_bytes(cli):
    path = HARBOR / "base/partial_parse.msgpack.gz"
    info = json.loads(cli("info", "--manifest", path, "--output", "json").out)
    assert (info["format"], info["schema_version"], info["counts"]["seed"]) == ("msgpack", 12, 3)
    map_header = 3
    assert sum(info["section_bytes"].values()) + map_header == info["bytes"]


def test_text_from_the_file_cannot_steer_the_terminal(cli, tmp_path):
    (tmp_path / "manifest.json").write_bytes(as_json(document(**{"\x1b[2J\x9b": 1})))
    assert r"\x1b[2J\x9b" in cli("info", "--manifest", tmp_path).out


def test_an_error_is_one_line_on_stderr(cli, tmp_path):
    (tmp_path / "manifest.json").write_bytes(b"{")
    printed = cli("info", "--manifest", tmp_path, status=2)
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert "truncated" in printed.err


def test_a_dash_is_stdin(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(as_json(document()))))
    assert json.loads(cli("info", "--manifest", "-", "--json").out)["format"] == "json"
    monkeypatch.setattr("sys.stdin", None)
    assert "closed" in cli("info", "--manifest", "-", status=2).err
