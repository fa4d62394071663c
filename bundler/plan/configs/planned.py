"""The configurations of a plan's releases, where no helm runs."""

from collections.abc import Iterator
from functools import partial

from bundler.catalog.catalog import Catalog
from bundler.core.findings import Finding
from bundler.placement.outline import extra_objects
from bundler.plan.configs.checks import (
    ConfiguredRelease,
    NodeLabels,
    carried_configs,
    config_findings,
)
from bundler.plan.configs.holders import config_map_among
from bundler.plan.model import Plan
from bundler.plan.subjects import subject_of
from bundler.plan.value_sources import own_origins


def plan_config_findings(plan: Plan, catalog: Catalog, nodes: NodeLabels = ()) -> Iterator[Finding]:
    for release in plan.releases:
        if carried_configs(release.component, catalog) is None:
            continue
        subject = subject_of(release, catalog)
        objects = list(extra_objects(subject))
        for other in plan.releases:
            if other.namespace == release.namespace:
                objects += other.objects
        configured = ConfiguredRelease(
            release.component,
            release.version,
            subject.values,
            own_origins(release, catalog),
            partial(config_map_among, objects, namespace=release.namespace),
        )
        for finding in config_findings(configured, catalog, nodes):
            yield finding._replace(component=release.name)
