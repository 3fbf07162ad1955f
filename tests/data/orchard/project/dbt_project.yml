name: orchard
profile: orchard
model-paths: [models, "more models/deep"]
test-paths: [checks]
packages-install-path: vendor
on-run-end: ["select count(*) from {{ ref('trees') }}"]
models:
  orchard:
    +meta: {values: hidden, level: 2, flags: [1, "on", false], nest: {keys: k, deep: {x: "1"}}}
    harvest:
      +tags: ["late [fall]", "a.b", "Ünï"]
      +schema: picked
  hive:
    +tags: bees
