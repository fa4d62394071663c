"""Running trials: in batches where that is seen to match helm's own render, else one by one."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bundler.core.values import Values
from bundler.helm.render import Renderer, Target
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.batch import Batch, BatchError
from bundler.probe.trials.trial import Inquiry, Outcome, Refusal, Setting, Texts, Trial

T = TypeVar("T")

_SOURCE = re.compile(r"^---\n# Source: (.*)\n", re.MULTILINE)
_WORKERS = min(os.cpu_count() or 1, 4)
# A run with fewer templates to render than this is not worth a second process.
_RENDERS_PER_PROCESS = 150
_MOST_RENDERS_PER_PROCESS = 4000


def render_texts(renderer: Renderer, values: Values, target: Target, crds: bool = False) -> Outcome:
    """One ordinary `helm template`."""
    result = renderer.run(values, target, ["--include-crds"] * crds)
    if not result.ok:
        _ = renderer.helm.version  # A program that is no helm is the truer cause.
        return Refusal(result.complaint)
    _, *parts = _SOURCE.split(result.stdout.decode(errors="replace"))
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        texts[name].append(text)
    return {name: "---\n".join(documents) for name, documents in texts.items()}


class Lab:
    """One ordinary render for each trial: slow, and the measure of the fast way."""

    def __init__(
        self, renderer: Renderer, reading: Reading, values: Values, target: Target
    ) -> None:
        self.renderer = renderer
        self.reading = reading
        self.values = values
        self.target = target
        self.baseline = Trial(Setting(), frozenset(reading.templates))
        self._known: dict[tuple[str, frozenset[str]], Outcome] = {}

    def conclude(self, inquiry: Inquiry[T]) -> T:
        try:
            trials = next(inquiry)
            while True:
                trials = inquiry.send(self.run(trials))
        except StopIteration as end:
            conclusion: T = end.value
            return conclusion

    def run(self, trials: Sequence[Trial]) -> list[Outcome]:
        keys = [(repr((trial.setting, trial.crds)), trial.templates) for trial in trials]
        new = {k: trial for k, trial in zip(keys, trials, strict=True) if k not in self._known}
        self._known.update(zip(new, self.perform(list(new.values())), strict=True))
        return [self._known[key] for key in keys]

    def perform(self, trials: list[Trial]) -> list[Outcome]:
        with ThreadPoolExecutor(_WORKERS) as pool:
            return list(pool.map(self._render, trials))

    def widened(self, templates: frozenset[str]) -> frozenset[str]:
        """The templates to compare, for a value that these read."""
        return frozenset(self.reading.templates)

    def _render(self, trial: Trial) -> Outcome:
        values = trial.setting.applied_to(self.values, self.renderer.chart.defaults)
        return render_texts(self.renderer, values, trial.setting.aimed_at(self.target), trial.crds)


class BatchLab(Lab):
    def __init__(
        self, renderer: Renderer, reading: Reading, values: Values, target: Target
    ) -> None:
        super().__init__(renderer, reading, values, target)
        self.batch = Batch(renderer.helm, reading, renderer.files)

    def widened(self, templates: frozenset[str]) -> frozenset[str]:
        return self.batch.widened(templates)

    def perform(self, trials: list[Trial]) -> list[Outcome]:
        groups: defaultdict[str, list[int]] = defaultdict(list)
        for number, trial in enumerate(trials):
            groups[repr((self._shared(trial.setting), trial.crds))].append(number)
        runs = []
        for numbers in sorted(groups.values(), key=len, reverse=True):
            renders = sum(len(trials[number].templates) for number in numbers)
            parts = max(
                min(_WORKERS, renders // _RENDERS_PER_PROCESS),
                -(-renders // _MOST_RENDERS_PER_PROCESS),
                1,
            )
            runs += [numbers[part::parts] for part in range(min(parts, len(numbers)))]
        outcomes: dict[int, Outcome] = {}
        with ThreadPoolExecutor(_WORKERS) as pool:
            results = pool.map(lambda run: self._run_batch([trials[n] for n in run]), runs)
            for run, result in zip(runs, results, strict=True):
                outcomes.update(zip(run, result, strict=True))
        return [outcomes[number] for number in range(len(trials))]

    def _shared(self, setting: Setting) -> Setting:
        """The part of a setting that acts before any template, and so on a whole run."""
        switches = [change for change in setting.changes if self.reading.is_switch(change[0])]
        return setting._replace(changes=tuple(sorted(switches, key=repr)))

    def _run_batch(self, trials: list[Trial]) -> list[Outcome]:
        if trials[0].crds:
            return super().perform(trials)
        shared = self._shared(trials[0].setting)
        values = shared.applied_to(self.values, self.renderer.chart.defaults)
        try:
            return self.batch.run(values, shared.aimed_at(self.target), trials)
        except BatchError:
            alone = self._render(Trial(shared, frozenset()))
            if isinstance(alone, Refusal):
                return [alone] * len(trials)
            return super().perform(trials)


def same_output(batched: Outcome, real: Texts) -> bool:
    """Whether a batch printed what helm does, which sorts objects and drops the notes."""
    return isinstance(batched, dict) and all(
        _lines(batched.get(name, "")) == _lines(real.get(name, ""))
        for name in {*batched, *real}
        if not name.endswith("NOTES.txt")
    )


def _lines(text: str) -> list[str]:
    lines = (line.removeprefix("---").strip() for line in text.splitlines())
    return sorted(line for line in lines if line and line[0] != "#")
