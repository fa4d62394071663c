"""Getting a chart, and the one place that runs helm."""
