"""dbt's command-line selection, with sets and `fnmatch`, for the commonest methods."""

import re
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from reference import graph

TERM = re.compile(r"(@)?(?:(\d*)(\+))?(?:([\w.]+):)?(.*?)(?:(\+)(\d*))?")


def fqn_matches(fqn, value, is_versioned):
    name = fqn[-2] if is_versioned else fqn[-1]
    wanted, parts = value.split("."), ".".join(fqn).split(".")
    if value == name or (is_versioned and "_".join(wanted[-2:]) == "_".join(fqn[-2:])):
        return True
    if len(wanted) > len(parts):
        return False
    wild = [at for at, part in enumerate(wanted) if set(part) & set("*?[]")]
    literal = wild[0] if wild else len(wanted)
    if wanted[:literal] != parts[:literal]:
        return False
    if not wild or fnmatchcase(".".join(parts[literal:]), ".".join(wanted[literal:])):
        return True
    return len(wanted) == 1 and fnmatchcase(name, value)


def matches(node, method, value):
    file = PurePosixPath(node["original_file_path"])
    if method == "fqn":
        is_versioned = node.get("version") is not None
        forms = [] if node["resource_type"] == "source" else [node["fqn"], node["fqn"][1:]]
        return any(fqn_matches(fqn, value, is_versioned) for fqn in forms)
    if method == "resource_type":
        return node["resource_type"] == value
    texts = {
        "tag": node["config"].get("tags", []),
        "package": [node["package_name"]],
        "file": [file.name, file.stem],
    }
    return any(fnmatchcase(text, value) for text in texts[method])


class Selector:
    def __init__(self, nodes, mode):
        self.all, self.mode = nodes, mode
        self.nodes = {key: node for key, node in nodes.items() if node["config"]["enabled"]}
        self.parents = {key: self.declared(key) & self.nodes.keys() for key in self.nodes}
        self.children = graph.invert(self.parents)

    def declared(self, key):
        return set(self.all[key]["depends_on"]["nodes"])

    def of_type(self, *types):
        return {key for key, node in self.all.items() if node["resource_type"] in types}

    def with_ancestors(self, keys):
        return keys | graph.reach(self.parents, keys)

    def term(self, text):
        at, up_depth, up, method, value, down, down_depth = TERM.fullmatch(text).groups()
        named = {key for key, node in self.nodes.items() if matches(node, method or "fqn", value)}
        found = set(named)
        if at:
            found = self.with_ancestors(named | graph.reach(self.children, named))
        if up:
            found |= graph.reach(self.parents, named, int(up_depth) if up_depth else None)
        if down:
            found |= graph.reach(self.children, named, int(down_depth) if down_depth else None)
        tests = graph.reach(self.children, found, 1) & self.of_type("test", "unit_test")
        if self.mode in ("eager", "empty"):
            return (found | tests,) * 2 if self.mode == "eager" else (found, found)
        present = found
        if self.mode == "buildable":
            present = self.with_ancestors(found) | self.of_type("source")
        return found | {test for test in tests if self.declared(test) <= present}, found | tests

    def combine(self, operation, results):
        direct, possible = (operation(*sets) for sets in zip(*results, strict=True))
        present = self.with_ancestors(direct) if self.mode == "buildable" else direct
        held_back = possible & self.of_type("test")
        return direct | {test for test in held_back if self.declared(test) <= present}, possible

    def union(self, words):
        terms = [list(map(self.term, word.split(","))) for word in words]
        parts = [self.combine(set.intersection, results) for results in terms]
        return self.combine(set.union, parts)[0] if parts else set()


def select(nodes, included, excluded, mode):
    selector = Selector(nodes, mode)
    return sorted(selector.union(included) - selector.union(excluded))
