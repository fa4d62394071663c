"""Naming the likely cause of a text that is not valid YAML."""

import re

import yaml

from bundler.core.errors import InputError

_CONFLICT_MARKER = re.compile(rb"^<{7} ", re.MULTILINE)


def syntax_error(error: yaml.MarkedYAMLError, content: bytes, file: str) -> InputError:
    """The parser's error, reworded where a tab or a no-break space explains it."""
    index = error.problem_mark.line if error.problem_mark else 0
    lines = content.splitlines()
    text = b"".join(lines[index : index + 1])
    indentation = text[: len(text) - len(text.lstrip(b" \t-"))]
    if b"\t" in indentation:
        cause, hint = "a tab indents this line", "YAML is indented with spaces."
    elif line := _no_break_space(lines, index):
        index = line - 1
        cause, hint = "a no-break space stands where YAML needs a space", "Type it again."
    else:
        cause = f"invalid YAML: {error.problem}"
        hint = "Check the indentation, quotes and brackets up to this line."
    return InputError(cause, file=file, line=index + 1, hint=hint)


def encoding_error(error: yaml.YAMLError, content: bytes, file: str) -> InputError:
    return InputError(
        f"it is not text: {getattr(error, 'reason', error)}",
        file=file,
        line=content.count(b"\n", 0, getattr(error, "position", 0)) + 1,
        hint="Save it as UTF-8.",
    )


def conflict_error(content: bytes, file: str) -> InputError | None:
    """The error for a merge conflict that was left in the text, if there is one."""
    marker = _CONFLICT_MARKER.search(content)
    if marker is None:
        return None
    return InputError(
        "a merge conflict starts here",
        file=file,
        line=content.count(b"\n", 0, marker.start()) + 1,
        hint="Keep one side, and delete the lines of <<<<<<<, ======= and >>>>>>>.",
    )


def _no_break_space(lines: list[bytes], index: int) -> int | None:
    """The line of one at or just above a fault, as a paste from a web page leaves them."""
    for at in range(max(index - 2, 0), min(index + 1, len(lines))):
        if "\xa0".encode() in lines[at]:
            return at + 1
    return None
