"""A contract: the facts about routes and workloads that were proven on one chart version."""

from typing import Any, Literal, NamedTuple, Required

from typing_extensions import TypedDict

from bundler.catalog.formats.delivery_facts import DeliveryFacts
from bundler.catalog.formats.registry import Conditions, Intent, Role, Route
from bundler.catalog.formats.stamp import Stamp, stamped
from bundler.catalog.formats.workers import WorkerProof
from bundler.catalog.intents.kind import ValueForm
from bundler.catalog.intents.table import INTENTS
from bundler.core.findings import Sink
from bundler.core.yaml_write import dump_rows

RouteStatus = Literal["proven", "inactive", "manual", "unroutable", "dead", "unverified"]

_HEADER = "# Written by `bundler registry lock`. Do not edit.\n"


class ChartFacts(TypedDict, total=False):
    name: Required[str]
    version: Required[str]
    digest: Required[str]
    origin: Required[str]
    kubeVersion: str


class ProvenWorkload(TypedDict, total=False):
    object: Required[str]
    role: Required[Role]
    hooks: list[str]
    when: Conditions
    tolerations: list[dict[str, Any]]
    outside: bool


class ProvenRoute(TypedDict, total=False):
    intent: Required[Intent]
    path: Required[str]
    form: str
    manifest: str
    status: Required[RouteStatus]
    reason: str
    when: Conditions
    found: bool
    """Whether the search found it, where no registry lists it."""
    defaults: list[Any]
    tails: list[str]
    """What follows the value in each image's name. `{path=default}` stands for another value."""
    sinks: list[str]


class Need(NamedTuple):
    """Something that an intent must reach: an object, or a part of one."""

    object: str
    part: str = ""
    on_demand: bool = False
    """Whether its pods are made only for objects that a user may create later."""

    def __str__(self) -> str:
        return f"{self.object} ({self.part})" if self.part else self.object


class Gap(TypedDict, total=False):
    """An image, a pull or a claim that no value was found to reach."""

    intent: Required[Intent]
    object: Required[str]
    part: str
    onDemand: bool
    when: Conditions


class ClusterObjects(TypedDict, total=False):
    """Cluster-scoped objects that one set of values brings. `crds` are those of `crds/`."""

    when: Conditions
    crds: list[str]
    others: list[str]


class Contract(TypedDict, total=False):
    apiVersion: Required[Literal["bundler/v1"]]
    kind: Required[Literal["Contract"]]
    chart: Required[ChartFacts]
    switches: Conditions
    workloads: list[ProvenWorkload]
    routes: list[ProvenRoute]
    searched: list[Intent]
    """The intents for which routes were searched. Of any other, the contract knows no gap."""
    gaps: list[Gap]
    unseen: list[str]
    """Values that look like images, and that no render was found to use."""
    unexplored: list[str]
    """The conditions of subcharts that were off, and in which nothing was searched."""
    lengths: dict[str, int]
    """The length of each list of values through which routes pass."""
    clusterObjects: list[ClusterObjects]
    delivery: DeliveryFacts
    worker: WorkerProof
    stamp: Stamp


def need_of(gap: Gap) -> Need:
    return Need(gap["object"], gap.get("part", ""), gap.get("onDemand", False))


def route_key(route: Route | ProvenRoute) -> tuple[str, str, str]:
    return route["intent"], route.get("manifest", ""), route["path"]


def sinks_of(route: ProvenRoute) -> tuple[Sink, ...]:
    """Sinks are stored as `Kind/name field`."""
    parts = (text.partition(" ") for text in route.get("sinks", []))
    return tuple(Sink(*split_label(label), field) for label, _, field in parts)


def split_label(label: str) -> tuple[str, str]:
    kind, _, name = label.partition("/")
    return kind, name


def form_of(route: Route | ProvenRoute) -> ValueForm:
    """Return the form in which a route takes its intent."""
    forms = INTENTS[route["intent"]].kind.forms
    return forms[route["form"]] if "form" in route else next(iter(forms.values()))


def is_meant_for(intent: Intent, workload: ProvenWorkload) -> bool:
    row = INTENTS[intent]
    return workload["role"] in row.roles or (row.for_outside and workload.get("outside", False))


def misrouted(route: ProvenRoute, contract: Contract) -> str | None:
    """Why a route that lands must still not be written."""
    intent = INTENTS[route["intent"]]
    wanted = intent.roles
    reached = {f"{sink.kind}/{sink.name}" for sink in sinks_of(route)}
    others = [
        f"{workload['object']}, whose role is {workload['role']}"
        for workload in contract.get("workloads", [])
        if workload["object"] in reached and workload["role"] not in wanted
    ]
    # A spare toleration moves no pod, but a spare selector does.
    harmless = not intent.kind.harms_others and len(others) < len(reached)
    return f"it reaches {others[0]}" if wanted and others and not harmless else None


def contract_text(contract: Contract) -> str:
    written = {name: field for name, field in contract.items() if field}
    return _HEADER + dump_rows(stamped(written))
