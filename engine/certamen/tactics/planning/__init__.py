"""The built-in play: one planner for every game, which only prices outcomes."""
