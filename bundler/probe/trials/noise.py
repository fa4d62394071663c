"""What differs between two renders of the same values: chance, the clock, and checksums."""

import re
from collections.abc import Sequence
from typing import Any

from bundler.core.values import ValuePath
from bundler.helm.archive import Files
from bundler.kube.objects import KubeObject, kind_of, name_of
from bundler.probe.trials.diff import object_changes, paired
from bundler.probe.trials.stand_ins import StandIn, StandIns

_DIGEST = ' | toJson | adler32sum | printf "r%s"'
_TEXT = StandIn("list", _DIGEST)
# Charts cut labels out of a certificate, so it starts as a real one does.
_PEM = r' | printf "-----BEGIN CERTIFICATE-----\n%s\n-----END CERTIFICATE-----\n"'
_CERTIFICATE = StandIn("list", _DIGEST + _PEM + ' | dict "Key" "key" "Cert"')
_RANDOM_TEXTS = ("randAlphaNum", "randAlpha", "randAscii", "randNumeric", "shuffle")
# Each result still depends on the call's arguments.
_STEADY = StandIns(
    {
        **dict.fromkeys(_RANDOM_TEXTS, _TEXT),
        **dict.fromkeys(("genPrivateKey", "htpasswd", "bcrypt", "encryptAES", "ago"), _TEXT),
        **{
            f"gen{kind}{variant}": _CERTIFICATE
            for kind in ("CA", "SelfSignedCert", "SignedCert")
            for variant in ("", "WithKey")
        },
        "randBytes": StandIn("list", _DIGEST + " | b64enc"),
        "randInt": StandIn("add"),
        "keys": StandIn("keys", " | sortAlpha"),
        "now": StandIn('(toDate "2006-01-02" "2020-02-20")'),
        "uuidv4": StandIn('("00000000-0000-4000-8000-00000000000a")'),
    }
)
_CHECKSUM = re.compile(r"[0-9a-f]{32,128}")

Noise = frozenset[tuple[str, str, ValuePath]]
"""Fields, each with its object's kind and name."""


def steady_files(files: Files) -> Files:
    """A chart whose templates do not ask chance or the clock, and so render alike each time."""
    return _STEADY.in_templates(files)


def steady_values(tree: Any) -> Any:
    """The same for the code in values, which a chart may give to `tpl`."""
    if isinstance(tree, dict):
        return {key: steady_values(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [steady_values(item) for item in tree]
    return steady_text(tree) if isinstance(tree, str) else tree


def steady_text(source: str) -> str:
    return _STEADY.in_text(source)


def noise_between(one: Sequence[KubeObject], other: Sequence[KubeObject]) -> Noise:
    """The fields in which two renders of the same values differ."""
    return frozenset(
        (kind_of(first), name_of(first), field)
        for first, second in paired(one, other)
        if first and second
        for field, _, _ in object_changes(first, second)
    )


def is_checksum(field: ValuePath, value: Any) -> bool:
    """Whether it is an annotation that only echoes a change made somewhere else."""
    return "annotations" in field and isinstance(value, str) and bool(_CHECKSUM.fullmatch(value))
