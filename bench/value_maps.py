"""Verdicts from the value maps against those of `check`, and what judging costs a build."""

import os
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bench.build import BUILD, ROUNDS
from bench.measure import HELM, Row, run_once
from bundler.catalog.catalog import Catalog
from bundler.catalog.value_map.judge import judge_values
from bundler.core.user_values import UserValues
from bundler.core.values import ValuePath, Values, get_at, leaves, merge, set_at
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore
from bundler.plan.recipe import stock_release
from bundler.probe.trials.release import target_of
from bundler.probe.trials.trial import outside_lists
from bundler.probe.values.check import check_values
from bundler.verdicts.verdict import SEVERITY, ValueVerdict

COMPONENTS = ("gpu-operator", "cert-manager", "kai-scheduler", "aws-ebs-csi-driver", "kueue")
SAMPLE = 40
SETS = ("gpu-operator:mig.strategy=mixed", "kube-prometheus-stack:grafana.replicas=2")


class Pair(NamedTuple):
    offline: ValueVerdict
    real: ValueVerdict


def mutations(defaults: Values, seed: int = 0) -> Iterator[Values]:
    """Some defaults as they are, then changed, misspelt, given new keys, and of the wrong type."""
    chance = random.Random(seed)
    paths = list(dict.fromkeys(outside_lists(path) for path, _ in leaves(defaults)))

    def some(count: int, change: Any) -> Values:
        values: Values = {}
        for path in chance.sample(paths, min(count, len(paths))):
            values = set_at(values, *change(path, get_at(defaults, path)))
        return values

    yield some(SAMPLE * 2, lambda path, value: (path, value))
    yield some(SAMPLE, lambda path, value: (path, _another(value)))
    yield some(SAMPLE, lambda path, value: (_misspelt(path, chance), value or "x"))
    yield some(SAMPLE, lambda path, value: ((*path[: -1 if value != {} else None], "extra"), "x"))
    yield some(SAMPLE // 8, lambda path, value: (path, 7 if isinstance(value, str) else "x"))


def compared(helm: Helm, store: ChartStore, name: str, version: str, own: Values) -> list[Pair]:
    catalog = Catalog.load()
    release = stock_release(catalog.component(name), version, catalog)
    chart = store.get(release.component.chart_ref(version))
    values, paths = merge(release.values, own), [path for path, _ in leaves(own)]
    real = check_values(helm, chart, UserValues(values, {}), target_of(release, None), only=paths)
    offline = judge_values(catalog.value_map(name, version), values, [v.path for v in real.values])
    return list(map(Pair, offline, real.values))


def outcome(pair: Pair) -> str:
    offline, real = (SEVERITY.get(verdict.verdict, "lands") for verdict in pair)
    if real == "lands" and offline != "lands":
        return "refused" if offline == "error" else "warned"
    if real == "error":
        return "missed" if offline == "lands" else "caught"
    return real


def rows(scratch: Path) -> Iterator[Row]:
    plain = (*BUILD, "-o", scratch / "judged")
    judged = (*plain, *(f"--set={text}" for text in SETS))
    rounds = [(run_once(*judged).seconds, run_once(*plain).seconds) for _ in range(ROUNDS)]
    ours, usual = map(min, zip(*rounds, strict=True))
    yield Row("build with values for the two largest charts / plain build", 1.25, "x", ours / usual)
    yield from _agreement()


def _agreement() -> Iterator[Row]:
    refused = Row("working values that a value map refuses", 0, "values", None)
    caught = Row("dead values that a value map reports", 90, "%", None, at_least=True)
    if not os.environ.get("BUNDLER_CHARTS"):
        yield from (row._replace(detail="needs BUNDLER_CHARTS") for row in (refused, caught))
        return
    os.environ["BUNDLER_HELM"] = HELM
    helm, store = Helm(), ChartStore(Path(os.environ["BUNDLER_CHARTS"]), offline=True)
    counts: Counter[str] = Counter()
    for component in map(Catalog.load().component, COMPONENTS):
        name, version = component.name, component.version
        for own in mutations(store.get(component.chart_ref(version)).defaults):
            counts.update(map(outcome, compared(helm, store, name, version, own)))
    working = counts["lands"] + counts["warned"] + counts["refused"]
    dead = counts["caught"] + counts["missed"]
    detail = f"of {working}, with a warning for {counts['warned']}"
    yield refused._replace(measured=counts["refused"], detail=detail)
    yield caught._replace(measured=100 * counts["caught"] / dead, detail=f"of {dead}")


def _another(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    return value + "1" if isinstance(value, str) else value


def _misspelt(path: ValuePath, chance: random.Random) -> ValuePath:
    at = chance.randrange(len(path))
    return (*path[:at], f"{path[at]}s", *path[at + 1 :])
