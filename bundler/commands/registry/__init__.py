"""`bundler registry`: proving components and keeping the proofs."""
