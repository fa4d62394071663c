"""Setting one value as a deployer does: through Helm's `--set` and its relatives."""

import re

from bundler.core.errors import InputError
from bundler.core.strvals import Assignment, SetKind, parse_assignments, parse_path
from bundler.core.user_values import Origin, UserValues
from bundler.core.values import ValuePath
from bundler.sources.gitops.node import YamlNode


def is_list_text(text: str) -> bool:
    """Whether `--set` takes the text for a list, as it does `{a,b}`."""
    return text.startswith("{") and text.endswith("}")


def with_commas_escaped(text: str) -> str:
    return re.sub(r"(?<!\\),", r"\\,", text)


def path_named(name: str, named_by: YamlNode) -> ValuePath:
    try:
        return parse_path(name)
    except InputError as error:
        raise named_by.fault(error.message, error.hint) from None


def with_flag(
    user: UserValues, name: str, text: str, named_by: YamlNode, kind: SetKind = "set"
) -> UserValues:
    """The values after `--set name=text`. The deployer has escaped what it escapes."""
    try:
        assignments = parse_assignments(f"{name}={text}", kind)
    except InputError as error:
        raise named_by.fault(error.message, error.hint) from None
    return user.with_assignments(assignments, _place(named_by))


def with_literal(user: UserValues, name: str, text: str, named_by: YamlNode) -> UserValues:
    """Set a string with no escapes or types read into it, as `--set-file` does."""
    assignment = Assignment(path_named(name, named_by), text, text)
    return user.with_assignments([assignment], _place(named_by))


def _place(node: YamlNode) -> Origin:
    return Origin(node.origin.file, node.origin.line or None)
