packages:
  - local: vendor/hive
