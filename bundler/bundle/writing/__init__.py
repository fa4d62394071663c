"""Writing a build into its folder: all of it, or nothing."""
