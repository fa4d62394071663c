"""What kustomize would build."""
