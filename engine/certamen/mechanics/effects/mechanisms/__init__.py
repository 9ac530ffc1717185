"""Each file is a family of mechanisms: its keys, and all that they do, in any game."""
