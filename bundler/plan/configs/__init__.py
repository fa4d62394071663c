"""Looking inside the configuration that a chart carries as text."""
