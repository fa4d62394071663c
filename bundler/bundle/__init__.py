"""A plan as files: making them, writing them, reading them back and comparing them."""
