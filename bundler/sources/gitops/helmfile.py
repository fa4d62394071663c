"""Helmfiles that are plain YAML. One that is a template is a program, and is not run."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path

from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.strvals import Assignment, parse_path, typed_as_helm
from bundler.core.user_values import Origin, UserValues
from bundler.helm.oci import oci_ref
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.release import (
    Found,
    Release,
    Unchecked,
    attempt,
    with_literal,
    with_setting,
)
from bundler.sources.gitops.tree import Tree

_RELEASES = re.compile(rb"""^(\xef\xbb\xbf)?["']?releases["']?:""", re.MULTILINE)
_OWN_FIELD = re.compile(r"\{\{(?:`\{\{)?\s*\.Release\.(Name|Namespace)\s*(?:\}\}`)?\}\}")
_TEMPLATE_HINT = "Audit the output of `helmfile build --embed-values`."


def releases(tree: Tree) -> Iterator[Found]:
    for path in tree.unbundled_files:
        if re.search(r"\.ya?ml(\.gotmpl)?$", path.name.lower()):
            yield from _file_releases(tree, path)


def _file_releases(tree: Tree, path: Path) -> Iterator[Found]:
    """A helmfile may have any name, and other files have `releases` too."""
    named = any(part.startswith("helmfile") for part in path.relative_to(tree.folder).parts)
    content = b""
    try:
        content = tree.read(path)
        documents = tree.documents(path) if _RELEASES.search(content) else []
    except InputError as error:
        found = Unchecked.because(path.name, Origin(tree.shown(path)), error)
        if b"{{" in content:
            found = found._replace(reason="it is a template", hint=_TEMPLATE_HINT)
        yield from [found] if named or b"chart:" in content else []
        return
    helmfile = _Helmfile(tree, path, documents)
    for entry in (entry for document in documents for entry in document.items("releases")):
        if (named or entry.has("chart")) and entry.at("installed").value is not False:
            yield from attempt(entry.text("name"), entry, partial(helmfile.releases, entry))


class _Helmfile:
    def __init__(self, tree: Tree, path: Path, documents: list[Node]) -> None:
        self.tree = tree
        self.folder = path.parent
        self.is_template = path.suffix == ".gotmpl"
        self.documents = documents

    @cached_property
    def layers(self) -> list[Node]:
        """Its bases, then its own documents. The last counts most."""
        bases = (self.tree.beside(self.folder, b) for d in self.documents for b in d.texts("bases"))
        return [
            found for base in bases if base for found in self.tree.documents(base)
        ] + self.documents

    def settings(self, field: str) -> list[Node]:
        return [layer.at(field) for layer in self.layers if layer.has(field)]

    def releases(self, entry: Node) -> Iterator[Release]:
        entry = self.inherited(entry)
        entry = entry.with_strings(partial(_OWN_FIELD.sub, lambda f: entry.text(f[1].lower())))
        fields = ["name", "namespace", "chart", "version", "installed"]
        for field in fields + ["set", "setString", "values"] * self.is_template:
            if "{{" in str(entry.at(field).plain()) or entry.has(f"{field}Template"):
                raise entry.at(field).error(f"its `{field}` is a template", _TEMPLATE_HINT)
        versions = [*self.settings("kubeVersion"), entry.at("kubeVersion")]
        apis = [*self.settings("apiVersions"), entry.at("apiVersions")]
        release = Release(
            name=entry.text("name"),
            namespace=entry.text("namespace"),
            chart=self.chart(entry),
            user=UserValues.empty(),
            origin=entry.origin,
            gaps=tuple(
                f"we do not read its `{field}`"
                for field in ("secrets", "valuesTemplate", "setTemplate", "dependencies")
                if entry.has(field)
            ),
            skips_schema=entry.is_true("skipSchemaValidation"),
            kube_version=next((found.text() for found in reversed(versions) if found.has()), ""),
            api_versions=tuple(api for found in apis for api in found.texts()),
        )
        for item in entry.items("values"):
            release = self.with_values(release, item, entry.text("missingFileHandler"))
        yield release._replace(user=self.with_settings(release.user, entry))

    def inherited(self, entry: Node) -> Node:
        """A template gives the fields that the release lacks, and its lists come first."""
        templates = {
            k: v for found in self.settings("templates") for k, v in found.entries().items()
        }
        fields = dict(entry.entries())
        for parent in entry.items("inherit"):
            template = templates.get(parent.text("template"))
            if template is None or template.has("inherit"):
                raise parent.error("we cannot follow what it inherits", _TEMPLATE_HINT)
            for key, node in template.entries().items():
                if key not in parent.texts("except"):
                    own = fields.get(key, Node(None, node.origin))
                    joined = Node(node.items() + own.items(), own.origin)
                    fields[key] = joined if node.items() else own if own.has() else node
        return Node(fields, entry.origin)

    def chart(self, entry: Node) -> ChartRef | Path:
        name, version = entry.text("chart"), entry.text("version")
        if not name:
            raise entry.error("it names no chart", _TEMPLATE_HINT)
        alias, _, rest = name.partition("/")
        repositories = [
            found for listed in self.settings("repositories") for found in listed.items()
        ]
        if repository := next((r for r in reversed(repositories) if r.text("name") == alias), None):
            url = repository.text("url").rstrip("/")
            if not (repository.is_true("oci") or url.startswith("oci://")):
                return ChartRef(url, rest, version)
            name = f"oci://{url.removeprefix('oci://')}/{rest}"
        if name.startswith("oci://"):
            return oci_ref(name, version)
        if path := self.tree.beside(self.folder, name):
            return path
        raise entry.at("chart").error(
            f"its chart {name} is neither a folder here nor in a repository that the file lists",
            "Add the repository under `repositories`.",
        )

    def with_values(self, release: Release, item: Node, missing_file_handler: str) -> Release:
        if not isinstance(item.value, str):
            return release._replace(user=release.user.with_values(item.as_values()))
        name = item.text()
        paths = self.tree.named_or_matching(self.folder, name)
        gaps, user = [], release.user
        if not paths and (missing_file_handler in ("", "Error") or re.search(r"\{\{|:", name)):
            gaps.append(f"its values file {name} is not in this repository")
        for path in paths:
            if path.suffix == ".gotmpl" and b"{{" in self.tree.read(path):
                gaps.append(f"its values file {name} is a template")
            else:
                user = user.with_values(self.tree.values(path))
        return release._replace(user=user, gaps=(*release.gaps, *gaps))

    def with_settings(self, user: UserValues, entry: Node) -> UserValues:
        for item in entry.items("set"):
            name, origin = item.text("name"), item.origin
            if item.has("file"):
                path = self.tree.required(self.folder, item.text("file"), item)
                user = with_literal(user, name, self.tree.whole_file(path).text(), origin)
            elif item.has("values"):
                items = [typed_as_helm(text) for text in item.texts("values")]
                user = user.with_assignments([Assignment(parse_path(name), items, "")], origin)
            else:
                user = with_setting(user, name, Node(item.text("value"), origin))
        for item in entry.items("setString"):
            user = with_literal(user, item.text("name"), item.text("value"), item.origin)
        return user
