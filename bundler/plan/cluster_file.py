"""A cluster from a cluster file and those that it extends, or from a recipe file."""

from pathlib import Path
from typing import Any, cast

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.cluster import ClusterFile, ClusterSettings, RecipeFile
from bundler.catalog.formats.field_checks import check_fields
from bundler.catalog.formats.validation import validated
from bundler.catalog.intents.fields import check_intents
from bundler.catalog.manifest_files import read_objects
from bundler.core.errors import InputError
from bundler.core.paths import real_path
from bundler.core.text import HIDDEN
from bundler.core.user_values import Origin, UserValues
from bundler.core.values import ValuePath, leaves, merge
from bundler.core.yaml_read import Document, read_mapping
from bundler.kube.objects import is_named_object
from bundler.plan.cluster import Cluster, Edit
from bundler.plan.manifests import add_manifests_component
from bundler.plan.overlays import criterion_value

_LONGEST_CHAIN = 20


class ClusterReader:
    """Reads each file once, however many clusters extend it."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._read: dict[Path, Cluster] = {}

    def read(self, path: Path, chain: tuple[Path, ...] = ()) -> Cluster:
        real = real_path(path)
        if real not in self._read:
            self._read[real] = self.from_document(read_mapping(path), (*chain, real))
        return self._read[real]

    def from_document(self, document: Document, chain: tuple[Path, ...] = ()) -> Cluster:
        data = validated(document, ClusterFile)
        cluster = self._cluster(data, document)
        if "extends" not in data:
            return cluster
        parent = self._beside(document, ("extends",), data["extends"])
        if parent.resolve() in chain or len(chain) > _LONGEST_CHAIN:
            raise document.error(
                ("extends",),
                f"the files extend each other in a circle, or over {_LONGEST_CHAIN} deep",
                "Remove one `extends`.",
            )
        return self.read(parent, chain).under(cluster)

    def recipe(self, document: Document) -> Cluster:
        data = validated(document, RecipeFile)
        for path, value in leaves(document.data):
            if value == HIDDEN:
                hint = "Write the recipe with `bundler recipe -o FILE`, which hides nothing."
                raise document.error(path, "a secret was hidden when this was printed", hint)
        # `name:` with nothing under it still brings the component.
        components = {
            name: {"enabled": True, **data["components"].get(name, {})}
            for name in document.data["components"]
        }
        return self._cluster({"stock": False, "components": components}, document)

    def _cluster(self, data: dict[str, Any], document: Document) -> Cluster:
        check_fields(data, document)
        check_intents(data, document)
        settings = {k: v for k, v in data.items() if k not in ("apiVersion", "kind", "extends")}
        for criterion, text in data.get("criteria", {}).items():
            with document.blamed(("criteria", criterion)):
                criterion_value(self.catalog, criterion, text)
        if "snapshot" in data:
            settings["snapshot"] = str(self._beside(document, ("snapshot",), data["snapshot"]))
        for index, accepted in enumerate(data.get("accept", [])):
            if "component" in accepted:
                with document.blamed(("accept", index, "component")):
                    accepted["component"] = self.catalog.component(accepted["component"]).name
        components: dict[str, Any] = {}
        edits: list[Edit] = []
        for typed, fields in data.get("components", {}).items():
            at = ("components", typed)
            with document.blamed(at):
                if fields.get("type") == "manifests":
                    add_manifests_component(self.catalog, typed)
                    fields = {"enabled": True, **fields}
                name = self.catalog.component(typed).name
            edits += self._edits(name, fields, document, at)
            choice = {k: v for k, v in fields.items() if k not in ("values", "valuesFiles")}
            if "manifests" in fields:
                choice["manifests"] = {
                    stage: self._objects(items or [], document, (*at, "manifests", stage))
                    for stage, items in fields["manifests"].items()
                }
            components[name] = merge(components.get(name), choice)
        if components:
            settings["components"] = components
        return Cluster(cast(ClusterSettings, settings), tuple(edits), document.file)

    def _edits(self, name: str, fields: Any, document: Document, at: ValuePath) -> list[Edit]:
        edits = []
        for index, relative in enumerate(fields.get("valuesFiles", [])):
            values = read_mapping(self._beside(document, (*at, "valuesFiles", index), relative))
            edits.append(Edit(name, Origin(values.file), UserValues.of(values)))
        if fields.get("values"):
            origin = Origin(document.file, document.line_of((*at, "values")))
            inline = UserValues.of(document, (*at, "values"))
            edits.append(Edit(name, origin, inline))
        return edits

    def _objects(self, items: list[Any], document: Document, at: ValuePath) -> list[Any]:
        objects = []
        for index, item in enumerate(items):
            if isinstance(item, str) and item and (Path(document.file).parent / item).is_dir():
                objects += read_objects(Path(document.file).parent / item)
            elif isinstance(item, str):
                objects += read_objects(self._beside(document, (*at, index), item))
            elif is_named_object(item):
                objects.append(item)
            else:
                hint = "Give it a kind and a metadata.name."
                raise document.error((*at, index), "this is no object", hint)
        return objects

    @staticmethod
    def _beside(document: Document, at: ValuePath, relative: str) -> Path:
        path = Path(document.file).parent / relative
        if "\0" in relative or not path.is_file():
            raise InputError(
                f"there is no file {path}",
                file=document.file,
                line=document.line_of(at),
                hint="A path is read from the folder of the file that names it.",
            )
        return path
