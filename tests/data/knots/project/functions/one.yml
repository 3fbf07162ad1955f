functions:
  - name: one
    returns: {data_type: int}
