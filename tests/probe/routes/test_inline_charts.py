"""A chart that only the cluster file names."""

import pytest

import bundler as api
from bundler.core.values import merge
from bundler.core.yaml_read import read_mapping
from tests.support import shop
from tests.support.charts import contents, pack_chart, write_files

HEAD = {"apiVersion": "bundler/v1", "kind": "Cluster"}
CHART = {"chart": {"repository": "https://charts.example.com", "name": "shop"}, "version": "1.0.0"}
CLUSTER = {
    **HEAD,
    "stock": False,
    "data": ["../team"],
    "pools": {"system": {"nodeSelector": {"pool": "system"}}},
    "images": {"registry": "mirror.example.com"},
    "proxy": {"url": "http://proxy.example.com:3128", "noProxy": ["10.96.0.0/12"]},
    "components": {"shop": {**CHART, "workloads": {"DaemonSet/*": {"outside": False}}}},
}
MODELS = """
    {{- range .Values.models }}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: {{ .name }}}
    spec:
      containers:
      - {name: main, image: "{{ .image }}", resources: {limits: {example.com/gpu: 1}}}
      {{- with .nodeSelectorTerms }}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: {{ toJson . }}}
      {{- end }}
    {{- end }}
"""


@pytest.fixture
def write(tmp_path, monkeypatch, isolated):
    pack_chart(tmp_path / "charts", shop.FILES, "shop")
    monkeypatch.setenv("BUNDLER_CHARTS", str(tmp_path / "charts"))

    def cluster_file(changes=None, name="c/prod.yaml"):
        write_files(tmp_path, {name: merge(CLUSTER, changes or {})})
        return name

    return cluster_file


def values(tmp_path, name="shop"):
    return read_mapping(tmp_path / "bundle" / name / "values.yaml").data


def test_one_lock_makes_it_a_component_like_any_other(bundler, helm, write, tmp_path, monkeypatch):
    cluster = write()
    assert "registry lock -c" in bundler("build", "-c", cluster).err
    assert bundler("registry", "lock", "-c", cluster, "--strict").code == 0
    assert (tmp_path / "team/recipes/shop/contracts/1.0.0.yaml").is_file()
    assert bundler("registry", "verify", "-c", cluster, "--strict").code == 0
    assert bundler("build", "-c", cluster, "--verify", "--strict").code == 0
    verified = contents(tmp_path / "bundle")
    objects = shop.rendered(helm, tmp_path / "charts/shop-1.0.0.tgz", tmp_path / "bundle", "shop")
    web = objects["Deployment/shop-web"]["spec"]["template"]["spec"]
    assert web["nodeSelector"] == {"pool": "system"}
    assert web["containers"][0]["image"] == "mirror.example.com/shop/web:v1"
    assert "HTTPS_PROXY" in [entry["name"] for entry in web["containers"][0]["env"]]

    monkeypatch.setenv("BUNDLER_HELM", "absent")
    monkeypatch.delenv("BUNDLER_CHARTS")
    assert bundler("build", "-c", cluster, "--strict").code == 0
    assert contents(tmp_path / "bundle") == verified
    assert api.build(cluster).files == verified
    assert api.build("bundle/cluster.yaml", data=["team"]).files == verified

    # A Job that was off when it was locked, and that no value places, is still known.
    run = bundler("build", "-c", cluster, "--set", "shop:migrate=true", "--format", "json")
    messages = [finding["message"] for finding in run.findings("unroutable-intent")]
    assert ["Job/shop-migrate" in message for message in messages] == [True, True]
    assert bundler("build", "-c", cluster, "--set", "shop:web.typo=1").code == 1

    moved = write(
        {"components": {"shop": {"workloads": {"Deployment/*": {"role": "accelerated"}}}}}
    )
    (doubt,) = bundler("build", "-c", moved, "--format", "json").findings("unverified-route")
    assert "Deployment/shop-web" in doubt["message"]

    # In a fleet, a folder of such contracts may lie among the clusters, and need not serve all.
    (tmp_path / "team").rename(tmp_path / "c/team")
    write({"data": ["team"]})
    write_files(tmp_path, {"c/lab.yaml": HEAD})
    assert bundler("build", "-c", "c", "-o", "fleet").code == 0
    assert (tmp_path / "fleet/prod/shop/values.yaml").read_bytes() == verified["shop/values.yaml"]


def test_gpu_pods_in_a_list_are_placed_by_affinity(bundler, helm, write, tmp_path):
    files = {"values.yaml": {"models": []}, "templates/models.yaml": MODELS}
    pack_chart(tmp_path / "charts", files, "serve")

    def build(*names):
        models = [{"name": name, "image": f"quay.io/ai/{name}:v1"} for name in names]
        serve = merge(CHART, {"chart": {"name": "serve"}, "values": {"models": models}})
        pools = {"accelerated": {"nodeSelector": {"pool": "gpu"}}}
        cluster = {**HEAD, "stock": False, "data": ["team"], "pools": pools}
        write_files(tmp_path, {"serve.yaml": cluster | {"components": {"serve": serve}}})
        if not (tmp_path / "team").exists():
            assert bundler("registry", "lock", "-c", "serve.yaml").code == 0
        return bundler("build", "-c", "serve.yaml", "--format", "json")

    terms = [{"matchExpressions": [{"key": "pool", "operator": "In", "values": ["gpu"]}]}]
    assert not build("a", "b").findings("unroutable-intent")
    assert [model["nodeSelectorTerms"] for model in values(tmp_path, "serve")["models"]] == [
        terms
    ] * 2
    build("a")
    assert len(values(tmp_path, "serve")["models"]) == 1
    assert build("a", "b", "c").findings("unverified-route")[0]["path"] == ["models", 2]


def test_a_subchart_that_was_off_is_not_vouched_for(bundler, helm, write, tmp_path):
    files = {
        "values.yaml": {"shop": {"enabled": False}},
        "charts/shop/Chart.yaml": {"apiVersion": "v2", "name": "shop", "version": "1.0.0"},
        **{f"charts/shop/{name}": content for name, content in shop.FILES.items()},
    }
    needs = [{"name": "shop", "version": "1.0.0", "condition": "shop.enabled"}]
    pack_chart(tmp_path / "charts", files, "mall", dependencies=needs)
    cluster = write({"components": {"shop": {"chart": {"name": "mall"}, "workloads": None}}})
    assert bundler("registry", "lock", "-c", cluster, "--only", "routes").code == 0
    run = bundler("build", "-c", cluster, "--set", "shop:shop.enabled=true", "--format", "json")
    assert "shop.enabled was off" in run.findings("unverified-route")[0]["message"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"components": {"shop": {"version": None}}}, "needs a `version`"),
        ({"components": {"Shop_2": CHART}}, "is not a usable name"),
        ({"components": {"other": {"version": "1.0.0"}}}, "with `data` or --data"),
        ({"components": {"kueue": {"workloads": {}}}}, "is in the registry"),
        ({"components": {"shop": {"workloads": {"Job/x*": {"role": "system"}}}}}, "has no Job/x*"),
        ({"data": []}, "no data folder to write in"),
        ({"data": ["prod.yaml"]}, "there is no folder"),
    ],
)
def test_what_cannot_be_locked_is_refused(bundler, helm, write, tmp_path, changes, cause):
    run = bundler("registry", "lock", "-c", write(changes))
    assert (run.code, cause in run.err) == (2, True), run.err
    assert not (tmp_path / "team").exists()


def test_one_clusters_data_may_not_change_another_of_its_fleet(bundler, tmp_path):
    defaults = {"apiVersion": "bundler/v1", "kind": "Defaults", "values": {"replicaCount": 2}}
    files = {"team/recipes/cert-manager/defaults.yaml": defaults, "c/b.yaml": HEAD}
    write_files(tmp_path, files | {"c/a.yaml": HEAD | {"data": ["../team"]}})
    assert bundler("build", "-c", "c/a.yaml").code == 0
    assert values(tmp_path, "cert-manager")["replicaCount"] == 2
    run = bundler("build", "-c", "c", "-o", "fleet")
    assert (run.code, "one catalogue" in run.out + run.err) == (2, True)
