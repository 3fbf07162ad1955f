knots:
  target: dev
  outputs:
    dev: {type: duckdb, path: knots.duckdb}
