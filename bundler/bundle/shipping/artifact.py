"""A bundle as an OCI artifact. The real `flux` pushes it, and `cosign` signs and verifies it."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bundler.bundle.writing.checksums import CHECKSUMS, Files, digest, with_checksums
from bundler.core.errors import InputError, ToolError
from bundler.core.program import Ending, Program
from bundler.core.values import get_at

_ADDRESS = re.compile(
    r"oci://(?P<repository>[\w-]+(?:(?:\.[\w-]+)+(?::\d+)?|:\d+)(?:/[a-z0-9][a-z0-9._-]*)+)"
    r"(?::(?P<tag>\w[\w.-]{0,127}))?(?:@(?P<digest>sha256:[0-9a-f]{64}))?",
    re.ASCII,
)
_DIGEST = re.compile(r"sha256:[0-9a-f]{64}")
_LOGIN = "Check the address, and log in with `docker login` or `crane auth login`."
# The signature stands beside the artifact, in the form that every Flux reads. No public
# transparency log learns the repository's name, or needs to be reached.
_SIGN_PRIVATELY = ("--use-signing-config=false", "--new-bundle-format=false", "--tlog-upload=false")


class ArtifactAddress(NamedTuple):
    repository: str
    """HOST/PATH."""
    tag: str | None
    digest: str | None = None

    @classmethod
    def parse(cls, text: str) -> "ArtifactAddress":
        found = _ADDRESS.fullmatch(text)
        if not found or not (found["tag"] or found["digest"]):
            raise InputError(
                f"{text[:200]!r} is not an artifact's address",
                hint="Write oci://HOST/REPO:TAG, with a lower-case repository and no login.",
            )
        return cls(**found.groupdict())

    @property
    def reference(self) -> str:
        """The address with no scheme, by its digest where that is known."""
        version = f"@{self.digest}" if self.digest else f":{self.tag}"
        return self.repository + version


def flux_program() -> Program:
    return Program("flux", "Install Flux's command line, version 2.3 or later.")


def cosign_program() -> Program:
    return Program("cosign", "Install cosign 3.")


def push_files(flux: Program, files: Files, address: ArtifactAddress) -> ArtifactAddress:
    """Push them under the tag, and return the address with its digest.

    No time, owner, mode or path of this machine goes in, so the same files get the same digest.
    """
    revision = f"sha256:{digest(with_checksums(files)[CHECKSUMS])}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "artifact")
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755 if path.is_dir() or path.suffix == ".sh" else 0o644)
        ending = flux.execute(
            [
                *("push", "artifact", f"oci://{address.reference}", f"--path={folder}"),
                *("--source=bundler", f"--revision={revision}", "--reproducible"),
                *("--ignore-paths=.git/", "--output=json"),
            ]
        )
    if ending.status:
        raise ToolError(f"flux cannot push {address.reference}: {_last_words(ending)}", hint=_LOGIN)
    return address._replace(digest=_digest_in(flux, ending, ("digest",)))


def sign(cosign: Program, address: ArtifactAddress, key: str) -> None:
    ending = cosign.execute(["sign", "--yes", f"--key={key}", *_SIGN_PRIVATELY, address.reference])
    if ending.status:
        raise ToolError(
            f"{address.reference} was pushed, but cosign cannot sign it: {_last_words(ending)}",
            hint="Check the key and COSIGN_PASSWORD, and push again.",
        )


def signed_digest(cosign: Program, address: ArtifactAddress, key: str) -> str | None:
    """The digest of the artifact at the address, or None if the key has not signed it."""
    ending = cosign.execute(["verify", f"--key={key}", "--insecure-ignore-tlog", address.reference])
    # Its exit codes for an image with no signature, and with none that matches.
    if ending.status in (10, 12):
        return None
    if ending.status:
        message = f"cosign cannot verify {address.reference}: {_last_words(ending)}"
        raise ToolError(message, hint=f"Check the key. {_LOGIN}")
    return _digest_in(cosign, ending, (0, "critical", "image", "docker-manifest-digest"))


def _digest_in(program: Program, ending: Ending, path: tuple[str | int, ...]) -> str:
    try:
        found: Any = get_at(json.loads(ending.stdout), path)
    except ValueError:
        found = None
    if not _DIGEST.fullmatch(str(found)):
        raise ToolError(f"{program.program} printed no digest", hint=program.remedy)
    return str(found)


def _last_words(ending: Ending) -> str:
    lines = ending.stderr.strip().splitlines() or [f"it ended with {ending.status}"]
    return lines[-1].removeprefix("✗ ").removeprefix("error during command execution: ")
