"""GPU pools: their sharing, MIG layouts and drivers, and what of those cannot work."""
