models:
  - name: sites
    semantic_model: {enabled: true}
    agg_time_dimension: opened_at
    columns:
      - {name: id, entity: {type: primary, name: site}}
      - {name: opened_at, granularity: day, dimension: {type: time}}
    metrics:
      - {name: site_count, label: Sites, type: simple, agg: count, expr: id}
