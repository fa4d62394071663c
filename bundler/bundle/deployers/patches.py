"""Applying the user's patches to the generated objects, and checking what they give."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from bundler.bundle.deployers.delivery import Generated
from bundler.catalog.formats.delivery import ObjectPatch
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.strvals import parse_path
from bundler.core.suggest import choices_hint
from bundler.core.values import ValuePath, format_path, get_at, set_at, without
from bundler.kube.objects import KubeObject, kind_of, label_of, name_of, namespace_of
from bundler.plan.model import Plan

# By kind, the fields through which a patch can change what Helm renders.
_RENDER_INPUTS = {
    "Application": ("values", "valuesObject", "valueFiles", "parameters", "fileParameters"),
    "HelmRelease": ("values", "valuesFrom", "postRenderers"),
    "HelmChart": ("values", "valuesContent", "valuesSecrets", "set"),
}


def with_patches(plan: Plan, objects: list[Generated]) -> tuple[list[Generated], list[Finding]]:
    """Apply the cluster's patches to all objects, then each component's to its own."""
    patches: list[tuple[str | None, ObjectPatch]] = [
        (None, patch) for patch in plan.cluster.settings.get("patches", [])
    ]
    for release in plan.releases:
        patches += [(release.name, patch) for patch in release.delivery.get("patches", [])]
    patched, findings = list(objects), []
    for component, patch in patches:
        own = [i for i, item in enumerate(objects) if component in (None, item.component)]
        fitting = [index for index in own if _fits(objects[index].obj, patch["target"])]
        for index in fitting:
            patched[index] = patched[index]._replace(obj=_patched(plan, patched[index].obj, patch))
        if not fitting:
            message = f"The patch for {patch['target']} fits no generated object."
            hint = choices_hint(patch["target"], {label_of(objects[i].obj) for i in own})
            findings.append(Finding("idle-patch", "warning", message, component, hint=hint))
    for old, new in zip(objects, patched, strict=True):
        if new.obj != old.obj:
            findings += _schema_findings(plan, new)
            findings += _unchecked(plan, old, new.obj)
    # A deployer may hold one manifest in two files.
    return patched, list(dict.fromkeys(findings))


def _fits(obj: KubeObject, target: str) -> bool:
    kind, _, name = target.partition("/")
    return fnmatchcase(kind_of(obj).lower(), kind.lower()) and fnmatchcase(
        name_of(obj), name or "*"
    )


def _patched(plan: Plan, obj: KubeObject, patch: ObjectPatch) -> KubeObject:
    patched: KubeObject = merge_patch(obj, patch.get("merge") or {})
    for text, value in (patch.get("set") or {}).items():
        path = parse_path(text)
        patched = without(patched, path) if value is None else set_at(patched, path, value)
    if _identity(patched) != _identity(obj):
        raise InputError(
            f"the patch for {patch['target']} would make another object of {label_of(obj)}",
            file=plan.cluster.file,
            hint="Others refer to it. Use `applicationName`, `releaseName` or `namespace`.",
        )
    return patched


def _identity(obj: KubeObject) -> tuple[Any, ...]:
    return obj.get("apiVersion"), label_of(obj), namespace_of(obj)


def merge_patch(target: Any, patch: Any) -> Any:
    """Apply a JSON merge patch (RFC 7386)."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value)
    return merged


def _schema_findings(plan: Plan, patched: Generated) -> Iterator[Finding]:
    from bundler.plan.manifest_checks import object_findings, schemas_at_hand

    return object_findings(patched.obj, schemas_at_hand(plan), patched.component, "invalid-patch")


def _unchecked(plan: Plan, old: Generated, new: KubeObject) -> Iterator[Finding]:
    """Warn where a patch changes a chart's values, or a field that an intent was routed to."""
    paths = _render_inputs(new) + _render_inputs(old.obj)
    for route in plan.routes:
        if route.path and (route.component, route.manifest) == (old.component, label_of(new)):
            paths.append(route.path)
    for path in dict.fromkeys(paths):
        if get_at(old.obj, path) != get_at(new, path):
            yield Finding(
                "unchecked-patch",
                "warning",
                f"A patch changes {format_path(path)} of {label_of(new)}, so what is reported of"
                " its values and placement may not hold.",
                old.component,
                hint="Give values under `values`, and placement as an intent: those are checked.",
            )


def _render_inputs(obj: KubeObject) -> list[ValuePath]:
    holders: list[ValuePath] = [("spec",)]
    sources = get_at(obj, ("spec", "sources"))
    if isinstance(sources, list):
        holders = [("spec", "sources", index, "helm") for index in range(len(sources))]
    return [(*at, field) for at in holders for field in _RENDER_INPUTS.get(kind_of(obj), ())]
