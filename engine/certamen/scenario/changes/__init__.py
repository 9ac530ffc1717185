"""`--set`, and all that follows from a changed value."""
