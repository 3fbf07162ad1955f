snapshots:
  - name: log
    relation: ref('spine')
    description: Each day.
    config: {strategy: check, unique_key: day, check_cols: all, group: crew}
    columns:
      - name: day
        data_tests:
          - relationships:
              arguments: {to: ref('keys'), field: id}
