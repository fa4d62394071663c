"""`bundler check` against one `helm template` for each leaf."""

import os
from collections.abc import Iterable
from pathlib import Path

from bench.measure import BUNDLER, HELM, Row, best_of, run_once
from bundler.core.values import leaves, set_at
from bundler.core.yaml_write import dump_yaml
from bundler.helm.chart import Chart

GPU_OPERATOR = "gpu-operator-v26.7.0"
STACK = "kube-prometheus-stack-88.5.3"
SAMPLE = 20
SMALL_FILE = 25


def rows(scratch: Path) -> Iterable[Row]:
    for name, times in ((GPU_OPERATOR, 10), (STACK, 20)):
        yield from _all_defaults(scratch, name, times)
    yield _small_file(scratch)


def _archive(name: str) -> Path | None:
    path = Path(os.environ.get("BUNDLER_CHARTS", "")) / f"{name}.tgz"
    return path if path.is_file() else None


def _written(path: Path, values: object) -> Path:
    path.write_text(dump_yaml(values))
    return path


def _spread(items: list, count: int) -> list:
    return items[:: len(items) // count][:count]


def _all_defaults(scratch: Path, name: str, times: int) -> Iterable[Row]:
    speed = Row(f"check {name}, all defaults: speed-up", times, "x", None, at_least=True)
    memory = Row(f"check {name}, all defaults: memory", 1024, "MB", None)
    if not (archive := _archive(name)):
        yield from (
            row._replace(detail=f"no {name}.tgz in BUNDLER_CHARTS") for row in (speed, memory)
        )
        return
    defaults = Chart.load(archive).own_defaults
    every = list(leaves(defaults))
    # A render that fails ends early, so the sample changes only texts, and only a little.
    texts = [(path, value) for path, value in every if isinstance(value, str) and value]
    renders = [
        run_once(
            *(HELM, "template", archive, "-f"),
            _written(scratch / "one.yaml", set_at(defaults, path, value + "0")),
            exits=(0, 1),
        ).seconds
        for path, value in _spread(texts, SAMPLE)
    ]
    render = sorted(renders)[len(renders) // 2]
    values = _written(scratch / "all.yaml", defaults)
    cost = best_of(2, BUNDLER, "check", archive, "-f", values, exits=(0, 1))
    detail = f"{cost.seconds:.1f} s; {len(every)} leaves at {render:.2f} s (median of {SAMPLE})"
    yield speed._replace(measured=render * len(every) / cost.seconds, detail=detail)
    yield memory._replace(measured=cost.megabytes, detail="the largest process")


def _small_file(scratch: Path) -> Row:
    row = Row(f"check {GPU_OPERATOR}, {SMALL_FILE} values", 8, "renders", None)
    if not (archive := _archive(GPU_OPERATOR)):
        return row._replace(detail=f"no {GPU_OPERATOR}.tgz in BUNDLER_CHARTS")
    every = leaves(Chart.load(archive).own_defaults)
    chosen: dict = {}
    outside_lists = [leaf for leaf in every if not any(isinstance(s, int) for s in leaf[0])]
    for path, value in _spread(outside_lists, SMALL_FILE):
        chosen = set_at(chosen, path, value)
    values = _written(scratch / "small.yaml", chosen)
    render = best_of(5, HELM, "template", archive, "-f", values).seconds
    seconds = best_of(5, BUNDLER, "check", archive, "-f", values, exits=(0, 1)).seconds
    return row._replace(
        measured=seconds / render, detail=f"{seconds:.2f} s; {render:.2f} s a render"
    )
