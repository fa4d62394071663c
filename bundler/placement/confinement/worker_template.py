"""Copies of the worker that Helm makes from the chart's own template, so they follow any value."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bundler.catalog.formats.workers import WorkerRules
from bundler.core.values import Values, set_at
from bundler.kube.objects import KubeObject

_LABELS = (
    ("metadata", "labels"),
    ("spec", "selector", "matchLabels"),
    ("spec", "template", "metadata", "labels"),
)

_TEMPLATE = """\
{{- /* The worker again, for the nodes of each line below. It writes their labels. */}}
{{- $copies := fromJsonArray `[
%(copies)s
]` }}
{{- $chart := index .Subcharts "%(subchart)s" }}
{{- $folder := print .Chart.Name "/charts/%(subchart)s/templates" }}
{{- range $copy := $copies }}
{{- $context := dict "Chart" $chart.Chart "Release" $.Release "Capabilities" $.Capabilities }}
{{- $_ := set $context "Template" (dict "BasePath" $folder) }}
{{- $_ := set $context "Values" (mergeOverwrite (deepCopy $chart.Values) $copy.values) }}
{{- $worker := include (print $folder "/%(file)s") $context | fromYaml }}
{{- $_ := set $worker.metadata "name" $copy.name }}
{{- $_ := set $worker.metadata.labels "%(label)s" $copy.role }}
{{- $_ := set $worker.spec.selector.matchLabels "%(label)s" $copy.role }}
{{- $_ := set $worker.spec.template.metadata.labels "%(label)s" $copy.role }}
---
{{ toYaml $worker }}
{{- end }}
"""


class WorkerCopy(NamedTuple):
    name: str
    role: str
    """The value of the pod label by which its DaemonSet tells its own pods."""
    values: Values
    """Where it differs from the chart's worker."""


def copying_template(copies: Sequence[WorkerCopy], rules: WorkerRules) -> str:
    """Return an entry for the chart's list of extra objects."""
    lines = ",\n".join(json.dumps(copy._asdict(), sort_keys=True) for copy in copies)
    return _TEMPLATE % {
        # Only a backtick ends the template's raw string, and JSON can spell it another way.
        "copies": lines.replace("`", "\\u0060"),
        "subchart": rules["subchart"],
        "file": rules["file"],
        "label": rules["podLabel"],
    }


def renamed(worker: KubeObject, copy: WorkerCopy, rules: WorkerRules) -> KubeObject:
    """Return the worker under the copy's name and pod label, as the template gives it."""
    made: KubeObject = set_at(worker, ("metadata", "name"), copy.name)
    for path in _LABELS:
        made = set_at(made, (*path, rules["podLabel"]), copy.role)
    return made
