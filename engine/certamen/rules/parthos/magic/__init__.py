"""Working, and what spells do."""
