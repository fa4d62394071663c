"""All that is known of components, read from the data folders when it is first asked for."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from bundler.catalog.component import Component
from bundler.catalog.folders import (
    STOCK,
    aicr_registry,
    find_file,
    layered,
    read_data_file,
    stems_in,
)
from bundler.catalog.formats.contract import Contract
from bundler.catalog.formats.field_checks import check_fields, check_name
from bundler.catalog.formats.overlay import Defaults, Overlay
from bundler.catalog.formats.registry import ComponentEntry, Registry
from bundler.catalog.intents.table import INTENTS
from bundler.catalog.manifest_files import read_objects
from bundler.core.errors import InputError
from bundler.core.suggest import choices_hint, closest
from bundler.core.values import ValuePath
from bundler.core.versions import is_version, same_version, version_key
from bundler.core.yaml_read import SUFFIXES, Document
from bundler.kube.objects import KubeObject

if TYPE_CHECKING:
    from bundler.catalog.value_map.rows import ValueMap

Shape = TypeVar("Shape")

DATA_ENTRIES = ("recipes", "overlays", *(f"registry{suffix}" for suffix in SUFFIXES))


class Catalog:
    """What it returns is shared between calls, and must not be changed."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self.aicr_folders = {f: found for f in folders[1:] if (found := aicr_registry(f))}
        """Their registry and overlays are in AICR's format. They may hold our contracts."""
        self._native = [folder for folder in folders if folder not in self.aicr_folders]
        self.components: dict[str, Component] = {}
        self._replaced: set[str] = set()
        """The stock components in whose place a data folder has its own."""
        self._cache: dict[tuple[str, ...], Any] = {}
        for folder in self._native:
            if path := find_file(folder, "registry"):
                self._add_registry(path, folder)

    @classmethod
    def load(cls, data: Iterable[Path] = ()) -> "Catalog":
        folders = list(data)
        for folder in folders:
            if any(folder.glob("[!.]*")) and not cls.is_data_folder(folder):
                raise InputError(
                    "the folder has no registry.yaml, recipes/ or overlays/",
                    file=str(folder),
                    hint="Point --data at a data folder; `registry lock --data` starts one.",
                )
        return cls([STOCK, *folders])

    @staticmethod
    def is_data_folder(folder: Path) -> bool:
        return any((folder / name).exists() for name in DATA_ENTRIES)

    def find(self, name: str) -> Component | None:
        wanted = name.strip().lower()
        aliased = (c for c in self.components.values() if wanted in c.entry.get("aliases", []))
        return self.components.get(wanted) or next(aliased, None)

    def component(self, name: str) -> Component:
        """By its name or an alias, in any letter case."""
        if found := self.find(name):
            return found
        hint = (
            f"{choices_hint(name, self.components)} For one of your own, give its `chart` and"
            " `version` in the cluster file, or name its folder with `data` or --data."
        )
        raise InputError(f"there is no component {name[:80]!r}", hint=hint)

    def amend(self, name: str, fields: ComponentEntry) -> None:
        """Add a component, or replace fields of one."""
        below = self.components[name].entry if name in self.components else {}
        self.components[name] = Component(name, {**below, **fields})

    def component_data(self, name: str, filename: str, shape: type[Shape]) -> Shape | None:
        """recipes/<name>/<filename>, with the user's folders layered on top."""
        return self._layered_file(f"recipes/{name}/{filename.removesuffix('.yaml')}", shape)

    def defaults(self, name: str) -> Defaults | None:
        return self.component_data(name, "defaults.yaml", Defaults)

    def overlay(self, name: str) -> Overlay | None:
        """By its path under overlays/, such as `service/eks`."""
        return self._layered_file(f"overlays/{name}", Overlay)

    def overlay_names(self, subfolder: str) -> list[str]:
        return self._stems(f"overlays/{subfolder}")

    def manifest(self, name: str, filename: str) -> list[KubeObject]:
        """The objects of recipes/<name>/manifests/<filename>. The topmost file is the one."""
        key = ("manifest", name, filename)
        if key not in self._cache:
            relative = Path("recipes", name, "manifests", filename)
            paths = (folder / relative for folder in reversed(self.folders))
            path = next((path for path in paths if path.is_file()), None)
            if path is None or Path(filename).name != filename:
                raise InputError(
                    f"{name} has no manifest {filename!r}",
                    hint=f"Put it in recipes/{name}/manifests/ of your --data folder.",
                )
            self._cache[key] = read_objects(path)
        return cast(list[KubeObject], self._cache[key])

    def versions(self, name: str) -> list[str]:
        """The versions that have a contract, oldest first. A renamed chart comes after the old."""
        component = self.components[name]
        sources = [
            (s["repository"].rstrip("/"), s["name"]) for s in component.entry.get("charts", [])
        ]

        def age(version: str) -> tuple[int, tuple[int, int, int]]:
            source = component.chart_ref(version)[:2] if sources else None
            return sources.index(source) if source else 0, version_key(version)

        return sorted(filter(is_version, self._stems(f"recipes/{name}/contracts")), key=age)

    def spelt(self, name: str, version: str) -> str:
        """The version as its chart spells it, with or without the `v`."""
        known = self._stems(f"recipes/{name}/contracts")
        return next((other for other in known if same_version(other, version)), version)

    def is_newer_than_known(self, name: str, version: str) -> bool:
        """Whether the stock knowledge of the component ends before this version."""
        key = ("newer", name, version)
        if key not in self._cache:
            component = self.components[name]
            stock = filter(is_version, stems_in([STOCK], f"recipes/{name}/contracts"))
            peers = [
                version_key(other)
                for other in stock
                if component.chart_ref(other).name == component.chart_ref(version).name
            ]
            self._cache[key] = bool(peers) and version_key(version) > max(peers)
        return cast(bool, self._cache[key])

    def contract(self, name: str, version: str) -> Contract | None:
        """A contract is one proof, so the topmost one stands whole."""
        key = ("contract", name, version)
        if key not in self._cache:
            self._cache[key] = None
            for folder in reversed(self.folders):
                if path := find_file(folder, f"recipes/{name}/contracts/{version}"):
                    self._cache[key] = read_data_file(path, Contract, folder).data
                    break
        return cast("Contract | None", self._cache[key])

    def value_map(self, name: str, version: str) -> "ValueMap | None":
        """The topmost map of the very chart that the contract was proven on."""
        from bundler.catalog.value_map.files import map_path, read_value_map

        key = ("value map", name, version)
        if key not in self._cache:
            contract = self.contract(name, version)
            digest = contract and contract["chart"]["digest"]
            paths = (map_path(folder, name, version) for folder in reversed(self.folders))
            maps = (read_value_map(path) for path in paths if path.is_file())
            self._cache[key] = next((m for m in maps if m.data["digest"] == digest), None)
        return cast("ValueMap | None", self._cache[key])

    def _stems(self, subfolder: str) -> list[str]:
        key = ("stems", subfolder)
        if key not in self._cache:
            self._cache[key] = stems_in(self.folders, subfolder)
        return cast(list[str], self._cache[key])

    def _layered_file(self, stem: str, shape: type[Shape]) -> Shape | None:
        key = ("file", stem)
        if key not in self._cache:
            data = None
            is_replaced = any(stem.startswith(f"recipes/{name}/") for name in self._replaced)
            for folder in self._native[1:] if is_replaced else self._native:
                if path := find_file(folder, stem):
                    found, document = read_data_file(path, shape, folder)
                    if document and shape in (Defaults, Overlay):
                        check_fields(found, document)
                        self._check_names(found.get("components", {}), document)
                    data = layered(data, found)
            self._cache[key] = data
        return cast("Shape | None", self._cache[key])

    def _check_names(
        self, names: Iterable[str], document: Document, at: ValuePath = ("components",)
    ) -> None:
        for name in names:
            if name not in self.components:
                hint = choices_hint(name, self.components)
                raise document.error((*at, name), f"there is no component {name!r}", hint)

    def _add_registry(self, path: Path, folder: Path) -> None:
        registry, document = read_data_file(path, Registry, folder)
        if document:
            check_fields(registry, document)
            _check_forms(registry, document)
        for name, entry in registry.get("components", {}).items():
            below = self.components.get(name)
            if below and below.entry.get("replaceable") and {"version", "charts"} <= entry.keys():
                self._replaced.add(name)
                below = None
            component = Component(name, layered(below.entry, entry) if below else entry)
            if document and not below:
                self._check_new(component, document)
            self.components[name] = component
        for name, entry in registry.get("components", {}).items():
            for field in ("needs", "after", "conflicts"):
                if document:
                    self._check_names(entry.get(field, ()), document, ("components", name, field))

    def _check_new(self, component: Component, document: Document) -> None:
        at = ("components", component.name)
        with document.blamed(at):
            check_name(component.name)
        if "version" not in component.entry or (
            component.installs_chart and not component.entry.get("charts")
        ):
            meant = closest(component.name, self.components)
            raise document.error(
                at,
                f"{component.name} is a new component, and lacks `version` or `charts`",
                f"Did you mean {meant}?" if meant else "`registry discover` writes a whole entry.",
            )


def _check_forms(registry: Registry, document: Document) -> None:
    for name, entry in registry.get("components", {}).items():
        for index, route in enumerate(entry.get("routes", [])):
            kind, at = INTENTS[route["intent"]].kind, ("components", name, "routes", index)
            if not kind.is_declarable:
                message = f"the routes of {route['intent']} are found by `registry lock`"
                raise document.error(at, message, "Remove this one.")
            if "form" in route and route["form"] not in kind.forms:
                message = f"{route['intent']} has no form {route['form'][:80]!r}"
                raise document.error(at, message, choices_hint(route["form"], kind.forms))
