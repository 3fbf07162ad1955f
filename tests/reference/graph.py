"""Graph questions, answered on a dict from each node to the set of its parents."""


def invert(parents):
    return {node: {child for child in parents if node in parents[child]} for node in parents}


def distances(edges, start):
    found, layer = {}, set(edges[start])
    for distance in range(1, len(edges) + 1):
        found |= dict.fromkeys(layer, distance)
        layer = {other for node in layer for other in edges[node]} - found.keys()
    return found


def reach(edges, nodes, depth=None):
    return {
        other
        for node in nodes
        for other, distance in distances(edges, node).items()
        if depth is None or distance <= depth
    }


def subgraph(parents, selected):
    """Removes the other nodes one by one, joining their parents to their children."""
    parents = dict(parents)
    for node in parents.keys() - selected:
        inherited = parents.pop(node) - {node}
        for child, own in parents.items():
            parents[child] = own - {node} | inherited if node in own else own
    return parents


def levels(parents):
    """None if there is a cycle."""
    done, result = set(), []
    while ready := sorted(node for node in parents.keys() - done if parents[node] <= done):
        done.update(ready)
        result.append(ready)
    return result if done == parents.keys() else None


def with_test_edges(parents):
    """What `dbt build` runs on: each model also waits for the tests that are wholly upstream."""
    tests = [node for node in parents if node.startswith("test.") and parents[node]]
    return {
        node: own
        | {
            test
            for test in tests
            if node.startswith("model.") and parents[test] <= reach(parents, {node})
        }
        for node, own in parents.items()
    }
