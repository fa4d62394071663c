"""Findings about a chart and its render that are no one value's verdict."""

from collections.abc import Iterator

from bundler.core.errors import InputError, ToolError
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.values import Values, format_path
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer
from bundler.helm.values_schema import has_remote_references, is_values_schema
from bundler.kube.objects import kind_of, label_of
from bundler.kube.repeated_keys import repeated_keys
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.lab import Lab, render_texts
from bundler.probe.trials.outputs import Outputs
from bundler.probe.trials.trial import Refusal, Texts


def remote_schemas(chart: Chart) -> Iterator[Finding]:
    for name, content in chart.files.items():
        if is_values_schema(name) and has_remote_references(content):
            message = f"{name} refers to schemas elsewhere, which were not fetched or applied"
            yield Finding("remote-schema", "info", message)


def unfollowed_templates(reading: Reading) -> Iterator[Finding]:
    if reading.opaque:
        names = listing(sorted(name.partition("/")[2] for name in reading.opaque), 3)
        message = (
            f"the steps allowed for reading a template ran out in {names}, so any value may be"
            " read there, and a misspelt key is only unverified"
        )
        yield Finding("budget-spent", "info", message)


def unknown_types(outputs: Outputs, texts: Texts) -> Iterator[Finding]:
    try:
        objects = list(outputs.objects(texts))
    except InputError as error:
        raise ToolError(f"cannot read what helm printed: {error.message}") from None
    unknown = {
        f"{kind_of(obj)} ({obj.get('apiVersion')})"
        for obj in objects
        if not outputs.schemas_for(obj).knows(obj)
    }
    if unknown:
        yield Finding(
            "no-schema",
            "info",
            f"there is no schema for {listing(sorted(unknown), 12)}, so a value that lands there"
            " may yet be pruned or refused",
            hint="Name their CRDs with --crds.",
        )


def unexplained_faults(lab: Lab, values: Values) -> list[Finding]:
    """What the API server would drop or refuse, that no value was blamed for.

    The lab renders stand-ins for certificates and random texts, so the chart itself must confirm
    each fault, with the `values` as the user gave them.
    """
    found = list(_unexplained(lab.outputs, lab.real))
    helm, chart = lab.renderer.helm, lab.renderer.chart
    if not found or (lab.renderer.files == chart.files and lab.values == values):
        return found
    with Renderer(helm, chart) as renderer:
        texts = render_texts(renderer, values, lab.target)
    if isinstance(texts, Refusal):
        return found
    return [finding for finding in _unexplained(lab.outputs, texts) if finding in found]


def _unexplained(outputs: Outputs, texts: Texts) -> Iterator[Finding]:
    for obj in outputs.objects(texts):
        label = label_of(obj)
        told = {fault.field for fault in outputs.faults(obj) if (label, fault) in outputs.explained}
        for fault in outputs.faults(obj):
            # Two items that repeat each other are one fault.
            if fault.field not in told and fault.twin not in told:
                told.add(fault.field)
                yield Finding(
                    "chart-fault",
                    "warning" if fault.kind == "rejected" else "info",
                    f"{label} {format_path(fault.field)} {fault.message},"
                    " through no value of yours",
                )


def repeated_key_faults(lab: Lab, strict_yaml: bool) -> Iterator[Finding]:
    """One finding, as a helper that repeats a label does so in every object."""
    repeats = [
        key for document in lab.outputs.documents(lab.real) for key in repeated_keys(document)
    ]
    if repeats:
        message = f"the render has a key twice, at {listing(map(str, repeats), 4)}: "
        if strict_yaml:
            yield Finding("chart-fault", "error", message + "this release's deployer refuses that")
        else:
            outcome = "Helm keeps the later one, but Flux and kustomize refuse the release"
            yield Finding("chart-fault", "warning", message + outcome)
