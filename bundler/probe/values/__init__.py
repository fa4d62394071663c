"""Trying a user's values on a chart."""
