"""The GPU nodes of a running cluster: their operands, their readiness, and what they offer."""
