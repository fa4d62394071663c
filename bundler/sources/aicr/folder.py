"""An AICR data folder: its registry as our entries, and the files that recipes name."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.formats.field_checks import check_fields, check_name
from bundler.catalog.formats.registry import ChartSource, ComponentEntry, Intent, Route
from bundler.catalog.formats.validation import validated
from bundler.core.user_values import UserValues
from bundler.core.values import ValuePath, format_path, get_at, without
from bundler.core.versions import is_version
from bundler.core.yaml_read import Document, read_mapping
from bundler.sources.aicr.formats import (
    ComponentRef,
    ComponentRegistry,
    RecipeMetadata,
    RegistryEntry,
)

# A component that is only manifests has no version of its own.
NO_VERSION = "0.0.0"

_ROUTE_FIELDS: dict[Intent, ValuePath] = {
    "system.nodeSelector": ("nodeScheduling", "system", "nodeSelectorPaths"),
    "system.tolerations": ("nodeScheduling", "system", "tolerationPaths"),
    "accelerated.nodeSelector": ("nodeScheduling", "accelerated", "nodeSelectorPaths"),
    "accelerated.tolerations": ("nodeScheduling", "accelerated", "tolerationPaths"),
    "workload.gate": ("nodeScheduling", "accelerated", "taintStrPaths"),
    "workload.selector": ("podScheduling", "workload", "workloadSelectorPaths"),
    "nodeCount": ("nodeScheduling", "nodeCountPaths"),
    "storageClass": ("storageClassPaths",),
}


class Use(NamedTuple):
    """A component as a recipe or an overlay names it, and the place where it does."""

    ref: ComponentRef
    document: Document
    at: ValuePath

    @property
    def switched_off(self) -> bool:
        return self.ref.get("overrides", {}).get("enabled") is False

    @property
    def overrides(self) -> UserValues:
        found = UserValues.of(self.document, (*self.at, "overrides"))
        if isinstance(found.values.get("enabled"), bool):
            return found._replace(values=without(found.values, ("enabled",)))
        return found


class AicrFolder:
    def __init__(self, root: Path, registry: Document) -> None:
        self.root = root
        self.registry = registry
        self._entries: list[RegistryEntry] = validated(registry, ComponentRegistry).get(
            "components", []
        )

    @cached_property
    def uses(self) -> list[Use]:
        """Every mention of a component in an overlay, the base's first."""
        found = []
        for path in sorted(self.root.glob("overlays/*.yaml"), key=lambda p: (p.stem != "base", p)):
            document = read_mapping(path)
            if document.data.get("kind") == "RecipeMetadata":
                refs = validated(document, RecipeMetadata).get("spec", {}).get("componentRefs", [])
                found += [
                    Use(ref, document, ("spec", "componentRefs", index))
                    for index, ref in enumerate(refs)
                ]
        return found

    @cached_property
    def entries(self) -> dict[str, ComponentEntry]:
        found = {}
        for index, theirs in enumerate(self._entries):
            with self.registry.blamed(("components", index)):
                check_name(theirs["name"])
                found[theirs["name"]] = self._entry(theirs)
                check_fields(found[theirs["name"]])
        return found

    def uses_of(self, name: str) -> list[Use]:
        return [use for use in self.uses if use.ref["name"] == name]

    def file(self, use: Use, field: ValuePath, relative: str) -> Path:
        path = self.root / relative
        if not path.is_file() or not path.resolve().is_relative_to(self.root.resolve()):
            raise use.document.error(
                (*use.at, *field),
                f"{self.root} has no file {relative}",
                "--data must name the recipes/ folder of the AICR release that wrote this.",
            )
        return path

    def own_values(self, name: str) -> Path:
        return self.root / "components" / name / "values.yaml"

    def values_files(self, use: Use) -> list[Path]:
        """A component's own values.yaml lies under whichever file is named."""
        if not use.ref.get("valuesFile"):
            return []
        named = self.file(use, ("valuesFile",), use.ref["valuesFile"])
        own = self.own_values(use.ref["name"])
        return [own, named] if own != named and own.is_file() else [named]

    def manifest_files(self, use: Use) -> list[Path]:
        return self.early_manifest_files(use) + self._listed_files(use, "manifestFiles")

    def early_manifest_files(self, use: Use) -> list[Path]:
        """Those that must be applied before the chart."""
        return self._listed_files(use, "preManifestFiles")

    def _listed_files(self, use: Use, field: str) -> list[Path]:
        names = enumerate(get_at(use.ref, (field,), []))
        return [self.file(use, (field, index), name) for index, name in names]

    def _entry(self, theirs: RegistryEntry) -> ComponentEntry:
        name, helm = theirs["name"], theirs.get("helm") or theirs.get("manifest", {})
        refs = [use.ref for use in self.uses_of(name)]
        versions = [*(ref.get("version", "") for ref in refs), helm.get("defaultVersion", "")]
        sources = [*(ref.get("source") for ref in refs), helm.get("defaultRepository")]
        routes: list[Route] = [
            {"intent": intent, "path": format_path(tuple(path.split(".")))}
            for intent, field in _ROUTE_FIELDS.items()
            for path in get_at(theirs, field, [])
        ]
        entry: ComponentEntry = {
            "summary": "From AICR's registry",
            "aliases": theirs.get("valueOverrideKeys", []),
            "namespace": helm.get("defaultNamespace") or name,
            "version": next(filter(is_version, versions), NO_VERSION),
            "routes": routes,
        }
        if source := next(filter(None, sources), None):
            return entry | {"charts": [chart_source(source, helm.get("defaultChart") or name)]}
        return entry | {"type": "manifests"}


def chart_source(source: str, chart: str) -> ChartSource:
    return {"name": chart.rpartition("/")[2], "repository": source.rstrip("/")}
