"""The shapes of our files, and the checks of a file against its shape.

They are TypedDicts so that `build` reads the stock files, which CI validates, with no pydantic.
"""
