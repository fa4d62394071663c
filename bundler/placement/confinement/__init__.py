"""Keeping an operator's operands on the GPU pools: the ways, and the choice between them."""
