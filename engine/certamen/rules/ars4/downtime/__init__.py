"""Between fights."""
