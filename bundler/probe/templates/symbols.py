"""What a template expression may stand for, when no values are at hand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from bundler.core.conditions import (
    ALWAYS,
    ANY,
    NEVER,
    UNKNOWN,
    Condition,
    Guard,
    all_of,
    any_of,
    loose_text,
)
from bundler.core.values import ValuePath
from bundler.probe.templates.scopes import Scope

# Past this many options, a symbol is condensed.
_MOST_OPTIONS = 1000


class Ref(NamedTuple):
    """The value at a path, a `copy` of it in other clothes, something `made` of it, or its key."""

    path: ValuePath
    form: Literal["value", "copy", "made", "key"] = "value"


class Known(NamedTuple):
    value: Any


class Builtin(NamedTuple):
    """A chart's top-level context, or a thing in it other than its values."""

    scope: Scope
    names: tuple[str, ...] = ()


class Collection:
    """A map or a list that a template made. Templates change them in place."""

    def __init__(self, entries: "dict[str | int, Symbol]", bases: "Symbol" = ()) -> None:
        self.entries = entries
        self.bases = bases
        """Other maps or lists, whose entries it has too."""


Atom = Ref | Known | Builtin | Collection | Condition
Symbol = tuple[tuple[Guard, Atom], ...]
"""The options, each with the conditions under which it is the one."""

Arguments = Sequence[Symbol]

OPAQUE: Symbol = (((), UNKNOWN),)


def only(atom: Atom) -> Symbol:
    return (((), atom),)


def guarded(guard: Guard, symbol: Symbol) -> Symbol:
    if NEVER in guard:
        return ()
    return tuple((guard + own, atom) for own, atom in symbol) if guard else symbol


def union(symbols: Iterable[Symbol]) -> Symbol:
    options = tuple(dict.fromkeys(option for symbol in symbols for option in symbol))
    return condensed(options) if len(options) > _MOST_OPTIONS else options


def condensed(symbol: Symbol) -> Symbol:
    """The same, with one option for each atom, and one for all tests."""
    guards: defaultdict[Atom, list[Condition]] = defaultdict(list)
    for guard, atom in symbol:
        if isinstance(atom, Condition):
            guard, atom = (*guard, Condition("unknown", (atom,))) if atom.paths else guard, UNKNOWN
        guards[atom].append(all_of(guard))
    # Not `any_of`: were one way always open, it would forget the values that the others test.
    return tuple(((Condition("any", tuple(ways)),), atom) for atom, ways in guards.items())


def flattened(symbol: Symbol, entries: bool = False) -> Iterator[tuple[Guard, Atom]]:
    """The options, with the bases of each collection and, if asked, all that it holds."""
    waiting, seen = list(symbol)[::-1], set()
    while waiting:
        guard, atom = waiting.pop()
        if isinstance(atom, Collection):
            if atom in seen:
                continue
            seen.add(atom)
            for inner in (atom.bases, *(atom.entries.values() if entries else ())):
                waiting += guarded(guard, inner)[::-1]
        yield guard, atom


def known(symbol: Symbol) -> list[Any] | None:
    """The constants that it may be; None if it may be anything else."""
    values = [atom.value for _, atom in symbol if isinstance(atom, Known)]
    return list(dict.fromkeys(values)) if values and len(values) == len(symbol) else None


def member(symbol: Symbol, key: str | int) -> Symbol:
    return union(guarded(guard, _member(atom, key)) for guard, atom in flattened(symbol))


def _member(atom: Atom, key: str | int) -> Symbol:
    if isinstance(atom, Ref):
        if atom.form != "value":
            return only(Ref(atom.path, "key" if atom.form == "key" else "made"))
        return only(Ref((*atom.path, key)))
    if isinstance(atom, Collection):
        return union(v for k, v in atom.entries.items() if key in (k, ANY) or k == ANY)
    if isinstance(atom, Condition) and atom.paths:
        return only(atom if atom.test == "unknown" else Condition("unknown", (atom,)))
    if not isinstance(atom, Builtin):
        return OPAQUE
    scope, names = atom
    if names == ("Subcharts",):
        return union(only(Builtin(c)) for c in scope.children if key in (c.prefix[-1], ANY))
    if not names and key in ("Values", ANY):
        return only(Ref(scope.prefix))
    return only(Builtin(scope, (*names, str(key))))


def lookup(owner: Symbol, key: Symbol) -> Symbol:
    if known(key):
        return union(guarded(g, member(owner, a.value)) for g, a in key if isinstance(a, Known))
    # The key decides which entry it is, so whatever uses the entry depends on the key.
    return guarded((Condition("unknown", (truth(derived([key])),)),), member(owner, ANY))


def keys_of(symbol: Symbol) -> Symbol:
    options: list[Symbol] = []
    for guard, atom in flattened(symbol):
        if isinstance(atom, Collection):
            options += [
                guarded(guard, OPAQUE if k == ANY else only(Known(k))) for k in atom.entries
            ]
        elif isinstance(atom, Ref) and atom.form == "value":
            options.append(((guard, Ref((*atom.path, ANY), "key")),))
        else:
            options.append(derived([((guard, atom),)]))
    return union(options)


def derived(symbols: Iterable[Symbol], faithful: bool = False) -> Symbol:
    """The result of a function of the symbols. A faithful one, like `quote`, keeps the sense."""
    options: list[tuple[Guard, Atom]] = []
    for guard, atom in flattened(union(symbols), entries=True):
        if isinstance(atom, Builtin) and atom.names in ((), ("Subcharts",)):
            atom = Ref(atom.scope.prefix)
        if isinstance(atom, Ref) and atom.form in ("value", "copy"):
            atom = Ref(atom.path, "copy" if faithful else "made")
        elif isinstance(atom, Collection) or (isinstance(atom, Known) and not faithful):
            atom = UNKNOWN
        elif isinstance(atom, Condition) and atom is not UNKNOWN and not faithful:
            atom = Condition("unknown", (atom,))
        options.append((guard, atom))
    return union([tuple(options)]) or OPAQUE


def truth(symbol: Symbol) -> Condition:
    return any_of(all_of((*guard, _truth(atom))) for guard, atom in flattened(symbol))


def _truth(atom: Atom) -> Condition:
    if isinstance(atom, Ref) and atom.form == "key":
        return Condition("unknown", (Condition("present", path=atom.path),))
    if isinstance(atom, Ref):
        return Condition("unknown" if atom.form == "made" else "truthy", path=atom.path)
    if isinstance(atom, Known):
        return ALWAYS if atom.value else NEVER
    if isinstance(atom, Collection):
        return any_of(all_of(g) for entry in atom.entries.values() for g, _ in entry or OPAQUE)
    if isinstance(atom, Builtin):
        return _builtin_truth(atom.names)
    return atom


def _builtin_truth(names: tuple[str, ...]) -> Condition:
    if names == ("Release", "IsUpgrade"):
        return Condition("upgrade")
    if names == ("Release", "IsInstall"):
        return Condition("not", (Condition("upgrade"),))
    return Condition("version", literal="") if "KubeVersion" in names else UNKNOWN


def equality(symbol: Symbol, literal: Any) -> Condition:
    return any_of(all_of((*guard, _equality(atom, literal))) for guard, atom in flattened(symbol))


def _equality(atom: Atom, literal: Any) -> Condition:
    if isinstance(atom, Ref) and atom.form in ("value", "copy"):
        return Condition("equals", path=atom.path, literal=literal)
    if isinstance(atom, Known) and loose_text(atom.value) == loose_text(literal):
        return ALWAYS
    if isinstance(atom, Known | Collection):
        return NEVER
    if isinstance(atom, Condition) and loose_text(literal) in ("true", "false"):
        return atom if loose_text(literal) == "true" else Condition("not", (atom,))
    return Condition("unknown", (_truth(atom),))
