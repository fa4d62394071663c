"""Clusters described as briefly as a test needs."""

from bundler.catalog.catalog import Catalog
from bundler.plan.cluster import Cluster

CATALOG = Catalog.load()

POOLS = {
    "system": {"nodeSelector": {"pool": "system"}, "tolerations": ["pool=system:NoSchedule"]},
    "accelerated": {"nodeSelector": {"pool": "gpu"}, "tolerations": ["pool=gpu:NoSchedule"]},
}


def cluster(criteria=None, enable=(), **settings):
    components = {name: {"enabled": True} for name in enable}
    return Cluster({"criteria": criteria or {}, "components": components, **settings})


def every_version():
    return [(name, version) for name in CATALOG.components for version in CATALOG.versions(name)]
