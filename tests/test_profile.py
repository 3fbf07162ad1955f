import json

import pytest
from hypothesis import given

import fastmanifest as fm
from reference import graph as reference
from strategies import graphs
from support import HARBOR, SHOP, as_json, as_msgpack, document, from_parents, node

A, B, C, D = (f"model.p.{name}" for name in "abcd")


def counts(table):
    return dict(zip(*table.to_pydict().values(), strict=True))


def run_of(seconds, command="run"):
    results = [{"unique_id": key, "execution_time": time} for key, time in seconds.items()]
    return {"results": results, "elapsed_time": 0, "args": {"which": command}}


@given(graphs(acyclic=True))
def test_the_graphs_shape_equals_the_reference(parents):
    profile, children = from_parents(parents).profile(), reference.invert(parents)
    below = {key: len(reference.reach(children, {key})) for key in parents if children[key]}
    assert counts(profile.descendants) == below
    assert counts(profile.fan_in) == {key: len(own) for key, own in parents.items() if own}
    assert profile.levels["nodes"].to_pylist() == list(map(len, reference.levels(parents)))


def test_descendants_are_counted_across_many_batches():
    parents = {
        f"model.p.m{n}": {f"model.p.m{p}" for p in (n // 2, n // 3) if p < n} for n in range(3000)
    }
    manifest = from_parents(parents)
    for key, count in list(counts(manifest.profile().descendants).items())[::50]:
        assert count == len(manifest.descendants(key))


def test_bytes_are_accounted_for(harbor):
    profile, whole = harbor.profile(), harbor.to_dict()
    assert counts(profile.sections) == harbor.section_sizes()
    sizes = {(row["section"], row["field"]): row["bytes"] for row in profile.rows("fields")}
    written = (
        json.dumps({"raw_code": record["raw_code"]})[1:-1] for record in whole["nodes"].values()
    )
    assert sizes["nodes", "raw_code"] == sum(map(len, written))
    assert profile.packages["package_name"].to_pylist() == [
        "dbt",
        "harbor",
        "dbt_duckdb",
        "tide_kit",
    ]


def test_coverage_and_what_is_unused():
    profile = fm.load(SHOP).profile()
    marts = next(
        row for row in profile.rows("coverage_by_folder") if row["folder"] == "models/marts"
    )
    assert list(marts.values())[2:] == [3, 2, 1, 3, 2, 2]
    assert profile.coverage_by_package["models"].to_pylist() == [5]
    assert profile.unused["unique_id"].to_pylist() == ["macro.shop.create_raw_tables"]
    idle = document(node("test.p.t", ["source.p.s"]), sources={"source.p.s": node("source.p.s")})
    idle["macros"] = {"macro.p.duckdb__dispatched": {}, "macro.p.snapshot_my_strategy": {}}
    assert fm.load(idle).profile().unused["unique_id"].to_pylist() == ["source.p.s"]


@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_a_call_that_parsing_does_not_run_is_still_a_use(encode):
    calls = {"late": "{{ deeper() }}", "idle": "{{ only_by_idle() }}"}
    names = ["late", "deeper", "argument", "when_disabled", "idle", "only_by_idle", "ate"]
    macros = {
        f"macro.p.{name}": {"macro_sql": f"{{% macro {name}() %}}{calls.get(name, '')}"}
        for name in names
    }
    content = document(
        node(A, raw_code="{% if execute %}{{\nlate () }}{% endif %}"),
        node("test.p.t", test_metadata={"kwargs": {"values": "{{ p.argument() }}"}}),
        macros=macros,
        disabled={B: [node(B, raw_code="{{ when_disabled() }}")]},
    )
    unused = fm.load(encode(content)).profile().unused["unique_id"].to_pylist()
    assert unused == ["macro.p.ate", "macro.p.idle", "macro.p.only_by_idle"]


def test_critical_path_and_simulated_threads():
    manifest = from_parents({A: set(), B: set(), C: set(), D: {C}})
    profile = manifest.profile(run_of({A: 2, B: 2, C: 3, D: 4}))
    assert [row["unique_id"] for row in profile.rows("critical_path")] == [C, D]
    # With two threads, dbt's order starts the long chain last.
    assert [row["wall_time"] for row in profile.rows("threads", 4)] == [11, 9, 7, 7]
    assert (profile.useful_threads, profile.slowest["unique_id"][0].as_py()) == (3, D)


def test_a_build_waits_for_tests():
    manifest, seconds = (
        from_parents({A: set(), B: {A}, "test.p.t": {A}}),
        {A: 1, B: 1, "test.p.t": 5},
    )
    walls = [
        manifest.profile(run_of(seconds, c)).rows("threads")[-1]["wall_time"]
        for c in ("run", "build")
    ]
    assert walls == [6, 7]


def test_what_got_slower():
    manifest = from_parents({A: set(), B: set(), C: set()})
    profile = manifest.profile(run_of({A: 5, B: 1, C: 9}), baseline=run_of({A: 2, B: 3}))
    assert profile.rows("slower") == [{"unique_id": A, "before": 2, "after": 5, "slower_by": 3}]
    with pytest.raises(AttributeError, match="run_results"):
        manifest.profile().rows("slowest")


def test_unlike_runs_are_not_compared_silently():
    manifest, failed = from_parents({A: set()}), run_of({A: 1})
    failed["results"][0]["status"] = "error"
    assert manifest.profile(run_of({A: 5}), failed).rows("slower") == []
    assert "'generate', which only compiles" in str(manifest.profile(run_of({A: 1}, "generate")))
    with pytest.warns(fm.InvocationWarning, match="baseline is of the command 'generate'"):
        manifest.profile(run_of({A: 5}), run_of({A: 1}, "generate"))


def test_a_cycle_an_empty_project_and_odd_names_still_report():
    assert "has a cycle" in str(from_parents({A: {B}, B: {A}}).profile())
    assert "0 nodes" in str(fm.load(document()).profile(run_of({})))
    assert "\x1b" not in str(
        from_parents({"model.\x1b[2J.a": set(), B: {"model.\x1b[2J.a"}}).profile()
    )


@pytest.mark.filterwarnings("default")
def test_the_profile_command(cli, tmp_path):
    printed = cli("profile", "--manifest", HARBOR / "built", "--plot", tmp_path / "run.svg")
    assert "Critical path" in printed.out and "█" in printed.out
    assert "another dbt invocation" in printed.err
    assert "the critical path of" in (tmp_path / "run.svg").read_text()
    report = json.loads(cli("profile", "--manifest", SHOP, "--baseline", SHOP, "--json").out)
    assert (len(report["threads"]), report["slower"]) == (64, [])
    assert (
        "run results"
        in cli("profile", "--manifest", HARBOR / "base", "--plot", "x.png", status=2).err
    )


def test_bars_that_overlap_share_one_name(tmp_path):
    ids = [f"model.p.same_time_{i}" for i in range(50)]
    times = {"started_at": "2026-01-01T00:00:00Z", "completed_at": "2026-01-01T00:00:09Z"}
    result = {"thread_id": "Thread-1", "execution_time": 9, "timing": [{"name": "execute"} | times]}
    results = {"results": [result | {"unique_id": key} for key in ids], "elapsed_time": 9}
    manifest = fm.load({"nodes": {key: {"resource_type": "model"} for key in ids}})
    manifest.profile(results).plot(tmp_path / "run.svg")
    assert (tmp_path / "run.svg").read_text("utf-8").count("same_time_") == 1
