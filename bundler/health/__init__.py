"""Holding a running cluster against its bundle. Nothing here reads a server or a file of it."""
