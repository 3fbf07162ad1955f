"""Relations beside the corpus, dbt's own classes, and a real Postgres."""

import random

import pytest

import fastmanifest as fm
from conformance import oracle
from conformance.dbt_relations import CLASSES, attempt
from support import AWKWARD_NAMES, SHARED

EDITED_UPSTREAM = ("dbt-score", "metaphor-cloud-16")
FOLDERS = [
    path for path in sorted(SHARED.glob("corpus/public/*/")) if path.name not in EDITED_UPSTREAM
]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.name)
def test_a_relation_built_from_parts_equals_relation_name(folder):
    manifest = fm.load(folder)
    for node in manifest.nodes.values():
        if getattr(node, "relation_name", None):
            assert str(node.relation) == node.relation_name
            if isinstance(node, fm.Model):
                assert manifest.find_relation(node.relation_name) == node
    assert len(manifest.select("*").plan(manifest)) <= len(manifest.nodes)


def random_case(chance):
    def settings():
        return [chance.choice([None, True, False]) for _ in range(3)]

    harmless = ["a", "Orders", "é金", "a$b", "a-b", "select", '"Two words"', "x" * 70, None]
    adapter, quote = chance.choice([*CLASSES]), settings()
    # Where a part that could break out is left bare, the difference from dbt is deliberate.
    pools = [
        [*harmless, "a b", 'a"b', "a`b", "a\\b", ""]
        if q
        else harmless[: 6 if adapter == "bigquery" else 9]
        for q in quote
    ]
    parts = [chance.choice(pool) for pool in pools]
    options = {"type": chance.choice([None, "table", "view"]), "dbt_created": chance.random() < 0.3}
    if (parts[2] or "").isidentifier():
        options["limit"] = chance.choice([None, 0, 5])
    search = [chance.choice([None, part, part, part and part.upper(), "other"]) for part in parts]
    return adapter, parts, options, quote, settings(), search


def test_relations_equal_those_of_dbts_adapters():
    def answer(adapter, parts, options, quote, include, search):
        relation = (
            fm.Relation.create(*parts, adapter=adapter, **options).quote(*quote).include(*include)
        )
        moved = relation.incorporate(path={"schema": "moved", "database": None})
        texts = [str(relation), relation.without_identifier().render(), moved.render()]
        return [*texts, attempt(lambda: relation.matches(*search))]

    chance = random.Random(1)
    cases = [random_case(chance) for _ in range(3000)]
    for case, expected in zip(cases, oracle.script("dbt_relations.py", given=cases), strict=True):
        assert attempt(lambda case=case: answer(*case)) == expected, case


@pytest.mark.parametrize("is_quoted", [True, False])
def test_awkward_names_stay_names_in_postgres(postgres, is_quoted):
    schema = f"names {is_quoted}"
    base = fm.Relation.create("postgres", schema, adapter="postgres").quote(*[is_quoted] * 3)
    tables = [base.replace_path(identifier=name) for name in AWKWARD_NAMES]
    creations = [f"create table {table} as select 1 as n" for table in tables]
    total = f"select sum(n) from ({' union all '.join(f'select n from {t}' for t in tables)}) as t"
    opening = f"create schema {base.include(database=False)}"
    assert oracle.sql(postgres, opening, *creations, total) == [[len(tables)]]
    found = oracle.sql(postgres, f"select tablename from pg_tables where schemaname = '{schema}'")
    assert sorted(name for [name] in found) == sorted(AWKWARD_NAMES)
