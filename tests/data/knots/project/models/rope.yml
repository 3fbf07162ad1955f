models:
  - name: rope
    versions: [{v: 1}, {v: 2}]
unit_tests:
  - name: has_rows
    model: rope
    given: []
    expect: {format: csv, fixture: rows}
