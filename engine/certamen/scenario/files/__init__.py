"""YAML, JSON and TOML, read into plain data that remembers its lines."""
