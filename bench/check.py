"""`bundler check` against one `helm template` for each leaf, and a repeat against the first run."""

import os
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

from bench.measure import BUNDLER, HELM, Row, best_of, run_once
from bundler.core.values import leaves, set_at
from bundler.core.yaml_write import dump_yaml
from bundler.helm.chart import Chart

GPU_OPERATOR = "gpu-operator-v26.7.0"
STACK = "kube-prometheus-stack-88.5.3"
CILIUM = "cilium-1.20.0"
SAMPLE = 20
SMALL_FILE = 25
UNCACHED = ("env", "BUNDLER_NO_CACHE=1", BUNDLER)


def rows(scratch: Path) -> Iterable[Row]:
    for name, times in ((CILIUM, 15), (GPU_OPERATOR, 30), (STACK, 50)):
        yield from _all_defaults(scratch, name, times)
    yield _small_file(scratch)
    yield from _repeats(scratch)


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
    cost = best_of(3, *UNCACHED, "check", archive, "-f", values, exits=(0, 1))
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
    seconds = best_of(5, *UNCACHED, "check", archive, "-f", values, exits=(0, 1)).seconds
    return row._replace(
        measured=seconds / render, detail=f"{seconds:.2f} s; {render:.2f} s a render"
    )


def _repeats(scratch: Path) -> Iterable[Row]:
    check = Row(f"check {STACK} again: speed-up", 10, "x", None, at_least=True)
    audit = Row("audit of that and gpu-operator again: speed-up", 10, "x", None, at_least=True)
    archives = [archive for name in (STACK, GPU_OPERATOR) if (archive := _archive(name))]
    if len(archives) < 2:
        yield from (row._replace(detail="no charts in BUNDLER_CHARTS") for row in (check, audit))
        return
    repository = scratch / "repository"
    repository.mkdir()
    releases = []
    for chart in map(Chart.load, archives):
        values = _written(repository / f"{chart.name}.yaml", chart.own_defaults)
        source = {"chart": f"vendor/{chart.name}", "version": chart.version}
        releases.append({"name": chart.name, **source, "values": [values.name]})
    vendor = {"name": "vendor", "url": "https://charts.example.com"}
    _written(repository / "helmfile.yaml", {"repositories": [vendor], "releases": releases})
    values = repository / releases[0]["values"][0]
    yield _repeated(check, scratch / "check-cache", "check", archives[0], "-f", values)
    yield _repeated(audit, scratch / "audit-cache", "audit", repository)


def _repeated(row: Row, cache: Path, *arguments: str | Path) -> Row:
    """A run with an empty cache against the best of three more, which must print the same."""
    environment = {**os.environ, "BUNDLER_HELM": HELM, "BUNDLER_OFFLINE": "1"}
    environment["XDG_CACHE_HOME"] = str(cache)
    for name in ("BUNDLER_NO_CACHE", "PYTHONDONTWRITEBYTECODE"):
        environment.pop(name, None)
    seconds, results = [], set()
    for _ in range(4):
        start = time.perf_counter()
        command = [BUNDLER, *arguments, "--format", "json"]
        run = subprocess.run(command, env=environment, capture_output=True, check=False)
        seconds.append(time.perf_counter() - start)
        results.add((run.returncode, run.stdout))
    if len(results) > 1 or run.returncode not in (0, 1):
        raise SystemExit(f"{row.subject}: a run failed, or a repeat printed something else")
    first, again = seconds[0], min(seconds[1:])
    return row._replace(measured=first / again, detail=f"{first:.1f} s, then {again:.2f} s")
