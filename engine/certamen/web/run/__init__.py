"""Running a fight at the table: every step is in its log."""
