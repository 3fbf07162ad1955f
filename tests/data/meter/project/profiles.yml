meter: {target: dev, outputs: {dev: {type: duckdb, path: meter.duckdb}}}
