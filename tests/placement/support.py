"""Made-up nodes, a small chart in gpu-operator's shape, and ways to read a plan."""

import shlex

from bundler.catalog.catalog import Catalog
from bundler.core.yaml_write import dump_yaml
from bundler.placement.checks import layout_findings
from bundler.placement.labeller import find_labeller
from bundler.placement.layout import lay_out
from bundler.placement.matrix import matrix_of
from bundler.placement.nodes import parse_snapshot
from bundler.placement.outline import defaults_of
from bundler.placement.pools.pool import GpuPool
from bundler.placement.subject import ClusterFacts, Subject
from bundler.plan.on_nodes import outlined
from tests.support.charts import write_chart

NFD = "feature.node.kubernetes.io/"
DEPLOY = "nvidia.com/gpu.deploy."
OPT_OUT = {DEPLOY + "operands": "false"}
DRIVER = "nvidia-driver-daemonset"
TOOLKIT = "nvidia-container-toolkit-daemonset"
POOL = ("--accelerated-node-selector", "pool=a")
LABEL = (*POOL, "--confine=label")
CATALOG = Catalog.load()


def node(name, labels=None, taints=(), image="Ubuntu 24.04.2 LTS", capacity=None, **spec):
    parts = [(*text.split(":")[0].partition("=")[::2], text.split(":")[1]) for text in taints]
    room = {"cpu": "64", "memory": "256Gi", "pods": "200", **(capacity or {})}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": {"kubernetes.io/os": "linux", **(labels or {})}},
        "spec": {
            "taints": [dict(zip(("key", "value", "effect"), part, strict=True)) for part in parts],
            **spec,
        },
        "status": {
            "capacity": room,
            "allocatable": room,
            "nodeInfo": {"osImage": image, "kernelVersion": "6.8.0", "kubeletVersion": "v1.34.3"},
        },
    }


def gpu(name, labels=None, taints=(), os="ubuntu 24.04", kernel="6.8.0", pool="a"):
    """A GPU node that feature discovery has labelled."""
    release, version = os.split()
    discovered = {
        NFD + "pci-10de.present": "true",
        NFD + "system-os_release.ID": release,
        NFD + "system-os_release.VERSION_ID": version,
        NFD + "system-os_release.VERSION_ID.major": version.split(".")[0],
        NFD + "kernel-version.full": kernel,
    }
    return node(name, {"pool": pool, **discovered, **(labels or {})}, taints)


SYSTEM = node("sys", {"pool": "system", NFD + "kernel-version.full": "6.8.0"})


def snapshot_text(nodes):
    return dump_yaml({"apiVersion": "v1", "kind": "List", "items": list(nodes)})


def write_snapshot(folder, nodes):
    (folder / "nodes.yaml").write_text(snapshot_text(nodes))
    return folder / "nodes.yaml"


def cluster_file(folder, pools, /, **fields):
    """Write a cluster of gpu-operator alone. A pool without a selector gets `pool=NAME`."""
    others = ("cert-manager", "kube-prometheus-stack", "nvidia-dra-driver-gpu")
    cluster = {
        "apiVersion": "bundler/v1",
        "kind": "Cluster",
        "gpuPools": {name: {"nodeSelector": {"pool": name}, **pools[name]} for name in pools},
        **fields,
        "components": {name: {"enabled": False} for name in others} | fields.get("components", {}),
    }
    (folder / "pools.yaml").write_text(dump_yaml(cluster))
    return folder / "pools.yaml"


def operator(version="v26.7.0", values=None, objects=()):
    subject = Subject("gpu-operator", version, "gpu-operator", values or {}, objects)
    return subject.knowing(CATALOG.component("gpu-operator"), CATALOG)


class Planned:
    """The layout of some subjects, with no helm."""

    def __init__(self, subjects, nodes, accelerated=None, **facts):
        facts = ClusterFacts([GpuPool("accelerated", accelerated)] if accelerated else [], **facts)
        parsed = parse_snapshot(snapshot_text(nodes).encode(), "nodes.yaml")
        self.layout = lay_out(subjects, parsed, facts)
        self.matrix = matrix_of(self.layout, facts)
        self.findings = layout_findings(self.layout, subjects, facts)
        self.codes = [finding.code for finding in self.findings]
        self.nodes = {row.name: row.nodes for row in self.matrix.rows}

    def on(self, name):
        return {row.name for row in self.matrix.rows if row.made_from and name in row.nodes}

    def why(self, workload, name):
        row = next(row for row in self.matrix.rows if row.name == workload)
        index = next(i for i, group in enumerate(self.matrix.groups) if name in group.nodes)
        return " ".join(row.cells[index])


def planned(nodes, values=None, version="v26.7.0", **facts):
    return Planned([outlined(operator(version, values))], nodes, **facts)


_TEMPLATES = {
    "templates/controller.yaml": """
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: controller}
        spec:
          template:
            spec: {{ toJson (.Values.operator | default dict) }}
    """,
    "templates/extra.yaml": """
        {{- range .Values.extraObjects }}
        ---
        {{ if typeIs "string" . }}{{ tpl . $ }}{{ else }}{{ toYaml . }}{{ end }}
        {{- end }}
    """,
    "templates/config.yaml": """
        {{- with .Values.devicePlugin.config }}
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: {{ .name }}}
        data: {{ toJson .data }}
        {{- end }}
    """,
    "templates/resources.yaml": """
        {{- $own := .Values.driver.nvidiaDriverCRD | default dict }}
        {{- $_ := set .Values.driver "useNvidiaDriverCRD" ($own.enabled | default false) }}
        apiVersion: nvidia.com/v1
        kind: ClusterPolicy
        metadata: {name: cluster-policy}
        spec: {{ toJson (omit .Values "extraObjects" "node-feature-discovery") }}
        {{- if and $own.enabled $own.deployDefaultCR }}
        ---
        apiVersion: nvidia.com/v1alpha1
        kind: NVIDIADriver
        metadata: {name: default}
        spec:
          driverType: gpu
          nodeSelector: {{ toJson $own.nodeSelector }}
        {{- end }}
    """,
}


NFD_FILES = {
    "values.yaml": {
        "image": {"repository": "registry.example.com/nfd"},
        "master": {"resyncPeriod": None},
        "worker": {
            "affinity": {},
            "nodeSelector": {},
            "tolerations": [],
            "extraArgs": [],
            "resources": {"limits": {"memory": "64Mi"}},
            "config": {},
            "verbose": False,
        },
    },
    "templates/master.yaml": """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: master}
        data: {resync: "{{ .Values.master.resyncPeriod }}"}
    """,
    "templates/worker.yaml": """
        {{- $labels := dict "release" .Release.Name "role" "worker" }}
        apiVersion: apps/v1
        kind: DaemonSet
        metadata:
          name: {{ .Release.Name }}-worker
          namespace: {{ .Release.Namespace }}
          labels: {{ toJson $labels }}
        spec:
          selector: {matchLabels: {{ toJson $labels }}}
          template:
            metadata:
              labels: {{ toJson $labels }}
              annotations: {checksum: "{{ toJson .Values.worker.config | sha256sum }}"}
            spec:
              containers:
                - name: worker
                  image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default "v1" }}"
                  command: [nfd-worker]
                  resources: {{ toJson .Values.worker.resources }}
                  args:
                    - -v={{ if .Values.worker.verbose }}4{{ else }}0{{ end }}
                    {{- range .Values.worker.extraArgs }}
                    - {{ toJson . }}
                    {{- end }}
              {{- range list "nodeSelector" "affinity" "tolerations" }}
              {{- if get $.Values.worker . }}
              {{ . }}: {{ toJson (get $.Values.worker .) }}
              {{- end }}
              {{- end }}
    """,
}


def operator_chart(folder, version="v26.7.0"):
    nfd = "node-feature-discovery"
    metadata = {"apiVersion": "v2", "name": "gpu-operator", "version": version}
    metadata["dependencies"] = [{"name": nfd, "version": "1.0.0", "condition": "nfd.enabled"}]
    files = {**_TEMPLATES, "values.yaml": defaults_of(operator(version)), "Chart.yaml": metadata}
    chart = write_chart(folder / f"chart-{version}", files, "gpu-operator", version)
    write_chart(chart / "charts" / nfd, NFD_FILES, nfd, "1.0.0")
    return chart


def nodes_of(run):
    return {placement["name"]: placement["nodes"] for placement in run.json["placements"]}


def pasted(finding):
    """The words of the lines that a hint offers for pasting."""
    lines = [line for line in finding["hint"].splitlines() if line.startswith(" ")]
    assert lines, finding
    return shlex.split(" ".join(lines))


def workers_of(objects):
    return {obj["metadata"]["name"]: obj for obj in objects if find_labeller([obj], "nfd-worker")}


def any_pools(chance, choices):
    """Three pools that cannot overlap, each selected by one to three of the labels."""
    first, *others = choices
    pools = {}
    for index, value in enumerate(chance.sample(choices[first], 3)):
        keys = chance.sample(others, min(index, len(others)))
        pool = {"nodeSelector": {first: value, **{k: chance.choice(choices[k]) for k in keys}}}
        pools[f"p{index}"] = pool | ({"sharing": {"timeSlicing": index + 1}} if index else {})
    return pools
