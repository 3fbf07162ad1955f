"""The `ls`, `show` and `lineage` commands."""

import json
import shutil
import subprocess
import sys

import pytest

import fastmanifest as fm
from support import HARBOR, SHOP, as_json, document, node

HOSTILE = 'a"]-->x\x1b[2J\n<b>&amp;`_c_\\'


@pytest.fixture(autouse=True)
def in_the_shop(monkeypatch):
    monkeypatch.chdir(SHOP)


@pytest.fixture
def hostile(tmp_path):
    record = node(f"model.p.{HOSTILE}", description=HOSTILE, raw_code=HOSTILE, tags=[HOSTILE])
    (tmp_path / "manifest.json").write_bytes(as_json(document(record)))
    return "--manifest", tmp_path


@pytest.mark.parametrize(
    ("output", "lines"),
    [
        (
            "selector",
            ["exposure:shop.revenue_board", "shop.marts.orders", "source:shop.raw.orders"],
        ),
        ("name", ["revenue_board", "orders", "raw.orders"]),
        ("path", ["models/schema.yml", "models/marts/orders.sql", "models/schema.yml"]),
    ],
)
def test_ls_outputs(cli, output, lines):
    flags = ["-s", "orders source:raw.orders", "--select", "exposure:*", "--output", output]
    assert cli("ls", *flags, "--exclude-resource-type", "test").out.splitlines() == lines


def test_ls_takes_defaults_from_the_project_and_its_dotenv(cli, tmp_path, monkeypatch):
    project = shutil.copytree(SHOP, tmp_path / "shop")
    eager = cli("ls", "-s", "orders").out
    with (project / "dbt_project.yml").open("a") as file:
        file.write("\nflags: {indirect_selection: empty}\n")
    assert cli("ls", "-s", "orders", "--manifest", project).out == "shop.marts.orders\n" != eager
    monkeypatch.chdir(project)
    assert cli("ls", "-s", "orders").out == "shop.marts.orders\n"
    assert "test" in cli("ls", "-s", "fct_fees", "--manifest", HARBOR / "base", "--json").out
    (project / ".env").write_text("DBT_INDIRECT_SELECTION=eager")
    assert cli("ls", "-s", "orders").out == eager
    assert cli("ls", "-s", "orders", "--indirect-selection", "empty").out != eager


def test_ls_reads_the_selectors_that_the_project_has_now(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(project := shutil.copytree(SHOP, tmp_path / "shop"))
    stored = fm.load(project).to_dict()
    stored["selectors"] = {name: {"definition": "customers"} for name in ("edited", "templated")}
    (project / "target/manifest.json").write_text(json.dumps(stored))
    (project / "selectors.yml").write_text("""
    selectors:
      - {name: edited, default: true, definition: {exclude: [orders], method: fqn, value: marts}}
      - {name: templated, definition: "{{ var('models') }}"}
      - {name: unparsed, definition: "{{ var('models') }}"}
      - {name: new, definition: {union: [orders, {exclude: []}, {exclude: [customers]}]}}
    """)

    def names(*flags):
        return cli("ls", "-o", "name", "--resource-type", "model", "seed", *flags).out.split()

    assert names() == names("--selector", "edited") == ["customer_value", "daily_revenue"]
    assert (names("-s", "selector:new"), names("--selector", "templated")) == (
        ["orders"],
        ["customers"],
    )
    assert names("--selector", "edited", "--manifest", ".") == ["customers"]
    assert "--no-partial-parse" in cli("ls", "--selector", "unparsed", status=2).err
    assert "no such selector" in cli("ls", "-s", "selector:unparsed", status=2).err

    written = "selectors: [{name: edited, default: '{{ true | as_bool }}', definition: orders}]"
    (project / "selectors.yml").write_text(written)
    assert names("--selector", "edited") == ["orders"] != names()
    stored["selectors"]["edited"]["default"] = True
    (project / "target/manifest.json").write_text(json.dumps(stored))
    assert names() == ["orders"]


@pytest.mark.parametrize(
    ("selectors", "problem"),
    [
        ("{name: a, definition: orders, default: '{{ 1 | as_bool }}'}", "has Jinja"),
        ("{name: a, definition: '{{ 1 }}', default: true}", "has Jinja"),
        ("{name: a, definition: orders, default: 'true'}", "not true or false"),
        ("{name: a, definition: {union: [orders], exclude: [orders]}}", "beside its union"),
        ("{name: a, definition: a, default: true}, {name: b, default: true}", "and so is 'a'"),
    ],
)
def test_a_selector_that_cannot_be_followed_is_not_passed_over(cli, tmp_path, selectors, problem):
    project = shutil.copytree(SHOP, tmp_path / "shop")
    (project / "selectors.yml").write_text(f"selectors: [{selectors}]")
    assert problem in cli("ls", "--project-dir", project, status=2).err


@pytest.mark.parametrize("place", ["flag", "variable", "project"])
@pytest.mark.parametrize(
    ("options", "terms", "outcome"),
    [
        ("{error: [NoNodesForSelectionCriteria]}", "nope orders", "error"),
        ("{error: [NoNodesSelected]}", "nope orders", "warning"),
        ("{error: [NoNodesSelected]}", "nope", "error"),
        ("{include: '*'}", "nope orders", "error"),
        ("{error: all}", "orders", None),
        ("{error: all, warn: [NoNodesForSelectionCriteria]}", "nope orders", "warning"),
        ("{error: all, silence: [NoNodesForSelectionCriteria]}", "nope orders", None),
        ("true", "nope orders", "error"),
    ],
)
def test_warnings_as_errors(cli, tmp_path, monkeypatch, place, options, terms, outcome):
    monkeypatch.chdir(project := shutil.copytree(SHOP, tmp_path / "shop"))
    name, words = "warn_error" if options == "true" else "warn_error_options", []
    if place == "flag":
        words = ["--warn-error"] if options == "true" else ["--warn-error-options", options]
    elif place == "variable":
        monkeypatch.setenv(f"DBT_{name.upper()}", options)
    else:
        (project / "dbt_project.yml").write_text(f"{{name: shop, flags: {{{name}: {options}}}}}")
    printed = cli("ls", "-s", terms, *words, status=2 if outcome == "error" else 0)
    assert (f"fastmanifest: {outcome}:" in printed.err) if outcome else printed.err == ""


def test_an_empty_plan_has_the_event_of_dbt_run(cli):
    words = ["plan", "--manifest", SHOP, "-s", "nope", "--warn-error-options"]
    assert "NothingToDo" in cli(*words, "{error: [NothingToDo]}", status=2).err
    assert "warning" in cli(*words, "{error: [NoNodesSelected]}").err
    assert "not a mapping" in cli(*words, "error:all", status=2).err


@pytest.mark.parametrize("flag", ["--select", "--selector", "--indirect-selection"])
def test_an_argument_that_is_not_utf8(cli, flag):
    assert "is not UTF-8" in cli("ls", flag, "\udcdcber", status=2).err


def test_an_argument_that_the_locale_could_not_decode():
    manifest = fm.load(document(node("model.p.a", tags=["Ä"])))
    assert manifest.select("tag:\udcc3\udc84").unique_ids == ["model.p.a"]


def test_ls_output_keys(cli):
    keys = ["name config.meta", "config.nope", "group", "name"]
    printed = cli("ls", "-m", "orders", "--output", "json", "--output-keys", *keys).out
    assert printed == '{"name": "orders", "config.meta": {"owner": "finance"}, "group": null}\n'


def test_ls_warns_on_stderr(cli):
    printed = cli("ls", "-s", "nope")
    assert printed.out == ""
    assert "'nope' matches no enabled node" in printed.err
    assert cli("ls", "-q", "-s", "nope").err == ""
    assert '"colour:red"' in cli("ls", "-s", "colour:red", status=2).err


@pytest.mark.parametrize(
    ("words", "status"), [(["ls"], 0), (["ls", "--json"], 0), (["diff", SHOP, "--exit-code"], 1)]
)
def test_a_closed_pipe_ends_quietly_and_keeps_the_status(words, status):
    command = [sys.executable, "-m", "fastmanifest", *words, "--manifest", HARBOR / "base"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)


def test_show(cli):
    text = cli("show", "orders").out
    for expected in (
        "model.shop.orders",
        "The order number.",
        "model.shop.stg_payments",
        "group by",
    ):
        assert expected in text
    assert json.loads(cli("show", "raw.orders", "--json").out)["identifier"] == "orders"
    assert "round(" in cli("show", "to_euros").out
    assert "did you mean" in cli("show", "ordrs", status=2).err
    assert "(disabled)" in cli("show", "retired", "--manifest", HARBOR / "base").out


def test_lineage_tree(cli):
    assert cli("lineage", "+orders+1", "--exclude-resource-type", "test").out.splitlines() == [
        "raw.orders [source]",
        "└── stg_orders",
        "    └── orders",
        "        ├── customer_value",
        "        └── daily_revenue",
        "raw.payments [source]",
        "└── stg_payments",
        "    └── orders (see above)",
    ]


def test_lineage_keeps_paths_through_unselected_nodes(cli):
    flags = ["lineage", "-m", "stg_orders", "daily_revenue", "--output"]
    assert "n1 --> n0" in cli(*flags, "mermaid").out
    assert "n1 -> n0;" in cli(*flags, "dot").out
    assert json.loads(cli(*flags, "json").out)["edges"] == [
        {"parent": "model.shop.stg_orders", "child": "model.shop.daily_revenue"}
    ]


def test_lineage_draws_a_cycle(cli, tmp_path):
    ring = document(node("model.p.a", ["model.p.b"]), node("model.p.b", ["model.p.a"]))
    (tmp_path / "manifest.json").write_bytes(as_json(ring))
    assert cli("lineage", "--manifest", tmp_path).out == "a\n└── b\n    └── a (see above)\n"


def test_a_deep_branch_goes_on_as_a_tree_of_its_own():
    ids = [f"model.p.m{at:02}" for at in range(23)]
    chain = document(*(node(key, ids[at - 1 : at]) for at, key in enumerate(ids)))
    lines = fm.load(chain).select().to_tree().splitlines()
    assert lines[20:] == [" " * 76 + "└── m20 (see below)", "m20", "└── m21", "    └── m22"]


def test_nodes_that_share_a_name_are_drawn_by_id():
    twins = document(node("model.p.a"), node("seed.q.a"), node("model.p.b", ["seed.q.a"]))
    assert fm.load(twins).select("resource_type:model resource_type:seed").to_tree() == (
        "model.p.a\nseed.q.a [seed]\n└── b"
    )


def test_names_stay_text(cli, hostile):
    for command in (["ls"], ["lineage"], ["show", f"model.p.{HOSTILE}"]):
        assert "\x1b" not in cli(*command, *hostile).out
    assert cli("ls", *hostile).out.count("\n") == 1
    label = cli("lineage", "-o", "mermaid", *hostile).out.splitlines()[1][6:-2]
    assert label.startswith("a#34;#93;#45;#45;#62;x") and not set(label) & set('"<>[]`_\\&')
    assert (
        r'label="a\"]-->x\\x1b[2J\\n<b>&amp;amp;`_c_\\"'
        in cli("lineage", "-o", "dot", *hostile).out
    )
