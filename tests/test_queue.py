import _thread
import itertools
import queue as standard_queue
import signal
import sys
import threading
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastmanifest as fm
from reference import graph as reference
from strategies import graphs
from support import document, from_parents, node

A, B, C, D = (f"model.p.{name}" for name in "abcd")
CHAIN = {A: set(), B: {A}, C: {B}, D: set()}


@st.composite
def projects_with_tests(draw):
    """A graph with tests, and which of its nodes are selected and which fail."""
    parents = draw(graphs(acyclic=True).filter(bool))
    tested = st.sets(st.sampled_from(sorted(parents)), max_size=3)
    parents |= {f"test.p.t{n}": own for n, own in enumerate(draw(st.lists(tested, max_size=5)))}
    selected = {key for key in parents if draw(st.integers(0, 3))}
    return parents, selected, draw(st.sets(st.sampled_from(sorted(parents)), max_size=2))


@settings(max_examples=settings().max_examples * 3)
@given(projects_with_tests(), st.booleans())
def test_order_and_skipping_equal_the_reference(case, build):
    parents, selected, failing = case
    names = [key.partition(".")[2] for key in selected] or "nothing"
    queue = from_parents(parents).select(names, indirect_selection="empty").queue(build=build)
    graph = reference.subgraph(reference.with_test_edges(parents) if build else parents, selected)
    doomed = reference.reach(reference.invert(graph), failing & selected)
    handed_out, skipped = [], []
    for resource in queue:
        handed_out.append(resource.unique_id)
        if resource.unique_id in failing:
            skipped += queue.mark_failed(resource)
        else:
            queue.mark_done(resource)
    assert handed_out == [
        key for key in itertools.chain(*reference.levels(graph)) if key not in doomed
    ]
    assert sorted(skipped) == sorted(doomed)


def test_get_waits_times_out_and_ends():
    queue = from_parents(CHAIN).select("a c").queue()
    assert (len(queue), queue.get().unique_id) == (2, A)
    for options in ({"block": False}, {"timeout": 0.01}):
        with pytest.raises(standard_queue.Empty):
            queue.get(**options)
    with pytest.raises(ValueError, match="not in progress"):
        queue.mark_done(C)
    threading.Timer(0.02, queue.mark_done, [A]).start()
    assert (queue.get().unique_id, queue.get(), queue.empty()) == (C, None, True)


def test_in_build_mode_a_unit_test_goes_just_before_its_model():
    unit = node("unit_test.p.u", [B], fqn=["p", "b", "u"])
    nodes = node(A), node(B, [A]), node(C, [B]), node("model.p.aa", [A])
    selection = fm.load(document(*nodes, unit_tests={unit["unique_id"]: unit})).select()
    order = [result.unique_id for result in selection.run(lambda _: None, 1, build=True)]
    assert order == [A, "model.p.aa", "unit_test.p.u", B, C]
    run = selection.run(lambda node: fm.Outcome("fail") if node.name == "u" else None, build=True)
    assert run.having("skipped") == [B, C]


@pytest.mark.filterwarnings("ignore::fastmanifest.InvocationWarning")
@pytest.mark.parametrize("failing", [None, "test.p.t1"])
def test_many_children_wait_for_all_of_many_tests(failing):
    tests, children = ([f"{prefix}{n}" for n in range(3)] for prefix in ("test.p.t", "model.p.m"))
    manifest = from_parents({A: set()} | {key: {A} for key in tests + children})

    def work(resource):
        return fm.Outcome("fail") if resource.unique_id == failing else None

    run = manifest.select().run(work, 1, build=True)
    assert [result.unique_id for result in run if result.started] == [
        A,
        *tests,
        *([] if failing else children),
    ]
    results = run.to_dict()
    for result in results["results"]:
        result["execution_time"] = 2 if result["unique_id"] in (tests[0], children[1]) else 1
    path = manifest.profile(results).critical_path["unique_id"].to_pylist()
    assert path == [A, tests[0], *([] if failing else [children[1]])]


def test_a_run_keeps_the_order_on_many_threads(harbor):
    selection, events = harbor.select("fqn:*"), []
    run = selection.run(
        lambda node: node.name,
        8,
        on_start=lambda node: events.append(("start", node.unique_id)),
        on_end=lambda result: events.append(("end", result.unique_id)),
    )
    worked = [node for node in selection if node.config.materialized != "ephemeral"]
    assert run.ok and len(run) == len(worked) < len(selection)
    assert all(run[node.unique_id].value == node.name for node in worked)
    for child in worked:
        ancestors = set(harbor.ancestors(child)) & {result.unique_id for result in run}
        assert all(
            events.index(("end", key)) < events.index(("start", child.unique_id))
            for key in ancestors
        )


def test_work_really_overlaps():
    meeting = threading.Barrier(2, timeout=30)
    assert from_parents(CHAIN).select("a d").run(lambda _: meeting.wait(), 2).ok


def fail_on_a(node):
    return 1 / (node.name != "a")


def test_a_failure_skips_its_descendants_and_a_retry_is_a_selection(tmp_path):
    manifest = from_parents(CHAIN)
    run = manifest.select().run(fail_on_a, 2)
    assert (run.having("error"), run.having("skipped"), run.having("success")) == ([A], [B, C], [D])
    assert isinstance(run[A].error, ZeroDivisionError)
    assert sorted(run.table["status"].to_pylist()) == ["error", "skipped", "skipped", "success"]
    run.write(tmp_path)
    assert manifest.select("result:error result:skipped", state=tmp_path).unique_ids == [A, B, C]


def test_results_that_hold_a_test_are_written_as_a_builds():
    manifest = from_parents({A: set(), "test.p.t": {A}})
    runs = [manifest.select(indirect_selection="empty", select=term) for term in ("a", "a t")]
    assert [s.run(lambda _: None).to_dict()["args"]["which"] for s in runs] == ["run", "build"]


def test_fail_fast_and_on_error_continue():
    assert from_parents(CHAIN).select().run(fail_on_a, 1, fail_fast=True).having("skipped") == [
        B,
        C,
        D,
    ]
    tolerant = fm.load(document(node(A, config={"on_error": "continue"}), node(B, [A])))
    assert tolerant.select().run(fail_on_a).having("success") == [B]


@pytest.fixture
def closed(monkeypatch):
    """Set once a run has closed its queue, so that work can outlast that without a guess."""
    event, close = threading.Event(), fm.NodeQueue.close
    monkeypatch.setattr(fm.NodeQueue, "close", lambda queue: (close(queue), event.set())[0])
    # A process that was started in the background ignores Ctrl-C.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield event
    signal.signal(signal.SIGINT, handler)


def test_ctrl_c_lets_running_work_end_and_starts_no_more(closed):
    def work(_):
        signal.raise_signal(signal.SIGINT)
        assert closed.wait(60)
        time.sleep(0.05)

    with pytest.raises(fm.RunInterrupted) as caught:
        from_parents(CHAIN).select().run(work, 1)
    assert (caught.value.run.having("success"), caught.value.run.having("skipped")) == (
        [A],
        [B, C, D],
    )


@pytest.mark.parametrize("has_started", [False, True])
def test_ctrl_c_as_the_run_starts_waits_for_just_the_work_begun(has_started, closed, monkeypatch):
    start, working = _thread.start_new_thread, threading.Event()

    def interrupted_start(*call):
        if has_started:
            start(*call)
            assert working.wait(60)
        raise KeyboardInterrupt

    def work(_):
        working.set()
        assert closed.wait(60)
        time.sleep(0.05)

    monkeypatch.setattr(_thread, "start_new_thread", interrupted_start)
    with pytest.raises(fm.RunInterrupted) as caught:
        from_parents(CHAIN).select().run(work, 1)
    assert caught.value.run.having("success") == [A] * has_started
    assert len(caught.value.run) == len(CHAIN)


def test_the_calling_thread_runs_no_waiting_code_that_ctrl_c_could_break():
    selection, called = from_parents(CHAIN).select(), set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        assert selection.run(lambda _: time.sleep(0.01), 2).ok
    finally:
        sys.setprofile(None)
    names = {code.co_name for code in called if code.co_filename == threading.__file__}
    assert "__init__" in names and not names & {"start", "join", "wait", "__enter__"}


def test_an_error_in_a_hook_stops_the_run():
    with pytest.raises(ZeroDivisionError):
        from_parents(CHAIN).select().run(lambda _: None, 2, on_start=fail_on_a)


def test_progress_goes_to_stderr(capsys):
    from_parents(CHAIN).select().run(fail_on_a, progress=True)
    assert "4/4" in capsys.readouterr().err
