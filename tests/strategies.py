"""Hypothesis strategies for manifests that are well formed but as odd as they can be."""

import json

from hypothesis import strategies as st

from reference.tables import NODE_SECTIONS, NODE_TEXTS
from support import LABEL

# Characters that mean something to the splitter, or that need an escape.
TRICKY = '\\\\\\""{}[],: \n\t\x00\x1f\x7f/ué金😀\u2028'


def texts(*, surrogates):
    pieces = st.text(TRICKY + ("\ud800\udc00\udbff" if surrogates else ""), max_size=6)
    # The padding moves the odd characters across the borders of 64-byte blocks.
    padded = st.builds(lambda n, tail: "x" * n + tail, st.integers(0, 130), pieces)
    return pieces | padded | st.text(max_size=5)


def free_values(text, scalars, keys):
    leaves = st.none() | st.booleans() | st.floats() | text | scalars
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
        max_leaves=5,
    )


def some_of(fields):
    """An object with a few of the fields, in any order."""
    entries = [st.tuples(st.just(key), value) for key, value in fields.items()]
    return st.lists(st.one_of(entries), max_size=min(10, 2 * len(fields))).map(dict)


def manifests(text, scalars, keys):
    free = free_values(text, scalars, keys)

    def usually(strategy):
        return st.integers(0, 5).flatmap(lambda n: strategy if n < 5 else free)

    def record(fields):
        return usually(some_of({key: usually(value) for key, value in fields.items()}))

    names = st.sampled_from(["a", "b", "model.p.a"]) | st.text(TRICKY, min_size=1, max_size=4)
    lists = st.lists(names, max_size=4)
    objects = st.dictionaries(keys, free, max_size=3)
    column = {"name": text, "data_type": text, "description": text, "tags": lists}
    column |= {"constraints": st.lists(objects, max_size=2), "meta": objects}
    code = ["raw_code", "raw_sql", "compiled_code", "compiled_sql", "macro_sql", "unique_id"]
    node = record(
        dict.fromkeys([*NODE_TEXTS, *code, "attached_node", "column_name", "unknown"], text)
        | {
            "resource_type": st.sampled_from(["model", "test", "unheard_of"]),
            "fqn": lists,
            "tags": lists,
            "version": st.integers(0, 3) | st.floats() | text,
            "checksum": record({"name": text, "checksum": text}) | text,
            "config": record(
                {"enabled": st.booleans(), "materialized": text, "severity": text, "meta": objects}
            ),
            "meta": objects,
            "depends_on": record({"nodes": lists, "macros": lists}),
            "columns": st.dictionaries(names, record(column), max_size=3),
            "test_metadata": record({"name": text, "namespace": text, "kwargs": objects}),
        }
    )
    by_entry = st.dictionaries(names, st.dictionaries(names, lists, max_size=2), max_size=2)
    file = {"env_vars": lists | by_entry, "nodes": lists, "project_name": text}
    file["path"] = record({"relative_path": text, "modification_time": st.floats()})
    records = st.dictionaries(names, node, max_size=3)
    disabled = st.lists(node, max_size=2)
    sections = dict.fromkeys([*NODE_SECTIONS[1:], "macros"], usually(records)) | {
        "disabled": disabled | st.dictionaries(names, disabled, max_size=2) | st.none(),
        "files": st.dictionaries(names, record(file), max_size=2),
        "from_the_future": free,
    }
    required = {"nodes": records, "metadata": st.just({"dbt_schema_version": LABEL})}
    whole = st.builds(dict.__or__, some_of(sections), st.fixed_dictionaries(required))
    return whole.flatmap(lambda document: st.permutations(list(document.items()))).map(dict)


_json_text = texts(surrogates=True)
_unicode = texts(surrogates=False)
_wide = st.integers(-(2**63), 2**64 - 1)
_edges = st.sampled_from([2**63, 2**64 - 1, 2**64, -(2**63), -(2**63) - 1, 10**400])
_dates = st.dates() | st.datetimes()

json_manifests = manifests(_json_text, st.integers() | _edges, _unicode)
portable_manifests = manifests(_unicode, _wide, _unicode)
msgpack_manifests = manifests(
    _unicode,
    _wide | st.binary(max_size=3),
    _unicode | st.none() | st.integers(2, 9) | st.sampled_from([1.5, 1e22, True]) | _dates,
)


@st.composite
def json_layouts(draw, documents):
    document = draw(documents)
    layout = draw(st.sampled_from([{}, {"indent": 2}, {"indent": "\t"}, {"separators": ",:"}]))
    text = json.dumps(document, ensure_ascii=draw(st.booleans()), **layout)
    # Lone surrogates can only be written as escapes.
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"]))).encode(
        errors="backslashreplace"
    )


@st.composite
def graphs(draw, *, acyclic):
    """A dict from each node to its parents. The ids are in no particular order."""
    names = draw(st.lists(st.text("abé_", min_size=1, max_size=3), unique=True, max_size=12))
    ids = [f"model.p.{name}" for name in names]
    choices = [ids[:at] if acyclic else ids for at in range(len(ids))]
    parents = [draw(st.sets(st.sampled_from(c), max_size=3)) if c else set() for c in choices]
    return dict(draw(st.permutations(list(zip(ids, parents, strict=True)))))
