"""A running cluster as a source: read through its API server, or from a file."""
