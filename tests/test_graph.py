import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastmanifest as fm
from reference import graph as reference
from strategies import graphs
from support import HARBOR, document, from_parents, node

any_graphs = graphs(acyclic=True) | graphs(acyclic=False)
depths = st.none() | st.integers(0, 3)


@given(any_graphs, depths)
def test_relatives_equal_the_reference(parents, depth):
    manifest, children = from_parents(parents), reference.invert(parents)
    for key in parents:
        assert manifest.parents(key) == sorted(parents[key] - {key})
        assert manifest.children(key) == sorted(children[key] - {key})
        for walk, edges in ((manifest.ancestors, parents), (manifest.descendants, children)):
            assert walk(key, depth) == sorted(reference.reach(edges, {key}, depth) - {key})


@given(any_graphs, depths)
def test_pairs_and_paths_equal_the_reference(parents, depth):
    manifest, children = from_parents(parents), reference.invert(parents)
    distances = {key: reference.distances(children, key) | {key: 0} for key in parents}
    assert sorted(tuple(row.values()) for row in manifest.reachable_pairs(depth).to_pylist()) == [
        (start, end, distance)
        for start in sorted(parents)
        for end, distance in sorted(distances[start].items())
        if 0 < distance <= (len(parents) if depth is None else depth)
    ]
    for start, end in itertools.product(parents, repeat=2):
        path = manifest.shortest_path(start, end)
        assert (path and len(path) - 1) == distances[start].get(end)
        if path:
            assert (path[0], path[-1]) == (start, end)
            assert all(parent in parents[child] for parent, child in itertools.pairwise(path))


@given(any_graphs)
def test_levels_equal_the_reference_or_name_a_real_cycle(parents):
    manifest, levels = from_parents(parents), reference.levels(parents)
    if levels is not None:
        assert manifest.levels() == levels
        assert manifest.topological_order() == list(itertools.chain(*levels))
        return
    with pytest.raises(fm.CycleError) as caught:
        manifest.topological_order()
    ring = [*caught.value.cycle, caught.value.cycle[0]]
    assert all(parent in parents[child] for parent, child in itertools.pairwise(ring))
    assert " --> ".join(ring) in str(caught.value)


@given(graphs(acyclic=True), st.data())
def test_a_selection_keeps_paths_through_unselected_nodes(parents, data):
    selected = {key for key in parents if data.draw(st.booleans())}
    names = [key.removeprefix("model.") for key in selected]
    selection = from_parents(parents).select(names or "nothing")
    kept = reference.subgraph(parents, selected)
    edges = [(parent, child) for child in sorted(kept) for parent in sorted(kept[child])]
    assert selection.edges == edges
    assert [tuple(row.values()) for row in selection.tables.edges.to_pylist()] == edges
    assert selection.levels() == reference.levels(kept)


@pytest.mark.parametrize("seed", range(40))
def test_a_selections_edges_in_a_dense_graph_equal_the_reference(seed):
    """An odd seed allows cycles."""
    draw, ids = random.Random(seed), [f"model.p.m{number}" for number in range(80)]
    choices = [ids if seed % 2 else ids[:at] for at in range(len(ids))]
    parents = {
        key: set(draw.sample(some, min(len(some), draw.randrange(5))))
        for key, some in zip(ids, choices, strict=True)
    }
    selected = set(draw.sample(ids, 30))
    kept = reference.subgraph(parents, selected)
    assert from_parents(parents).select([key.removeprefix("model.") for key in selected]).edges == [
        (parent, child) for child in sorted(kept) for parent in sorted(kept[child] - {child})
    ]


def test_a_long_unselected_chain_passes_its_top_to_every_leaf():
    top, links = "model.p.top", [f"model.p.link{number}" for number in range(50_000)]
    leaves = {link.replace("link", "leaf"): {link} for link in links}
    chain = {b: {a} for a, b in itertools.pairwise([top, *links])}
    manifest = from_parents({top: set()} | chain | leaves)
    assert manifest.select("top leaf*").edges == [(top, leaf) for leaf in sorted(leaves)]


def test_a_cycle_elsewhere_does_not_stop_a_selection():
    a, b, c = (f"model.p.{name}" for name in "abc")
    manifest = from_parents({a: {b}, b: {a}, c: {a}})
    assert manifest.select("c").topological_order() == [c]
    with pytest.raises(fm.CycleError):
        manifest.select("+c").levels()


@pytest.mark.parametrize("name", ["manifest.json.gz", "partial_parse.msgpack.gz"])
def test_the_maps_equal_dbts(harbor, name):
    manifest, written = fm.load(HARBOR / "base" / name), harbor.to_dict()
    assert manifest.parent_map == written["parent_map"]
    assert manifest.child_map == written["child_map"]


def test_a_dangling_parent_is_only_in_the_parent_map():
    manifest = fm.load(document(node("model.p.a", ["model.p.gone", "model.p.gone"])))
    assert manifest.parent_map == {"model.p.a": ["model.p.gone"]}
    assert manifest.parents("model.p.a") == []
    assert manifest.topological_order() == ["model.p.a"]


def test_a_long_chain_overflows_no_stack():
    ids = [f"model.p.m{number}" for number in range(100_000)]
    manifest = from_parents({ids[0]: set()} | {b: {a} for a, b in itertools.pairwise(ids)})
    assert manifest.topological_order() == manifest.shortest_path(ids[0], ids[-1]) == ids
    assert len(manifest.ancestors(ids[-1])) == len(ids) - 1
    assert len(manifest.select("@m500")) == len(ids)
    assert manifest.select("m0 m99999").edges == [(ids[0], ids[-1])]
    assert len(manifest.select().to_tree()) < 150 * len(ids)
    with pytest.raises(fm.LimitError, match="max_rows"):
        manifest.reachable_pairs(max_rows=1_000_000)


def test_forty_diamonds_are_not_enumerated():
    parents = {"model.p.top0": set()}
    for n in range(40):
        sides = {f"model.p.left{n}", f"model.p.right{n}"}
        parents |= {side: {f"model.p.top{n}"} for side in sides} | {f"model.p.top{n + 1}": sides}
    pairs = from_parents(parents).reachable_pairs()
    assert max(pairs["distance"].to_pylist()) == 80
    assert pairs.num_rows == 121 * 120 // 2 - 40


def test_macro_users_are_found_through_other_macros():
    def calls(*names):
        return {"depends_on": {"macros": [f"macro.p.{name}" for name in names]}}

    macros = {"macro.p.low": calls("low"), "macro.p.mid": calls("low"), "macro.p.idle": calls()}
    nodes = node("model.p.a", **calls("mid", "gone")), node("model.p.b", ["model.p.a"])
    manifest = fm.load(document(*nodes, macros=macros))
    assert manifest.macro_users("macro.p.low") == ["macro.p.mid", "model.p.a"]
    assert manifest.macro_users("macro.p.gone") == ["model.p.a"]
    assert manifest.macro_users(manifest.macros["macro.p.idle"]) == []
    with pytest.raises(KeyError, match=r"did you mean 'macro\.p\.idle'"):
        manifest.macro_users("macro.p.idl")
