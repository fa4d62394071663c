"""Made-up values, for a trial that needs any value at all."""

from typing import Final

WORD: Final = "probe"
"""A text that no chart expects, and that fits nearly any field."""
