from tests.support.charts import pack_chart
from tests.support.team import entry, only, operator_chart, write_data


def test_a_charts_own_range_is_checked_in_any_of_helms_forms(bundler, helm, tmp_path):
    chart = operator_chart(hook_takes_selector=True)
    pack_chart(tmp_path / "charts", chart, "widget", "2.0.0", kubeVersion="1.20.x || ^1.31")
    write_data(tmp_path / "team", widget=entry(routes=[]))
    bundler(
        "registry", "lock", "widget", "--data", "team", "--charts", "charts", "--only", "routes"
    )
    build = ("build", "-c", only(tmp_path, "widget"), "--data", "team", "--format", "json")

    refused = {
        version: bool(bundler(*build, "--kube-version", version).findings("kube-version"))
        for version in ("1.30.9", "1.34.0")
    }

    assert refused == {"1.30.9": True, "1.34.0": False}
