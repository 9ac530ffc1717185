"""What people write, and the totals derived from it."""
