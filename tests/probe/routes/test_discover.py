import pytest

from bundler.core.yaml_read import parse_mapping
from tests.support.charts import pack_chart
from tests.support.team import only, workload

REPO = ("--repo", "https://charts.example.com")


def found(run):
    return {".".join(route["path"]): route for route in run.json["routes"]}


def test_a_discovered_entry_locks_and_builds(bundler, helm, charts, tmp_path):
    (tmp_path / "team").mkdir()
    mine = "# Ours.\napiVersion: bundler/v1\nkind: Registry\ncomponents:\n  kueue: {namespace: q}\n"
    (tmp_path / "team/registry.yaml").write_text(mine)
    discover = ("registry", "discover", charts / "widget-2.0.0.tgz", *REPO, "--data", "team")
    routes = found(bundler(*discover, "--role", "Sample/*=accelerated", "--format", "json"))
    assert {path for path, route in routes.items() if route["inEntry"]} == {
        *(f"{part}.nodeSelector" for part in ("manager", "hook", "dashboard")),
        *(f"{part}.tolerations" for part in ("manager", "hook", "dashboard", "agent", "operands")),
    }
    assert routes["dashboard.nodeSelector"]["when"] == {"dashboard.enabled": True}
    assert routes["operands.tolerations"]["intent"] == "accelerated.tolerations"
    assert not routes["agent.nodeSelector"]["inEntry"]
    assert (tmp_path / "team/registry.yaml").read_text().startswith(mine)

    assert bundler("registry", "lock", "widget", "--data", "team", "--strict").code == 0
    flags = ("-c", only(tmp_path, "widget"), "--data", "team", "--system-node-selector", "a=b")
    assert bundler("build", *flags, "--strict").code == 0
    again = bundler(*discover)
    assert (again.code, "already" in again.err) == (2, True)


def test_a_global_that_locals_hide_is_named_and_not_routed(bundler, helm, tmp_path):
    values = '(dict "nodeSelector" (default .Values.global.nodeSelector .Values.nodeSelector))'
    files = {"values.yaml": {"global": {}}, "templates/a.yaml": workload("Deployment", "a", values)}
    run = bundler("registry", "discover", pack_chart(tmp_path, files))
    routes = parse_mapping(run.out, "out").data["components"]["demo"]["routes"]
    assert routes == [{"intent": "system.nodeSelector", "path": "nodeSelector"}]
    assert "global.nodeSelector also places pods" in run.err
    assert "no-repository" in run.err


@pytest.mark.parametrize(
    ("chart", "parts"),
    [
        ("ingress-nginx-4.15.1", "controller controller.admissionWebhooks.patch defaultBackend"),
        (
            "argo-cd-10.1.1",
            "global controller dex redis redisSecretInit server repoServer applicationSet"
            " notifications commitServer redis-ha",
        ),
    ],
)
def test_every_selector_and_toleration_is_found(bundler, helm, real_charts, chart, parts):
    run = bundler("registry", "discover", real_charts.folder / f"{chart}.tgz", "--format", "json")
    wanted = {
        f"{part}.{what}" for part in parts.split() for what in ("nodeSelector", "tolerations")
    }
    assert wanted <= found(run).keys()
