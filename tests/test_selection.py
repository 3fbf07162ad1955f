import fnmatch
import hashlib
import pickle

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from reference import selection as reference
from support import HARBOR, ORCHARD, disagreements, document, node, recorded_cases

RECORDINGS = sorted([*HARBOR.glob("selections*"), *ORCHARD.glob("selections*")])


@pytest.mark.parametrize("artifact", ["manifest.json.gz", "partial_parse.msgpack.gz"])
@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_recorded_answers_of_dbt(path, artifact):
    manifest = fm.load(path.parent / "base" / artifact, tables=artifact.startswith("manifest"))
    assert disagreements(manifest, recorded_cases(path)) == []


def test_a_manifest_from_windows_gives_the_same_answers(harbor):
    def windows(value):
        if isinstance(value, list):
            return list(map(windows, value))
        if not isinstance(value, dict):
            return value
        paths = {k: v for k, v in value.items() if k.endswith("path") and isinstance(v, str)}
        flipped = {k: v.replace("/", "\\").replace(":\\\\", "://") for k, v in paths.items()}
        return {key: windows(item) for key, item in value.items()} | flipped

    manifest = fm.load(windows(harbor.to_dict()))
    assert disagreements(manifest, recorded_cases(HARBOR / "selections.jsonl.gz")) == []
    expected = harbor.select("models/staging").unique_ids
    assert manifest.select("models\\staging").unique_ids == expected != []


def test_the_root_package_of_an_old_manifest_is_found_by_its_hash():
    old = document(node("model.p.a"), node("model.other.b"))
    old["metadata"] = {"project_id": hashlib.md5(b"p").hexdigest()}
    assert fm.load(old).select("package:this").unique_ids == ["model.p.a"]
    assert fm.load(old).select("path:models/b.sql").unique_ids == []


words = st.sampled_from(["a", "b", "ab", "a.b", "v1", "p"])


@st.composite
def projects(draw):
    nodes = {}
    for number in range(draw(st.integers(1, 10))):
        kind = draw(st.sampled_from(["model", "model", "source", "test", "test", "unit_test"]))
        built = [key for key in nodes if key.startswith(("model", "source"))]
        can_depend = built and kind != "source"
        parents = draw(st.lists(st.sampled_from(built), max_size=3)) if can_depend else []
        fqn = draw(st.lists(words, min_size=2, max_size=4))
        config = {"enabled": draw(st.integers(0, 9)) > 0, "tags": draw(st.lists(words, max_size=2))}
        record = node(
            f"{kind}.{fqn[0].replace('.', '')}.n{number}", parents, fqn=fqn, config=config
        )
        record["original_file_path"] = f"models/{fqn[-1]}.sql"
        if kind == "model" and draw(st.booleans()):
            record |= {"version": 1, "fqn": [*fqn, "v1"]}
        nodes[record["unique_id"]] = record
    return nodes


values = st.lists(st.sampled_from([*"abp.*?_", "v1", "[ab]", "[!a]", "]"]), max_size=4).map("".join)
criteria = st.builds(
    str.__add__, st.sampled_from(["", "fqn:", "tag:", "package:", "file:"]), values | words
)
criteria |= st.sampled_from(["resource_type:model", "resource_type:source", "resource_type:test"])
ups, downs = st.sampled_from(["", "", "+", "1+", "0+"]), st.sampled_from(["", "", "+", "+1", "+2"])
terms = st.builds("{}{}{}".format, ups, criteria, downs) | criteria.map("@{}".format)
intersections = st.lists(terms, min_size=1, max_size=2).map(",".join)


@settings(max_examples=settings().max_examples * 4)
@given(
    projects(),
    st.lists(intersections, min_size=1, max_size=3),
    st.lists(intersections, max_size=1),
    st.sampled_from(["eager", "cautious", "buildable", "empty"]),
)
def test_selection_equals_the_reference(nodes, included, excluded, mode):
    selection = fm.load(document(*nodes.values())).select(
        included, excluded, indirect_selection=mode
    )
    assert selection.unique_ids == reference.select(nodes, included, excluded, mode)
    # A long list of terms is looked up in an index.
    padded = selection.manifest.select(["nope"] * 20 + included, excluded, indirect_selection=mode)
    assert padded.unique_ids == selection.unique_ids


@settings(max_examples=settings().max_examples * 5)
@given(
    st.text("ac*?[]!-^\\é", max_size=7), st.lists(st.text("abc[]!-^\\é", max_size=4), max_size=20)
)
def test_wildcards_are_pythons(pattern, tags):
    nodes = [node(f"model.p.m{number:02}", tags=[tag]) for number, tag in enumerate(tags)]
    expected = [n["unique_id"] for n in nodes if fnmatch.fnmatchcase(n["tags"][0], pattern)]
    assert fm.load(document(*nodes)).select(f"tag:{pattern}").unique_ids == expected


@pytest.mark.parametrize(
    ("term", "problem"),
    [
        ("colour:red", 'unknown method "colour"'),
        ("@a+", "cannot be combined"),
        ("source:a.b.c.d", "package.source.table"),
        ("resource_type:table", "unknown resource type"),
        ("path:/models", "relative"),
        ("state:modified", "state"),
        ("selector:nope", '"nightly"'),
    ],
)
def test_an_error_points_at_the_term(harbor, term, problem):
    with pytest.raises(fm.SelectionError) as caught:
        harbor.select(f"fct_calls tag:nightly,{term}")
    assert caught.value.term == term
    assert f'"{term}"' in str(caught.value)
    assert problem in str(caught.value)


def test_huge_selections_are_refused_and_hard_ones_are_answered(harbor):
    for selection in ("a " * 100_001, "a" * 5000):
        with pytest.raises(fm.LimitError):
            harbor.select(selection)
    manifest = fm.load(document(node("model.p." + "a" * 200)))
    assert len(manifest.select("*a" * 100 + "*b*")) == 0
    assert len(manifest.select("path:" + "**/" * 1000 + "*.sql")) == 1


def test_selectors_that_fan_out_are_each_worked_out_once():
    def chain(length):
        twice = {
            f"s{n}": {"definition": {"union": [f"selector:s{n + 1}"] * 2}} for n in range(length)
        }
        selectors = twice | {f"s{length}": {"definition": "a"}}
        return fm.load(document(node("model.p.a"), selectors=selectors))

    assert chain(60).select(selector="s0").unique_ids == ["model.p.a"]
    with pytest.raises(fm.LimitError, match="nested"):
        chain(5000).select(selector="s0")


@pytest.mark.parametrize("value", ["a", "a.sql", "models/a.sql"])
def test_a_null_method_is_guessed_from_the_value(value):
    selectors = {"s": {"definition": {"method": None, "value": value}}}
    manifest = fm.load(document(node("model.p.a"), node("model.p.b"), selectors=selectors))
    assert manifest.select(selector="s").unique_ids == ["model.p.a"]


def test_what_a_selection_offers(harbor):
    selection = harbor.select("stg_calls fct_calls nope", "tag:nope", resource_types="model")
    first, second = ids = ["model.harbor.fct_calls", "model.harbor.stg_calls"]
    assert selection.unique_ids == [model.unique_id for model in selection.nodes] == ids
    assert selection.unmatched == ["nope", "tag:nope"]
    assert selection.topological_order() == [second, first]
    assert first in selection and harbor[first] in selection and "x" not in selection
    assert sorted(selection.tables.nodes["unique_id"].to_pylist()) == ids
    assert selection.tables.columns.num_rows == sum(len(model.columns) for model in selection)
    assert selection.tables.tests.num_rows == 0
    restored = pickle.loads(pickle.dumps(selection))
    assert (restored.unique_ids, restored.unmatched) == (ids, selection.unmatched)


def test_notebooks_get_escaped_html():
    manifest = fm.load(document(node("model.p.<script>", resource_type="model")))
    assert "&lt;script&gt;" in manifest.select("* <b>")._repr_html_()
    assert "<b>;" not in manifest.select("* <b>;")._repr_html_()
    assert ">model</td>" in manifest._repr_html_()


@pytest.mark.parametrize("folder", [HARBOR, ORCHARD])
def test_selectors_as_they_are_written_give_dbts_answers(folder):
    manifest = fm.load(folder / "base")
    written = yaml.safe_load((folder / "project/selectors.yml").read_text("utf-8"))["selectors"]
    cases = [case for path in folder.glob("selections*") for case in recorded_cases(path)]
    cases = [case for case in cases if "selector" in str(case.keys()) + str(case.get("select"))]
    assert disagreements(manifest, cases, selectors={s["name"]: s for s in written}) == []
