models:
  - name: readings
    semantic_model: {name: usage}
    agg_time_dimension: read_at
    columns:
      - {name: id, entity: {type: primary, name: reading}}
      - {name: read_at, granularity: day, dimension: {type: time}}
      - name: site_id
        data_tests:
          - relationships: {arguments: {to: "ref('sites')", field: id}}
    metrics:
      - {name: used, label: Used, type: simple, agg: sum, expr: amount}
  - name: days
    time_spine: {standard_granularity_column: day}
    columns:
      - {name: day, granularity: day}
metrics:
  - {name: doubled, label: Doubled, type: derived, expr: used * 2, input_metrics: [{name: used}]}
saved_queries:
  - {name: daily, query_params: {metrics: [used]}}
