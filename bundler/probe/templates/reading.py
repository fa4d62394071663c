"""Which value paths a chart may read, by its templates alone. It errs towards "may"."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from bundler.core.conditions import ANY, Condition, Guard, atoms
from bundler.core.values import ValuePath, Values
from bundler.helm.chart import Chart
from bundler.probe.templates.frames import Effects, Stop
from bundler.probe.templates.interpreter import Interpreter, TooIntricateError
from bundler.probe.templates.scopes import Scope, helm_order
from bundler.probe.templates.sources import Sources
from bundler.probe.templates.symbols import Ref, only, union
from bundler.probe.templates.syntax import Node, TemplateSyntaxError, parse


class Read(NamedTuple):
    pattern: ValuePath
    """A path, in which `*` stands for any key or index."""
    whole: bool
    """Whether all that is under the path is consumed too, as by `toYaml`."""
    template: str
    guard: Guard | None
    """When it is printed. None where it is only tested."""


class _Branch:
    def __init__(self) -> None:
        self.reads: list[Read] = []
        self.children: defaultdict[str | int, _Branch] = defaultdict(_Branch)

    def below(self) -> Iterator[Read]:
        for child in self.children.values():
            yield from child.reads
            yield from child.below()


class Reading:
    """A chart with its subcharts, enabled or not. `values` matter only for code in `tpl` texts."""

    def __init__(self, chart: Chart, values: Values | None = None) -> None:
        self.top = Scope(chart)
        self.templates: dict[str, Scope] = {}
        """Those that Helm renders, in its order."""
        self.opaque: set[str] = set()
        """Those that we cannot follow. They count as reading everything."""
        self.stops: list[Stop] = []
        self.changed: dict[str, set[ValuePath]] = {}
        """By template, the values that it changes in place."""
        self.switches = {p for scope in self.top.walk() for c in scope.guard for p in c.paths}
        """The conditions and tags of subcharts, which act before any template."""
        self._comparisons: defaultdict[ValuePath, dict[object, Condition]] = defaultdict(dict)
        self._outputs: dict[str, list[Guard]] = {}
        self._by_test: dict[str, defaultdict[ValuePath, list[Guard]]] = {}
        self._root = _Branch()

        named, unreadable = self._parse()
        sources = Sources(named, [chart.defaults, values or {}])
        interpreter = Interpreter(self.top, sources)
        for name, scope in self.templates.items():
            everything = Effects([only(Ref(scope.prefix, "made"))], [], [], set())
            try:
                self._record(name, everything if unreadable else interpreter.run_file(name, scope))
            except (TooIntricateError, RecursionError):
                self.opaque.add(name)
                self._record(name, everything._replace(changed={scope.prefix}))
        self.used = sources.used
        """By Helm's names, the templates that are included and patterns for the files opened."""

    @cached_property
    def paths(self) -> dict[ValuePath, bool]:
        """Each pattern that may be read, and whether its subtree is consumed whole."""
        found = dict.fromkeys(sorted(self.switches), False)
        for read in (*self._root.reads, *self._root.below()):
            found[read.pattern] = read.whole or found.get(read.pattern, False)
        return found

    @cached_property
    def aliases(self) -> dict[ValuePath, ValuePath]:
        """From where a subchart's values would sit by its name, to where they sit."""
        return {
            (*scope.prefix[:-1], scope.chart.name): scope.prefix
            for scope in self.top.walk()
            if scope.prefix and scope.prefix[-1] != scope.chart.name
        }

    def neighbours(self, path: ValuePath) -> set[ValuePath]:
        """The paths read by the template that reads the most of this one's nearest relatives."""
        *_, nearest = (level for level in self._descend(path[:-1]) if level)
        if nearest == [self._root]:
            return set()
        counts = Counter(read.template for branch in nearest for read in branch.below())
        return self._patterns_by_template[counts.most_common(1)[0][0]] if counts else set()

    @cached_property
    def _patterns_by_template(self) -> dict[str, set[ValuePath]]:
        found = defaultdict(set)
        for read in self._root.below():
            found[read.template].add(read.pattern)
        return found

    def reads_of(self, path: ValuePath) -> list[Read]:
        """The reads of the path, of what it holds, and of what holds it and is consumed whole."""
        *above, at = self._descend(path)
        found = [read for level in above for b in level for read in b.reads if read.whole]
        return found + [read for branch in at for read in (*branch.reads, *branch.below())]

    def may_read(self, path: ValuePath) -> bool:
        return bool(self.reads_of(path)) or self.is_switch(path)

    def only_tests(self, path: ValuePath) -> bool:
        """Whether templates ask no more of the value than whether it is set."""
        reads = self.reads_of(path)
        compared = any(self.literals(path, test) for test in ("equals", "version"))
        return (
            bool(reads)
            and not (compared or self.is_switch(path))
            and all(r.guard is None and not r.whole and r.pattern == path for r in reads)
            and not any(path in condition.paths for stop in self.stops for condition in stop.guard)
        )

    def is_switch(self, path: ValuePath) -> bool:
        return any(switch[: len(path)] == path for switch in self.switches)

    def readers(self, path: ValuePath) -> frozenset[str]:
        """The templates whose output may depend on the path."""
        found = frozenset(read.template for read in self.reads_of(path))
        gated = (
            name
            for name, scope in (self.templates.items() if self.is_switch(path) else ())
            if any(p[: len(path)] == path for condition in scope.guard for p in condition.paths)
        )
        return found.union(gated)

    def keys_under(self, path: ValuePath) -> list[str | int]:
        """The keys that are read by name under the path, and `*` if it is ranged over."""
        return list(dict.fromkeys(key for b in self._descend(path)[-1] for key in b.children))

    def reads_at(self, path: ValuePath) -> list[Read]:
        """The reads of just this path."""
        return [read for branch in self._descend(path)[-1] for read in branch.reads]

    def outputs_testing(self, template: str, path: ValuePath) -> list[Guard]:
        """The guards, in a template, that hang on the value and under which it prints something."""
        if template not in self._by_test:
            index = self._by_test[template] = defaultdict(list)
            for guard in self._outputs[template]:
                for tested in frozenset().union(*(condition.paths for condition in guard)):
                    index[tested].append(guard)
        index = self._by_test[template]
        patterns = {read.pattern for read in self.reads_of(path)} | {path}
        return sorted((g for p in sorted(patterns, key=str) for g in index.get(p, ())), key=len)

    def literals(self, path: ValuePath, test: str = "equals") -> list[Any]:
        """What the value is compared with; or its kinds, version ranges or fallbacks."""
        patterns = dict.fromkeys(read.pattern for read in self.reads_at(path))
        found = (c for pattern in patterns for c in self._comparisons.get(pattern, {}).values())
        return [comparison.literal for comparison in found if comparison.test == test]

    def _descend(self, path: ValuePath) -> list[list[_Branch]]:
        levels = [[self._root]]
        for step in path:
            steps = dict.fromkeys((step, ANY))
            levels.append([b.children[s] for b in levels[-1] for s in steps if s in b.children])
        return levels

    def _parse(self) -> tuple[dict[str, list[Node]], bool]:
        sources = {n: (scope, s) for scope in self.top.walk() for n, s in scope.sources().items()}
        named: dict[str, list[Node]] = {}
        unreadable = False
        for name in sorted(sources, key=helm_order, reverse=True):
            scope, source = sources[name]
            if scope.renders(name):
                self.templates[name] = scope
            try:
                template = parse(source)
            except TemplateSyntaxError:
                unreadable = True
                continue
            named.update({name: template.body, **template.defines})
        return named, unreadable

    def _record(self, template: str, effects: Effects) -> None:
        scope = self.templates[template]
        printed = union(effects.printed)
        tests: dict[Condition, None] = {}
        for guard, atom in (*printed, *union(effects.escaped)):
            tests.update(dict.fromkeys(guard))
            if isinstance(atom, Condition):
                tests[atom] = None
            elif isinstance(atom, Ref):
                self._add(Read(atom.path, atom.form != "key", template, scope.guard + guard))
        tested = set()
        for test in atoms(tests):
            if test.path is not None:
                tested.add((test.path, test.test == "unknown"))
                if test.literal is not None or test.test == "equals":
                    key = test.test, repr(test.literal)
                    self._comparisons[test.path].setdefault(key, test)
        for path, whole in sorted(tested, key=str):
            self._add(Read(path, whole, template, None))
        shown = ((*g, a) if isinstance(a, Condition) and a.paths else g for g, a in printed)
        self._outputs[template] = [scope.guard + guard for guard in dict.fromkeys(shown)]
        self.stops += [Stop(scope.guard + guard, words) for guard, words in effects.stops]
        if effects.changed:
            self.changed[template] = effects.changed

    def _add(self, read: Read) -> None:
        branch = self._root
        for step in read.pattern:
            branch = branch.children[step]
        branch.reads.append(read)
        scope = self.templates[read.template]
        if scope.prefix and read.pattern[: len(scope.prefix)] == scope.prefix:
            # A subchart sees the globals of the charts above it as its own.
            rest = read.pattern[len(scope.prefix) :]
            if rest[:1] in (("global",), (ANY,)) or (read.whole and not rest):
                for length in range(len(scope.prefix)):
                    self._add(read._replace(pattern=(*scope.prefix[:length], "global", *rest[1:])))
