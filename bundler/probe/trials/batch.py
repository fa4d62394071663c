"""Many trials in one run of helm, on a copy of the chart that runs its own templates in a loop."""

import base64
import json
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from importlib import resources
from typing import Any

from bundler.core.conditions import ANY
from bundler.core.values import MISSING, ValuePath, Values, coalesce, get_at, starts_with
from bundler.helm.archive import Files
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, Target
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.trial import Outcome, Refusal, Setting, Texts, Trial, outside_lists

_CALLS = "templates/bundler-trials.yaml"
_HEAD = (
    'kind: Trials{{ $state := fromJson %s }}{{ $_ := set (set $state "top" .) "seen" dict }}'
    "{{ $before := toJson .Values }}\n"
)
_TAIL = "\n# intact {{ eq $before (toJson .Values) }}\n"
_FAILED_LINE = re.compile(re.escape(_CALLS) + r":(\d+)")
_BALLAST = re.compile(r"crds/.*|[^/]*\.md|values\.schema\.json")


class BatchError(Exception):
    """The copy failed, and not in a trial: this chart cannot be run in a loop."""


class Batch:
    """Subcharts' switches and the target act before templates, so a run's trials share them.

    No values schema is applied. Safe to use from several threads.
    """

    def __init__(self, helm: Helm, reading: Reading, files: Files) -> None:
        self.helm = helm
        self.reading = reading
        self.chart = reading.top.chart
        self.files = files
        self.numbers = {name: number for number, name in enumerate(reading.templates)}
        self.prefixes = [scope.prefix for scope in reading.top.walk()]
        self.leaks = False
        """Whether templates were seen to change values in a way that we did not foresee."""
        changed = {path for paths in reading.changed.values() for path in paths}
        self.entangled = {
            path[: (*path, ANY).index(ANY)]: reading.readers(path[: (*path, ANY).index(ANY)]).union(
                name for name, paths in reading.changed.items() if path in paths
            )
            for path in sorted(changed, key=len)
        }
        """By each value that templates change in place, all the templates that touch it."""

    def widened(self, templates: frozenset[str]) -> frozenset[str]:
        """The templates, with those that may see their changes or change what they see."""
        while True:
            wider = templates.union(*(g for g in self.entangled.values() if g & templates))
            if wider == templates:
                return templates
            templates = wider

    def run(self, values: Values, target: Target, trials: Sequence[Trial]) -> list[Outcome]:
        """Each trial's outcome, where only the `changes` of its setting are applied.

        A trial that only adds a change to a refused one is taken as refused too.
        """
        outcomes: list[Outcome] = []
        # A failure costs the work done before it, so runs shrink after one and grow again.
        size = len(trials)
        failures: dict[int, Refusal] = {}
        while (start := len(outcomes)) < len(trials):
            numbers = range(start, min(start + size, len(trials)))
            hopeful = [number for number in numbers if number not in failures]
            result = self._attempt(values, target, [trials[number] for number in hopeful])
            if isinstance(result, list):
                texts = iter(result)
                outcomes += [failures.get(number) or next(texts) for number in numbers]
                size = max(size * 2, 32)
            else:
                culprit = trials[hopeful[result[0]]]
                doomed = (n for n, trial in enumerate(trials) if _builds_on(trial, culprit))
                failures.update(dict.fromkeys(doomed, result[1]))
                size = min(size, hopeful[result[0]] - start + 32)
        return outcomes

    def _attempt(
        self, values: Values, target: Target, trials: Sequence[Trial]
    ) -> list[Texts] | tuple[int, Refusal]:
        if not trials:
            return []
        if isolated := self.leaks:
            trials = [trial._replace(templates=frozenset(self.numbers)) for trial in trials]
        with Renderer(self.helm, self.chart, self._copy(values, trials)) as renderer:
            result = renderer.run(values, target)
        if result.ok and b"\n# intact false" in result.stdout and not isolated:
            self.leaks = True
            return self._attempt(values, target, trials)
        if not result.ok:
            line = _FAILED_LINE.search(result.complaint)
            if not line or not 2 <= int(line[1]) < len(trials) + 2:
                raise BatchError(result.complaint)
            return int(line[1]) - 2, Refusal(result.complaint)
        names = list(self.numbers)
        texts: list[str] = []
        outcomes: list[Texts] = [{} for _ in trials]
        for printed in result.stdout.splitlines():
            if printed.startswith(b"# text"):
                text = base64.b64decode(printed[7:]).decode(errors="replace")
                texts.append(text.replace("<no value>", ""))
            elif printed.startswith(b"# ran "):
                trial, template, text_number = map(int, printed.split()[2:])
                outcomes[trial][names[template]] = texts[text_number]
        return outcomes

    def _copy(self, values: Values, trials: Sequence[Trial]) -> Files:
        plan = {
            "topName": self.reading.top.name,
            "templates": [
                {
                    "scope": scope.name,
                    "partial": _partial(name),
                    "about": {"Name": name, "BasePath": f"{scope.name}/templates"},
                }
                for name, scope in self.reading.templates.items()
            ],
            "plan": [
                {
                    "edits": [*self._edits(values, trial.setting), *self._copies(trial.templates)],
                    "templates": sorted(self.numbers[name] for name in trial.templates),
                }
                for trial in trials
            ],
        }
        calls = (
            f'{{{{- include "bundler.trial" (list $state {n}) }}}}\n' for n in range(len(trials))
        )
        aliases = (
            f"{{{{ define {json.dumps(name)} }}}}"
            f"{{{{ template {json.dumps(_partial(name))} . }}}}{{{{ end }}}}"
            for name in sorted(self.reading.used & self.numbers.keys())
        )
        driver = resources.files(__package__).joinpath("driver.tpl").read_text() + "".join(aliases)
        return {
            **dict(self._own_files(frozenset().union(*(trial.templates for trial in trials)))),
            "templates/_bundler-driver.tpl": driver.encode(),
            _CALLS: (_HEAD % json.dumps(json.dumps(plan)) + "".join(calls) + _TAIL).encode(),
        }

    def _own_files(self, wanted: frozenset[str]) -> Iterator[tuple[str, bytes]]:
        """Templates become partials, and what the trials cannot need is left out."""
        used = self.reading.used
        for scope in self.reading.top.walk():
            for own in scope.chart.files:
                name, content = f"{scope.name}/{own}", self.files[scope.folder + own]
                if name in self.numbers:
                    if name in wanted or name in used or b"define" in content:
                        content = content.replace(b".Values.AsMap", b".Values")
                        yield scope.folder + _partial(own), content
                elif own.startswith("templates/"):
                    yield scope.folder + own, content.replace(b".Values.AsMap", b".Values")
                elif not own.startswith("charts/") and (
                    not _BALLAST.fullmatch(own) or any(fnmatchcase(name, glob) for glob in used)
                ):
                    yield scope.folder + own, content

    def _edits(self, values: Values, setting: Setting) -> Iterator[dict[str, Any]]:
        """What the changes do to the merged values that templates see."""
        defaults = self.chart.defaults
        changed = setting.applied_to(values, defaults)
        for path in dict.fromkeys(outside_lists(path) for path, _ in setting.changes):
            for place, sources in self._places(path):
                layers = [
                    get_at(t, source, MISSING) for source in sources for t in (defaults, changed)
                ]
                merged: Values = {}
                for layer in layers:
                    merged = merged if layer is MISSING else coalesce(merged, {"value": layer})
                yield {**_edit("set" if merged else "unset", place), **merged}

    def _places(self, path: ValuePath) -> Iterator[tuple[ValuePath, list[ValuePath]]]:
        """Where a value shows, and what is layered there: a global reaches every subchart."""
        owner = max((p for p in self.prefixes if starts_with(path, p)), key=len)
        rest = path[len(owner) :]
        if rest[:1] != ("global",):
            yield path, [path]
            return
        for prefix in self.prefixes:
            if starts_with(prefix, owner):
                yield prefix + rest, [prefix[:n] + rest for n in range(len(prefix), -1, -1)]

    def _copies(self, templates: frozenset[str]) -> Iterator[dict[str, Any]]:
        shared = [
            outside_lists(path) for path, group in self.entangled.items() if group & templates
        ]
        if self.leaks or () in shared:
            yield {"action": "copy-all", "parents": []}
        else:
            yield from (_edit("copy", path) for path in shared)


def _builds_on(trial: Trial, failed: Trial) -> bool:
    return trial is failed or (
        bool(failed.setting.changes)
        and trial.setting.changes[:-1] == failed.setting.changes
        and trial.templates >= failed.templates
    )


def _edit(action: str, path: ValuePath) -> dict[str, Any]:
    return {"action": action, "parents": path[:-1], "key": path[-1]}


def _partial(name: str) -> str:
    """With `~` it still sorts after the real partials, which decides whose `define` wins."""
    folder, _, base = name.rpartition("/")
    return f"{folder}/_~{base}"
