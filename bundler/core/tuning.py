"""Numbers that trade time for thoroughness, each with its reason. Limits are in limits.py."""

MOST_WORKERS = 8
"""Helm runs side by side. Each holds a whole chart in memory, and more gain little."""

SHORTEST_SECRET = 4
"""A shorter text is found everywhere by chance, so it is not looked for in messages."""
