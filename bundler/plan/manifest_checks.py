"""Checking objects with no chart: by Kubernetes' types, the bundle's CRDs and the deployers'."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from bundler.core.findings import Finding
from bundler.core.values import format_path, get_at
from bundler.kube.encrypted import is_encrypted
from bundler.kube.objects import KubeObject, label_of
from bundler.kube.schemas import Schemas
from bundler.plan.model import STAGES, Plan, Release

DEPLOYER_TYPES = Path(__file__).with_name("deployer_types.json")
"""The fields of the deployers' and OLM's kinds, as scripts/deployer_types.py derives them."""


def given_manifest_findings(plan: Plan, release: Release) -> Iterator[Finding]:
    """Check the manifests that the user gave or amended. The tests check the stock ones."""
    labels: set[str] = set()
    for stage in STAGES:
        items = get_at(release.delivery, ("manifests", stage)) or []
        labels.update(label_of(item) for item in items if isinstance(item, dict))
    if labels:
        schemas = schemas_at_hand(plan)
        for obj in release.objects:
            if label_of(obj) in labels:
                yield from object_findings(obj, schemas, release.name)


def object_findings(
    obj: KubeObject, schemas: Schemas, component: str | None, code: str = "invalid-manifest"
) -> Iterator[Finding]:
    """Report what the API server would refuse or drop, or that we cannot tell."""
    if is_encrypted(obj):
        message = f"{label_of(obj)} is encrypted, so its fields were not checked."
        yield Finding("no-schema", "info", message, component)
        return
    if schemas.knows(obj):
        faults = schemas.faults(obj)
    else:
        message = f"We have no schema for {label_of(obj)}, so its fields were not checked."
        yield Finding("no-schema", "info", message, component)
        faults = schemas.metadata_faults(obj)
    for fault in faults:
        message = f"{label_of(obj)} {format_path(fault.field)} {fault.message}."
        yield Finding(code, "error", message, component)


def schemas_at_hand(plan: Plan) -> Schemas:
    manifests = [obj for release in plan.releases for obj in release.objects]
    return Schemas(plan.cluster.kube_version, deployer_crds()).with_crds(manifests)


@cache
def deployer_crds() -> list[KubeObject]:
    crds: list[KubeObject] = json.loads(DEPLOYER_TYPES.read_bytes())["types"]
    return crds
