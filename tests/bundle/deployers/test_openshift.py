import re
import shlex

import pytest

from bundler.core.values import without
from tests.bundle.deployers.readers import follow
from tests.bundle.deployers.stack import GIT_URL, assert_accepted, objects_in, of_kind, run
from tests.support.charts import write_files
from tests.support.servers import wait_for

OCP = ("build", "--service", "ocp", "--repo", GIT_URL)
OPERATORS = {"node-feature-discovery": "NodeFeatureDiscovery", "gpu-operator": "ClusterPolicy"}


def kustomized(folder):
    return objects_in(run("kustomize", "build", folder).stdout)


@pytest.mark.parametrize("deployer", ["helm", "argocd", "flux"])
def test_an_operator_is_two_kustomize_folders(bundler, helm, tmp_path, deployer):
    assert bundler(*OCP, "-d", deployer).code == 0
    bundle, everything = tmp_path / "bundle", []
    for name, kind in OPERATORS.items():
        before, after = (kustomized(bundle / name / stage) for stage in ("before", "after"))
        assert [obj["kind"] for obj in before] == ["Namespace", "OperatorGroup", "Subscription"]
        assert [obj["kind"] for obj in after] == [kind]
        assert {o["metadata"]["namespace"] for o in before[1:]} == {before[0]["metadata"]["name"]}
        everything += before + after
    if deployer != "helm":
        reached = follow(deployer, bundle, bundle).manifests
        assert sorted(reached, key=str) == sorted(everything, key=str)


def test_the_api_server_accepts_the_olm_objects(bundler, consumers, tmp_path):
    placed = "--system-node-selector", "pool=infra", "--system-node-toleration", "infra:NoSchedule"
    bundler(*OCP, *placed)
    for name in OPERATORS:
        for obj in kustomized(tmp_path / "bundle" / name / "before")[1:]:
            assert_accepted(consumers, obj)


@pytest.mark.parametrize(("deployer", "reason"), [("rke2", "no OLM"), ("helmfile", "charts")])
def test_deployers_that_cannot_install_it_say_why(bundler, tmp_path, deployer, reason):
    refused = bundler(*OCP, "-d", deployer)
    assert (refused.code, reason in refused.err) == (2, True)
    assert not (tmp_path / "bundle").exists()


def reinstall_commands(bundle):
    section = (bundle / "README.md").read_text().split("### gpu-operator")[1].split("\n#")[0]
    return [shlex.split(line) for line in re.findall(r"^ {7}(.+)", section, re.MULTILINE)]


def test_the_readme_has_the_safe_order_for_a_reinstall(bundler, tmp_path):
    bundler(*OCP, "-d", "argocd")
    bundle = tmp_path / "bundle"
    commands = reinstall_commands(bundle)
    verbs = [next(w for w in command if w in ("patch", "delete", "apply")) for command in commands]
    assert verbs == ["patch"] * 3 + ["delete"] * 4 + ["apply"] * 2 + ["patch"]
    deleted = [
        objects_in(bundle / command[3])[0]["kind"] if command[2] == "--filename" else command[2]
        for command in commands[3:7]
    ]
    assert deleted == ["ClusterPolicy", "Subscription", "clusterserviceversions", "OperatorGroup"]
    assert [command[-1] for command in commands[7:9]] == [
        "gpu-operator/before",
        "gpu-operator/after",
    ]


def test_the_readmes_patches_turn_auto_sync_off_and_on(bundler, consumers, tmp_path):
    bundler(*OCP, "-d", "argocd", "--name", "reinstall")
    bundle = tmp_path / "bundle"
    applications = of_kind("Application", follow("argocd", bundle, bundle).own)
    for application in applications.values():
        assert_accepted(consumers, application)
        consumers.apply(application)

    def policy(name):
        path = f"{consumers.collection(applications[name])}/{name}"
        return consumers.request("GET", path).body["spec"]["syncPolicy"]

    *pause, resume = (command[1:] for command in reinstall_commands(bundle) if "patch" in command)
    assert all(consumers.kubectl(*command).returncode == 0 for command in pause)
    for name, application in applications.items():
        assert policy(name) == without(application["spec"]["syncPolicy"], ("automated",))
    consumers.kubectl(*resume)
    assert (
        policy("reinstall-gpu-stack") == applications["reinstall-gpu-stack"]["spec"]["syncPolicy"]
    )


def test_a_helm_recipe_has_no_such_section(bundler, tmp_path):
    assert bundler("build", "--service", "okd").code == 0
    assert "Reinstall" not in (tmp_path / "bundle/README.md").read_text()


def test_kubectl_takes_the_folder_and_the_script_removes_it_twice(bundler, consumers, tmp_path):
    assert bundler(*OCP).code == 0
    bundle = tmp_path / "bundle"
    applied = consumers.kubectl("apply", "--validate=strict", "-k", bundle / "gpu-operator/before")
    assert applied.returncode == 0, applied.stderr

    def left():
        kinds = "subscriptions,operatorgroups"
        return consumers.kubectl("get", kinds, "-n", "nvidia-gpu-operator", "-o", "name").stdout

    assert len(left().split()) == 2
    for _ in range(2):
        run(bundle / "uninstall.sh", KUBECONFIG=consumers.kubeconfig)
        assert left() == ""


def test_the_default_gitops_instance_may_write_all_that_the_bundle_holds(
    bundler, helm, apiserver, tmp_path
):
    described = {"apiVersion": "bundler/v1", "kind": "Cluster", "repo": GIT_URL}
    write_files(tmp_path, {"c.yaml": described | {"argocd": {"namespace": "openshift-gitops"}}})
    flags = "--service", "ocp", "-d", "argocd", "--enable", "kai-scheduler"
    assert bundler("build", "-c", "c.yaml", *flags).code == 0
    grants = follow("argocd", tmp_path / "bundle", tmp_path / "bundle").own
    for obj in grants:
        if obj["kind"] != "Application":
            apiserver.apply(obj)

    def may_create(group, resource):
        account = "openshift-gitops-argocd-application-controller"
        user = f"system:serviceaccount:openshift-gitops:{account}"
        attributes = {"verb": "create", "group": group, "resource": resource}
        review = {"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview"}
        review["spec"] = {"user": user, "resourceAttributes": attributes}
        path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
        return apiserver.request("POST", path, review).body["status"]["allowed"]

    wait_for(lambda: may_create("nvidia.com", "clusterpolicies"), "the grant")
    assert may_create("nfd.openshift.io", "nodefeaturediscoveries")
    assert may_create("scheduling.k8s.io", "priorityclasses")
    assert not may_create("", "nodes")


@pytest.mark.parametrize(
    ("kube_version", "image"),
    [("1.27.8", "discovery:v4.14"), ("1.29", "discovery-rhel9:v4.16"), ("1.30", "")],
)
def test_nfd_is_given_its_image_before_openshift_4_17(bundler, tmp_path, kube_version, image):
    flags = "--kube-version", kube_version, "--chart-version", "gpu-operator=v25.10.1"
    assert bundler("build", "--service", "ocp", *flags, "--strict").code == 0
    (path,) = (tmp_path / "bundle/node-feature-discovery/after").glob("01-*")
    given = objects_in(path)[0]["spec"]["operand"].get("image", "")
    assert given.partition("ose-node-feature-")[2] == image
