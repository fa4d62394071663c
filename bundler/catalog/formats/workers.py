"""What is declared and proven of a chart's labelling DaemonSet, so that each pool gets a copy."""

from typing import Any, Literal, Required

from typing_extensions import TypedDict


class WorkerRules(TypedDict, total=False):
    """In the registry. Paths are spelt as for `--set`, within the chart that has the worker."""

    subchart: str
    """The subchart that has the worker, if the component's own chart does not."""
    extraObjects: str
    """A list in the component's own values, whose entries pass through `tpl`."""
    file: Required[str]
    command: Required[str]
    podLabel: Required[str]
    """The label that tells the worker's pods from the chart's others."""
    affinity: Required[str]
    arguments: Required[str]
    customRules: Required[str]
    resync: Required[list[str]]
    """The values that say how often labels are written again. The first is the one we set."""


class FollowedValue(TypedDict, total=False):
    """How one value changes one field of the worker."""

    value: Required[str]
    field: Required[str]
    how: Required[Literal["set", "add", "replace", "digest"]]
    text: str
    """With `replace`, the part of the field that the value takes the place of."""


class WorkerProof(TypedDict, total=False):
    """In a contract: one of two ways to copy the worker, as `registry lock` found it to work."""

    copiedBy: Required[Literal["template", "manifest"]]
    daemonSet: dict[str, Any]
    """The worker with the chart's defaults, under the component's own release name."""
    renamed: dict[str, str]
    """Its fields that hold the release's name, under any other name. `{release}` marks it."""
    follows: list[FollowedValue]
    ignores: list[str]
    """Values that do not change the worker."""
    defaults: dict[str, Any]
    """Those of the values that do change it, followed or not. To repeat one changes nothing."""
