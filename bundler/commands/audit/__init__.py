"""`bundler audit`: a verdict for every value of every release in a repository."""
