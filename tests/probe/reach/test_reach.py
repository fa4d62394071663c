import textwrap

import pytest

from tests.probe.values.templates import subchart
from tests.support.charts import write_chart

POOL = "{pool: infra}"
TAINT = "[{key: dedicated, operator: Exists}]"
SPEC_AT = {"Deployment": "apps/v1", "DaemonSet": "apps/v1", "Job": "batch/v1"}


def workload(kind, name, hook=None, image="public/tool:1", account=None, **fields):
    """Each of `fields` is a field of the pod, and names the value that fills it."""
    labels = f"{{app: {name}}}"
    lines = [
        f"apiVersion: {SPEC_AT[kind]}",
        f"kind: {kind}",
        f"metadata: {{name: {name}, annotations: {{{f'helm.sh/hook: {hook}' if hook else ''}}}}}",
        "spec:",
        "" if kind == "Job" else f"  selector: {{matchLabels: {labels}}}",
        "  template:",
        f"    metadata: {{labels: {labels}}}",
        "    spec:",
        f"      serviceAccountName: {account or 'default'}",
        f'      containers: [{{name: main, image: "{image}"}}]',
    ]
    for field, path in fields.items():
        lines.append(f"      {field}: {{{{ toJson (.Values.{path}) }}}}")
    return "\n".join(lines) + "\n"


def placed_by(holder):
    return {field: f"{holder}{field}" for field in ("nodeSelector", "tolerations")}


@pytest.fixture
def found(helm, bundler, tmp_path):
    """The findings on reach, for templates by name and values as YAML."""

    def run(templates, values, defaults=None, **files):
        holders = {name: {} for name in ("web", "db", "hook", "global")}
        own = {f"templates/{name}.yaml": text for name, text in templates.items()}
        chart = {"values.yaml": {**holders, **(defaults or {})}, **own, **files}
        write_chart(tmp_path / "chart", chart)
        (tmp_path / "mine.yaml").write_text(textwrap.dedent(values))
        checked = bundler("check", "chart", "-f", "mine.yaml", "--format", "json")
        return checked.findings("partial-reach") + checked.findings("default-kept")

    return run


WEB = workload("Deployment", "web", **placed_by("web."))
DB = workload("Deployment", "db", **placed_by("db."))
BARE_HOOK = workload("Job", "migrate", "pre-upgrade")


def test_a_hook_that_cannot_follow_is_a_warning_at_the_value(found):
    test = workload("Job", "smoke", "test")
    (finding,) = found(
        {"web": WEB, "hook": BARE_HOOK, "t": test}, f"\nweb:\n  tolerations: {TAINT}"
    )
    assert (finding["severity"], finding["line"]) == ("warning", 3)
    assert finding["path"] == ["web", "tolerations"]
    assert "but not Job/migrate" in finding["message"]
    assert "smoke" not in finding["message"]
    assert "has no value" in finding["hint"]


def test_a_finding_can_be_accepted(found):
    values = f"web:\n  tolerations: {TAINT}  # bundler: accept partial-reach -- patched"
    (finding,) = found({"web": WEB, "hook": BARE_HOOK}, values)
    assert finding["severity"] == "info"


@pytest.mark.parametrize("field", ["nodeSelector", "affinity"])
def test_a_hook_with_a_value_of_its_own_is_told_it(found, field):
    hook = workload("Job", "migrate", "pre-upgrade", **{field: f"hook.{field}"})
    (finding,) = found({"web": WEB, "hook": hook}, f"web: {{nodeSelector: {POOL}}}")
    assert finding["severity"] == "info"
    assert f" in hook.{field}" in finding["hint"]


def test_a_value_that_is_read_and_does_not_arrive_is_no_remedy(found):
    hook = BARE_HOOK + "# {{ toJson .Values.hook.nodeSelector }}\n"
    (finding,) = found({"web": WEB, "hook": hook}, f"web: {{nodeSelector: {POOL}}}")
    assert finding["severity"] == "warning"
    assert "hook.nodeSelector" not in finding["hint"]


def test_a_value_that_the_schema_refuses_is_no_remedy(found):
    hook = workload("Job", "migrate", "pre-upgrade", nodeSelector="hook.nodeSelector")
    schema = {"values.schema.json": '{"properties": {"hook": {"additionalProperties": false}}}'}
    (finding,) = found({"web": WEB, "hook": hook}, f"web: {{nodeSelector: {POOL}}}", **schema)
    assert "the chart did not render with it" in finding["hint"]
    assert "Ask for" not in finding["hint"]


@pytest.mark.parametrize("also", ["", f", tolerations: {TAINT}"])
def test_a_workload_that_takes_only_the_sibling_is_a_warning(found, also):
    backup = workload("Job", "backup", tolerations="web.tolerations")
    (finding,) = found({"web": WEB, "db": DB, "b": backup}, f"web: {{nodeSelector: {POOL}{also}}}")
    assert finding["severity"] == "warning"
    assert finding["message"].endswith("but not Job/backup (reached by web.tolerations)")


@pytest.mark.parametrize(
    "values",
    [
        f"web: {{nodeSelector: {POOL}, tolerations: {TAINT}}}",
        f"{{web: {{nodeSelector: {POOL}}}, db: {{nodeSelector: {{pool: data}}}}}}",
    ],
)
def test_settings_for_one_component_are_quiet(found, values):
    assert found({"web": WEB, "db": DB, "hook": BARE_HOOK}, values) == []


def test_a_value_for_the_whole_chart_names_what_a_subchart_needs(found):
    web = workload("Deployment", "web", **placed_by(""))
    inner = {
        "templates/cache.yaml": workload("Deployment", "cache", **placed_by("")),
        "templates/agent.yaml": workload("DaemonSet", "agent", **placed_by("agent.")),
        "values.yaml": {"agent": {}},
    }
    values = f"{{nodeSelector: {POOL}, tolerations: {TAINT}}}"
    selector, tolerations = found({"web": web}, values, **subchart("sub", inner))
    assert {selector["severity"], tolerations["severity"]} == {"info"}
    assert selector["message"].endswith("but not Deployment/cache")
    assert selector["hint"].endswith(" in sub.nodeSelector")
    assert "sub.agent.tolerations" in tolerations["hint"]


def test_an_operators_resource_counts_as_pods(found):
    web = workload("Deployment", "web", nodeSelector="global.nodeSelector")
    resource = """
        apiVersion: example.com/v1
        kind: Database
        metadata: {name: main}
        spec: {image: "db:1", nodeSelector: {{ toJson .Values.db.nodeSelector }}}
    """.replace("}}}", "}} }")
    (finding,) = found({"web": web, "db": resource}, f"global: {{nodeSelector: {POOL}}}")
    assert finding["message"].endswith("but not Database/main")
    assert finding["hint"].endswith(" in db.nodeSelector")


OWN_IMAGE = "{{ .Values.web.image }}"
PRIVATE = "web: {image: 'registry.example.com/web:2', pullSecrets: [{name: login}]}"
PULLING = workload("Deployment", "web", image=OWN_IMAGE, imagePullSecrets="web.pullSecrets")


def test_a_pod_that_pulls_the_private_image_needs_the_secret(found):
    hook = workload("Job", "migrate", "pre-upgrade", OWN_IMAGE, imagePullSecrets="hook.pullSecrets")
    (finding,) = found({"web": PULLING, "db": DB, "hook": hook}, PRIVATE)
    assert finding["severity"] == "warning"
    assert "but not Job/migrate (" in finding["message"]
    assert finding["hint"].endswith(" in hook.pullSecrets")


def test_a_secret_for_one_component_with_the_charts_own_image_is_no_warning(found):
    web = workload("Deployment", "web", imagePullSecrets="web.pullSecrets")
    db = workload("Deployment", "db", imagePullSecrets="db.pullSecrets")
    (finding,) = found({"web": web, "db": db}, "web: {pullSecrets: [{name: login}]}")
    assert finding["severity"] == "info"


def test_a_secret_on_the_service_account_serves_its_pods(found):
    account = """
        apiVersion: v1
        kind: ServiceAccount
        metadata: {name: puller}
        imagePullSecrets: {{ toJson .Values.web.pullSecrets }}
    """
    hook = workload("Job", "migrate", "post-install", OWN_IMAGE, account="puller")
    assert found({"web": PULLING, "account": account, "hook": hook}, PRIVATE) == []


def test_a_default_selector_that_stays_is_named_with_its_removal(found):
    defaults = {"web": {"nodeSelector": {"vendor.io/gpu": "true", "kubernetes.io/os": "linux"}}}
    (finding,) = found({"web": WEB}, f"web: {{nodeSelector: {POOL}}}", defaults)
    assert (finding["code"], finding["severity"]) == ("default-kept", "warning")
    assert finding["message"].endswith("also asks for vendor.io/gpu=true")
    assert finding["hint"].endswith(r"set web.nodeSelector.vendor\.io/gpu=null")


@pytest.mark.parametrize(
    ("default", "own", "count"),
    [
        ({"kubernetes.io/os": "linux"}, POOL, 0),
        ({"gpu": "a"}, "{gpu: a, pool: infra}", 0),
        ({"gpu": "a"}, "{gpu: null, pool: infra}", 0),
        ({"beta.kubernetes.io/arch": "amd64"}, "{kubernetes.io/arch: arm64}", 1),
    ],
)
def test_a_default_that_is_harmless_or_was_seen_is_quiet(found, default, own, count):
    defaults = {"web": {"nodeSelector": default}}
    assert len(found({"web": WEB}, f"web: {{nodeSelector: {own}}}", defaults)) == count
