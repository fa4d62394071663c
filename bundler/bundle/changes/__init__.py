"""What differs between two bundles, for `diff`, `golden` and `upgrade`."""
