"""A small chart that names images, Secrets, variables and claims in the ways that real ones do."""

from bundler.core.yaml_read import read_mapping
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from bundler.kube.objects import label_of
from tests.support.crds import crd, spec_schema

TEXT = {"type": "string"}
SECTION = {
    "type": "object",
    "properties": {
        **dict.fromkeys(("repository", "image", "version"), TEXT),
        "imagePullSecrets": {"type": "array", "items": TEXT},
    },
}
OWN_TERM = {"matchExpressions": [{"key": "arch", "operator": "In", "values": ["amd64"]}]}
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def pod(kind, name, spec, condition="true"):
    group = "batch" if kind == "Job" else "apps"
    selector = "" if kind == "Job" else f"selector: {{matchLabels: {{app: {name}}}}}"
    lines = "\n".join(f"      {line.removeprefix(' ' * 8)}" for line in spec.splitlines())
    return (
        f"{{{{- if {condition} }}}}\n"
        f"apiVersion: {group}/v1\nkind: {kind}\n"
        f"metadata:\n  name: {{{{ .Release.Name }}}}-{name}\n"
        f"spec:\n  {selector}\n  template:\n    metadata: {{labels: {{app: {name}}}}}\n    spec:\n"
        f"{lines}\n{{{{- end }}}}\n"
    )


WEB = """
        nodeSelector: {{ toJson .Values.web.nodeSelector }}
        tolerations: {{ toJson .Values.web.tolerations }}
        imagePullSecrets: {{ toJson (default .Values.global.pullSecrets .Values.web.pullSecrets) }}
        containers:
        - name: web
          image: "{{ .Values.web.image.registry }}/{{ .Values.web.image.repository }}:v1"
          args: ["--helper-image={{ .Values.helperImage }}"]
          env: {{ toJson .Values.web.extraEnv }}
        {{- if .Values.metrics.enabled }}
        - {name: metrics, image: "{{ .Values.metrics.image }}"}
        {{- end }}
        {{- range .Values.web.sidecars }}
        - {{ toJson . }}
        {{- end }}
"""
AGENT = """
        affinity: {{ toJson .Values.agent.affinity }}
        imagePullSecrets:
        {{- range .Values.agent.imagePullSecrets }}
        - name: {{ . }}
        {{- end }}
        containers:
        - name: agent
          image: "{{ .Values.agent.registry | default "ghcr.io" }}/shop/agent:v1"
"""
MIGRATE = """
        restartPolicy: Never
        containers: [{name: migrate, image: "busybox:1.36"}]
"""

FILES = {
    "values.yaml": {
        "global": {"pullSecrets": []},
        "web": {
            "image": {"registry": "quay.io", "repository": "shop/web"},
            "extraEnv": [{"name": "MODE", "value": "fast"}],
            "nodeSelector": {},
            "tolerations": [],
        },
        "helperImage": "alpine:3.21",
        "metrics": {"enabled": False, "image": "ghcr.io/shop/metrics:v2"},
        "agent": {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [OWN_TERM]}}}},
        "driver": {"repository": "nvcr.io/shop", "image": "driver", "version": "v3"},
        "migrate": False,
        "data": {"enabled": False},
    },
    "crds/sample.yaml": crd(spec_schema(driver=SECTION)),
    "templates/web.yaml": pod("Deployment", "web", WEB),
    "templates/agent.yaml": pod("DaemonSet", "agent", AGENT),
    "templates/migrate.yaml": pod("Job", "migrate", MIGRATE, ".Values.migrate"),
    "templates/sample.yaml": """
        apiVersion: example.com/v1
        kind: Sample
        metadata: {name: sample}
        spec:
          driver:
            repository: {{ .Values.driver.repository }}
            image: {{ .Values.driver.image }}
            version: {{ .Values.driver.version }}
            {{- with .Values.driver.imagePullSecrets }}
            imagePullSecrets: {{ toJson . }}
            {{- end }}
    """,
    "templates/claim.yaml": """
        {{- if .Values.data.enabled }}
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
          {{- with .Values.data.storageClass }}
          storageClassName: {{ . }}
          {{- end }}
        {{- end }}
    """,
}

ENTRY = {
    "version": "1.0.0",
    "charts": [{"name": "shop", "repository": "https://charts.example.com"}],
    "workloads": {
        "Deployment/shop-web": {"role": "system", "outside": True},
        "DaemonSet/shop-agent": {"role": "accelerated"},
        "Job/shop-migrate": {"role": "system", "when": {"migrate": True}},
    },
    "routes": [{"intent": "system.nodeSelector", "path": "web.nodeSelector"}],
}


def rendered(helm, archive, bundle, name, release=None):
    """What helm makes of a bundle's values for one component, by `Kind/name`."""
    values = read_mapping(bundle / name / "values.yaml").data
    with Renderer(helm, Chart.load(archive)) as renderer:
        objects = renderer.render(values, Target(release or name, name, "1.34.0"))
    return {label_of(obj): obj for obj in objects}
