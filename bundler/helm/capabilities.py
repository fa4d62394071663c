"""The cluster that a chart is rendered for, as far as flags describe it."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.core.errors import InputError
from bundler.core.versions import version_key
from bundler.helm.render import Target
from bundler.kube.crds import read_crds, served_apis
from bundler.kube.labels import RELEASE_NAME_LENGTH, is_dns_label, is_dns_subdomain
from bundler.kube.objects import KubeObject


class Capabilities(NamedTuple):
    """What the user says of the cluster: its version, its APIs and its CRDs."""

    kube_version: str | None = None
    api_versions: tuple[str, ...] = ()
    crds: Sequence[KubeObject] = ()

    @staticmethod
    def described(
        kube_version: str | None = None, api_versions: Iterable[str] = (), crds: Iterable[Path] = ()
    ) -> "Capabilities":
        """A cluster that has a CRD also serves its API."""
        if kube_version:
            version_key(kube_version)
        definitions = read_crds(crds)
        named = [api for text in api_versions for api in re.split(r"[\s,]+", text) if api]
        return Capabilities(kube_version, (*named, *served_apis(definitions)), definitions)

    def target(self, release: str, namespace: str) -> Target:
        if not is_dns_subdomain(release) or len(release) > RELEASE_NAME_LENGTH:
            raise InputError(
                f"{release[:80]!r} is not a release name",
                hint=f"Helm takes at most {RELEASE_NAME_LENGTH} of a-z, 0-9 and inner - .",
            )
        if not is_dns_label(namespace):
            raise InputError(
                f"{namespace[:80]!r} is not a namespace",
                hint="Kubernetes takes at most 63 of a-z, 0-9 and inner -.",
            )
        return Target(release, namespace, self.kube_version, self.api_versions)
