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
from bundler.commands.registry.subjects import ProofSubject, cluster_subjects, named_subjects
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.progress import Progress, silent
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore, ChartUnavailableError
from bundler.kube.crds import read_crds
from bundler.plan.images.pulls import image_rules
from bundler.plan.model import Release
from bundler.probe.mapping.prover import prove_value_map
from bundler.probe.routes.entry import check_patterns, with_all_found, with_discovered_entry
from bundler.probe.routes.proof import Proof, prove_release
from bundler.probe.trials.release import target_of, trials_of
from bundler.sources.inputs import Input, load_catalog


class ProverOptions(NamedTuple):
    charts: Path | None = None
    offline: bool = False
    crds: Sequence[Path] = ()
    origin: str | None = None
    only: Literal["routes", "values"] | None = None
    cluster: Path | None = None


def verify_components(
    names: Sequence[str],
    data: Sequence[Path],
    options: ProverOptions,
    progress: Progress = silent,
) -> tuple[list[Proof], list[Finding]]:
    if options.cluster:
        subjects, catalog = cluster_subjects(names, Input(cluster=options.cluster, data=data))
    else:
        catalog = load_catalog(data)
        if catalog.aicr_folders:
            store = ChartStore(options.charts, options.offline)
            return audit_aicr(names, catalog, store, read_crds(options.crds), progress)
        subjects = named_subjects(names, catalog)
    proofs = _Prover(catalog, options).prove_all(subjects, progress)
    return proofs, [f for proof in proofs for f in (*proof.findings, *_staleness(proof, catalog))]


def lock_components(
    names: Sequence[str], data: Sequence[Path], options: ProverOptions, progress: Progress = silent
) -> tuple[list[Proof], list[Path]]:
    """Write contracts and value maps in the last data folder: a new one, or the stock one too."""
    if options.cluster:
        source = Input(cluster=options.cluster, data=data, starts_data=True)
        subjects, catalog = cluster_subjects(names, source)
        data = catalog.folders[1:]
    else:
        catalog = writable_catalog(data)
        subjects = named_subjects(names, catalog)
    return lock_subjects(subjects, catalog, data, options, progress)


def writable_catalog(data: Sequence[Path]) -> Catalog:
    """The catalogue of folders that are to be written in: one may be new, or the stock one."""
    kept = (f for f in data if Catalog.is_data_folder(f) and f.resolve() != STOCK.resolve())
    return load_catalog(list(kept))


def lock_subjects(
    subjects: Sequence[ProofSubject],
    catalog: Catalog,
    data: Sequence[Path],
    options: ProverOptions,
    progress: Progress = silent,
) -> tuple[list[Proof], list[Path]]:
    """Prove them, and return the proofs and the files that were written."""
    if not data:
        raise InputError(
            "there is no data folder to write in",
            file=str(options.cluster) if options.cluster else None,
            hint="Pass --data DIR, or add `data: [DIR]` to the cluster file. It may be a new one.",
        )
    prover = _Prover(catalog, options)
    proofs = prover.prove_all(subjects, progress)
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


class _Prover:
    def __init__(self, catalog: Catalog, options: ProverOptions) -> None:
        self.catalog = catalog
        self.store = ChartStore(options.charts, options.offline)
        self.crds = read_crds(options.crds)
        self.origin = options.origin
        self.values_only = options.only == "values"
        self.helm = Helm()

    def prove_all(
        self, subjects: Sequence[ProofSubject], progress: Progress = silent
    ) -> list[Proof]:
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

    def _prove(self, subject: ProofSubject) -> Proof:
        release, component = subject.release, subject.release.component
        chart = None
        try:
            if component.entry.get("charts"):
                chart = self.store.get(release.chart or component.chart_ref(release.version))
        except ChartUnavailableError as error:
            if subject.named:
                raise
            finding = Finding("unverified-chart", "warning", error.message, component.name)
            return Proof(release, None, None, [finding._replace(hint=error.hint)])
        if self.values_only:
            return Proof(release, chart, self._stored_contract(release, chart), [])
        origin, rules = self._origin(release, chart), image_rules(release, self.catalog)
        if not component.is_inline:
            return prove_release(self.helm, chart, release, origin, self.crds, rules)
        with trials_of(self.helm, chart, target_of(release, None), self.crds) as trials:
            known = with_discovered_entry(trials, release, explore=True)
        check_patterns(
            component.entry.get("workloads", {}),
            known.component.entry["workloads"],
            f"{component.name}'s `workloads`",
        )
        proof = prove_release(self.helm, chart, known, origin, self.crds, rules)
        return proof._replace(contract=proof.contract and with_all_found(proof.contract))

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
