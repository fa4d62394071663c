"""One chart, installed by hand in each deployer's way."""

from bundler.core.yaml_write import dump_yaml
from tests.bundle.deployers.stack import GIT_URL
from tests.sources.gitops.support import (
    application,
    flux_kustomization,
    flux_source,
    helm_release,
    resource,
)

CHART = {
    "values.yaml": {"replicas": 1, "nodeSelector": {}, "tolerations": [], "labels": {"a": "b"}},
    "large.yaml": {"replicas": 5, "labels": {"a": None}},
    "templates/app.yaml": """
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: {{ .Release.Name }}-web
          namespace: {{ .Release.Namespace }}
          labels: {{ toJson .Values.labels }}
        spec:
          replicas: {{ .Values.replicas }}
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: web, image: registry.example.com/web:1}]
              nodeSelector: {{ toJson .Values.nodeSelector }}
              tolerations: {{ toJson .Values.tolerations }}
        """,
}
TOLERATION = {"key": "dedicated", "operator": "Equal", "value": "system", "effect": "NoSchedule"}
FILED = {"nodeSelector": {"pool": "system"}, "tolerations": [TOLERATION], "labels": {"a": None}}
INLINE = {"replicas": 2, "replica": 3}
VALUES = {**FILED, **INLINE}
"""What each install below hands to helm, as the release `site` in the namespace `apps`."""


def web_source(url, **helm):
    return {"repoURL": url, "chart": "web", "targetRevision": "1.0.0", "helm": helm}


def argocd_install(url):
    parameters = [{"name": name, "value": str(value)} for name, value in INLINE.items()]
    source = web_source(
        url, releaseName="site", valueFiles=["$git/web.yaml"], parameters=parameters
    )
    own = application(
        "prod-site",
        project="platform",
        sources=[source, {"repoURL": GIT_URL, "ref": "git"}],
        syncPolicy={"automated": {"selfHeal": True}, "retry": {"limit": 3}},
        ignoreDifferences=[{"kind": "Deployment", "jsonPointers": ["/spec/replicas"]}],
    )
    return {"apps/web.yaml": own, "web.yaml": FILED}


def flux_install(url):
    own = helm_release(
        "web",
        releaseName="site",
        targetNamespace="apps",
        interval="1h",
        install={"remediation": {"retries": 3}},
        valuesFrom=[{"kind": "ConfigMap", "name": "web"}],
        values={**INLINE, "replicas": "${SIZE}"},
    )
    variables = {"substitute": {"SIZE": "2"}}
    return {
        "apps/web.yaml": own,
        "apps/source.yaml": flux_source(url=url),
        "apps/values.yaml": resource(
            "v1", "ConfigMap", "web", data={"values.yaml": dump_yaml(FILED)}
        ),
        "git.yaml": flux_source("GitRepository", "repo", url=GIT_URL),
        "sync.yaml": flux_kustomization(
            "apps", "apps", targetNamespace="flux-system", postBuild=variables
        ),
    }


def helmfile_install(url):
    release = {"name": "site", "namespace": "apps", "chart": "charts/web", "version": "1.0.0"}
    settings = [{"name": name, "value": value} for name, value in INLINE.items()]
    helmfile = {
        "repositories": [{"name": "charts", "url": url}],
        "releases": [{**release, "values": ["web.yaml"], "set": settings}],
    }
    return {"helmfile.yaml": helmfile, "web.yaml": FILED}


def rke2_install(url):
    spec = {"repo": url, "chart": "web", "version": "1.0.0", "targetNamespace": "apps"}
    spec |= {"valuesContent": dump_yaml(FILED), "set": INLINE, "timeout": "20m"}
    return {
        "web.yaml": resource("helm.cattle.io/v1", "HelmChart", "site", "kube-system", spec=spec)
    }


INSTALLS = {
    "argocd": argocd_install,
    "flux": flux_install,
    "helmfile": helmfile_install,
    "rke2": rke2_install,
}
