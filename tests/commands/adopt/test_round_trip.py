"""`adopt` then `build` gives the same objects under the same names."""

import pytest

from bundler.core.yaml_write import dump_yaml
from tests.bundle.deployers.readers import Install, follow
from tests.bundle.deployers.stack import objects_in, of_kind, run
from tests.commands.adopt.installs import INSTALLS, TOLERATION, VALUES
from tests.sources.gitops.support import application
from tests.support.charts import write_files


def helmfile_template(folder):
    quiet = {"HELMFILE_UPGRADE_NOTICE_DISABLED": "1"}
    return objects_in(run("helmfile", "template", cwd=folder, **quiet).stdout)


@pytest.mark.parametrize("deployer", INSTALLS)
def test_an_install_is_built_again_as_it_is(adopt, bundler, url, tmp_path, deployer):
    result, cluster = adopt(INSTALLS[deployer](url))
    assert result.code == 0, result.out
    assert [(f["code"], f["path"]) for f in result.findings()] == [("dead-value", ["replica"])]
    pool = {"nodeSelector": {"pool": "system"}, "tolerations": [TOLERATION]}
    assert cluster["pools"] == {"system": pool}
    assert cluster["components"]["site"]["values"] == {"replicas": 2, "labels": {"a": None}}

    built = bundler("build", "-c", "cluster.yaml", "--verify", "-o", "git")
    assert built.code == 0, built.out + built.err
    if deployer == "helmfile":
        assert helmfile_template(tmp_path / "git") == helmfile_template(tmp_path / "repo")
        return
    own, (install,), _ = follow(deployer, tmp_path / "git", tmp_path / "git")
    before = Install("site", "apps", "web", url, "1.0.0", dump_yaml(VALUES))
    assert install._replace(values="") == before._replace(values="")
    assert install.render(tmp_path) == before.render(tmp_path)
    if deployer == "argocd":
        spec = of_kind("Application", own)["prod-site"]["spec"]
        assert (spec["project"], spec["ignoreDifferences"][0]["kind"]) == ("platform", "Deployment")
        assert spec["syncPolicy"]["automated"] == {"prune": False, "selfHeal": True}
        assert spec["syncPolicy"]["retry"] == {"limit": 3}
    elif deployer == "flux":
        spec = of_kind("HelmRelease", own)["web"]["spec"]
        assert (spec["storageNamespace"], spec["interval"]) == ("flux-system", "1h")
        assert ("strategy" in spec["install"], spec["install"]["remediation"]) == (
            False,
            {"retries": 3},
        )
    else:
        assert of_kind("HelmChart", own)["site"]["spec"]["timeout"] == "20m"


def test_a_stock_chart_keeps_its_name_and_gets_no_stock_default(
    real_charts, bundler, helm, tmp_path
):
    system = {"nodeSelector": {"pool": "system"}}
    values = {
        "driver": {"enabled": False},
        "operator": system,
        "node-feature-discovery": {"master": system, "gc": system},
        "daemonsets": {"nodeSelector": {"pool": "gpu"}},
    }
    source = {"repoURL": "https://helm.ngc.nvidia.com/nvidia", "chart": "gpu-operator"}
    source |= {"targetRevision": "v25.10.1", "helm": {"valuesObject": values}}
    write_files(tmp_path, {"app.yaml": application("nvidia-gpu-operator", source=source)})
    result = bundler("adopt", "app.yaml", "--repo=https://git.example.com/a.git", "--format=json")
    assert result.json["pools"] == {"system": system}
    assert result.findings("dead-value")[0]["path"][:2] == ["daemonsets", "nodeSelector"]
    assert bundler("build", "-c", "cluster.yaml", "-o", "git").code == 0
    del values["daemonsets"]
    assert objects_in(tmp_path / "git/gpu-operator/values.yaml") == [values]
    (child,) = objects_in(tmp_path / "git/apps/gpu-operator.yaml")
    assert child["spec"]["sources"][0]["helm"]["releaseName"] == child["metadata"]["name"]
    assert child["metadata"]["name"] == "nvidia-gpu-operator"
