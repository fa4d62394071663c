"""From the evidence about a value to its verdict and hint."""
