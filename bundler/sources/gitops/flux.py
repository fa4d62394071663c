"""Flux's HelmRelease."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from bundler.core.chart_ref import ChartRef
from bundler.core.user_values import UserValues
from bundler.helm.oci import oci_ref
from bundler.kube.labels import RELEASE_NAME_LENGTH
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.objects import FLUX_SOURCES, Manifest, Objects, data_of
from bundler.sources.gitops.release import Release, with_literal, with_setting


def releases(manifest: Manifest, objects: Objects) -> Iterator[Release]:
    spec = manifest.node.at("spec")
    template = spec.at("chart", "spec")
    if spec.text("chartRef", "kind") == "HelmChart":
        template = _source(manifest, spec.at("chartRef"), objects).at("spec")
    if spec.text("chartRef", "kind") in ("", "HelmChart"):
        chart = _templated_chart(manifest, template, objects)
    else:
        chart = _oci_chart(_source(manifest, spec.at("chartRef"), objects))
    release = Release(
        name=_release_name(manifest),
        namespace=spec.text("targetNamespace") or manifest.node.namespace,
        chart=chart,
        user=UserValues.empty(),
        origin=manifest.node.origin,
        skips_schema=spec.is_true("install", "disableSchemaValidation"),
    )
    yield _with_values(_with_values_files(release, template, objects), manifest, objects)


def _release_name(manifest: Manifest) -> str:
    spec = manifest.node.at("spec")
    parts = (spec.text("targetNamespace"), manifest.name)
    name = spec.text("releaseName") or "-".join(filter(None, parts))
    if len(name) > RELEASE_NAME_LENGTH:
        return f"{name[:40]}-{hashlib.sha256(name.encode()).hexdigest()[:12]}"
    return name


def _source(manifest: Manifest, reference: Node, objects: Objects) -> Node:
    kind, name = reference.text("kind") or "HelmRepository", reference.text("name")
    source = objects.find(manifest, f"{kind}.{FLUX_SOURCES}", name, reference.text("namespace"))
    if source is None:
        raise reference.error(
            f"its {kind} {name} is not in the audited folder",
            "Audit a folder that holds the source too, and check its name and namespace.",
        )
    return source


def _templated_chart(manifest: Manifest, template: Node, objects: Objects) -> ChartRef | Path:
    name = template.text("chart")
    if not name:
        raise template.error("it names no chart", "If it is a patch, list it in a kustomization.")
    if template.text("sourceRef", "kind") not in ("GitRepository", "Bucket"):
        url = _source(manifest, template.at("sourceRef"), objects).text("spec", "url")
        if url.startswith("oci://"):
            url, _, name = f"{url.rstrip('/')}/{name}".rpartition("/")
        return ChartRef(url, name, template.text("version"))
    path = objects.tree.from_root(name)
    if path is None:
        raise template.at("chart").error(
            f"its chart {name} is not in this repository, and we clone no other",
            "Run `bundler check` on a checkout of that chart.",
        )
    return path


def _oci_chart(source: Node) -> ChartRef:
    reference = source.at("spec", "ref")
    version = reference.text("semver") or reference.text("tag").partition("@")[0].replace("_", "+")
    if not version:
        raise source.error("its OCIRepository names no version", "Give it a ref.tag.")
    return oci_ref(source.text("spec", "url"), version)


def _with_values_files(release: Release, template: Node, objects: Objects) -> Release:
    """These files take the place of the chart's values.yaml."""
    names = template.texts("valuesFiles")
    if names and not any(Path(name).name == "values.yaml" for name in names):
        raise template.at("valuesFiles").error(
            "its valuesFiles drop the chart's own values.yaml, which we do not follow"
        )
    optional = template.is_true("ignoreMissingValuesFiles")
    if not isinstance(release.chart, Path):
        return release._replace(packed_values=tuple((name, optional) for name in names))
    user = release.user
    for item in template.items("valuesFiles"):
        path = objects.tree.from_root(item.text())
        if path is None and not optional:
            raise item.error(f"{item.text()} is not in this repository", "Check the path.")
        if path and path != release.chart / "values.yaml":
            user = user.with_values(objects.tree.values(path))
    return release._replace(user=user)


def _with_values(release: Release, manifest: Manifest, objects: Objects) -> Release:
    """Later references win, then inline values, then the references with a targetPath."""
    user, gaps, targeted = release.user, [], []
    for reference in manifest.node.items("spec", "valuesFrom"):
        kind, name = reference.text("kind"), reference.text("name")
        key = reference.text("valuesKey") or "values.yaml"
        holder = objects.find(manifest, kind, name)
        data = data_of(holder) if holder else {}
        if data is None:
            gaps.append(f"its {kind} {name} is encrypted")
        elif key not in data:
            if holder or not reference.is_true("optional"):
                gaps.append(f"{key} of its {kind} {name} is not in the audited folder")
        elif reference.has("targetPath"):
            targeted.append((reference, data[key]))
        else:
            user = user.with_values(objects.tree.embedded_values(data[key]))
    user = user.with_values(manifest.node.at("spec", "values").as_values())
    for reference, content in targeted:
        path, text = reference.text("targetPath"), content.text()
        origin = reference.at("targetPath").origin
        if reference.is_true("literal"):
            user = with_literal(user, path, text, origin)
        elif len(text) > 1 and text[0] == text[-1] in "\"'":
            user = with_setting(user, path, Node(text[1:-1], origin), "set-string")
        else:
            user = with_setting(user, path, Node(text, origin))
    return release._replace(user=user, gaps=tuple(gaps))
