selectors:
  - {name: zero_number, definition: {method: fqn, value: trees, children: true, children_depth: 0}}
  - {name: zero_text, definition: {method: fqn, value: trees, children: true, children_depth: "0"}}
  - {name: depth_only, definition: {method: fqn, value: plums, parents_depth: 1}}
  - {name: two_words, definition: "apples plums"}
  - {name: empty_tag, definition: "tag:"}
  - {name: number, definition: {config.meta.level: 2.0}}
  - {name: truth, definition: {method: config.meta.flags, value: true}}
  - {name: nothing, definition: {method: config.unique_key, value: null}}
  - {name: number_tag, definition: {tag: 2024}}
  - {name: loop_a, definition: {union: ["selector:loop_b", apples]}}
  - {name: loop_b, definition: "selector:loop_a"}
  - {name: both_ends, definition: {method: fqn, value: apples, childrens_parents: true, parents: true}}
  - {name: siblings, definition: {union: [plums, crates]}}
  - {name: only_exclude, definition: {union: [{exclude: [apples]}]}}
  - name: hidden_exclude
    definition: {union: ["tag:Ünï", {method: tag, value: bees, exclude: [plums]}]}
  - name: raw_exclude
    definition:
      method: package
      value: "*"
      exclude: ["+plums", {tag: bees}, {method: fqn, value: crates, exclude: [crates.v1]}]
  - name: narrowed
    definition: {intersection: ["selector:raw*+", {union: ["source:*+1", "version:old+"]}, {exclude: ["test_type:unit"]}]}
