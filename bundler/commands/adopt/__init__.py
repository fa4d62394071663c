"""`bundler adopt`: a cluster file that builds the releases that a team already runs."""
