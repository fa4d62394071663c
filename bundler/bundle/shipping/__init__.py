"""Taking a bundle elsewhere: to a registry, or to a site with no network."""
