"""The built-in choices."""
