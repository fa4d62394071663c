"""The value map: what one chart version does with each value path, as stored evidence."""
