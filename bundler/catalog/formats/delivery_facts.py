"""The part of a contract that says what a deployer must know of a chart."""

from typing_extensions import TypedDict


class DeliveryFacts(TypedDict, total=False):
    """Each holds with the stock values, or with a feature on that the registry names.

    A kind is spelt as kubectl takes it: `ConfigMap`, `ClusterPolicy.nvidia.com`.
    """

    kinds: list[str]
    """The kinds that it renders."""
    statusKinds: list[str]
    """The custom kinds among them whose objects may report that they are not ready."""
    clusterKinds: list[str]
    """The cluster-scoped kinds that its CRDs define."""
    hooks: dict[str, list[str]]
    """By event, the hooks and the objects that they hold as text to apply.

    An event with none is named by the chart's text, so other values may bring a hook for it.
    """
    hookOnlyValues: list[str]
    """The values that hold a text by default, and take it to hooks and to nothing else."""
    digestFault: str
    """What breaks when the chart's version gains a `+digest`."""
    repeatedKeys: list[str]
    """As `Kind/name field`, with the stock values."""
