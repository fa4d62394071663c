"""Kubernetes' label selectors, written as text or as a map."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bundler.sources.gitops.node import YamlNode

_CLAUSE = re.compile(
    r"\s*(!?)\s*([\w./-]+)\s*(?:(==?|!=)\s*([\w./-]*)|\s(in|notin)\s*\(([^)]*)\))?\s*(?:,|$)"
)


class LabelRule(NamedTuple):
    key: str
    choices: tuple[str, ...]
    """Empty if any value will do."""
    is_negated: bool

    def holds(self, labels: Mapping[str, str]) -> bool:
        matches = self.key in labels and (not self.choices or labels[self.key] in self.choices)
        return matches != self.is_negated


def label_rules(selector: YamlNode) -> list[LabelRule]:
    """The rules of `a=b,!c`, or of a map with `matchLabels` and `matchExpressions`."""
    rules = []
    for absent, key, sign, value, word, listed in _CLAUSE.findall(selector.text()):
        choices: tuple[str, ...] = (value,) if sign else ()
        if word:
            choices = tuple(choice.strip() for choice in listed.split(","))
        rules.append(LabelRule(key, choices, bool(absent) or sign == "!=" or word == "notin"))
    for key, wanted in selector.entries("matchLabels").items():
        rules.append(LabelRule(key, (wanted.text(),), False))
    for entry in selector.items("matchExpressions"):
        is_negated = entry.text("operator") in ("NotIn", "DoesNotExist")
        rules.append(LabelRule(entry.text("key"), entry.texts("values"), is_negated))
    return rules


def is_selected(selector: YamlNode, labels: YamlNode) -> bool:
    texts = {key: node.text() for key, node in labels.entries().items()}
    return all(rule.holds(texts) for rule in label_rules(selector))
