models:
  - name: probed
    data_tests: [probe]
