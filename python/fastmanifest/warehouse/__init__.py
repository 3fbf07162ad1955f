"""Names in a warehouse, what exists there, and what a run would do to it."""
