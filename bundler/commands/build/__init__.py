"""`bundler build`, for one cluster or a fleet."""
