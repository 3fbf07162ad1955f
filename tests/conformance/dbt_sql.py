"""Runs under dbt's Python, for its drivers. Sends each statement on stdin to a DuckDB file or to a
port of Postgres on loopback, and prints the rows of the last."""

import json
import sys

import duckdb
import psycopg2

if __name__ == "__main__":
    place = sys.argv[1]
    if place.isdigit():
        connection = psycopg2.connect(host="127.0.0.1", port=place, user="postgres")
        connection.autocommit = True
    else:
        connection = duckdb.connect(place)
    cursor = connection.cursor()
    for statement in json.load(sys.stdin):
        cursor.execute(statement)
    json.dump(cursor.fetchall() if cursor.description else [], sys.stdout)
