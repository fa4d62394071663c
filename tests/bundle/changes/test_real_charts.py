import shutil

import pytest

pytestmark = pytest.mark.usefixtures("helm", "real_charts")

JSON = ("--format", "json")


def test_a_selector_that_no_object_takes_is_one_value_with_no_effect(bundler):
    bundler("build", "-o", "old")
    forced = ("--set", "gpu-operator:daemonsets.nodeSelector.pool=gpu", "--allow-dead-values")
    bundler("build", "-o", "new", *forced)
    (change,) = bundler("diff", "old", "new", *JSON).json["changes"]
    assert (change["label"], change["effect"]) == ("daemonsets.nodeSelector.pool", "nothing")


def test_grafana_s_random_password_is_no_difference(bundler, tmp_path):
    bundler("build", "-o", "old")
    new = shutil.copytree(tmp_path / "old", tmp_path / "new")
    assert bundler("diff", "old", "new").code == 0
    with (new / "kube-prometheus-stack/values.yaml").open("a") as stream:
        stream.write("unread: 1\n")
    (change,) = bundler("diff", "old", "new", *JSON).json["changes"]
    assert change["effect"] == "nothing"


def test_a_value_that_keeps_a_renamed_chart_s_names_hides_none_of_its_changes(bundler):
    options = ("--chart-version", "dradriver=25.12.0", "--to", "0.4.1")
    changes = bundler("upgrade", "dradriver", *options, *JSON).json["changes"]
    assert any(change["label"].endswith(".image") for change in changes)
    assert not any(change["danger"] for change in changes)


def test_the_cc_manager_turns_on_in_the_cluster_policy(bundler):
    options = ("--chart-version", "gpu-operator=v25.10.1", "--to", "v26.7.0")
    changes = bundler("upgrade", "gpu-operator", *options, *JSON).json["changes"]
    (change,) = (change for change in changes if change["label"] == "ccManager.enabled")
    assert change["new"] is True
    assert [sink["field"] for sink in change["sinks"]] == ["spec.ccManager.enabled"]
    assert "data-removed" not in {change["danger"] for change in changes}
