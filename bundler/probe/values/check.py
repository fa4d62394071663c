"""A verdict for each value that a user set on a chart."""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

from bundler.core.errors import InputError, ToolError
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.user_values import UserValues
from bundler.core.values import MISSING, ValuePath, Values, format_path, get_at
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, Target
from bundler.helm.values_schema import has_remote_references, is_values_schema
from bundler.kube.objects import KubeObject, kind_of, label_of
from bundler.kube.schemas import Schemas
from bundler.probe.reach.findings import reach_findings
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.lab import Lab, render_texts
from bundler.probe.trials.noise import steady_files, steady_values
from bundler.probe.trials.outputs import Outputs
from bundler.probe.trials.trial import Refusal, Texts
from bundler.probe.values.gather import Gatherer
from bundler.probe.values.refusals import Cleared, Clearing
from bundler.verdicts.evidence import Evidence, Leaf
from bundler.verdicts.rules import judge, judge_all
from bundler.verdicts.verdict import ValueVerdict


class CheckResult(NamedTuple):
    values: list[ValueVerdict]
    """One for each leaf, in the user's order."""
    findings: list[Finding]
    """Only what is not one value's verdict."""
    evidence: Sequence[Evidence] = ()
    """With `trace`, what the trials showed. It holds the user's values, so it is never stored."""


def check_values(
    helm: Helm,
    chart: Chart,
    user: UserValues,
    target: Target,
    crds: Sequence[KubeObject] = (),
    only: Collection[ValuePath] | None = None,
    *,
    batched: bool = True,
    trace: bool = False,
) -> CheckResult:
    """Judge the user's leaves, or `only` some. Safe to call from several threads.

    Without `batched`, each trial is an ordinary render of the whole chart.
    """
    wanted = None if only is None else set(only)
    paths = [path for path, _ in user.leaves() if wanted is None or path in wanted]
    outputs = Outputs(chart, Schemas(target.kube_version), crds)
    evidence: list[Evidence] = []
    with ExitStack() as stack:
        renderer, reading, cleared = _first_render(stack, helm, chart, user.values, target)
        verdicts = {verdict.path: verdict for verdict in cleared.verdicts}
        findings = [*cleared.findings, *_remote_references(chart)]
        if cleared.texts is not None:
            outputs.offer_crds(cleared.texts)
            findings += _unknown_types(outputs, cleared.texts)
            leaves = [_leaf(chart, user, cleared.values, p) for p in paths if p not in verdicts]
            if leaves:
                lab = Lab(
                    renderer, reading, cleared.values, target, cleared.texts, outputs, batched
                )
                evidence = lab.conclude(Gatherer(lab).evidence(leaves))
                verdicts.update({verdict.path: verdict for verdict in judge_all(evidence)})
                if only is None:
                    findings += reach_findings(lab, outputs, cleared.texts, verdicts.values(), user)
            if only is None:
                findings += _unexplained_faults(outputs, cleared.texts)
    values = []
    for path in paths:
        origin = user.origin_of(path)
        verdict = verdicts.get(path) or judge(Evidence(Leaf(path, None), use="no-render"))
        values.append(verdict._replace(file=origin.file, line=origin.line))
    return CheckResult(values, findings, evidence if trace else ())


def _leaf(chart: Chart, user: UserValues, values: Values, path: ValuePath) -> Leaf:
    return Leaf(
        path,
        get_at(values, path),
        get_at(values, path[:-1]),
        get_at(chart.defaults, path, MISSING),
        user.origin_of(path).spelling,
    )


def _first_render(
    stack: ExitStack, helm: Helm, chart: Chart, values: Values, target: Target
) -> tuple[Renderer, Reading, Cleared]:
    """Prefer the steady copy of the chart, but let only the chart itself refuse a value."""
    steady = stack.enter_context(Renderer(helm, chart, steady_files(chart.files)))
    with ThreadPoolExecutor(1) as pool:
        rendering = pool.submit(render_texts, steady, steady_values(values), target)
        reading = Reading(chart, values)
        outcome = rendering.result()
    if not isinstance(outcome, Refusal):
        return steady, reading, Cleared(steady_values(values), outcome, [], [])
    plain = stack.enter_context(Renderer(helm, chart))
    cleared = Clearing(lambda v: render_texts(plain, v, target), reading, target).clear(values)
    if cleared.texts is not None and steady.files != chart.files:
        outcome = render_texts(steady, steady_values(cleared.values), target)
        if not isinstance(outcome, Refusal):
            return (
                steady,
                reading,
                cleared._replace(values=steady_values(cleared.values), texts=outcome),
            )
    return plain, reading, cleared


def _unknown_types(outputs: Outputs, texts: Texts) -> Iterator[Finding]:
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


def _unexplained_faults(outputs: Outputs, texts: Texts) -> Iterator[Finding]:
    for obj in outputs.objects(texts):
        for fault in outputs.faults(obj):
            if (label_of(obj), fault) not in outputs.explained:
                yield Finding(
                    "chart-fault",
                    "warning" if fault.kind == "rejected" else "info",
                    f"{label_of(obj)} {format_path(fault.field)} {fault.message},"
                    " through no value of yours",
                )


def _remote_references(chart: Chart) -> Iterator[Finding]:
    for name, content in chart.files.items():
        if is_values_schema(name) and has_remote_references(content):
            message = f"{name} refers to schemas elsewhere, which were not fetched or applied"
            yield Finding("remote-schema", "info", message)
