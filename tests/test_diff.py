import copy
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from reference import state as reference
from strategies import graphs
from support import HARBOR, as_json, as_msgpack, document, edit, node

QUESTIONS = ["", ".body", ".configs", ".relation", ".persisted_descriptions", ".macros"]
A = "model.p.a"

letters = st.sampled_from(["a", "b"])
config_values = st.sampled_from(
    [None, 1, 1.0, True, 0, "1", [1], [], {"x": 1, "y": 2}, {"y": 2, "x": True}]
)
config_keys = st.sampled_from(
    ["meta", "tags", "alias", "schema", "group", "severity", "where", "mine"]
)
macro_ids = st.sampled_from(["macro.p.x", "macro.p.y", "macro.p.z"])
calls = st.lists(macro_ids, max_size=2).map(lambda ids: {"macros": ids})
FIELDS = {
    "raw_code": letters,
    "description": letters,
    "fqn": st.lists(letters, min_size=2, max_size=2),
    "unrendered_config": st.dictionaries(config_keys, config_values, max_size=3),
    "columns": st.dictionaries(letters, st.fixed_dictionaries({"description": letters})),
    "config": st.dictionaries(st.sampled_from(["relation", "columns"]), st.booleans()).map(
        lambda d: {"persist_docs": d}
    ),
    "depends_on": calls,
}
macros = st.dictionaries(
    macro_ids, st.fixed_dictionaries({"macro_sql": letters, "depends_on": calls})
)


@st.composite
def manifest_pairs(draw):
    old, new = [], []
    for key in (A, "model.p.b", "test.p.singular", "test.p.generic"):
        record = node(key, **draw(st.fixed_dictionaries(FIELDS)))
        record |= {"test_metadata": {"name": "unique"}} if key.endswith("generic") else {}
        edits = {
            name: draw(FIELDS[name])
            for name in draw(st.lists(st.sampled_from([*FIELDS]), max_size=2))
        }
        fate = draw(st.integers(0, 7))
        old += [record] if fate != 6 else []
        new += [record | edits] if fate != 7 else []
    old_macros = draw(macros)
    return document(*new, macros=draw(st.just(old_macros) | macros)), document(
        *old, macros=old_macros
    )


@settings(max_examples=settings().max_examples * 2)
@given(manifest_pairs(), st.sampled_from([as_json, as_msgpack]))
def test_state_and_diff_equal_the_reference(pair, encode):
    new, old = pair
    manifest, state = fm.load(new), fm.load(encode(old))
    for question in QUESTIONS:
        selection = manifest.select(f"state:modified{question}", state=state)
        assert selection.unique_ids == reference.select(new, old, f"modified{question}"), question
    diff = manifest.diff(state)
    assert diff.added == sorted(new["nodes"].keys() - old["nodes"].keys())
    assert diff.removed == sorted(old["nodes"].keys() - new["nodes"].keys())
    assert sorted(diff.modified + diff.added) == reference.select(new, old, "modified")
    rows = diff.table.to_pylist()
    assert {row["unique_id"] for row in rows if row["counted"]} == {*diff.modified, *diff.added}


def diff_of(old, new, old_version="1.12.6", **shared):
    before = document(node(A, **shared | old))
    before["metadata"]["dbt_version"] = old_version
    return fm.load(document(node(A, **shared | new))).diff(before)


def test_explain_gives_fields_and_a_unified_diff():
    old = {"raw_code": "select a,\n  b\nfrom t", "unrendered_config": {"materialized": "view"}}
    new = {"raw_code": "select a,\n  c\nfrom t", "unrendered_config": {"materialized": "table"}}
    explanation = diff_of(old | {"tags": []}, new | {"tags": ["x"]}).explain(A)
    assert str(explanation).splitlines() == [
        'config.materialized: "view" -> "table"',
        "raw_code changed",
        "  @@ -1,3 +1,3 @@",
        "   select a,",
        "  -  b",
        "  +  c",
        "   from t",
        'tags: [] -> ["x"] [not counted by dbt]',
    ]
    assert (explanation[0].aspect, explanation[0].old, explanation[0].new) == (
        "configs",
        "view",
        "table",
    )


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ("a\r\nb", "only line endings differ"),
        ("a \n\tb", "only whitespace differs"),
        ("a\nc", None),
    ],
)
def test_spacing_is_labelled(code, note):
    [reason] = diff_of({"raw_code": "a\nb"}, {"raw_code": code}).explain(A)
    assert (reason.counted, reason.note) == (True, note)


def test_a_macro_change_names_its_chain_and_what_is_downstream(harbor):
    edited = harbor.to_dict()
    macro = next(key for key, m in edited["macros"].items() if m["path"].endswith("arithmetic.sql"))
    edited["macros"][macro]["macro_sql"] += " {# edited #}"
    diff = fm.load(edited).diff(harbor)
    assert diff.changed_macros == [macro]
    [reason] = diff.explain("model.harbor.fct_fees")
    assert (reason.macro_chain[0], reason.macro_chain[-1]) == ("macro.harbor.berth_fee", macro)
    assert "edited" in reason.diff
    assert diff.downstream("model.harbor.fct_fees") == harbor.descendants("model.harbor.fct_fees")
    assert diff.to_text().count("{# edited #}") == 1
    assert [own.diff for own in diff.explain(macro)] == [reason.diff]
    assert diff.downstream(macro) == sorted({*diff.modified, *diff.downstream()})
    reasons = diff.to_dict()["reasons"]
    assert [key for key in reasons if "edited" in str(reasons[key])] == [macro]


def test_what_dbt_does_not_count_is_kept_apart():
    old = document(
        node(A, description="old"), node("model.p.gone"), node("model.p.c", ["model.p.gone"])
    )
    new = document(
        node(A, description="new"), node("model.p.c"), sources={"source.p.s": node("source.p.s")}
    )
    diff = fm.load(new).diff(old)
    assert (diff.added, diff.removed, diff.modified) == (["source.p.s"], ["model.p.gone"], [])
    assert diff.uncounted == [A, "source.p.s"]
    assert diff.downstream() == diff.downstream("model.p.gone") == ["model.p.c"]
    assert len(fm.load(new).select("state:modified", state=old)) == 0


@pytest.mark.parametrize(
    ("section", "key", "field"),
    [
        ("functions", "function.p.f", "config.schema"),
        ("saved_queries", "saved_query.p.q", "query_params.limit"),
        ("nodes", A, "columns.day.granularity"),
        ("nodes", A, "columns.day.policy_tags"),
        ("nodes", A, "time_spine"),
    ],
)
def test_rarer_edits_that_dbt_does_not_count(section, key, field):
    def with_value(value):
        for name in reversed(field.split(".")):
            value = {name: value}
        return document(**{section: {key: node(key) | value}})

    diff = fm.load(with_value("new")).diff(with_value("old"))
    assert (diff.modified, [reason.field for reason in diff.explain(key)]) == ([], [field])


def contracted(**columns):
    columns = {name: {"name": name, **column} for name, column in columns.items()}
    return {"contract": {"enforced": True, "checksum": repr(columns)}, "columns": columns}


NOT_NULL = {"constraints": [{"type": "not_null"}]}


@pytest.mark.parametrize(
    ("new", "kinds"),
    [
        (contracted(id={"data_type": "VARCHAR(9)", **NOT_NULL}, more={}), []),
        (contracted(), ["column_removed"]),
        (contracted(id={"data_type": "int"}), ["column_type_changed", "constraint_removed"]),
        ({"contract": {"enforced": False}}, ["enforcement_removed"]),
        (
            {"contract": {"enforced": True}, "config": {"materialized": "view"}},
            ["materialization_changed"],
        ),
    ],
)
@pytest.mark.parametrize("version", [None, 1])
def test_breaking_changes_stop_select_but_not_diff(new, kinds, version):
    table = contracted(id={"data_type": "varchar", **NOT_NULL}) | {
        "config": {"materialized": "table"}
    }
    diff = diff_of({}, new, version=version, **table)
    assert diff.modified == [A]
    assert [(c.kind, c.is_error) for c in diff.breaking_changes] == [
        (k, bool(version)) for k in kinds
    ]
    assert diff.new.select("state:old", state=diff.old).unique_ids == [A]
    if kinds and version:
        with pytest.raises(fm.ContractError, match=A):
            diff.new.select("state:modified", state=diff.old)
    else:
        assert diff.new.select("state:modified.contract", state=diff.old).unique_ids == [A]


@pytest.mark.parametrize(
    ("date", "count"), [(None, 1), ("2999-01-01T00:00:00", 1), ("2001-01-01", 0)]
)
def test_a_contracted_model_may_go_only_after_its_deprecation(date, count):
    old = document(node(A, deprecation_date=date, **contracted()))
    assert len(fm.load(document()).diff(old).breaking_changes) == count


def test_versions_that_store_a_config_differently_agree():
    code = "{{ config(full_refresh=false, schema=target.name) }}"
    old = {
        "unrendered_config": {"full_refresh": False, "schema": "prod"},
        "config": {"schema": "prod"},
    }
    new = {
        "unrendered_config": {"full_refresh": "False", "schema": "target.name"},
        "config": {"schema": "ci"},
    }
    assert not diff_of(old, new, "1.11.17", raw_code=code)
    assert diff_of(old, new, "1.12.6", raw_code=code).modified == [A]
    old, new = ({"unrendered_config": {"x": x}, "config": {"x": x}} for x in (1, 2))
    assert diff_of(old, new, "1.11.17", raw_code=code).modified == [A]


def configured(key, unrendered, rendered):
    return {"unrendered_config": {key: unrendered}, "config": {key.replace("_h", "-h"): rendered}}


@pytest.mark.parametrize(
    ("call", "old_version", "old", "new", "is_modified"),
    [
        ("a=false", "1.12.8", ("a", False, False), ("a", "False", False), False),
        ("b=false", "1.12.8", ("a", False, False), ("a", "False", False), True),
        ("a=var('v')", "1.11.0", ("a", "x", "x"), ("a", "var('v')", "y"), False),
        ("a=var('v')", "1.11.0", ("a", "x", "x"), ("a", "y", "y"), True),
        ("a=b|c", "1.11.0", ("a", "x", "x"), ("a", "Filter(Name('b', ctx='load'))", "y"), False),
        ("pre_hook='h'", "1.11.0", ("pre-hook", "h", 1), ("pre_hook", "h", 1), False),
        ("pre_hook='h'", "1.11.0", ("pre-hook", "h", 1), ("pre_hook", "h", 2), True),
    ],
)
def test_only_the_spelling_of_an_argument_is_excused(call, old_version, old, new, is_modified):
    code = f"{{{{ config({call}) }}}}"
    diff = diff_of(configured(*old), configured(*new), old_version, raw_code=code)
    assert bool(diff) == is_modified


@pytest.mark.parametrize(
    ("old_code", "new_code", "old", "new"),
    [
        ("{% if prod %}{{ config(a='z') }}{% endif %}", None, ("{{ x }}", "x"), ("{{ y }}", "y")),
        ("{% if prod %}{{ config(a='z') }}{% endif %}", None, ("x", ["x"]), ("y", ["y"])),
        ("{# config(a='y') #}", None, ("x", "x"), ("y", "y")),
        ("select 1", None, ("{{ x }}", "same"), ("{{ y }}", "same")),
        ("{{ config(a=f(1)) }}", "{{ config(a=f(2)) }}", ("f(1)", "same"), ("f(2)", "same")),
    ],
)
@pytest.mark.parametrize("old_version", ["1.12.8", "1.13.0"])
def test_an_edited_config_is_seen_across_releases(old_code, new_code, old, new, old_version):
    old = configured("a", *old) | {"raw_code": old_code}
    new = configured("a", *new) | {"raw_code": new_code or old_code}
    reasons = diff_of(old, new, old_version).explain(A)
    assert "config.a" in [reason.field for reason in reasons if reason.counted]


def test_old_spellings_of_a_severity_and_of_a_sources_meta():
    old, new = (configured("severity", level, level) for level in ("WARN", "warn"))
    assert not diff_of(old, new, "1.9.0") and diff_of(old, new)
    source = {"resource_type": "source", "source_meta": {"a": 1}}
    assert not diff_of({}, configured("meta", {"a": 1}, {"a": 1}), "1.7.0", **source)
    assert diff_of({}, configured("meta", {"a": 2}, {"a": 2}), "1.7.0", **source)


def test_an_edit_beside_a_respelled_argument_changes_only_the_body():
    old = configured("a", "x", "x") | {"raw_code": "{{ config(a=var('v')) }} select 1"}
    new = configured("a", "var('v')", "y") | {"raw_code": "{{ config(a=var('v')) }} select 2"}
    assert [r.field for r in diff_of(old, new, "1.11.0").explain(A)] == ["raw_code"]


@pytest.mark.parametrize(
    ("version", "flag", "count"),
    [
        ("1.7.0", True, 1),
        ("1.10.0", None, 1),
        ("1.10.0", True, 0),
        ("1.12.0", None, 0),
        ("1.12.0", False, 1),
    ],
)
def test_a_projects_flag_says_how_sources_are_compared(version, flag, count, cli, tmp_path):
    flags = {"state_modified_compare_more_unrendered_values": flag}
    (tmp_path / "dbt_project.yml").write_bytes(as_json({"name": "p", "flags": flags}))
    for schema in ("prod", "target"):
        source = node("source.p.s", schema=schema, unrendered_schema="{{ env_var('S') }}")
        content = document(sources={"source.p.s": source})
        content["metadata"]["dbt_version"] = version
        edit(tmp_path, f"{schema}/manifest.json", None, json.dumps(content))
    manifest, state = fm.load(tmp_path), tmp_path / "prod"
    assert len(manifest.select("state:modified", state=state, flags=flags)) == count
    assert len(manifest.diff(state, flags=flags).modified) == count
    words = ["--project-dir", tmp_path, "--state", state]
    assert len(cli("ls", "-s", "state:modified", *words).out.split()) == count
    cli("diff", "--exit-code", *words, status=count)


@pytest.mark.parametrize("hidden", [{"raw_code": "--placeholder--"}, {}])
def test_a_body_without_code_is_compared_by_its_checksum(hidden):
    def stored(code):
        return hidden | {
            "checksum": {"name": "SHA256", "checksum": fm.checksum(code, dbt_version="2.0")}
        }

    code = {
        "raw_code": "select\n  1",
        "checksum": {"name": "sha256", "checksum": "by another recipe"},
    }
    assert not diff_of(code, stored("select\n  1"), "1.11.0")
    assert diff_of(code, stored("select\n  2"), "1.11.0").modified == [A]
    assert diff_of(stored("select 1"), stored("select 2")).modified == [A]


def test_nan_equals_itself():
    odd = document(node(A, unrendered_config={"meta": {"x": float("nan")}}))
    assert fm.load(as_msgpack(odd)).diff(odd).table.num_rows == 0


@pytest.mark.parametrize("acyclic", [True, False])
@given(st.data())
def test_a_report_counts_what_is_downstream(acyclic, data):
    before, after = (data.draw(graphs(acyclic=acyclic)) for _ in range(2))

    def version(parents, code):
        def config():
            return {"enabled": data.draw(st.sampled_from([True, True, False]))}

        return document(*(node(k, [*parents[k]], raw_code=code, config=config()) for k in parents))

    diff = fm.load(version(after, "new")).diff(version(before, "old"))
    lines = diff.to_text().splitlines()
    for key in [*diff.added, *diff.removed, *diff.modified]:
        count = len(diff.downstream(key))
        assert (f"  {key} ({count} downstream)" if count else f"  {key}") in lines


@pytest.mark.parametrize("parents", [1, 2])
def test_a_report_counts_along_a_long_chain(parents):
    ids = [f"model.p.m{i}" for i in range(3000)]
    new, old = (
        document(*(node(key, ids[:at][-parents:], raw_code=code) for at, key in enumerate(ids)))
        for code in "ab"
    )
    expected = {f"  {key} ({2999 - at:,} downstream)" for at, key in enumerate(ids[:-1])}
    assert expected <= {*fm.load(new).diff(old).to_text().splitlines()}


def test_every_form_of_state(harbor, tmp_path):
    built = HARBOR / "built"
    for state in (built, built / "manifest.json.gz", built / "run_results.json.gz", fm.load(built)):
        assert len(harbor.select("state:modified", state=state)) == 0
        warned = harbor.select("result:success,fct_calls", state=state, indirect_selection="empty")
        assert warned.unique_ids == ["model.harbor.fct_calls"]
    with pytest.raises(fm.SelectionError, match=r"run_results\.json"):
        harbor.select("result:error", state=harbor.to_dict())
    with pytest.raises(fm.SelectionError, match="an earlier manifest"):
        harbor.select("state:new", state=tmp_path)
    with pytest.raises(FileNotFoundError):
        harbor.select("state:new", state=tmp_path / "nope")
    absent = HARBOR / "built/nope"
    assert harbor.select("fct_calls", state=absent).nodes == harbor.select("fct_calls").nodes
    with pytest.raises(fm.SelectionError, match=r"run_results\.json"):
        harbor.select("result:success", state=absent)


def test_source_status(harbor, tmp_path):
    def freshness(**times):
        results = [
            {"unique_id": f"source.harbor.port.{k}", "max_loaded_at": t} for k, t in times.items()
        ]
        return {"metadata": {"dbt_schema_version": "dbt/sources/v3.json"}, "results": results}

    noon = "2024-01-01T12:00:00+00:00"
    (tmp_path / "sources.json").write_bytes(as_json(freshness(calls=noon, cargo=noon)))
    now = freshness(calls="2024-01-01T12:30:00+01:00", cargo="2024-01-01T12:00:01Z", berths=noon)
    fresher = harbor.select(
        "source_status:fresher", state=tmp_path, sources=now, resource_types="source"
    )
    assert [source.name for source in fresher] == ["berths", "cargo"]
    with pytest.raises(fm.SelectionError, match=r"current sources\.json"):
        harbor.select("source_status:fresher", state=tmp_path)


def test_the_diff_command(cli, tmp_path):
    old = document(node(A, raw_code="select 1", **contracted(id={})), node("model.p.b", [A]))
    new = copy.deepcopy(old)
    new["nodes"][A] |= {"raw_code": "```\n<img>\x1b[2J", "description": "`@all`", **contracted()}
    for name, content in (("old", old), ("new", new)):
        (tmp_path / name).write_bytes(as_json(content))
    flags = ["diff", "--manifest", tmp_path / "new", "--state", tmp_path / "old"]
    text = cli(*flags, "--exit-code", status=1).out
    assert (
        f"{A} (1 downstream)" in text and 'column "id" was removed' in text and "\x1b" not in text
    )
    report = json.loads(cli(*flags, "--output", "json").out)
    assert (report["modified"], report["downstream"]) == ([A], ["model.p.b"])
    markdown = cli(*flags, "--output", "markdown").out
    assert "    ````diff\n" in markdown and '`` description: (none) -> "`@all`" ``' in markdown
    assert len(fm.load(new).diff(old).to_markdown(200)) <= 200
    assert cli(
        "diff", tmp_path / "new", "--manifest", tmp_path / "new", "--exit-code"
    ).out.startswith("0 added")
    assert cli("ls", *flags[1:], "-s", "state:modified+").out == "p.a\np.b\n"


def test_a_macro_of_the_oldest_manifests_is_edited_and_not_new():
    def manifest(sql):
        caller = node("model.p.a", depends_on={"nodes": [], "macros": ["macro.p.m"]})
        return fm.load(document(caller, macros={"macro.p.m": node("macro.p.m", raw_sql=sql)}))

    explanation = str(manifest("select 2").diff(manifest("select 1")).explain("model.p.a"))
    assert "macro.p.m" in explanation and "is new" not in explanation


def early_metric(version, **fields):
    """As dbt 1.3 to 1.5 define one, or with the names of 1.2."""
    metric = {"calculation_method": "derived", "expression": "a", "time_grains": ["day"]} | fields
    if version == "1.2.7":
        metric["sql"], method = metric.pop("expression"), metric.pop("calculation_method")
        metric["type"] = method.replace("derived", "expression")
    content = document(metrics={"metric.p.m": node("metric.p.m", **metric)})
    content["metadata"]["dbt_version"] = version
    return fm.load(content)


@pytest.mark.parametrize("versions", [("1.2.7", "1.2.7"), ("1.2.7", "1.3.8"), ("1.5.0", "1.5.0")])
@pytest.mark.parametrize(
    "field",
    [
        "model",
        "timestamp",
        "time_grains",
        "window",
        "dimensions",
        "filters",
        "calculation_method",
        "expression",
    ],
)
def test_an_early_metric_is_compared_by_its_definition(versions, field):
    old = early_metric(versions[0])
    assert not early_metric(versions[1]).diff(old)
    edited = early_metric(versions[1], **{field: "edited"})
    assert edited.select("state:modified", state=old).unique_ids == ["metric.p.m"]


def test_an_early_metric_is_new_to_a_later_dbt():
    metric = node("metric.p.m", type="simple", type_params={})
    diff = fm.load(document(metrics={"metric.p.m": metric})).diff(early_metric("1.5.0"))
    assert (diff.added, diff.modified, diff.removed) == (["metric.p.m"], [], [])


def test_access_was_not_a_config_before_1_7():
    new = configured("access", "private", "private") | {"access": "private"}
    assert not diff_of({"access": "private"}, new, "1.6.19")
    assert diff_of({"access": "public"}, new, "1.6.19")
    assert diff_of({"access": "private"}, new, "1.7.0")


def test_a_lone_cr_does_not_join_the_lines_of_a_diff():
    old, new = ({"raw_code": f"select {n}\rfrom t\nwhere x"} for n in (1, 2))
    [reason] = diff_of(old, new).explain(A)
    assert reason.diff.split("\n")[1:] == ["-select 1\rfrom t", "+select 2\rfrom t", " where x"]


def test_the_command_shows_values_nested_almost_to_the_limit(cli, tmp_path):
    for name, leaf in (("old", b"1"), ("new", b"2")):
        nested = b"[" * 990 + leaf + b"]" * 990
        content = as_json(document(node(A, unrendered_config={"a": "?"})))
        (tmp_path / name).write_bytes(content.replace(b'"?"', nested))
    arguments = ["--manifest", tmp_path / "new", "--state", tmp_path / "old", "--exit-code"]
    command = [sys.executable, "-m", "fastmanifest", "diff", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
