"""Finding, by probing, the routes that no registry lists: images, Secrets, proxy, claims."""
