"""Runs under dbt's Python. Answers the cases on stdin with the adapters' own Relation classes."""

import importlib
import json
import sys

CLASSES = {"postgres": "Postgres", "redshift": "Redshift", "snowflake": "Snowflake"}
CLASSES |= {"bigquery": "BigQuery", "duckdb": "DuckDB"}


def attempt(call):
    try:
        return call()
    except Exception as error:
        return type(error).__name__ if "Approximate" in type(error).__name__ else "error"


def answer(adapter, parts, options, quote, include, search):
    module = importlib.import_module(f"dbt.adapters.{adapter}.relation")
    relation = getattr(module, f"{CLASSES[adapter]}Relation").create(*parts, **options)
    relation = relation.quote(*quote).include(*include)
    moved = relation.incorporate(path={"schema": "moved", "database": None})
    texts = [str(relation), relation.without_identifier().render(), moved.render()]
    return [*texts, attempt(lambda: relation.matches(*search))]


if __name__ == "__main__":
    json.dump(
        [attempt(lambda case=case: answer(*case)) for case in json.load(sys.stdin)], sys.stdout
    )
