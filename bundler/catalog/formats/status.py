"""recipes/<component>/status.yaml: what `status` reads of a component, and how it judges that."""

from typing import Literal, Required

from typing_extensions import TypedDict

from bundler.catalog.formats.placement import Rule
from bundler.core.findings import Severity


class StateFault(Rule, total=False):
    """Its conditions see the object, and its `conditions` by their types."""

    says: Required[str]
    """It may quote a field of either, as `{status.sync.status}`."""
    hint: Required[str]
    severity: Required[Severity]


class ApiKind(TypedDict, total=False):
    kind: Required[str]
    group: Required[str]
    plural: Required[str]
    versions: Required[list[str]]
    """The first one that the server has is read."""
    byNamespace: bool
    """It is read only in the namespaces that the bundle names."""
    compared: list[str]
    """The only fields of its `spec` that are held against the bundle's, or kept."""
    ours: str
    """A pattern for the names that only a bundle gives. One that it has no more is left over."""
    faults: list[StateFault]
    """The first that holds is raised."""


class LabellerSigns(TypedDict):
    """How to know the pods that write the label which the operator waits for."""

    step: str
    container: str
    image: str


class ReadinessStep(TypedDict, total=False):
    name: Required[str]
    deployLabel: Required[str]
    offers: bool
    """Once it is ready, the node should have the pool's resources."""
    waitsFor: dict[str, str]
    """Its containers that only wait for a later step, with the name of that step."""


class NodeCause(Rule, total=False):
    """Its conditions see the node's `labels`, the `node`, the failing `step` and its `pod`."""

    says: Required[str]
    hint: Required[str]
    severity: Severity
    """An error is a failure that will not pass by itself. The default is a warning."""
    passing: bool
    """It explains a missing operand, which is then not reported as such."""


class NodeRules(TypedDict):
    """The way of a GPU node to being ready for work."""

    labeller: LabellerSigns
    steps: list[ReadinessStep]
    resources: str
    """A pattern for the resources that its nodes offer."""
    countLabel: str
    """The label that counts a node's whole GPUs."""
    causes: list[NodeCause]
    """The first that holds is the node's."""


class StatusRules(TypedDict, total=False):
    apiVersion: Required[Literal["bundler/v1"]]
    kind: Required[Literal["Status"]]
    reads: list[ApiKind]
    nodes: NodeRules
