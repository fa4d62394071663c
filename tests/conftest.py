"""Fixtures that all tests share. Those of one subject live in tests/support/."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from bundler.helm.program import Helm
from bundler.helm.store import ChartStore
from tests.support.tools import ROOT, tool

pytest_plugins = ["tests.support.apiserver", "tests.support.cli", "tests.support.repositories"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

REAL_CHARTS = os.environ.get("BUNDLER_CHARTS")
HELM_SETTINGS = [name for name in os.environ if name.startswith("HELM_")]
SLOW_FIXTURES = {"helm", "each_helm", "real_charts", "apiserver"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test where it would skip.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"It would skip: {report.longrepr[2]}"
    return report


@pytest.hookimpl(tryfirst=True)  # Before xdist and -m read the marks.
def pytest_collection_modifyitems(items):
    for item in items:
        if "apiserver" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("apiserver"))
        if SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if "real_charts" in item.fixturenames:
            item.add_marker(pytest.mark.real_charts)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """No test sees the user's helm, charts or caches, or pulls, unless it asks to."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "KUBECONFIG"):
        monkeypatch.setenv(name, str(home / name.lower()))
    monkeypatch.setenv("BUNDLER_HELM", str(home / "no-helm"))
    monkeypatch.setenv("BUNDLER_OFFLINE", "1")
    for name in ("BUNDLER_CHARTS", "BUNDLER_HELM_TIMEOUT", *HELM_SETTINGS):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def helm(isolated, monkeypatch):
    """Helm 4, also for the command line. TEST_HELM=helm3 runs these tests on Helm 3."""
    monkeypatch.setenv("BUNDLER_HELM", tool(os.environ.get("TEST_HELM", "helm4"), "helm"))
    return Helm()


@pytest.fixture(params=["helm3", "helm4"])
def each_helm(request, isolated, monkeypatch):
    monkeypatch.setenv("BUNDLER_HELM", tool(request.param, "helm"))
    return Helm()


@pytest.fixture
def real_charts(isolated, monkeypatch):
    if not REAL_CHARTS:
        pytest.skip("BUNDLER_CHARTS names no folder of the vendors' charts")
    monkeypatch.setenv("BUNDLER_CHARTS", REAL_CHARTS)
    return ChartStore(Path(REAL_CHARTS), offline=True)


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the shared test data is not beside the checkout")
    return folder
