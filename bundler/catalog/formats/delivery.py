"""The fields of a cluster file that say how its bundle is installed."""

from typing import Literal

from typing_extensions import TypedDict

Deployer = Literal["helm", "argocd", "flux", "helmfile", "rke2"]


class ArgoSettings(TypedDict, total=False):
    namespace: str
    project: str
    destination: str


class ComponentDelivery(TypedDict, total=False):
    releaseName: str
    applicationName: str


class DeliverySettings(TypedDict, total=False):
    deployer: Deployer
    repo: str
    repoPath: str
    revision: str
    chartMirror: str
    argocd: ArgoSettings
