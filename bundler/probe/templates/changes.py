"""`set`, `unset` and `merge`, which change a map in place."""

from bundler.core.conditions import UNKNOWN, Guard
from bundler.core.values import ValuePath
from bundler.probe.templates.calls import CallStack
from bundler.probe.templates.frames import Frame, Move
from bundler.probe.templates.members import remove, store
from bundler.probe.templates.scopes import ChartScope
from bundler.probe.templates.symbols import (
    Arguments,
    Builtin,
    Collection,
    Known,
    Ref,
    Symbol,
    condensed,
    flattened,
    guarded,
    is_value,
    known,
    only,
    union,
)
from bundler.probe.templates.texts import derived

CHANGING = ("set", "unset", "merge", "mergeOverwrite")


class SharedContext(Collection):
    """The `.` that all files of a chart start with. What one stores in it, the next may find."""

    def __init__(self, scope: ChartScope) -> None:
        super().__init__({}, only(Builtin(scope)))
        self.scope = scope
        self.left_behind: frozenset[str | int] = frozenset()
        """The keys that earlier files stored, and this one has not."""

    def next_file(self) -> None:
        for key, entry in self.entries.items():
            if key != "Values":
                self.entries[key] = union([tuple(((UNKNOWN,), atom) for _, atom in entry)])
        self.left_behind = frozenset(self.entries) - {"Values"}

    def stored_here(self) -> set[str | int]:
        return self.entries.keys() - self.left_behind - {"Values"}

    def take_over(self, keys: list[str | int]) -> None:
        """A file that stores a constant of its own does not count on that of another."""
        for key in self.left_behind.intersection(keys):
            own = (option for option in self.entries[key] if not isinstance(option[1], Known))
            self.entries[key] = tuple(own)
        self.left_behind = self.left_behind.difference(keys)


def change(function: str, arguments: Arguments, frame: Frame, calls: CallStack) -> Symbol:
    """Make the change in each map that the first argument may be, and return the result."""
    target, *rest = arguments
    added = _added(function, rest)
    is_all_ours = True
    for guard, atom in target:
        if isinstance(atom, Collection):
            unsure = (UNKNOWN,) if len(target) > 1 and not guard else ()
            when = calls.changing(atom) + frame.guard + guard + unsure
            _change_collection(function, atom, rest, when, frame)
            continue
        is_all_ours = False
        if isinstance(atom, Ref) and is_value(atom):
            frame.effects.changed.add(atom.path)
            _move(added, atom.path, frame, set())
        elif isinstance(atom, Builtin) and not atom.names:
            frame.effects.changed.add(atom.scope.prefix)
            frame.escape(derived([added]))
        elif not isinstance(atom, Known):
            frame.escape(derived([added]))
    return target if is_all_ours and target else union([target, added])


def _added(function: str, rest: Arguments) -> Symbol:
    """The maps whose entries the target gains."""
    if function == "unset":
        return ()
    if function != "set":
        return union(rest)
    one = Collection({})
    store(one, rest[0], rest[-1])
    return only(one)


def _change_collection(
    function: str, target: Collection, rest: Arguments, when: Guard, frame: Frame
) -> None:
    if isinstance(target, SharedContext):
        keys = known(rest[0]) if function == "set" else None
        if keys is None or "Values" in keys:
            frame.effects.changed.add(target.scope.prefix)
        target.take_over(keys or [])
    if function == "set":
        store(target, rest[0], rest[-1], when)
    elif function == "unset":
        remove(target, rest[0])
    else:
        others = tuple(option for option in union(rest) if option[1] is not target)
        target.bases = condensed(union([target.bases, guarded(when, others)]))


def _move(stored: Symbol, target: ValuePath, frame: Frame, seen: set[Collection]) -> None:
    """Note where the values in `stored` can be read from now on. All else counts as read."""
    for guard, atom in flattened(stored):
        if isinstance(atom, Ref) and is_value(atom):
            frame.escape(((guard, UNKNOWN),))
            if atom.path != target:
                frame.effects.moves[Move(atom, target)] = None
        elif isinstance(atom, Collection) and atom not in seen:
            for key, entry in atom.entries.items():
                _move(guarded(guard, entry), (*target, key), frame, seen | {atom})
        elif not isinstance(atom, Collection):
            frame.escape(derived([((guard, atom),)]))
