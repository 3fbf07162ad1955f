macros:
  - name: first
