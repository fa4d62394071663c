import pytest

from tests.cli.test_pipes import NODE
from tests.support.charts import write_chart, write_files

PASSWORD = "--set=prometheus:grafana.adminPassword=hunter2"


@pytest.mark.parametrize("output", ["text", "json"])
@pytest.mark.parametrize(
    "flag",
    [
        PASSWORD,
        "--set=prometheus:alertmanager.stringConfig=hunter2",
        "--set=gpu-operator:driver.repository=https://me:hunter2@example.com/a",
        "--manifest=gpu-operator:secret.yaml",
    ],
)
def test_a_printed_recipe_holds_no_secret(bundler, tmp_path, flag, output):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}}
    write_files(tmp_path, {"secret.yaml": secret | {"stringData": {"a": "hunter2"}}})
    run = bundler("recipe", flag, "--format", output)
    assert run.code == 0
    assert "secret-hidden" in run.out + run.err
    assert "hunter2" not in run.out + run.err


def test_only_a_whole_recipe_builds(bundler, tmp_path):
    (tmp_path / "printed.yaml").write_text(bundler("recipe", PASSWORD).out)
    refused = bundler("build", "-r", "printed.yaml")
    assert refused.code == 2
    assert "recipe -o FILE" in refused.err

    assert not bundler("recipe", PASSWORD, "-o", "whole.yaml", "--format=json").findings(
        "secret-hidden"
    )
    assert bundler("build", "-r", "whole.yaml").code == 0
    assert "hunter2" in (tmp_path / "bundle/kube-prometheus-stack/values.yaml").read_text()


@pytest.mark.parametrize(
    ("template", "value", "cause"),
    [
        ('{{ fail (print "too weak: " .Values.password) }}', "password=hunter2", "too weak"),
        ("word: {{ .Values.word }}", "word=*hunter2", "unknown anchor"),
    ],
)
def test_helm_is_quoted_without_secrets(bundler, helm, tmp_path, template, value, cause):
    chart = write_chart(tmp_path / "chart", {"templates/a.yaml": template})
    run = bundler("plan", "--snapshot=-", "--chart", chart, "--set", value, stdin=NODE)
    assert cause in run.err
    assert "hunter2" not in run.err


@pytest.mark.parametrize(
    "flag",
    [
        "--repo=https://me:hunter2/x@git.example.com/a.git",
        "--chart-mirror=https://me:x/hunter2@charts.example.com",
        "--cluster=https://me:hunter2@git.example.com/a.yaml",
        "--snapshot=https://me:x/hunter2@example.com/nodes.yaml",
        "--values=gpu-operator:starred.yaml",
    ],
)
def test_a_refusal_holds_no_secret(bundler, tmp_path, flag):
    write_files(tmp_path, {"starred.yaml": "password: *hunter2\n"})
    run = bundler("build", flag)
    assert run.code == 2
    assert "hunter2" not in run.err


def test_a_port_is_no_password(bundler):
    assert bundler("build", "-d", "argocd", "--repo=https://git.example.com:8443/a@b.git").code == 0


def test_a_plain_password_is_reported_with_the_value_for_an_existing_secret(bundler, tmp_path):
    run = bundler("build", PASSWORD, "--strict", "--format=json")
    (finding,) = run.findings("plain-secret")
    assert (run.code, finding["path"]) == (1, ["grafana", "adminPassword"])
    assert "grafana.admin.existingSecret" in finding["hint"]
    assert "hunter2" not in run.out
    remedy = "--set=prometheus:grafana.admin.existingSecret=grafana-admin"
    assert bundler("build", remedy, "--strict").code == 0


@pytest.mark.parametrize(
    ("setting", "reported"),
    [
        ("gpu-operator:driver.env[0].name=NGC_API_KEY,driver.env[0].value=hunter2", True),
        ("gpu-operator:driver.env[0].name=A,driver.env[0].value=http://me:hunter2@proxy", True),
        ("prometheus:grafana.adminPassword=86753091", True),
        ("prometheus:grafana.adminPassword=", False),
        ("prometheus:grafana.adminPassword=<path:kv/grafana#password>", False),
        ("prometheus:grafana.adminPassword=$__env{PASSWORD}", False),
        ("prometheus:grafana.admin.passwordKey=password", False),
        ("prometheus:prometheus.prometheusSpec.secrets={etcd-client}", False),
        ("gpu-operator:driver.imagePullSecrets={login}", False),
        ("gpu-operator:driver.licensingConfig.secretName=licence", False),
    ],
)
def test_only_what_surely_is_a_credential_is_reported(bundler, setting, reported):
    assert (
        bool(bundler("build", "--set", setting, "--format=json").findings("plain-secret"))
        is reported
    )


@pytest.mark.parametrize(
    ("content", "reported"),
    [
        ({"stringData": {"a": "hunter2"}}, True),
        ({"data": {"a": "aHVudGVyMg=="}}, True),
        ({}, False),
    ],
)
def test_a_secret_among_the_manifests_is_reported(bundler, tmp_path, content, reported):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}}
    write_files(tmp_path, {"secret.yaml": secret | content})
    run = bundler("build", "--manifest=gpu-operator:secret.yaml", "--format=json")
    assert bool(run.findings("plain-secret")) is reported
