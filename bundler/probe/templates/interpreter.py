"""Running a template on symbols, down every branch, to learn what it may read."""

import re
from collections.abc import Iterator
from functools import reduce

from bundler.core import tuning
from bundler.core.conditions import ANY, NEVER, UNKNOWN, Condition, Guard, negation
from bundler.core.values import starts_with
from bundler.probe.templates import functions
from bundler.probe.templates.calls import CallStack
from bundler.probe.templates.changes import CHANGING, SharedContext, change
from bundler.probe.templates.comparisons import serves
from bundler.probe.templates.frames import CONTEXT, Effects, FailCall, Frame
from bundler.probe.templates.loops import LoopTraits, traits_of
from bundler.probe.templates.members import keys_of, member
from bundler.probe.templates.questions import truth
from bundler.probe.templates.scopes import ChartScope
from bundler.probe.templates.sources import Sources
from bundler.probe.templates.symbols import (
    SOME_TEXT,
    Builtin,
    Collection,
    Known,
    Ref,
    Symbol,
    flattened,
    guarded,
    is_value,
    known,
    only,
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
from bundler.probe.templates.texts import NOTHING, bundled, derived, output, printed

_MOST_STOPS = 200
_WORD = re.compile(r".{1,80}")


class TooIntricateError(Exception):
    """A template takes more steps than any that a person wrote."""


class Interpreter:
    """The methods that run nodes return how many pieces of text may be printed in a row."""

    def __init__(self, top: ChartScope, sources: Sources) -> None:
        self.sources = sources
        self.contexts = {scope: SharedContext(scope) for scope in top.walk()}
        self.context = self.contexts[top]
        self.prefixes = {scope.prefix for scope in self.contexts}
        self.calls = CallStack()
        self.steps = self.all_steps = 0
        self._loops: dict[int, LoopTraits] = {}

    def run_file(self, name: str, scope: ChartScope) -> Effects:
        self.steps = 0
        self.context = self.contexts[scope]
        self.context.next_file()
        effects = self.run(self.sources.named[name], only(self.context), ())
        stored = {(CONTEXT, key) for key in self.context.stored_here()}
        return effects._replace(changed=effects.changed | stored)

    def run(self, body: list[Node], dot: Symbol, guard: Guard) -> Effects:
        def work() -> Effects:
            frame = Frame(Effects.none())
            frame.declare(".", dot)
            frame.declare("$", dot)
            pieces = self.nodes(body, frame)
            return frame.effects._replace(
                printed=[output(frame.effects.printed, is_joined=pieces > 1)],
                escaped=[bundled(union(frame.effects.escaped))],
                stops=list(dict.fromkeys(frame.effects.stops))[:_MOST_STOPS],
            )

        return self.calls.run(body, dot, guard, self.context.left_behind, work)

    def spend(self, steps: int) -> None:
        self.steps += steps
        self.all_steps += steps
        if self.steps > tuning.MOST_STEPS_IN_A_TEMPLATE:
            raise TooIntricateError
        if self.all_steps > tuning.MOST_STEPS_IN_A_CHART:
            raise TooIntricateError

    def nodes(self, body: list[Node], frame: Frame) -> int:
        if NEVER in frame.guard:
            return 0
        self.spend(len(body))
        pieces = self.fixed_text(body, frame)
        for node in body:
            if isinstance(node, str):
                continue
            if isinstance(node, Block):
                pieces += self.block(node, frame)
            elif node.variables:
                self.bind(node, self.evaluate(node.expression, frame), frame)
            elif (text := printed(self.evaluate(node.expression, frame))) != NOTHING:
                frame.effects.printed.append(guarded(frame.guard, text))
                pieces += 1
        return pieces

    def fixed_text(self, body: list[Node], frame: Frame) -> int:
        """Print the text between the actions. A word that stands alone may be a key."""
        texts = [node for node in body if isinstance(node, str)]
        if texts:
            printing = [node for node in body if not (isinstance(node, Action) and node.variables)]
            is_word = len(printing) == 1 and _WORD.fullmatch(texts[0])
            text = Known(texts[0]) if is_word else SOME_TEXT
            frame.effects.printed.append(((frame.guard, text),))
        return len(texts)

    def bind(self, action: Action, symbol: Symbol, frame: Frame) -> None:
        for name in action.variables[-1:]:
            if action.declares:
                frame.declare(name, symbol)
            else:
                frame.assign(name, symbol)

    def block(self, block: Block, frame: Frame) -> int:
        subject = self.evaluate(block.head.expression, frame)
        holds = truth(subject)
        self.spend(len(subject) + len(holds.paths) // 4)
        frame.escape(only(holds))
        inside, outside = frame.within(holds), frame.within(negation(holds))
        if block.keyword == "range":
            pieces = 2 * self.loop(block, subject, inside, frame)
        else:
            self.bind(block.head, subject, inside)
            if block.keyword == "with":
                inside.declare(".", subject)
            pieces = self.nodes(block.body, inside)
        self.bind(block.head, subject, outside)
        pieces = max(pieces, self.nodes(block.otherwise, outside))
        frame.join([inside, outside], one_is_taken=True)
        return pieces

    def loop(self, block: Block, subject: Symbol, inside: Frame, frame: Frame) -> int:
        """Run the rounds of a `range`, which is known to have some in the frame `inside`."""
        if id(block) not in self._loops:
            self._loops[id(block)] = traits_of(block.body)
        traits = self._loops[id(block)]
        if lists := _spelled_out(subject):
            return self.unroll(block, lists, traits, frame)
        keys, items = keys_of(subject), member(subject, ANY)
        pieces = 0
        for _ in range(2 if traits.carries else 1):
            # It stands for any round, so nothing that it assigns is surely the last.
            one = inside.within(Condition("unknown", (truth(keys),)))
            pieces += self.round(block, keys, items, one, traits)
            inside.join([one])
        for name in inside.assigned_names():
            inside.escape(_further_down(frame.variable(name), inside.variable(name)))
        return pieces

    def unroll(
        self, block: Block, lists: list[tuple[Guard, Collection]], traits: LoopTraits, frame: Frame
    ) -> int:
        """A short list of constants is gone through in order, as it may spell a path."""
        pieces = 0
        loops = []
        for guard, items in lists:
            loop = frame.within(*guard) if guard or len(lists) == 1 else frame.within(UNKNOWN)
            loops.append(loop)
            for index, item in list(items.entries.items()):
                is_there = any(not own for own, _ in item)
                one = loop.within() if is_there and not traits.jumps else loop.within(UNKNOWN)
                pieces += self.round(block, only(Known(index)), item, one, traits)
                loop.join([one])
        frame.join(loops, one_is_taken=len(lists) > 1)
        return pieces

    def round(self, block: Block, key: Symbol, item: Symbol, one: Frame, traits: LoopTraits) -> int:
        if len(block.head.variables) == 2:
            one.declare(block.head.variables[0], key)
        self.bind(block.head, item, one)
        one.declare(".", item)
        one.may_jump = one.may_jump or traits.jumps
        return self.nodes(block.body, one)

    def evaluate(self, expression: Expression, frame: Frame) -> Symbol:
        if isinstance(expression, Constant):
            return only(Known(expression.value))
        if isinstance(expression, Variable):
            return frame.variable(expression.name)
        if isinstance(expression, Access):
            owner = self.evaluate(expression.owner, frame)
            if expression.names[0] in self.context.left_behind and owner == only(self.context):
                # This file depends on an earlier one, so the two must always run together.
                frame.effects.changed.add((CONTEXT, expression.names[0]))
            if owner == only(self.context) and not self.context.entries:
                owner = self.context.bases
            return reduce(self.field, expression.names, owner)
        arguments = [self.evaluate(argument, frame) for argument in expression.arguments]
        self.spend(sum(map(len, arguments)))
        if not isinstance(expression.function, str):
            return self.method(self.evaluate(expression.function, frame), arguments)
        function = functions.plain_name(expression.function)
        if function in ("fail", "required") and arguments:
            return _stop(expression, arguments, frame)
        if function in ("include", "tpl") and len(arguments) == 2:
            return self.include(expression, arguments[0], arguments[1], frame)
        if function in CHANGING and len(arguments) > 1:
            return change(function, arguments, frame, self.calls)
        if function in ("break", "continue"):
            return NOTHING
        return functions.apply(function, arguments)

    def field(self, owner: Symbol, name: str) -> Symbol:
        if name == "AsMap":
            return owner
        found = member(owner, name)
        if name != "global":
            return found
        inherited = (
            (guard, Ref((*atom.path[:length], "global")))
            for guard, atom in found
            if isinstance(atom, Ref) and is_value(atom) and atom.path[:-1] in self.prefixes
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

    def include(self, call: Call, source: Symbol, dot: Symbol, frame: Frame) -> Symbol:
        """What `include` or `tpl` gives."""
        if call.function == "tpl":
            code = [self.enter(body, dot, frame, g) for g, body in self.sources.code_in(source)]
            if known(source) and not code:
                return source
            # The code is only a part of the text, and where the text is YAML, it stays so.
            return union([printed(source), derived(code) if code else ()])
        bodies = self.sources.templates_named(source, _sure_part(call.arguments[0]))
        results = [self.enter(body, dot, frame, guard) for guard, body in bodies]
        if known(source) is None:
            results.append(derived([source]))
        return union(results)

    def enter(self, body: list[Node], dot: Symbol, frame: Frame, guard: Guard) -> Symbol:
        outer = frame.guard + guard
        inner = self.run(body, dot, outer)
        self.spend(sum(map(len, inner.printed + inner.escaped)))
        frame.escape(guarded(guard, union(inner.escaped)))
        frame.effects.stops.extend(FailCall(outer + own, words) for own, words in inner.stops)
        frame.effects.changed.update(inner.changed)
        frame.effects.moves.update(inner.moves)
        return guarded(guard, union(inner.printed))


def _stop(call: Call, arguments: list[Symbol], frame: Frame) -> Symbol:
    words = max(_fixed_texts(call.arguments[0]), key=len, default="")
    if call.function == "fail":
        frame.effects.stops.append(FailCall(frame.guard, words))
        return NOTHING
    missing = negation(truth(arguments[-1]))
    frame.effects.stops.append(FailCall((*frame.guard, missing), words))
    frame.escape(only(missing))
    return arguments[-1]


def _spelled_out(symbol: Symbol) -> list[tuple[Guard, Collection]]:
    """The lists or maps that the symbol may be, if each is short and holds only constants."""
    lists = [
        (guard, atom)
        for guard, atom in symbol
        if isinstance(atom, Collection)
        and not atom.bases
        and all(key != ANY and known(item) for key, item in atom.entries.items())
    ]
    short = sum(len(items.entries) for _, items in lists) <= tuning.MOST_ROUNDS_UNROLLED
    return lists if short and len(lists) == len(symbol) else []


def _further_down(old: Symbol, new: Symbol) -> Symbol:
    """A loop that steps into the value in a variable may go to any depth, so all there is read."""
    held = {atom for _, atom in flattened(old, contents=True)}
    starts = {atom.path for atom in held if isinstance(atom, Ref) and is_value(atom)}
    same = {atom for _, atom in flattened(old)}
    deeper = []
    for guard, atom in flattened(new):
        is_below = isinstance(atom, Ref) and any(starts_with(atom.path, path) for path in starts)
        if atom not in same and (is_below or atom in held):
            deeper.append((guard, atom))
    return derived([tuple(deeper)])


def _sure_part(name: Expression) -> str:
    """The longest text that a computed name surely holds."""
    if isinstance(name, Call) and name.function in ("print", "printf"):
        fixed = (part for part in name.arguments if isinstance(part, Constant))
        return max((text for part in fixed for text in _fixed_texts(part)), key=len, default="")
    return ""


def _fixed_texts(expression: Expression) -> Iterator[str]:
    if isinstance(expression, Constant):
        yield from re.split(r"%[a-z]|\n", str(expression.value))
    elif isinstance(expression, Call):
        for argument in expression.arguments:
            yield from _fixed_texts(argument)
