snapshots:
  - name: trees_past
    relation: ref('trees')
    config: {unique_key: id, strategy: check, check_cols: all, tags: [slow]}
