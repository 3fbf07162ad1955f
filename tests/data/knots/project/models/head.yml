models:
  - name: head
    config: {group: crew}
