"""From the releases at a path to a cluster file that is proven to build them."""

import os
from pathlib import Path

from bundler.commands.adopt.draft import (
    draft_text,
)
from bundler.commands.adopt.selection import named, releases_at
from bundler.commands.adopt.steps import Adopter, Adoption, AdoptOptions
from bundler.commands.audit.release import ReleaseChecker
from bundler.core.errors import InputError
from bundler.core.files import write_new
from bundler.core.findings import Finding, fails
from bundler.core.progress import Progress, silent
from bundler.helm.capabilities import Capabilities
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore
from bundler.sources.gitops.tree import Tree
from bundler.sources.inputs import load_catalog

_ANOTHER = "Name another file with -o."


def adopt(
    path: Path,
    options: AdoptOptions,
    store: ChartStore,
    cluster: Capabilities,
    progress: Progress = silent,
) -> Adoption:
    """Write the cluster file, unless the findings fail the command."""
    _check_output(path, options)
    helm = Helm()

    def checker_for(folder: Path) -> ReleaseChecker:
        catalog = load_catalog(options.data)
        return ReleaseChecker(Tree(folder, options.excluded), helm, store, cluster, catalog)

    found, checker = releases_at(path, checker_for)
    found = named(found, options.releases)
    if options.output.resolve() in {Path(file).resolve() for e in found for file in e.files}:
        raise InputError("the releases are read from it", file=str(options.output), hint=_ANOTHER)
    adoption = Adopter(checker, options, progress).adoption(found)
    if not adoption.releases:
        hint = "Name a folder or file of Applications, HelmReleases or HelmCharts, or a helmfile."
        message = "no release could be adopted"
        adoption.findings.append(
            Finding("no-releases", "error", message, file=str(path), hint=hint)
        )
    if fails(adoption.findings, options.strict):
        return adoption
    write_new(options.output, draft_text(adoption.draft), options.force)
    return adoption._replace(written=True)


def _check_output(path: Path, options: AdoptOptions) -> None:
    """Refuse at once what would be refused at the end."""
    if options.output.resolve() == path.resolve():
        raise InputError("the releases are read from it", file=str(path), hint=_ANOTHER)
    if os.path.lexists(options.output) and not options.force:
        hint = "Name another, or pass --force."
        raise InputError("it exists already", file=str(options.output), hint=hint)
