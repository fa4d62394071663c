import pytest

from bundler.core.yaml_read import parse_generated
from tests.placement.support import cluster_file


class Built:
    """A run of `build`, and what it wrote."""

    def __init__(self, run, folder):
        self.run = run
        self.code = run.code
        self.folder = folder
        self.findings = run.findings

    def read(self, name):
        return parse_generated((self.folder / name).read_bytes(), name)[0]

    def values(self, component="gpu-operator"):
        return self.read(f"{component}/values.yaml")

    def manifests(self, kind, component="gpu-operator"):
        paths = sorted((self.folder / component).glob("*/*.yaml"))
        found = [obj for path in paths for obj in parse_generated(path.read_bytes(), path.name)]
        return {obj["metadata"]["name"]: obj for obj in found if obj.get("kind") == kind}

    @property
    def way(self):
        return self.read("bundle.yaml").get("confinement")

    @property
    def pools(self):
        return {pool["name"]: pool for pool in self.read("bundle.yaml")["pools"]}

    @property
    def problems(self):
        return [found for found in self.findings() if found["severity"] != "info"]


@pytest.fixture
def build_pools(bundler, tmp_path):
    """Build gpu-operator with these pools. One without a selector gets `pool=NAME`."""

    def build(pools, *flags, output="bundle", **fields):
        path = cluster_file(tmp_path, pools, **fields)
        run = bundler("build", "-c", path, "-o", output, "--format=json", *flags)
        assert run.code in (0, 1), run.err
        return Built(run, tmp_path / output)

    return build
