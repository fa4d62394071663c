"""What Flux would deploy."""
