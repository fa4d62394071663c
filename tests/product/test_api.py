import pytest

import bundler
from tests.support.team import pack_widgets


def test_the_public_names():
    assert [getattr(bundler, name).__name__ for name in bundler.__all__] == [
        *("BuildResult", "BundlerError", "CheckResult", "Finding", "Sink", "ValueVerdict"),
        *("build", "check"),
    ]


def test_build_takes_a_mapping_or_a_file(tmp_path):
    cluster = {"pools": {"accelerated": {"nodeSelector": {"pool": "gpu"}}}, "confine": "label"}
    in_memory = bundler.build(cluster)
    assert in_memory.ok
    assert b"pool: gpu" in in_memory.files["nvidia-dra-driver-gpu/values.yaml"]

    assert not bundler.build(cluster, tmp_path / "out", strict=True).ok
    assert not (tmp_path / "out").exists()
    bundler.build(cluster, tmp_path / "out")
    assert bundler.build(tmp_path / "out/cluster.yaml").files == in_memory.files


def test_bad_input_raises():
    with pytest.raises(bundler.BundlerError, match="Did you mean pools"):
        bundler.build({"pool": {}})


def test_check_gives_verdicts(helm, tmp_path):
    (tmp_path / "values.yaml").write_text("podLabels: {a: b}\n")
    chart = pack_widgets(tmp_path) / "widget-2.0.0.tgz"
    result = bundler.check(chart, [tmp_path / "values.yaml"], set=["podLabel.a=b"])
    assert [(value.path, value.verdict) for value in result.values] == [
        (("podLabels", "a"), "lands"),
        (("podLabel", "a"), "ignored"),
    ]
    assert not result.ok
