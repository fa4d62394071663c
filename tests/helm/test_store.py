"""Charts from a folder, the cache, a chart repository and a registry."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bundler.core.chart_ref import ChartRef
from bundler.helm.chart import Chart
from bundler.helm.dependencies import with_dependencies
from bundler.helm.store import ChartStore, ChartUnavailableError
from tests.support.charts import pack_chart, write_chart, write_files
from tests.support.repositories import PASSWORD, USER, chart_repository

FILES = {"values.yaml": {"size": 1}}


@pytest.fixture
def published(repository):
    repository.publish(FILES)
    return ChartRef(repository.url, "demo", "1.0.0")


def cached(store):
    return sorted(path for path in store.cache.rglob("*") if path.parent.parent == store.cache)


def test_a_chart_is_pulled_once(each_helm, repository, published):
    assert ChartStore().get(published).own_defaults == {"size": 1}
    assert ChartStore(offline=True).get(published).version == "1.0.0"
    assert ChartStore().get(published).version == "1.0.0"
    assert repository.requests == ["/index.yaml", "/demo-1.0.0.tgz"]


def test_the_users_folder_comes_first_with_or_without_a_v(repository, published, tmp_path):
    pack_chart(tmp_path, {"values.yaml": {"size": 2}}, version="v1.0.0")
    assert ChartStore(tmp_path).get(published).own_defaults == {"size": 2}
    assert repository.requests == []


@pytest.mark.parametrize("version", ["1.0.0", "1.x", ""])
def test_offline_asks_nothing(helm, repository, published, version):
    with pytest.raises(ChartUnavailableError, match="we are offline"):
        ChartStore(offline=True).get(published._replace(version=version))
    assert repository.requests == []


def test_a_range_is_resolved_anew_by_each_run(helm, repository, published):
    floating = published._replace(version="1.0")
    assert ChartStore().get(floating).version == "1.0.0"
    repository.publish(FILES, version="1.0.5")
    repository.publish(FILES, version="2.0.0")
    assert ChartStore().get(floating).version == "1.0.5"
    assert ChartStore(offline=True).get(published._replace(version="1.0.5"))


def test_two_repositories_do_not_share_a_name(helm, published, tmp_path):
    with chart_repository(tmp_path) as other:
        other.publish({"values.yaml": {"size": 2}})
        refs = (published, published._replace(repository=other.url))
        assert [ChartStore().get(ref).own_defaults["size"] for ref in refs] == [1, 2]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: whole[:-9],
        lambda whole: whole[:-8] + b"\0\0\0\0" + whole[-4:],
    ],
    ids=["empty", "cut short", "wrong checksum"],
)
def test_a_corrupt_cache_is_replaced(helm, published, spoil):
    store = ChartStore()
    store.get(published)
    (archive,) = cached(store)
    whole = archive.read_bytes()
    archive.write_bytes(spoil(whole))
    assert store.at_hand(published) is None
    assert store.get(published).own_defaults == {"size": 1}
    assert archive.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(helm, published):
    store = ChartStore()
    write_files(store.cache.parent, {store.cache.name: "a file is in its way"})
    assert store.get(published).name == "demo"


def test_threads_share_one_pull(helm, repository, published):
    with ThreadPoolExecutor(6) as pool:
        assert {chart.name for chart in pool.map(ChartStore().get, [published] * 6)} == {"demo"}
    assert repository.requests.count("/demo-1.0.0.tgz") == 1


def test_parallel_runs_leave_one_whole_archive(helm, published):
    script = f"from bundler.helm.store import *; from {ChartRef.__module__} import *;"
    script += f"assert ChartStore().get({published!r}).own_defaults == {{'size': 1}}"
    runs = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(4)]
    assert [run.wait() for run in runs] == [0] * 4
    assert [Chart.load(path).name for path in cached(ChartStore())] == ["demo"]


def test_a_failed_pull_leaves_nothing_and_shows_no_password(helm, repository, published):
    url = repository.url.replace("://", "://reader:hunter2@")
    with pytest.raises(ChartUnavailableError, match=r"cannot pull demo 9\.0\.0") as caught:
        ChartStore().get(ChartRef(url, "demo", "9.0.0"))
    assert "hunter2" not in str(caught.value)
    assert cached(ChartStore()) == []


@pytest.mark.parametrize("name", ["../demo", "a/b", "--help", "", "a\0"])
def test_a_name_is_no_path_or_flag(name):
    with pytest.raises(ChartUnavailableError, match="is not a chart's name"):
        ChartStore().get(ChartRef("oci://127.0.0.1", name, "1.0.0"))


def test_the_login_of_helm_repo_add_is_used(each_helm, tmp_path, monkeypatch):
    monkeypatch.delenv("BUNDLER_OFFLINE")
    with chart_repository(tmp_path, login=True) as private:
        private.publish(FILES)
        ref = ChartRef(private.url + "/", "demo", "2.0.0")
        with pytest.raises(ChartUnavailableError, match=r"(?s)401.*helm repo add"):
            ChartStore().get(ref)
        login = [f"--username={USER}", f"--password={PASSWORD}"]
        assert each_helm.run(["repo", "add", "private", private.url, *login]).ok
        private.publish(FILES, version="2.0.0")  # Newer than the index that helm holds.
        assert ChartStore().get(ref).version == "2.0.0"


def test_the_login_of_helm_registry_login_is_used(each_helm, registry, tmp_path):
    login = ["registry", "login", registry, "--plain-http", "-u", USER, "--password-stdin"]
    archive = pack_chart(tmp_path, FILES, version="1.0.0+build.1")
    ref = ChartRef(f"oci://{registry}/team/charts", "demo", "1.0.0+build.1")
    assert each_helm.run(login, PASSWORD.encode()).ok
    assert each_helm.run(["push", "--plain-http", str(archive), ref.repository]).ok
    assert each_helm.run(["registry", "logout", registry]).ok
    with pytest.raises(ChartUnavailableError, match="helm registry login"):
        ChartStore().get(ref)
    assert each_helm.run(login, PASSWORD.encode()).ok
    assert ChartStore().get(ref).own_defaults == {"size": 1}


def test_a_folders_dependencies_are_supplied(helm, repository, published, tmp_path):
    repository.publish(FILES, version="1.1.0")
    write_chart(tmp_path / "library", {}, "library")
    dependencies = [
        {"name": "demo", "alias": "web", "version": "1.x", "repository": repository.url},
        {"name": "library", "version": "1.0.0", "repository": "file://../library"},
    ]
    folder = write_chart(tmp_path / "parent", {}, "parent", dependencies=dependencies)

    def versions():
        chart = with_dependencies(Chart.load(folder), folder, ChartStore())
        return {found.key: found.chart.version for found in chart.dependencies}

    assert versions() == {"web": "1.1.0", "library": "1.0.0"}
    write_files(folder, {"Chart.lock": {"dependencies": [{"name": "demo", "version": "1.0.0"}]}})
    assert versions() == {"web": "1.0.0", "library": "1.0.0"}
    assert not (folder / "charts").exists()
