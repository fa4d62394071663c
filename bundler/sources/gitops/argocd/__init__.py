"""What Argo CD would deploy."""
