"""What plays history again: the audit, and `diff`."""
