groups: [{name: pickers, owner: {name: Pickers}}]
sources:
  - name: farm
    config: {tags: [field], meta: {level: "2"}}
    tables:
      - name: trees
        columns:
          - name: id
            data_tests: [unique, {relationships: {arguments: {to: "ref('varieties')", field: id}}}]
      - name: soil.tests
models:
  - name: trees
    config: {access: public}
    columns:
      - name: id
        data_tests:
          - {not_null: {config: {severity: warn, tags: [soft]}}}
          - {relationships: {arguments: {to: "source('farm','soil.tests')", field: id}}}
  - name: apples
    columns:
      - name: id
        data_tests: [{relationships: {arguments: {to: "ref('trees')", field: id}}}]
  - name: crates
    latest_version: 2
    columns: [{name: id, data_tests: [unique]}]
    versions: [{v: 0}, {v: 1}, {v: 2}, {v: 10}]
unit_tests:
  - name: crates_hold_apples
    model: crates
    given: [{input: "ref('apples')", rows: [{id: 1}]}]
    expect: {rows: [{id: 1}]}
  - name: unique
    model: apples
    config: {tags: soft}
    given: []
    expect: {rows: []}
exposures:
  - {name: stall, type: application, owner: {name: Stall}, config: {tags: [soft]}, depends_on: ["ref('crates_extra')", "source('farm','trees')"]}
