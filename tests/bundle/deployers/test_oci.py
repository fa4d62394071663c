"""Charts from a real OCI registry, as a mirror."""

import pytest

from tests.bundle.deployers.readers import follow
from tests.bundle.deployers.stack import CHARTS, objects_in, of_kind, run
from tests.support.repositories import oci_registry


@pytest.fixture
def mirror(stack, tmp_path, tls):
    """Over TLS, since no deployer is told to do without."""
    with oci_registry(tmp_path, tls) as host:
        url = f"oci://{host}/charts"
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
