orchard: {target: dev, outputs: {dev: {type: duckdb, path: orchard.duckdb}}}
