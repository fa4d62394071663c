"""The HelmChart of RKE2 and k3s, and the HelmChartConfig that changes one."""

import base64
import re
from collections.abc import Iterator

from bundler.core.chart_ref import ChartRef
from bundler.core.user_values import UserValues
from bundler.helm.oci import oci_ref
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.objects import RKE2_CHART, RKE2_CONFIG, Manifest, Objects, data_of
from bundler.sources.gitops.release import Found, Release, Unchecked, with_setting

_TYPED = re.compile(r"true|false|null", re.IGNORECASE)


def releases(manifest: Manifest, objects: Objects) -> Iterator[Release]:
    spec, user, gaps = manifest.node.at("spec"), UserValues.empty(), []
    config = objects.find(manifest, RKE2_CONFIG, manifest.node.name)
    for layer in (spec, config.at("spec")) if config else (spec,):
        for field in ("valuesContent", "values"):
            user = user.with_values(objects.tree.embedded_values(layer.at(field)))
        for reference in layer.items("valuesSecrets"):
            secret = objects.find(manifest, "Secret", reference.text("name"))
            data = (data_of(secret) if secret else None) or {}
            for key in reference.texts("keys"):
                if key in data:
                    user = user.with_values(objects.tree.embedded_values(data[key]))
                else:
                    gaps.append(f"{key} of its Secret {reference.text('name')} is out of sight")
    for path, value in sorted(spec.entries("set").items()):
        typed = not isinstance(value.value, str) or _TYPED.fullmatch(value.value)
        user = with_setting(user, path, value, "set" if typed else "set-string")
    namespace = spec.text("targetNamespace") or manifest.node.namespace
    yield Release(manifest.name, namespace, _chart(spec), user, manifest.node.origin, tuple(gaps))


def lone_configs(manifest: Manifest, objects: Objects) -> Iterator[Found]:
    if objects.find(manifest, RKE2_CHART, manifest.node.name) is None:
        yield Unchecked(
            manifest.name,
            manifest.node.origin,
            "it configures a HelmChart that is not in the audited folder",
            "For one that ships with the cluster, add the output of"
            f" `kubectl -n kube-system get helmchart {manifest.name} -o yaml`.",
        )


def _chart(spec: Node) -> ChartRef | bytes:
    name, version = spec.text("chart"), spec.text("version")
    if spec.has("chartContent"):
        try:
            return base64.b64decode(spec.text("chartContent"))
        except ValueError:
            raise spec.at("chartContent").error("its chartContent is not base64") from None
    if name.startswith("oci://"):
        return oci_ref(name, version)
    if not spec.has("repo") or "://" in name:
        raise spec.at("chart").error(
            "its chart is not in a repository that it names", "Give `repo`, `chart` and `version`."
        )
    return ChartRef(spec.text("repo"), name.rpartition("/")[2], version)
