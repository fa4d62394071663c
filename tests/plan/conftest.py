import pytest

from bundler.core.yaml_read import read_mapping


@pytest.fixture
def build(bundler):
    """`build --format json` into ./bundle."""
    return lambda *flags: bundler("build", "--format", "json", *flags)


@pytest.fixture
def values(tmp_path):
    return lambda name="gpu-operator": read_mapping(tmp_path / f"bundle/{name}/values.yaml").data
