"""`bundler plan`, for a cluster or one chart."""
