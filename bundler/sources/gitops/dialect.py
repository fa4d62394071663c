"""YAML as kustomize and helmfile read it, which is not quite as Helm and kubectl do."""

import re

from bundler.core.values import get_at, leaves, set_at
from bundler.core.yaml_read import Document, parse_documents

_DATE = re.compile(r"\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d")


def parse_as_kustomize(content: bytes, file: str) -> list[Document]:
    """Only `true` and `false` are booleans, so `no` stays text; and a date becomes a time.

    Each text that is made so keeps its spelling, which no other text has.
    """
    lines = content.decode(errors="replace").split("\n")
    documents = parse_documents(content, file, keys_as_typed=True)
    return [_with_times(_with_words(document), lines) for document in documents]


def _with_words(document: Document) -> Document:
    data = document.data
    for path, spelling in document.spellings.items():
        if isinstance(get_at(data, path), bool) and spelling.lower() not in ("true", "false"):
            data = set_at(data, path, spelling)
    return document._replace(data=data)


def _with_times(document: Document, lines: list[str]) -> Document:
    data, spellings = document.data, dict(document.spellings)
    for path, value in leaves(data):
        if not isinstance(value, str) or not _DATE.fullmatch(value):
            continue
        number = document.line_of(path) or 1
        line = "".join(lines[number - 1 : number])
        if re.search(rf"[\s\[,]{value}\s*(?:$|[#,\]}}])", line):
            data = set_at(data, path, f"{value}T00:00:00Z")
            spellings[path] = value
    return document._replace(data=data, spellings=spellings)
