"""dbt's `state:modified` for models and tests, and its checksums."""

import hashlib

RELATION = ("database", "schema", "alias")
TEST_KEYS = ("severity", "where", "limit")


def checksum(text, kind, version):
    if version == "1.12" and kind == "seed":
        text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    elif version == "1.12":
        text = " ".join(text.split())
    elif version != "1.4":
        text = text.strip()
    return hashlib.sha256(text.encode()).hexdigest()


def reaches(node, macros, targets):
    seen, pending = set(), list(node["depends_on"]["macros"])
    while pending:
        if (key := pending.pop()) not in seen:
            seen.add(key)
            pending += macros[key]["depends_on"]["macros"] if key in macros else []
    return bool(seen & targets)


def aspects(old, new):
    """The sub-selectors that see a difference, and `fqn`."""
    is_test = new["resource_type"] == "test"
    persisted = new["config"].get("persist_docs", {})

    def view(node):
        config = node["unrendered_config"]
        compared = TEST_KEYS if is_test else config.keys() - {*RELATION, "tags", "group"}
        columns = {name: column["description"] for name, column in node["columns"].items()}
        return {
            "body": node["raw_code"],
            "configs": {key: config[key] for key in compared if key in config},
            "relation": [config.get(key) for key in RELATION],
            "persisted_descriptions": [
                persisted.get("relation") and node["description"],
                persisted.get("columns") and columns,
            ],
            "fqn": node["fqn"],
        }

    before, after = view(old), view(new)
    return {name for name in before if before[name] != after[name]}


def select(new, old, question):
    sql = [{key: m["macro_sql"] for key, m in side["macros"].items()} for side in (old, new)]
    changed = {key for key in sql[0] | sql[1] if sql[0].get(key) != sql[1].get(key)}

    def is_selected(key, node):
        if question in ("modified", "modified.macros") and reaches(node, new["macros"], changed):
            return True
        if key not in old["nodes"] or question == "modified.macros":
            return question != "modified.macros"
        differing = aspects(old["nodes"][key], node)
        if question != "modified":
            return question.removeprefix("modified.") in differing
        return bool(differing & {"configs", "fqn"} if "test_metadata" in node else differing)

    return sorted(key for key, node in new["nodes"].items() if is_selected(key, node))
