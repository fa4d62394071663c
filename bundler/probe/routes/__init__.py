"""Finding and proving a chart's routes, which makes its contract."""
