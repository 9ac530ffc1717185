"""Weapons, movement and the body."""
