"""`registry verify` and `registry lock`: proving components' routes, and keeping the proofs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.folders import STOCK
from bundler.catalog.formats.contract import Contract, contract_text, route_key
from bundler.catalog.formats.stamp import is_current, is_outdated
from bundler.catalog.value_map.files import map_path, map_texts
from bundler.catalog.value_map.rows import ValueMap
from bundler.commands.registry.aicr import audit_aicr
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.progress import Progress, silent
from bundler.core.versions import version_key
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore, ChartUnavailableError
from bundler.kube.crds import read_crds
from bundler.plan.images.pulls import image_rules
from bundler.plan.model import Release
from bundler.plan.recipe import stock_release
from bundler.probe.mapping.prover import prove_value_map
from bundler.probe.routes.proof import Proof, prove_release
from bundler.sources.inputs import load_catalog


class ProverOptions(NamedTuple):
    charts: Path | None = None
    offline: bool = False
    crds: Sequence[Path] = ()
    origin: str | None = None
    only: Literal["routes", "values"] | None = None


class Subject(NamedTuple):
    release: Release
    named: bool
    """Whether the user asked for this very version, so that its chart must be had."""


def verify_components(
    names: Sequence[str], data: Sequence[Path], options: ProverOptions, progress: Progress = silent
) -> tuple[list[Proof], list[Finding]]:
    catalog = load_catalog(data)
    if catalog.aicr_folders:
        store = ChartStore(options.charts, options.offline)
        return audit_aicr(names, catalog, store, read_crds(options.crds), progress)
    proofs = _Prover(catalog, options).prove_all(_subjects(names, catalog), progress)
    return proofs, [f for proof in proofs for f in (*proof.findings, *_staleness(proof, catalog))]


def lock_components(
    names: Sequence[str], data: Sequence[Path], options: ProverOptions, progress: Progress = silent
) -> tuple[list[Proof], list[Path]]:
    """Write contracts and value maps in the last data folder: a new one, or the stock one too."""
    kept = (f for f in data if Catalog.is_data_folder(f) and f.resolve() != STOCK.resolve())
    catalog = load_catalog(list(kept))
    prover = _Prover(catalog, options)
    proofs = prover.prove_all(_subjects(names, catalog), progress)
    texts = {}
    maps: defaultdict[str, dict[Path, ValueMap]] = defaultdict(dict)
    for done, (release, chart, contract, _) in enumerate(proofs, 1):
        name, version = release.component.name, release.version
        if contract and options.only != "values":
            path = data[-1] / "recipes" / name / "contracts" / f"{version}.yaml"
            texts[path] = contract_text(contract)
        if contract and options.only != "routes":
            value_map = prover.value_map(release, chart, contract)
            maps[name][map_path(data[-1], name, version)] = value_map
            progress(done, len(proofs), f"values of {release.name} {version}")
    for own in maps.values():
        texts |= map_texts(own)
    for path, text in texts.items():
        replace_file(path, text)
    return [] if prover.values_only else proofs, list(texts)


def _subjects(names: Sequence[str], catalog: Catalog) -> list[Subject]:
    """`NAME` is each version that has a contract, and the default; no name is every component."""
    subjects = []
    for text in names or catalog.components:
        name, _, version = text.partition("@")
        component = catalog.component(name)
        versions = list(dict.fromkeys([*catalog.versions(component.name), component.version]))
        if version:
            version_key(version)
            versions = [catalog.spelt(component.name, version)]
        subjects += [Subject(stock_release(component, v, catalog), bool(version)) for v in versions]
    return subjects


class _Prover:
    def __init__(self, catalog: Catalog, options: ProverOptions) -> None:
        self.catalog = catalog
        self.store = ChartStore(options.charts, options.offline)
        self.crds = read_crds(options.crds)
        self.origin = options.origin
        self.values_only = options.only == "values"
        self.helm = Helm()

    def prove_all(self, subjects: Sequence[Subject], progress: Progress = silent) -> list[Proof]:
        proofs = side_by_side(
            self._prove, subjects, progress, lambda s: f"{s.release.name} {s.release.version}"
        )
        if proofs and not any(proof.contract for proof in proofs):
            first = proofs[0].findings[0]
            raise ChartUnavailableError(first.message, hint=first.hint)
        return proofs

    def value_map(self, release: Release, chart: Chart | None, contract: Contract) -> ValueMap:
        """A current map of the same chart is kept, unless only the values were asked for."""
        digest = contract["chart"]["digest"]
        if not self.values_only:
            with suppress(InputError):
                stored = self.catalog.value_map(release.component.name, release.version)
                if stored and stored.data["digest"] == digest and is_current(stored.data):
                    return stored
        return prove_value_map(self.helm, chart, release, digest, self.crds)

    def _prove(self, subject: Subject) -> Proof:
        release, component = subject.release, subject.release.component
        chart = None
        try:
            if component.entry.get("charts"):
                chart = self.store.get(component.chart_ref(release.version))
        except ChartUnavailableError as error:
            if subject.named:
                raise
            finding = Finding("unverified-chart", "warning", error.message, component.name)
            return Proof(release, None, None, [finding._replace(hint=error.hint)])
        if self.values_only:
            return Proof(release, chart, self._stored_contract(release, chart), [])
        origin, rules = self._origin(release, chart), image_rules(release, self.catalog)
        return prove_release(self.helm, chart, release, origin, self.crds, rules)

    def _stored_contract(self, release: Release, chart: Chart | None) -> Contract:
        name = f"{release.component.name}@{release.version}"
        stored = self.catalog.contract(release.component.name, release.version)
        if stored is None or (chart and chart.digest != stored["chart"]["digest"]):
            raise InputError(
                f"{name} has no contract for the chart in hand", hint="Lock it without --only."
            )
        return stored

    def _origin(self, release: Release, chart: Chart | None) -> str:
        stored = self.catalog.contract(release.component.name, release.version)
        if self.origin:
            return self.origin
        if stored and (chart is None or stored["chart"]["digest"] == chart.digest):
            return stored["chart"]["origin"]
        if chart is None:
            return "its own manifests"
        if Path(chart.source).is_relative_to(self.store.cache):
            return f"published archive, {release.component.chart_ref(release.version).repository}"
        return "local archive"


def _staleness(proof: Proof, catalog: Catalog) -> Iterator[Finding]:
    name, version = proof.release.component.name, proof.release.version
    stored, fresh = catalog.contract(name, version), proof.contract
    hint = f"Run `bundler registry lock {name}@{version} --data DIR`."
    if fresh is None or (stored and contract_text(stored) == contract_text(fresh)):
        return
    if stored is None:
        yield Finding("no-contract", "info", f"{version} has no contract yet.", name, hint=hint)
    elif stored["chart"]["digest"] != fresh["chart"]["digest"]:
        message = f"{version} in hand differs from its contract's ({stored['chart']['origin']})."
        yield Finding("chart-differs", "info", message, name)
    elif is_outdated(stored) and _still_holds(stored, fresh):
        message = f"The contract of {version} holds, but this prover finds more than it says."
        yield Finding("stale-contract", "info", message, name, hint=hint)
    elif all(route["status"] != "unverified" for route in fresh.get("routes", [])):
        message = f"The contract of {version} is not what was just proven."
        yield Finding("stale-contract", "warning", message, name, hint=hint)


def _still_holds(stored: Contract, fresh: Contract) -> bool:
    """Whether each route that the stored contract proves was proven again, at the same sinks."""
    sinks = {
        route_key(route): route.get("sinks")
        for route in fresh.get("routes", [])
        if route["status"] == "proven"
    }
    return all(
        sinks.get(route_key(route)) == route.get("sinks")
        for route in stored.get("routes", [])
        if route["status"] == "proven"
    )
