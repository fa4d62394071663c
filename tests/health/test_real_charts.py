"""What the vendors' charts render from a bundle's values is never drift."""

import pytest

from bundler.bundle.reading import read_bundles
from bundler.bundle.renders import ReleaseRenderer
from bundler.catalog.catalog import Catalog
from bundler.health.drift import drift_findings
from bundler.health.expected import expected_cluster
from bundler.health.leftovers import leftover_findings
from bundler.health.observations import Observations
from bundler.kube.embedded import with_embedded
from bundler.kube.objects import hooks_of, kind_of, namespace_of
from bundler.sources.live.state import LiveState
from tests.health.support import CLUSTER
from tests.support.charts import write_files

SLICES = {
    "nodeSelector": {"pool": "mig"},
    "accelerator": "h100",
    "mig": {"3g.40gb": 1, "1g.10gb": 2},
}
DRIVERS = {"old": {"nodeSelector": {"pool": "old"}, "driver": {"version": "570.172.08"}}}


def rendered_state(folder, store):
    """Return the bundle's expectations, and a cluster that has just what the charts render."""
    bundle = read_bundles(folder)[""]
    expected = expected_cluster(folder, bundle, Catalog.load())
    state = LiveState("the render")
    state.seen = {kind: [] for kind in expected.kinds if kind != "Pod"}
    with ReleaseRenderer(store) as renderer:
        for release in bundle.releases:
            for obj in [*with_embedded(renderer.render(release)), *release.objects]:
                if kind_of(obj) in state.seen and not hooks_of(obj):
                    namespace = namespace_of(obj) or release.entry["namespace"]
                    obj = {**obj, "metadata": {**obj["metadata"], "namespace": namespace}}
                    state.seen[kind_of(obj)].append(obj)
    return expected, state


@pytest.mark.parametrize(
    ("pools", "words"),
    [
        ({"slices": SLICES}, ["--service=eks", "--intent=training"]),
        (DRIVERS, ["--service=rke2", "--enable=node-feature-discovery"]),
        ({}, ["--chart-version=gpu-operator=v25.10.1", "--image-registry=registry.example.com/m"]),
    ],
)
def test_a_fresh_render_has_no_drift(bundler, real_charts, helm, tmp_path, pools, words):
    described = {key: CLUSTER[key] for key in ("apiVersion", "kind", "pools")}
    write_files(tmp_path, {"cluster.yaml": {**described, "gpuPools": CLUSTER["gpuPools"] | pools}})
    built = bundler("build", "-c", "cluster.yaml", "-o", "out", *words)
    assert built.code == 0, built.out + built.err
    seen = Observations(*rendered_state(tmp_path / "out", real_charts))
    findings = [*drift_findings(seen, Catalog.load()), *leftover_findings(seen)]
    assert [finding.message for finding in findings if finding.severity != "info"] == []
