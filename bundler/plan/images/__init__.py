"""Images: where objects name them, which Secrets pull them, and moving them to a registry."""
