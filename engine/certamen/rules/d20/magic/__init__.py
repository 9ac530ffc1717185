"""Casting, and what spells do."""
