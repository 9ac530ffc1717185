"""Telling a fight: narration and tables."""
