"""Scenario files: reading, templates, tactics and triggers, up to a fight ready to play."""
