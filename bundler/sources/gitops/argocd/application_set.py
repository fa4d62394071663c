"""Argo CD's ApplicationSet: its template, filled in with what each generator gives."""

from collections.abc import Iterator
from functools import partial

from bundler.sources.gitops.argocd import application
from bundler.sources.gitops.argocd.generators import Generators, ParameterSet
from bundler.sources.gitops.argocd.values import sources_of
from bundler.sources.gitops.kustomize.patches import merged
from bundler.sources.gitops.node import YamlNode
from bundler.sources.gitops.objects import Objects, RepoObject
from bundler.sources.gitops.placeholders import NOT_KNOWN, Templates
from bundler.sources.gitops.release import Found, FoundRelease, attempt, with_files

_HINT = "Audit the output of `argocd appset generate -o yaml`."


def releases(manifest: RepoObject, objects: Objects) -> Iterator[Found]:
    spec = manifest.node.at("spec")
    generators = Generators(objects, spec.is_true("goTemplate"))
    with objects.tree.recording():  # Each set of parameters names its own files.
        made = [(g, found) for g in spec.items("generators") for found in generators.run(g)]
    if not made:
        raise spec.at("generators").error("its generators find nothing in this repository")
    for generator, generated in made:
        template = spec.at("template")
        for body in generator.entries().values():
            if body.has("template"):
                template = merged(template, _without_blanks(body.at("template")))
        find = partial(_generated_releases, manifest, template, generators, generated)
        for found in attempt(manifest.name, template, objects.tree, find):
            yield with_files(found, generated.files)


def _generated_releases(
    manifest: RepoObject, template: YamlNode, generators: Generators, generated: ParameterSet
) -> Iterator[Found]:
    """What is left to fill in the chart's address stops us; in its values, it is a gap."""
    for source in sources_of(template):
        fields = ("repoURL", "chart", "targetRevision") if source.has("chart") else ("path",)
        for node in map(source.at, fields):
            if gaps := _gaps(node, generators.templates(generated)):
                raise node.error(gaps[0], _HINT)
    gaps = []
    for source in sources_of(template):
        gaps += _gaps(source.at("helm"), generators.templates(generated))
    filled = template.with_strings(generators.templates(generated).fill)
    patch = manifest.node.at("spec", "templatePatch")
    if patch.has():
        if _gaps(patch, generators.templates(generated)):
            raise patch.error("we cannot fill in its templatePatch", _HINT)
        patch = patch.with_strings(generators.templates(generated).fill)
        for document in generators.tree.embedded_documents(patch):
            filled = merged(filled, document)
    if NOT_KNOWN in filled.name:
        filled = filled.with_text(("metadata", "name"), manifest.name)
    if NOT_KNOWN in filled.text("spec", "destination", "namespace"):
        filled = filled.with_text(("spec", "destination", "namespace"), "")
    filled = filled.with_text(("metadata", "namespace"), manifest.node.namespace)
    for found in application.releases(RepoObject(filled, manifest.overlay), generators.objects):
        if isinstance(found, FoundRelease):
            yield found._replace(gaps=(*gaps[:1], *found.gaps))
        else:
            # What we could not fill in may be all that is wrong with it.
            yield found._replace(is_broken=found.is_broken and not gaps)


def _gaps(node: YamlNode, templates: Templates) -> list[str]:
    node.with_strings(templates.fill)
    return [f"only Argo CD can fill in {text[:80]}" for text in templates.unfilled]


def _without_blanks(node: YamlNode) -> YamlNode:
    """A generator's template must spell out some fields. Left empty, they override nothing."""
    if not node.entries():
        return node
    entries = {key: _without_blanks(inner) for key, inner in node.entries().items() if inner.has()}
    return YamlNode(entries, node.origin)
