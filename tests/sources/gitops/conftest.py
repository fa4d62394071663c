import pytest

from bundler.sources.gitops.discover import discover
from bundler.sources.gitops.tree import Tree
from tests.support.charts import write_files


@pytest.fixture
def find(tmp_path, monkeypatch):
    """Write a repository, and list what is found in it with no helm."""
    (root := tmp_path / "repo").mkdir()
    monkeypatch.chdir(root)

    def run(files, folder="."):
        write_files(root, files)
        return discover(Tree(root.joinpath(folder).relative_to(root)), render=None)

    return run
