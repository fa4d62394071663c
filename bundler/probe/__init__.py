"""Experiments on real charts: all that needs helm to be proven."""
