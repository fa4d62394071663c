"""What differs between two renders of the same values: chance, the clock, and checksums."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from bundler.core.values import MISSING, ValuePath, get_at, set_at
from bundler.helm.archive import Files
from bundler.kube.objects import KubeObject, kind_of, name_of
from bundler.probe.templates.syntax import TemplateSyntaxError, Token, scan
from bundler.probe.trials.diff import object_changes, paired

MASK = "(varies)"

_DIGEST = ' | toJson | adler32sum | printf "r%s"'
_CERTIFICATE = _DIGEST + ' | dict "Key" "key" "Cert"'
# A call's name, and what follows its last argument. Each result still depends on the arguments.
_STAND_INS = {
    **dict.fromkeys(
        ("randAlphaNum", "randAlpha", "randAscii", "randNumeric", "shuffle", "genPrivateKey"),
        ("list", _DIGEST),
    ),
    **dict.fromkeys(("htpasswd", "bcrypt", "encryptAES", "ago"), ("list", _DIGEST)),
    **{
        f"gen{kind}{variant}": ("list", _CERTIFICATE)
        for kind in ("CA", "SelfSignedCert", "SignedCert")
        for variant in ("", "WithKey")
    },
    "randBytes": ("list", _DIGEST + " | b64enc"),
    "randInt": ("add", ""),
    "keys": ("keys", " | sortAlpha"),
}
_CONSTANTS = {
    "now": '(toDate "2006-01-02" "2020-02-20")',
    "uuidv4": '("00000000-0000-4000-8000-00000000000a")',
}
_SUSPECT = re.compile(rf"\{{\{{[^{{}}]*?\b(?:{'|'.join([*_STAND_INS, *_CONSTANTS])})\b")
_CHECKSUM = re.compile(r"[0-9a-f]{32,128}")

Noise = frozenset[tuple[str, str, ValuePath]]
"""Fields, each with its object's kind and name."""


def steady_files(files: Files) -> Files:
    """A chart whose templates do not ask chance or the clock, and so render alike each time."""
    return {
        name: steady_text(content.decode(errors="surrogateescape")).encode(errors="surrogateescape")
        if "/templates/" in f"/{name}"
        else content
        for name, content in files.items()
    }


def steady_values(tree: Any) -> Any:
    """The same for the code in values, which a chart may give to `tpl`."""
    if isinstance(tree, dict):
        return {key: steady_values(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [steady_values(item) for item in tree]
    return steady_text(tree) if isinstance(tree, str) else tree


def steady_text(source: str) -> str:
    if not _SUSPECT.search(source):
        return source
    try:
        actions = [piece for piece in scan(source) if not isinstance(piece, str)]
    except TemplateSyntaxError:
        return source
    pieces, at = [], 0
    for start, end, text in sorted(edit for tokens in actions for edit in _edits(tokens)):
        pieces += [source[at:start], text]
        at = end
    return "".join(pieces) + source[at:]


def _edits(tokens: list[Token]) -> Iterator[tuple[int, int, str]]:
    for index, (_, word, start) in enumerate(tokens):
        if word in _CONSTANTS:
            yield start, start + len(word), _CONSTANTS[word]
        elif word in _STAND_INS:
            name, suffix = _STAND_INS[word]
            depth, last = 0, tokens[index]
            for token in tokens[index + 1 : -1]:
                if depth == 0 and token.text in ("|", ")"):
                    break
                depth += (token.text == "(") - (token.text == ")")
                last = token
            yield start, start + len(word), name
            yield last.start + len(last.text), last.start + len(last.text), suffix


def noise_between(one: Sequence[KubeObject], other: Sequence[KubeObject]) -> Noise:
    """The fields in which two renders of the same values differ."""
    return frozenset(
        (kind_of(first), name_of(first), field)
        for first, second in paired(one, other)
        if first and second
        for field, _, _ in object_changes(first, second)
    )


def masked(
    objects: Sequence[KubeObject], noise: Collection[tuple[str, str, ValuePath]]
) -> list[KubeObject]:
    """The objects, with one fixed text in each noisy field."""
    result = []
    for obj in objects:
        identity = kind_of(obj), name_of(obj)
        for field in (field for kind, name, field in noise if (kind, name) == identity):
            if get_at(obj, field, MISSING) is not MISSING:
                obj = set_at(obj, field, MASK)
        result.append(obj)
    return result


def is_checksum(field: ValuePath, value: Any) -> bool:
    """Whether it is an annotation that only echoes a change made somewhere else."""
    return "annotations" in field and isinstance(value, str) and bool(_CHECKSUM.fullmatch(value))
