"""What runs before and after Helm, as arguments of the bundle's steps.sh."""

import re
from typing import NamedTuple

from bundler.bundle.deployers.delivery import TEMPLATES
from bundler.bundle.deployers.manifests import chart_namespace, stage_files, staged, stages_of
from bundler.core.chart_ref import ChartRef
from bundler.core.values import get_at
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import KubeObject, is_subscription, kind_of
from bundler.plan.model import Plan, Release, Stage

SCRIPT = "steps.sh"

Command = list[str]

_LONGEST_LABEL_NAME = 63


class Steps(NamedTuple):
    """Each runs in the release's folder."""

    before_install: list[Command]
    after_install: list[Command]
    before_removal: list[Command]
    after_removal: list[Command]


class ChartArguments(NamedTuple):
    source: Command
    settings: Command


def steps_of(plan: Plan, release: Release) -> Steps:
    stages = stages_of(plan, release)
    first = [["apply", "--filename", "namespace.yaml"]] * bool(chart_namespace(plan, release))
    return Steps(
        first + [["apply", "--kustomize", "before"]] * ("before" in stages),
        [["apply", "--kustomize", "after"]] * ("after" in stages),
        [["remove", *target] for target in removals(plan, release, "after")],
        [["remove", *target] for target in removals(plan, release, "before")],
    )


def removals(plan: Plan, release: Release, stage: Stage, folder: str = "") -> list[Command]:
    """Arguments of `kubectl delete`, last object first. Namespaces and CRDs hold others' data."""
    targets = []
    for name, obj in reversed(staged(plan, release, stage).items()):
        if kind_of(obj) not in ("Namespace", "CustomResourceDefinition"):
            targets.append(["--filename", f"{folder}{stage}/{name}"])
        if is_subscription(obj):
            targets.append(_installed_operator(obj))
    return targets


def chart_arguments(release: Release, chart: ChartRef) -> ChartArguments:
    source = [chart.oci_url] if chart.is_oci else [chart.name, "--repo", chart.repository]
    settings = ["--version", chart.version, "--namespace", release.namespace]
    return ChartArguments([release.helm_name, *source], [*settings, "--values", "values.yaml"])


def step_files(plan: Plan) -> dict[str, str]:
    """The script, and the files that the steps name."""
    files = {SCRIPT: (TEMPLATES / SCRIPT).read_text(), **stage_files(plan)}
    for release in plan.releases:
        if namespace := chart_namespace(plan, release):
            files[f"{release.name}/namespace.yaml"] = dump_yaml(namespace)
    return files


def _installed_operator(subscription: KubeObject) -> Command:
    """The operator outlives its Subscription. OLM labels it with its package and namespace."""
    namespace, package = (
        re.sub(r"[^a-zA-Z0-9_.-]", "", str(get_at(subscription, path)))
        for path in (("metadata", "namespace"), ("spec", "name"))
    )
    label = f"{package}.{namespace}"[:_LONGEST_LABEL_NAME].rstrip("_.-")
    selector = f"--selector=operators.coreos.com/{label}"
    return ["clusterserviceversions", f"--namespace={namespace}", selector]
