"""Casting, and what spells and powers do."""
