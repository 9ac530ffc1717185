"""Taking a logged fight up again: to play on, to fork it, or to keep its survivors."""
