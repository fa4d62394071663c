"""Charts from a real OCI registry, as a mirror."""

import shutil
import socket

import pytest

from bundler.core.yaml_write import dump_yaml
from tests.bundle.deployers.readers import follow
from tests.bundle.deployers.stack import CHARTS, objects_in, of_kind, run
from tests.support.servers import LOOPBACK, free_ports, running


@pytest.fixture
def mirror(stack, tmp_path, monkeypatch):
    """Over TLS, since no deployer is told to do without."""
    program = shutil.which("docker-registry")
    if program is None:
        pytest.skip("docker-registry is not installed")
    (port,), key, certificate = free_ports(1), tmp_path / "key", tmp_path / "certificate"
    subject = "-subj", "/CN=mirror", "-addext", f"subjectAltName=IP:{LOOPBACK}"
    run("openssl", "req", "-x509", "-nodes", "-keyout", key, "-out", certificate, *subject)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls = {"key": str(key), "certificate": str(certificate)}
    config = {
        "version": 0.1,
        "http": {"addr": f"{LOOPBACK}:{port}", "tls": tls},
        "storage": {"inmemory": {}},
    }
    (tmp_path / "registry.yaml").write_text(dump_yaml(config))

    def listens():
        with socket.create_connection((LOOPBACK, port)):
            return True

    with running([program, "serve", tmp_path / "registry.yaml"], tmp_path / "log", listens):
        url = f"oci://{LOOPBACK}:{port}/charts"
        for name in CHARTS:
            run("helm", "push", stack.repository.folder / f"{name}-1.0.0.tgz", url)
        yield url


def test_every_deployer_takes_its_charts_from_the_mirror(build, stack, mirror, cluster, tmp_path):
    stack.repository.requests.clear()
    flags, expected = ("--chart-mirror", mirror), {f"{name}-settings" for name in CHARTS}
    for deployer in ("argocd", "flux", "rke2"):
        installs = follow(deployer, build(deployer, *flags), tmp_path / "git").installs
        rendered = [obj for install in installs for obj in install.render(tmp_path)]
        assert of_kind("ConfigMap", rendered).keys() == expected
    rendered = objects_in(run("helmfile", "template", cwd=build("helmfile", *flags)).stdout)
    assert of_kind("ConfigMap", rendered).keys() == expected

    settings = {"cwd": build("helm", *flags), "KUBECONFIG": cluster.kubeconfig}
    run("./install.sh", **settings)
    assert set(run("helm", "list", "-A", "--short", **settings).stdout.split()) == set(CHARTS)
    run("./uninstall.sh", **settings)
    assert stack.repository.requests == []
