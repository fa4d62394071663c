"""A module for each program that can install a bundle."""
