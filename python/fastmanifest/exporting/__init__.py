"""Parquet export: which manifests to write, in what order, and the files that they become."""
