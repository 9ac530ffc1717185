"""Moving, and picking targets, in any game."""
