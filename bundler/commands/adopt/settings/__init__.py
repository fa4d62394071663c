"""Carrying each deployer's own settings of a release over into a cluster file."""
