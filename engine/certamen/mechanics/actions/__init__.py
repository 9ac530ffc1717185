"""What can be chosen, in any game."""
