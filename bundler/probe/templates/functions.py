"""What Helm's template functions do to symbols. One not listed here uses all of its arguments."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import islice, product

from bundler.core.conditions import ANY, Condition, Guard, all_of, negation
from bundler.probe.templates import comparisons
from bundler.probe.templates.symbols import (
    OPAQUE,
    Arguments,
    Builtin,
    Collection,
    Known,
    Ref,
    Symbol,
    derived,
    guarded,
    keys_of,
    known,
    lookup,
    member,
    only,
    truth,
    union,
)

_MOST_TEXTS = 64
_FAITHFUL = re.compile(
    "toString|toYaml|toJson|trim|lower|upper|s?quote|n?indent|int|int64|float64|trimAll|trimSuffix"
)
# These give a verdict on a value's type or size, whatever is inside it.
_SHALLOW = {"kindOf", "typeOf", "typeIsLike"}


def plain_name(function: str) -> str:
    """`mustMerge` is `merge`, but for how it fails."""
    return function[4].lower() + function[5:] if re.match("must[A-Z]", function) else function


def apply(function: str, arguments: Arguments) -> Symbol:
    if function in ("dict", "list", "tuple") or (arguments and function in _FUNCTIONS):
        return _FUNCTIONS[function](arguments)
    if arguments and function in _SHALLOW:
        return only(Condition("unknown", (truth(arguments[-1]),)))
    if arguments and _FAITHFUL.fullmatch(function):
        others = [symbol for symbol in arguments[:-1] if known(symbol) is None]
        return union([derived(arguments[-1:], faithful=True), derived(others) if others else ()])
    return derived(arguments)


def store(collection: Collection, key: Symbol, value: Symbol) -> None:
    names = known(key)
    if names is None:
        collection.bases = union([collection.bases, derived([key])])
    for name in names or [ANY]:
        collection.entries[name] = union([collection.entries.get(name, ()), value])


def _dict(arguments: Arguments) -> Symbol:
    made = Collection({})
    for key, value in zip(arguments[::2], arguments[1::2], strict=False):
        store(made, key, value)
    return only(made)


def _list_of(items: Symbol) -> Symbol:
    return only(Collection({ANY: items} if items else {}))


def _first_truthy(arguments: Arguments) -> Symbol:
    options = []
    earlier: Guard = ()
    for symbol in arguments[:-1]:
        holds = truth(symbol)
        options.append(guarded((*earlier, holds), symbol))
        earlier += (negation(holds),)
    return union([*options, guarded(earlier, arguments[-1])])


def _default(arguments: Arguments) -> Symbol:
    fallback, *given = arguments
    if given and list(map(repr, known(fallback) or ())) in (["True"], ["'true'"]):
        # Noted in the test, as no false can get past this.
        paths = (a.path for _, a in given[0] if isinstance(a, Ref) and a.form == "value")
        tests = tuple(Condition("truthy", path=path, literal=True) for path in paths)
        fallback = guarded(tuple(map(negation, tests)), fallback)
    return _first_truthy([*given, fallback])


def _and(arguments: Arguments) -> Symbol:
    """A map may come out of `and`, so the last argument stays what it is."""
    before = all_of(map(truth, arguments[:-1]))
    return union([guarded((before,), arguments[-1]), guarded((negation(before),), _FALSE)])


def _ternary(arguments: Arguments) -> Symbol:
    holds = truth(arguments[-1])
    sides = zip((holds, negation(holds)), arguments, strict=False)
    return union(guarded((condition,), symbol) for condition, symbol in sides)


def _dig(arguments: Arguments) -> Symbol:
    found = reduce(lookup, arguments[:-2], arguments[-1])
    return _first_truthy([found, *arguments[-2:-1]])


def _pick(arguments: Arguments) -> Symbol:
    return _dict([part for key in arguments[1:] for part in (key, lookup(arguments[0], key))])


def _text(arguments: Arguments, join: Callable[[Sequence[str]], str]) -> Symbol:
    """Texts made of constants stay known, as they name keys, files and templates."""
    choices = [_texts(symbol) for symbol in arguments]
    texts = list(islice(product(*choices), _MOST_TEXTS + 1))
    if not 0 < len(texts) <= _MOST_TEXTS:
        return derived(arguments)
    conditions = tuple(dict.fromkeys(c for symbol in arguments for g, _ in symbol for c in g))
    guard = (Condition("unknown", conditions),) if conditions or len(texts) > 1 else ()
    return tuple((guard, Known(join(parts))) for parts in texts)


def _texts(symbol: Symbol) -> list[str]:
    if len(symbol) == 1 and isinstance(atom := symbol[0][1], Builtin):
        return [f"{atom.scope.name}/templates"] * (atom.names == ("Template", "BasePath"))
    return [str(value) for value in known(symbol) or []]


def _printf(parts: Sequence[str]) -> str:
    rest = iter(parts[1:])
    return re.sub("%[sdv]", lambda _: next(rest, ""), parts[0])


def _split(arguments: Arguments, key: Callable[[int], str | int]) -> Symbol:
    separators = known(arguments[0])
    if not separators or not separators[0] or known(arguments[-1]) is None:
        return derived(arguments)
    texts = ((g, str(atom.value)) for g, atom in arguments[-1] if isinstance(atom, Known))
    pieces = ((guard, enumerate(text.split(str(separators[0])))) for guard, text in texts)
    return tuple((g, Collection({key(n): only(Known(p)) for n, p in parts})) for g, parts in pieces)


def _checksum(arguments: Arguments) -> Symbol:
    """A checksum of all values, to restart pods with, gives none of them a meaning."""
    options = derived(arguments)
    return tuple((g, a) for g, a in options if not (isinstance(a, Ref) and not a.path)) or OPAQUE


def _copy(arguments: Arguments) -> Symbol:
    return only(Collection({}, arguments[0]))


def _omit(arguments: Arguments) -> Symbol:
    conditions = [truth(derived([key])) for key in arguments[1:] if known(key) is None]
    return guarded((Condition("unknown", tuple(conditions)),) * bool(conditions), _copy(arguments))


_FALSE = only(Known(False))
_FUNCTIONS: dict[str, Callable[[Arguments], Symbol]] = {
    "dict": _dict,
    **dict.fromkeys(("list", "tuple"), lambda a: only(Collection(dict(enumerate(a))))),
    **dict.fromkeys(("index", "get"), lambda a: reduce(lookup, a)),
    "dig": _dig,
    "pick": _pick,
    "omit": _omit,
    "pluck": lambda a: _list_of(lookup(union(a[1:]), a[0])),
    "keys": lambda a: _list_of(keys_of(union(a))),
    **dict.fromkeys(
        ("values", "concat", "rest", "initial", "reverse", "uniq", "compact", "sortAlpha"),
        lambda a: _list_of(member(union(a), ANY)),
    ),
    **dict.fromkeys(
        ("append", "prepend", "push"), lambda a: _list_of(union([member(a[0], ANY), *a[1:]]))
    ),
    "first": lambda a: member(a[0], 0),
    "last": lambda a: member(a[0], ANY),
    "deepCopy": _copy,
    "default": _default,
    **dict.fromkeys(("or", "coalesce"), _first_truthy),
    "and": _and,
    "ternary": _ternary,
    **dict.fromkeys(("not", "empty"), lambda a: only(negation(truth(a[0])))),
    "len": lambda a: only(Condition("all", (truth(a[0]), truth(keys_of(a[0]))))),
    "eq": lambda a: only(comparisons.equals_any(a)),
    "ne": lambda a: only(negation(comparisons.equals_any(a))),
    "gt": comparisons.greater,
    **dict.fromkeys(("kindIs", "typeIs"), comparisons.kind_is),
    "semverCompare": comparisons.semver_compare,
    "split": lambda a: _split(a, "_{}".format),
    "splitList": lambda a: _split(a, int),
    "sha256sum": _checksum,
    "has": comparisons.has,
    "hasKey": comparisons.has_key,
    "print": lambda a: _text(a, "".join),
    "printf": lambda a: _text(a, _printf),
}
