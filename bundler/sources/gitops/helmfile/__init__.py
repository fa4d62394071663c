"""What helmfile would deploy."""
