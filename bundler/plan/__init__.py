"""From a cluster to its plan: recipe, values, intents and pools. Runs no helm, writes nothing."""
