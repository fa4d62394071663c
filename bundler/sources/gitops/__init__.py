"""Finding the releases of a GitOps repository, with the values that their deployer gives them."""
