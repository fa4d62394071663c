"""The format of the rules by which an operator completes or skips an image."""

from typing import Literal, Required

from typing_extensions import TypedDict

from bundler.catalog.formats.placement import Path, Rule


class ImageRule(Rule, total=False):
    """What an operator does with the image of one section of its custom resource."""

    kinds: Required[list[str]]
    at: Required[list[Path]]
    unused: bool
    """It pulls nothing that is named there, or below."""
    suffix: str
    """It adds this to the tag. `{os}` and other words in braces stand for facts of a node."""


class ImageRules(TypedDict):
    """recipes/<component>/images.yaml. Conditions look into the object; the first rule holds."""

    apiVersion: Literal["bundler/v1"]
    kind: Literal["Images"]
    rules: list[ImageRule]
