"""Why a project is big or slow."""
