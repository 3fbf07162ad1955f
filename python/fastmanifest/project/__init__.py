"""A dbt project on disk, and what an artifact says about it."""
