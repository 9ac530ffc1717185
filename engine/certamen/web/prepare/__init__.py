"""Preparing a fight: every change is an edit of the scenario's file."""
