"""A verdict for each value from the chart's value map alone. Where that cannot tell, it says so."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from bundler.catalog.value_map.conditions import Situation, tested_paths
from bundler.catalog.value_map.landings import Leaf, landing_fault, schema_fault
from bundler.catalog.value_map.rows import Row, ValueMap
from bundler.catalog.value_map.shapes import UNKNOWN_KEY
from bundler.core.conditions import ANY, all_of, any_of
from bundler.core.values import (
    MISSING,
    ValuePath,
    Values,
    coalesce,
    format_path,
    get_at,
    leaves,
    starts_with,
)
from bundler.verdicts.verdict import ValueVerdict

if TYPE_CHECKING:
    from bundler.catalog.value_map.hints import Hints

_WORST_FIRST = ("rejected", "pruned", "altered", "unverified")
_VERIFY = "Build with --verify to try it on the real chart."


def judge_values(
    value_map: ValueMap | None,
    values: Values,
    paths: Iterable[ValuePath],
    spellings: Mapping[ValuePath, str | None] | None = None,
) -> list[ValueVerdict]:
    """`values` is all that a release sets, and `paths` are those of its leaves to judge."""
    if value_map is None:
        hint = "Make one with `bundler registry lock`, or build with --verify."
        return [ValueVerdict(p, "unverified", "its contract has no value map", hint) for p in paths]
    chosen = [Leaf(path, get_at(values, path), (spellings or {}).get(path)) for path in paths]
    judge = _Judge(value_map, values)
    stopping = dict(judge.stopping(chosen))
    return [stopping.get(leaf.path) or judge.verdict(leaf) for leaf in chosen]


class _Judge:
    def __init__(self, value_map: ValueMap, values: Values) -> None:
        self.map = value_map
        self.values = values
        self.now = Situation(coalesce(value_map.defaults, values), value_map.subcharts)

    def stopping(self, chosen: list[Leaf]) -> Iterator[tuple[ValuePath, ValueVerdict]]:
        """For each `fail` that the values reach, the leaf that is most plainly its cause."""
        for stop in self.map.data["stops"]:
            when, said = self.map.condition(stop["when"]), stop["message"]
            tested = tested_paths(when) if self.now.holds(when) else []
            causes = [leaf for leaf in chosen if any(starts_with(leaf.path, p) for p in tested)]
            causes.sort(
                key=lambda leaf: (
                    leaf.value == get_at(self.map.defaults, leaf.path, MISSING),
                    format_path(leaf.path) not in (said or ""),
                )
            )
            # To `required`, unlike `if`, a 0, a false or an empty list is a value.
            doubtful = any(
                value in (0, [], {}) and not isinstance(get_at(self.map.defaults, path), bool)
                for path, value, _ in causes
            )
            for path, _, _ in causes[:1]:
                hint = self.now.about(path).remedy(when, wanted=False)
                if said and not doubtful:
                    yield path, ValueVerdict(path, "rejected", f"the render fails: {said}", hint)
                else:
                    yield path, ValueVerdict(path, "unverified", "it may stop the render", hint)

    def verdict(self, leaf: Leaf) -> ValueVerdict:
        verdict = self._verdict(leaf)
        astray = verdict.verdict == "ignored" or verdict.message.endswith(UNKNOWN_KEY)
        if astray and not verdict.hint:
            return verdict._replace(hint=self._hints.path_meant(leaf.path))
        return verdict

    def _verdict(self, leaf: Leaf) -> ValueVerdict:
        path, now = leaf.path, self.now.about(leaf.path)
        rows = self._readers(leaf)
        for prefix, shape in self.map.schemas.items():
            applies = not prefix or now.holds(self.map.subcharts[format_path(prefix)])
            fault = (
                applies
                and starts_with(path, prefix)
                and schema_fault(self.map, leaf, prefix, shape)
            )
            if fault:
                return fault
        if not rows:
            return self._unread(leaf)
        active = [row for row in rows if now.may_hold(row.when)]
        if not active:
            return self._asleep(leaf, rows, now)
        return self._fault(leaf, active, now) or self._kept(leaf, active)

    def _readers(self, leaf: Leaf) -> list[Row]:
        rows = [row for row in self.map.rows_above(leaf.path) if row.covers_parts]
        rows += [row for row in self.map.rows_at(leaf.path) if row.use != "holder"]
        held = any(row.use == "holder" for row in self.map.rows_at(leaf.path))
        if leaf.value in (None, {}, []) or (held and not leaf.value):
            rows += [row for row in self.map.rows_below(leaf.path) if row.use != "holder"]
        # That we lost track of a map says less than what was proven of a path in it.
        nearest = max((len(row.pattern) for row in rows if row.proven), default=0)
        return [row for row in rows if row.proven or len(row.pattern) >= nearest]

    def _fault(self, leaf: Leaf, active: list[Row], now: Situation) -> ValueVerdict | None:
        faults = []
        for row in (row for row in active if len(row.pattern) <= len(leaf.path)):
            for landing in row.landings:
                fault = landing_fault(self.map, leaf, row, landing)
                reached = fault and now.holds(all_of([row.when, landing.when]))
                if fault and reached is None:
                    message = f"if the chart renders it, {fault.message}"
                    faults.append(fault._replace(verdict="unverified", message=message))
                elif fault and reached:
                    faults.append(fault)
        return min(faults, key=lambda fault: _WORST_FIRST.index(fault.verdict), default=None)

    def _kept(self, leaf: Leaf, active: list[Row]) -> ValueVerdict:
        path, default = leaf.path, get_at(self.map.defaults, leaf.path)
        if leaf.value == {} and isinstance(default, dict) and default:
            message = "an empty map is merged with the chart's default, and so clears nothing"
            hint = f"To remove the default, set {format_path(path)}=null"
            return ValueVerdict(path, "inactive", message, hint)
        if leaf.value is None and isinstance(path[-1], int):
            message = "it is a null in a list, which few charts and schemas accept"
            return ValueVerdict(
                path, "unverified", message, "Number the items from 0, with no gap."
            )
        proven = [row for row in active if row.proven]
        if not proven:
            message = "the chart may read it, but no experiment showed an effect"
        elif all(row.use == "scalar" and len(row.pattern) < len(path) for row in proven):
            message = f"the chart takes {format_path(path[: len(proven[0].pattern)])} for one value"
        elif leaf.value is None and default and self._is_needed(path, active):
            message = "the chart reads keys under it, and may fail without them"
        else:
            return ValueVerdict(path, "lands")
        return ValueVerdict(path, "unverified", message, _VERIFY)

    def _is_needed(self, path: ValuePath, active: list[Row]) -> bool:
        named = (row.pattern[len(path) : len(path) + 1] not in ((), (ANY,)) for row in active)
        return not self.map.rows_at(path) and any(named)

    def _asleep(self, leaf: Leaf, rows: list[Row], now: Situation) -> ValueVerdict:
        faults = [
            landing_fault(self.map, leaf, row, landing) if landing else None
            for row in rows
            for landing in row.landings or [None]
        ]
        if faults[0] and all(fault and fault.verdict == "pruned" for fault in faults):
            message = f"it is not rendered now, and {faults[0].message}"
            return ValueVerdict(leaf.path, "ignored", message)
        ways = [row.when for row in rows if row.proven] or [row.when for row in rows]
        message = "the chart does not read it with these values"
        return ValueVerdict(leaf.path, "inactive", message, now.remedy(any_of(ways)))

    def _unread(self, leaf: Leaf) -> ValueVerdict:
        path, known = leaf.path, self.map.known_part(leaf.path)
        if any(_may_read(code, path[: len(known) + 1]) for code in self._code):
            message = "the chart does not read it, but a template in your values may"
            return ValueVerdict(path, "unverified", message, _VERIFY)
        if self.map.rows_at(known) and (known == path or not self.map.keys_under(known)):
            message = f"the chart only asks whether {format_path(known)} is set"
            return ValueVerdict(path, "unverified", message, _VERIFY)
        if known == path:
            parts = sorted(format_path((*path, key)) for key in self.map.keys_under(path))[:6]
            message = "the chart reads only keys under it"
            return ValueVerdict(path, "ignored", message, f"Did you mean {' or '.join(parts)}?")
        return ValueVerdict(path, "ignored", "nothing in the chart reads it")

    @cached_property
    def _code(self) -> list[str]:
        """The texts in the values that may read other values, if the chart gives them to `tpl`."""
        texts = (text for _, text in leaves(self.values) if isinstance(text, str) and "{{" in text)
        return [text for text in texts if "Values" in text]

    @cached_property
    def _hints(self) -> "Hints":
        from bundler.catalog.value_map.hints import Hints

        return Hints(self.map)


def _may_read(code: str, path: ValuePath) -> bool:
    """Whether template code names the path's last key, or takes whole what holds it."""
    chains = (tuple(chain.split(".")[1:]) for chain in re.findall(r"Values((?:\.\w+)*)", code))
    return str(path[-1]) in code or any(starts_with(path, chain) for chain in chains)
