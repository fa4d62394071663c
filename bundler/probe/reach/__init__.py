"""Whether a selector, a toleration or a pull secret reaches all the pods that need it."""
