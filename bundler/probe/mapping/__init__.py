"""Making a chart's value map."""
