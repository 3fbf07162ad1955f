semantic_models:
  - name: days
    model: ref('spine')
    config: {group: crew}
    entities: [{name: day, type: primary}]
