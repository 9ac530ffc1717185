"""Turns the characters that people already have into library entries."""
