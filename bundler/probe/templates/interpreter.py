"""Running a template on symbols, down every branch, to learn what it may read."""

import re
from collections.abc import Iterator
from functools import reduce

from bundler.core.conditions import ANY, UNKNOWN, Condition, Guard, all_of, negation
from bundler.probe.templates import functions
from bundler.probe.templates.comparisons import serves
from bundler.probe.templates.frames import CONTEXT, Effects, Frame, Stop
from bundler.probe.templates.scopes import Scope
from bundler.probe.templates.sources import Sources
from bundler.probe.templates.symbols import (
    OPAQUE,
    Atom,
    Builtin,
    Collection,
    Known,
    Ref,
    Symbol,
    derived,
    flattened,
    guarded,
    keys_of,
    known,
    member,
    only,
    truth,
    union,
)
from bundler.probe.templates.syntax import (
    Access,
    Action,
    Block,
    Call,
    Constant,
    Expression,
    Node,
    Variable,
)

_MOST_STEPS = 100_000
_MOST_STOPS = 200
_MOST_ROUNDS = 24
_MOST_REPARSED = 24
_LONGEST_WORD = 80


class TooIntricateError(Exception):
    """A template takes more steps than any that a person wrote."""


class Interpreter:
    def __init__(self, top: Scope, sources: Sources) -> None:
        self.sources = sources
        self.prefixes = {scope.prefix for scope in top.walk()}
        self.memo: dict[tuple[int, Symbol], Effects] = {}
        self.running: list[int] = []
        self.steps = self.all_steps = 0
        self.context = Collection({})
        self.contexts: dict[Scope, Collection] = {}
        self.left_behind: set[str | int] = set()
        """The keys that earlier files stored in their context."""

    def run_file(self, name: str, scope: Scope) -> Effects:
        """Templates may keep things in their context, so it is a collection too."""
        self.steps, self.running = 0, []
        self.context = self.contexts.setdefault(scope, Collection({}, only(Builtin(scope))))
        self.left_behind.update(self.context.entries)
        self.context.entries = {}
        effects = self.run(self.sources.named[name], only(self.context))
        stored = {(CONTEXT, key) for key in self.context.entries}
        return effects._replace(changed=effects.changed | stored)

    def run(self, body: list[Node], dot: Symbol) -> Effects:
        if self.is_fixed(dot) and (found := self.memo.get((id(body), dot))):
            return found
        effects = Effects([], [], [], set())
        if id(body) in self.running:
            effects.printed.append(derived([dot]))
            return effects
        self.running.append(id(body))
        frame = Frame(effects)
        frame.declare(".", dot)
        frame.declare("$", dot)
        self.nodes(body, frame)
        self.running.pop()
        effects = Effects(
            [union(effects.printed)],
            [union(effects.escaped)],
            list(dict.fromkeys(effects.stops))[:_MOST_STOPS],
            effects.changed,
        )
        if self.is_fixed(dot):
            self.memo[id(body), dot] = effects
        return effects

    def is_fixed(self, dot: Symbol) -> bool:
        """Whether it will mean the same next time."""
        fresh = not self.context.entries
        return all(
            not isinstance(atom, Collection) or (atom is self.context and fresh) for _, atom in dot
        )

    def spend(self, steps: int) -> None:
        self.steps += steps
        self.all_steps += steps
        if self.steps > _MOST_STEPS or self.all_steps > _MOST_STEPS * 5:
            raise TooIntricateError

    def nodes(self, body: list[Node], frame: Frame) -> None:
        self.spend(len(body))
        for node in body:
            if isinstance(node, str):
                word = len(node) <= _LONGEST_WORD and len(body) == 1
                frame.effects.printed.append(((frame.guard, Known(node) if word else UNKNOWN),))
            elif isinstance(node, Block):
                self.block(node, frame)
            elif node.variables:
                self.bind(node, self.evaluate(node.expression, frame), frame)
            else:
                text = derived([self.evaluate(node.expression, frame)], faithful=True)
                frame.effects.printed.append(guarded(frame.guard, text))

    def bind(self, action: Action, symbol: Symbol, frame: Frame) -> None:
        for name in action.variables[-1:]:
            (frame.declare if action.declares else frame.assign)(name, symbol)

    def block(self, block: Block, frame: Frame) -> None:
        subject = self.evaluate(block.head.expression, frame)
        holds = truth(subject)
        self.spend(len(subject) + len(holds.paths) // 4)
        frame.escape(only(holds))
        inside, outside = frame.within(holds), frame.within(negation(holds))
        self.bind(block.head, subject, outside)
        if block.keyword == "range" and (lists := _spelled_out(subject)):
            self.unroll(block, lists, frame)
            self.nodes(block.otherwise, outside)
            return
        if block.keyword == "range":
            # A later round may see what an earlier one did not, so no assignment is the last.
            keys = keys_of(subject)
            inside = inside.within(Condition("unknown", (truth(keys),)))
            if len(block.head.variables) == 2:
                inside.declare(block.head.variables[0], keys)
            subject = member(subject, ANY)
        self.bind(block.head, subject, inside)
        if block.keyword != "if":
            inside.declare(".", subject)
        self.nodes(block.body, inside)
        self.nodes(block.otherwise, outside)

    def unroll(self, block: Block, lists: list[tuple[Guard, Collection]], frame: Frame) -> None:
        """A short list of constants is gone through in order, as it may spell a path."""
        loops = frame.branches([guard for guard, _ in lists])
        for loop, (_, items) in zip(loops, lists, strict=True):
            for index, item in list(items.entries.items()):
                inside = loop.within()
                if len(block.head.variables) == 2:
                    inside.declare(block.head.variables[0], only(Known(index)))
                self.bind(block.head, item, inside)
                inside.declare(".", item)
                self.nodes(block.body, inside)

    def evaluate(self, expression: Expression, frame: Frame) -> Symbol:
        if isinstance(expression, Constant):
            return only(Known(expression.value))
        if isinstance(expression, Variable):
            return frame.variable(expression.name)
        if isinstance(expression, Access):
            owner = self.evaluate(expression.owner, frame)
            first = expression.names[0]
            is_left = first in self.left_behind and first not in self.context.entries
            if is_left and owner == only(self.context):
                frame.effects.changed.add((CONTEXT, first))
            return reduce(self.field, expression.names, owner)
        arguments = [self.evaluate(argument, frame) for argument in expression.arguments]
        self.spend(sum(map(len, arguments)))
        if expression.function in ("fail", "required") and arguments:
            missing = (negation(truth(arguments[-1])),) * (expression.function == "required")
            words = max(_fixed_texts(expression.arguments[0]), key=len, default="")
            frame.effects.stops.append(Stop(frame.guard + missing, words))
            frame.escape(only(all_of(missing)))
            return arguments[-1] if missing else ()
        if isinstance(expression.function, str):
            return self.call(functions.plain_name(expression.function), arguments, frame)
        return self.method(self.evaluate(expression.function, frame), arguments)

    def field(self, owner: Symbol, name: str) -> Symbol:
        if name == "AsMap":
            return owner
        found = member(owner, name)
        if name != "global":
            return found
        inherited = (
            (guard, Ref((*atom.path[:length], "global")))
            for guard, atom in found
            if isinstance(atom, Ref) and atom.form == "value" and atom.path[:-1] in self.prefixes
            for length in range(len(atom.path) - 1)
        )
        return union([tuple(inherited), found])

    def method(self, method: Symbol, arguments: list[Symbol]) -> Symbol:
        for _, atom in method:
            if isinstance(atom, Builtin) and atom.names[-2:] == ("APIVersions", "Has"):
                return only(serves(arguments[0]))
            if isinstance(atom, Builtin) and atom.names[:1] == ("Files",):
                globs = [str(name) for name in known(arguments[0]) or ["*"]]
                self.sources.used.update(f"{atom.scope.name}/{glob}" for glob in globs)
                files = tuple(((), Builtin(atom.scope, ("Files", "", glob))) for glob in globs)
                return union([files, derived(arguments)])
        return derived([method, *arguments])

    def call(self, function: str, arguments: list[Symbol], frame: Frame) -> Symbol:
        if function in ("include", "tpl") and len(arguments) == 2:
            source, dot = arguments
            bodies = (
                self.sources.code_in(source)
                if function == "tpl"
                else self.sources.templates_named(source)
            )
            results = [self.enter(body, dot, frame, guard) for guard, body in bodies]
            if function == "tpl" or known(source) is None:
                results.append(derived([source], faithful=function == "tpl"))
            return union(results)
        if function in ("set", "unset", "merge", "mergeOverwrite") and len(arguments) > 1:
            return self.change(function, arguments, frame)
        if function in ("fromYaml", "fromJson"):
            return only(Collection({}, self.reparsed(derived(arguments), frame)))
        return functions.apply(function, arguments)

    def reparsed(self, text: Symbol, frame: Frame) -> Symbol:
        """Some charts pass all their values through text again and again. Once is enough."""
        if len(text) <= _MOST_REPARSED:
            return text
        frame.escape(text)
        self.sources.lost_track = True
        return OPAQUE

    def enter(self, body: list[Node], dot: Symbol, frame: Frame, guard: Guard) -> Symbol:
        inner = self.run(body, dot)
        self.spend(sum(map(len, inner.printed + inner.escaped)))
        frame.escape(guarded(guard, union(inner.escaped)))
        outer = frame.guard + guard
        frame.effects.stops.extend(Stop(outer + own, words) for own, words in inner.stops)
        frame.effects.changed.update(inner.changed)
        return guarded(guard, union(inner.printed))

    def change(self, function: str, arguments: list[Symbol], frame: Frame) -> Symbol:
        target, *rest = arguments
        replaces_values = function != "set" or known(rest[0]) in (None, ["Values"])
        foreign: set[Atom] = set()
        for _, atom in target:
            if atom is self.context and replaces_values:
                atom = self.context.bases[0][1]
            if isinstance(atom, Builtin) and not atom.names:
                foreign.add(Ref(atom.scope.prefix))
            elif not isinstance(atom, Collection):
                foreign.add(atom)
            elif function == "set":
                functions.store(atom, rest[0], guarded(frame.guard, rest[-1]))
            elif function != "unset":
                atom.bases = union([atom.bases, guarded(frame.guard, union(rest))])
        if foreign or any(atom is self.context for _, atom in target):
            frame.escape(derived([_other_than(foreign, union(rest))]))
        values = (atom for atom in foreign if isinstance(atom, Ref) and atom.form == "value")
        frame.effects.changed.update(atom.path for atom in values)
        mine = all(isinstance(a, Collection) and a is not self.context for _, a in target)
        return union(arguments) if function.startswith("merge") and not mine else target


def _spelled_out(symbol: Symbol) -> list[tuple[Guard, Collection]]:
    lists = [
        (guard, atom)
        for guard, atom in symbol
        if isinstance(atom, Collection)
        and not atom.bases
        and all(key != ANY and known(item) for key, item in atom.entries.items())
    ]
    short = sum(len(items.entries) for _, items in lists) <= _MOST_ROUNDS
    return lists if short and len(lists) == len(symbol) else []


def _other_than(target: set[Atom], symbol: Symbol) -> Symbol:
    """What is stored in a map, less the map itself, whose entries stay where they were."""
    parts = [(g, atom) for g, atom in flattened(symbol) if {atom} != target]
    return tuple((g, Collection(a.entries) if isinstance(a, Collection) else a) for g, a in parts)


def _fixed_texts(expression: Expression) -> Iterator[str]:
    if isinstance(expression, Constant):
        yield from re.split(r"%[a-z]|\n", str(expression.value))
    elif isinstance(expression, Call):
        for argument in expression.arguments:
            yield from _fixed_texts(argument)
