"""Finding the values that reach a chart's hooks and nothing else."""

import json
import re

from bundler.core.values import ValuePath, coalesce, format_path, leaves, set_at
from bundler.helm.render import Renderer, RenderError, Target
from bundler.kube.objects import KubeObject, hooks_of
from bundler.plan.model import Release
from bundler.probe.trials.release import Trials

_MARK = re.compile(r"bndlr(\d+)h")


def hook_only_values(trials: Trials, release: Release) -> list[str]:
    """Mark each text that shows in a hook, and return the paths whose marks show nowhere else."""
    if trials.renderer is None:
        return []
    in_hooks, _ = _texts(trials.rendered(release, crds=False))
    values = coalesce(trials.renderer.chart.defaults, release.values)
    sections: dict[str | int, dict[ValuePath, str]] = {}
    for path, value in leaves(values):
        in_list = any(isinstance(step, int) for step in path)
        if isinstance(value, str) and value and value in in_hooks and not in_list:
            sections.setdefault(path[0], {})[path] = value
    texts = {path: text for section in sections.values() for path, text in section.items()}
    found = _marked_only_in_hooks(trials.renderer, trials.target, release, texts) if texts else []
    if found is None:
        # Some text must be one of a few words. It spoils only its own section.
        found = []
        for section in sections.values():
            found += _marked_only_in_hooks(trials.renderer, trials.target, release, section) or []
    return sorted(map(format_path, found))


def _marked_only_in_hooks(
    renderer: Renderer, target: Target, release: Release, texts: dict[ValuePath, str]
) -> list[ValuePath] | None:
    """Return None if helm refuses the marks."""
    values = release.values
    for number, (path, text) in enumerate(texts.items()):
        values = set_at(values, path, f"bndlr{number}h{text}")
    try:
        in_hooks, elsewhere = _texts(renderer.render(values, target))
    except RenderError:
        return None
    numbers = set(_MARK.findall(in_hooks)) - set(_MARK.findall(elsewhere))
    return [path for number, path in enumerate(texts) if str(number) in numbers]


def _texts(objects: list[KubeObject]) -> tuple[str, str]:
    """Return the hooks as one text, and the other objects as another."""
    hooks = [obj for obj in objects if hooks_of(obj)]
    others = [obj for obj in objects if not hooks_of(obj)]
    return json.dumps(hooks, ensure_ascii=False), json.dumps(others, ensure_ascii=False)
