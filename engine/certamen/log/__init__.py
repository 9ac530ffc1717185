"""Logs: their format, and writing, replaying, auditing and explaining them."""
