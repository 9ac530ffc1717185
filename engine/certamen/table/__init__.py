"""A game master's own hand in a fight: playing it at the table, and forking a log."""
