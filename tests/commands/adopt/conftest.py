import pytest

from bundler.core.yaml_read import read_mapping
from tests.commands.adopt.installs import CHART
from tests.support.charts import write_files


@pytest.fixture
def url(helm, repository):
    """A chart repository that has `web`."""
    repository.publish(CHART, "web")
    return repository.url


@pytest.fixture
def adopt(bundler, url, tmp_path):
    """Write a repository and adopt it. Gives the run, and the cluster file if there is one."""

    def run(files, *arguments, path="repo"):
        write_files(tmp_path / "repo", files)
        result = bundler("adopt", path, "-o", "cluster.yaml", "--format=json", *arguments)
        written = tmp_path / "cluster.yaml"
        return result, read_mapping(written).data if written.exists() else None

    return run
