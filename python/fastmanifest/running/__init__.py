"""Working through a selection in dbt's order."""
