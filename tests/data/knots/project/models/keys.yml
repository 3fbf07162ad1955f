models:
  - name: keys
