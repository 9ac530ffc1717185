"""Sentences and sums for events."""
