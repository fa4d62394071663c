"""A cluster from an AICR recipe file."""

from typing import Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.cluster import ClusterComponent
from bundler.catalog.formats.field_checks import check_fields
from bundler.catalog.formats.registry import Requirement
from bundler.catalog.formats.validation import validated
from bundler.core.user_values import Origin, UserValues
from bundler.core.versions import parse_range
from bundler.core.yaml_read import Document, read_mapping
from bundler.plan.cluster import Cluster, Edit
from bundler.sources.aicr.folder import NO_VERSION, AicrFolder, Use, chart_source
from bundler.sources.aicr.formats import RecipeResult


def uses_in(document: Document) -> list[Use]:
    refs = validated(document, RecipeResult)["componentRefs"]
    uses = [Use(ref, document, ("componentRefs", index)) for index, ref in enumerate(refs)]
    return [use for use in uses if not use.switched_off]


def cluster_from_recipe(document: Document, folder: AicrFolder, catalog: Catalog) -> Cluster:
    """All but the manifests, which are rendered once the user's flags are known too."""
    components: dict[str, ClusterComponent] = {}
    edits = []
    for use in uses_in(document):
        with document.blamed(use.at):
            name = catalog.component(use.ref["name"]).name
            components[name] = _choice(use, catalog)
            check_fields(components[name])
        for path in folder.values_files(use):
            values = UserValues.of(read_mapping(path))
            edits.append(Edit(name, Origin(str(path)), values))
        if use.overrides.values:
            origin = Origin(document.file, document.line_of((*use.at, "overrides")))
            edits.append(Edit(name, origin, use.overrides))
    settings: Any = {"stock": False, "components": components}
    if requires := _requirements(document):
        settings["requires"] = requires
    return Cluster(settings, tuple(edits), document.file)


def _choice(use: Use, catalog: Catalog) -> ClusterComponent:
    ref, component = use.ref, catalog.component(use.ref["name"])
    if ref.get("type") == "Kustomize":
        raise use.document.error(
            (*use.at, "type"),
            f"{ref['name']} is a Kustomize component, which we cannot prove",
            "Remove it from the recipe, and deploy it beside the bundle.",
        )
    choice: ClusterComponent = {
        "enabled": True,
        "version": ref.get("version") or (component.version if ref.get("source") else NO_VERSION),
        "namespace": ref.get("namespace") or component.namespace,
        "after": [name for name in ref.get("dependencyRefs", []) if name in catalog.components],
    }
    if ref.get("source"):
        known = component.chart_ref(choice["version"])
        source = chart_source(ref["source"], ref.get("chart") or known.name)
        if (source["repository"], source["name"]) != known[:2]:
            choice["chart"] = source
    return choice


def _requirements(document: Document) -> list[Requirement]:
    """The constraints on the OS are about nodes, which a build does not see."""
    found: list[Requirement] = []
    for index, constraint in enumerate(validated(document, RecipeResult).get("constraints", [])):
        if constraint["name"] == "K8s.server.version":
            with document.blamed(("constraints", index)):
                parse_range(constraint["value"])
            reason = "AICR validated it there"
            found.append({"of": "kubernetes", "range": constraint["value"], "reason": reason})
    return found
