import pytest

from tests.support.team import pack_widgets


@pytest.fixture
def charts(tmp_path, monkeypatch, isolated):
    folder = pack_widgets(tmp_path / "charts")
    monkeypatch.setenv("BUNDLER_CHARTS", str(folder))
    return folder
