"""What `check` and tests can tell of a scenario without playing it."""
