"""Argo CD's ApplicationSet, where the repository holds what its generators would find."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bundler.sources.gitops import argocd
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.objects import Manifest, Objects
from bundler.sources.gitops.release import Found, Release, attempt
from bundler.sources.gitops.tree import Tree

Parameters = dict[str, str]

# Both spellings of a plain parameter: {{path.basename}} and {{ .path.basename }}.
_PLACEHOLDER = re.compile(r"\{\{\s*(?:\.?([\w.\[\]/-]+)|index \.path\.segments ([0-9]+))\s*\}\}")


def releases(manifest: Manifest, objects: Objects) -> Iterator[Found]:
    spec = manifest.node.at("spec")
    if spec.has("templatePatch"):
        raise spec.at("templatePatch").error("we do not run its templatePatch")
    generated = [
        found for g in spec.items("generators") for found in _generate(g, objects.tree, {})
    ]
    if not generated:
        raise spec.at("generators").error("its generators find nothing in this repository")
    for parameters in generated:
        application = spec.at("template").with_strings(partial(_filled, parameters))
        if "{{" in application.name:
            application = application.with_text(("metadata", "name"), manifest.name)
        find = partial(_application_releases, application, objects)
        yield from attempt(application.name, application, find)


def _application_releases(application: Node, objects: Objects) -> Iterator[Found]:
    """What is left to fill in the chart's address stops us; in its values, it is a gap."""
    gaps = []
    for source in argocd.sources_of(application):
        fields = ("repoURL", "chart", "targetRevision") if source.has("chart") else ("path",)
        for node in map(source.at, fields):
            for gap in _unfilled(node):
                raise node.error(gap, "Audit the output of `argocd appset generate -o yaml`.")
        gaps += _unfilled(source.at("helm"))
    for found in argocd.releases(Manifest(application), objects):
        if isinstance(found, Release):
            found = found._replace(gaps=(*gaps[:1], *found.gaps))
        yield found


def _unfilled(node: Node) -> list[str]:
    found = (re.search(r"\{\{[^}\n]{0,60}\}*", leaf.text()) for _, leaf in node.leaves())
    return [f"only Argo CD can fill in {match[0]}" for match in found if match]


def _filled(parameters: Parameters, text: str) -> str:
    return _PLACEHOLDER.sub(
        lambda found: parameters.get(found[1] or f"path[{found[2]}]", found[0]), text
    )


def _generate(generator: Node, tree: Tree, outer: Parameters) -> list[Parameters]:
    """A generator that asks a cluster or a code host gives one set, of its own `values`."""
    generator = generator.with_strings(partial(_filled, outer))
    for body in generator.entries().values():
        if body.has("template"):
            raise body.at("template").error("we do not follow a generator's own template")
    if generator.has("list", "elements"):
        return [_flat(element) for element in generator.items("list", "elements")]
    fixed = {
        f"values.{key}": node.text()
        for body in generator.entries().values()
        for key, node in body.entries("values").items()
    }
    if generator.has("git"):
        return [{**fixed, **found} for found in _from_git(generator.at("git"), tree)]
    sets = [fixed]
    for factor in generator.items("matrix", "generators"):
        sets = [{**b, **a} for a in sets for b in _generate(factor, tree, {**outer, **a})]
    return sets


def _from_git(git: Node, tree: Tree) -> Iterator[Parameters]:
    prefix = git.text("pathParamPrefix")
    for root in dict.fromkeys((tree.folder, tree.root)):
        folders = [path for path in _listed(git.items("directories"), root, tree) if path.is_dir()]
        files = [path for path in _listed(git.items("files"), root, tree) if path.is_file()]
        for folder in folders:
            yield _of_path(folder.relative_to(root), prefix)
        for file in files:
            place = _of_path(file.parent.relative_to(root), prefix, filename=file.name)
            for document in tree.documents(file):
                yield from ({**_flat(entry), **place} for entry in document.items() or [document])
        if folders or files:
            return


def _listed(entries: list[Node], root: Path, tree: Tree) -> list[Path]:
    kept: set[Path] = set()
    for entry in sorted(entries, key=lambda entry: entry.is_true("exclude")):
        found = set(tree.matching(root, entry.text("path")))
        kept = kept - found if entry.is_true("exclude") else kept | found
    return sorted(path for path in kept if not path.name.startswith("."))


def _of_path(folder: Path, prefix: str, **more: str) -> Parameters:
    normalized = re.sub("[^a-z0-9.-]", "-", folder.name.lower())
    parts = {"path": str(folder), "basename": folder.name, "basenameNormalized": normalized, **more}
    found = {"path": str(folder), **{f"path.{key}": text for key, text in parts.items()}}
    found.update({f"path[{index}]": part for index, part in enumerate(folder.parts)})
    return {f"{prefix}.{key}".lstrip("."): text for key, text in found.items()}


def _flat(node: Node) -> Parameters:
    return {".".join(map(str, path)): leaf.text() for path, leaf in node.leaves()}
