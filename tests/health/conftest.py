import pytest

from bundler import build
from bundler.core.yaml_write import dump_documents
from tests.health.support import CLUSTER, MadeUpCluster

KINDS = ["Node", "Pod", "DaemonSet", "Deployment", "StatefulSet", "ConfigMap", "ClusterPolicy"]
KINDS += ["NVIDIADriver", "GPUCluster", "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the bundle that the made-up cluster runs."""
    folder = tmp_path_factory.mktemp("status") / "bundle"
    result = build(CLUSTER, folder)
    assert result.ok, result.findings
    return folder


@pytest.fixture
def cluster(built):
    return MadeUpCluster(built)


@pytest.fixture
def status(bundler, built, cluster, tmp_path):
    """Runs `status` on a complete snapshot of the made-up cluster, as it then stands."""

    def run(*arguments, bundle=built, kinds=()):
        record = {"apiVersion": "bundler/v1", "kind": "Snapshot", "unread": {}}
        record["read"] = [*KINDS, *kinds]
        (tmp_path / "now.yaml").write_text(dump_documents([record, *cluster.objects.values()]))
        return bundler("status", bundle, "--snapshot=now.yaml", *arguments)

    return run
