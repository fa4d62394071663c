"""The code that `include` and `tpl` may be given."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase

from bundler.core.conditions import UNKNOWN, Guard, overlap
from bundler.core.values import Values, leaves
from bundler.probe.templates.symbols import (
    Builtin,
    Known,
    Ref,
    Symbol,
    flattened,
    known,
)
from bundler.probe.templates.syntax import (
    Node,
    TemplateSyntaxError,
    parse,
)


class Sources:
    def __init__(self, named: dict[str, list[Node]], values: Sequence[Values]) -> None:
        self.named = named
        self.code_in_values = [
            (path, text)
            for tree in values
            for path, text in leaves(tree)
            if isinstance(text, str) and "{{" in text
        ]
        self.parsed: dict[str, list[Node]] = {}
        self.lost_track = False
        """Whether any value may be in a text of unknown making."""
        self.used: set[str] = set()
        """The templates that were included, and patterns for the files that were opened."""

    def templates_named(self, name: Symbol) -> Iterator[tuple[Guard, list[Node]]]:
        options = [(g, atom.value) for g, atom in name if isinstance(atom, Known)]
        if known(name) is None:
            options = [((UNKNOWN,), other) for other in self.named]
        for guard, text in options:
            if text in self.named:
                self.used.add(text)
                yield guard, self.named[text]

    def code_in(self, source: Symbol) -> Iterator[tuple[Guard, list[Node]]]:
        """The templates that `tpl` may be given: from values, from files, or spelled out."""
        texts: dict[str, Guard] = {}
        for guard, atom in flattened(source, entries=True):
            if isinstance(atom, Ref):
                texts.update({t: guard for p, t in self.code_in_values if overlap(atom.path, p)})
            elif atom is UNKNOWN and self.lost_track:
                texts = {text: guard for _, text in self.code_in_values} | texts
            elif isinstance(atom, Known) and "{{" in str(atom.value):
                texts[atom.value] = guard
            elif isinstance(atom, Builtin) and atom.names[:1] == ("Files",):
                glob = (*atom.names[2:], "*")[0]
                for name, content in atom.scope.chart.files.items():
                    own = not name.startswith(("templates/", "charts/"))
                    if own and b"{{" in content and ("{" in glob or fnmatchcase(name, glob)):
                        texts[content.decode(errors="replace")] = guard
        for text, guard in texts.items():
            if text not in self.parsed:
                self.parsed[text] = []
                with suppress(TemplateSyntaxError):
                    self.parsed[text] = parse(text).body
            yield guard, self.parsed[text]
