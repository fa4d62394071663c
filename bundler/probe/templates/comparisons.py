"""The template functions that give a yes or a no, as conditions."""

from bundler.core.conditions import ANY, Condition, all_of, any_of
from bundler.probe.templates.samples import WORD
from bundler.probe.templates.symbols import (
    Arguments,
    Builtin,
    Known,
    Ref,
    Symbol,
    derived,
    equality,
    known,
    lookup,
    member,
    only,
    truth,
)

_KINDS = {
    "bool": True,
    "string": WORD,
    "float64": 1,
    "invalid": None,
    "slice": [WORD],
    "[]interface {}": [WORD],
    "map": {WORD: WORD},
    "map[string]interface {}": {WORD: WORD},
}


def _equal(left: Symbol, right: Symbol) -> Condition:
    for one, other in ((left, right), (right, left)):
        if known(other) is not None:
            return any_of(
                all_of((*g, equality(one, a.value))) for g, a in other if isinstance(a, Known)
            )
    return Condition("unknown", (truth(derived([left, right])),))


def equals_any(arguments: Arguments) -> Condition:
    return any_of(_equal(arguments[0], other) for other in arguments[1:])


def greater(arguments: Arguments) -> Symbol:
    if len(arguments) == 2 and known(arguments[1]) in ([0], ["0.0"]):
        return only(truth(arguments[0]))
    return derived(arguments)


def has(arguments: Arguments) -> Symbol:
    items, wanted = member(arguments[-1], ANY), arguments[0]
    return only(_equal(wanted, items))


def has_key(arguments: Arguments) -> Symbol:
    found = lookup(arguments[0], arguments[-1])
    tests = (
        Condition("present", path=atom.path)
        if isinstance(atom, Ref) and atom.form == "value"
        else Condition("unknown", (truth(only(atom)),))
        for _, atom in found
    )
    return only(any_of(all_of((*g, test)) for (g, _), test in zip(found, tests, strict=True)))


def kind_is(arguments: Arguments) -> Symbol:
    kind, *_ = known(arguments[0]) or [None]
    tests = (
        (*guard, Condition("kind", path=atom.path, literal=_KINDS[kind]))
        if isinstance(atom, Ref) and atom.form == "value" and kind in _KINDS
        else (*guard, Condition("unknown", (truth(only(atom)),)))
        for guard, atom in arguments[-1]
    )
    return only(any_of(map(all_of, tests)))


def semver_compare(arguments: Arguments) -> Symbol:
    """A test of a version with no path is of the cluster's."""
    constraints = known(arguments[0])
    if constraints is None or len(constraints) > 1:
        return derived(arguments)
    tests = []
    for guard, atom in arguments[-1]:
        if isinstance(atom, Ref) and atom.form in ("value", "copy"):
            test = Condition("version", path=atom.path, literal=str(constraints[0]))
        elif isinstance(atom, Builtin) and "KubeVersion" in atom.names:
            test = Condition("version", literal=str(constraints[0]))
        else:
            test = Condition("unknown", (truth(only(atom)),))
        tests.append(all_of((*guard, test)))
    return only(any_of(tests))


def serves(api: Symbol) -> Condition:
    return any_of(
        all_of((*guard, Condition("api", literal=str(atom.value))))
        if isinstance(atom, Known)
        else all_of((*guard, Condition("unknown", (truth(only(atom)),))))
        for guard, atom in api
    )
