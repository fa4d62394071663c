"""What becomes of one leaf in a field where its path is known to arrive."""

from typing import Any, NamedTuple

from bundler.catalog.value_map.rows import Landing, Row, ValueMap
from bundler.catalog.value_map.shapes import Misfit
from bundler.core.conditions import ANY
from bundler.core.values import MISSING, ValuePath, format_path, get_at, starts_with
from bundler.core.yaml_scalars import plain_scalar, scalar_text
from bundler.verdicts.verdict import ValueVerdict

# From here on, Go prints a number that came from YAML with an exponent.
_EXPONENT_FROM = 1_000_000
_QUOTE = "Put it in quotes."


class Leaf(NamedTuple):
    path: ValuePath
    value: Any
    spelling: str | None = None


def landing_fault(
    value_map: ValueMap, leaf: Leaf, row: Row, landing: Landing
) -> ValueVerdict | None:
    """None if the field keeps the leaf as it is, for all we know."""
    path, value, _ = leaf
    inside = path[len(row.pattern) :]
    if landing.form == "copied":
        return _misfit(value_map, leaf, landing, inside)
    if inside or value is None:
        return None
    if landing.form == "loses-zero" and value == 0 and value is not False:
        message = f"the chart takes 0 for unset, so it does not reach {landing.field}"
        return ValueVerdict(path, "altered", message)
    if landing.form == "loses-false" and value is False:
        message = f"the chart takes false for unset, so {landing.field} is true"
        return ValueVerdict(path, "altered", message)
    if not value:
        return None
    if landing.form == "pruned":
        return ValueVerdict(path, "pruned", f"{landing.field} is not in the schema")
    if landing.form == "bare":
        return _unquoted(value_map, leaf, landing)
    return _as_text(value_map, leaf, landing) if landing.form in ("text", "part") else None


def schema_fault(
    value_map: ValueMap, leaf: Leaf, prefix: ValuePath, shape: str
) -> ValueVerdict | None:
    """What the values schema of the chart at a prefix says."""
    misfit = value_map.shapes.misfit(shape, leaf.path[len(prefix) :], leaf.value)
    if misfit is None or leaf.value is None:
        return None
    at = prefix + misfit.path
    message = f"by the chart's values schema, {_name(at, leaf.path)} {misfit.message}"
    return ValueVerdict(leaf.path, "rejected", message, _hint(misfit, leaf))


def wants_text(value_map: ValueMap, path: ValuePath, value: Any) -> bool:
    """Whether a number or a boolean that was typed here can only have been meant as a text."""
    wanted = [
        value_map.shapes.types_at(shape, path[len(prefix) :])
        for prefix, shape in value_map.schemas.items()
        if starts_with(path, prefix)
    ]
    default = get_at(value_map.defaults, path, MISSING)
    for row in (*value_map.rows_above(path), *value_map.rows_at(path)):
        inside = path[len(row.pattern) :]
        for form, _, shape, _ in row.landings:
            if form == "copied" or (form == "bare" and not inside):
                wanted.append(value_map.shapes.types_at(shape, inside))
            elif form in ("text", "part") and not inside:
                # A switch may be printed too, and the text "false" would turn it on.
                free = row.pattern[-1] == ANY or (isinstance(default, str) and default != "")
                plain = not isinstance(value, bool) and not isinstance(default, int | float)
                wanted.append(["string"] * (free or plain))
    return ["string"] in wanted and all(types in ([], ["string"]) for types in wanted)


def _misfit(
    value_map: ValueMap, leaf: Leaf, landing: Landing, inside: ValuePath
) -> ValueVerdict | None:
    # The chart may run a text as a template, or leave an empty value out.
    unknowable = "{{" in str(leaf.value) or not (inside or leaf.value)
    misfit = value_map.shapes.misfit(landing.shape, inside, None if unknowable else leaf.value)
    if misfit is None or (misfit.unknown and leaf.value is None):
        return None
    if any(step in value_map.data["omitted"] or "{{" in str(step) for step in misfit.path):
        return None
    field = landing.field + "." * isinstance(next(iter(misfit.path), 0), str)
    field = field.replace(" .", " ") + format_path(misfit.path)
    verdict = ValueVerdict(leaf.path, "pruned" if misfit.unknown else "rejected")
    return verdict._replace(message=f"{field} {misfit.message}", hint=_hint(misfit, leaf))


def _unquoted(value_map: ValueMap, leaf: Leaf, landing: Landing) -> ValueVerdict | None:
    """The chart prints it bare, so YAML reads it a second time."""
    value = leaf.value
    if not isinstance(value, str):
        return _misfit(value_map, leaf, landing, ())
    if (
        value != value.strip()
        or value[0] in "\"'[{|>&*!-"
        or any(m in value for m in ("\n", ": ", " #"))
    ):
        return None
    arrived = plain_scalar(value)
    fault = _misfit(value_map, Leaf(leaf.path, arrived), landing, ())
    if fault and not isinstance(arrived, str):
        return fault._replace(hint="The chart prints it without quotes, so it stops being text.")
    return fault


def _as_text(value_map: ValueMap, leaf: Leaf, landing: Landing) -> ValueVerdict | None:
    path, value, spelling = leaf
    if isinstance(value, str):
        return _misfit(value_map, leaf, landing, ())
    counted = isinstance(get_at(value_map.defaults, path), int | float)
    if spelling not in (None, scalar_text(value)) and not (counted or value is True):
        message = f"it is read as a number, and so is not as you typed it at {landing.field}"
        return ValueVerdict(path, "altered", message, _QUOTE)
    if abs(value) >= _EXPONENT_FROM:
        message = f"a number this large may have an exponent when it reaches {landing.field}"
        return ValueVerdict(path, "unverified", message, _QUOTE)
    return _misfit(value_map, Leaf(path, scalar_text(value)), landing, ())


def _name(at: ValuePath, path: ValuePath) -> str:
    return "it" if at == path else format_path(at)


def _hint(misfit: Misfit, leaf: Leaf) -> str | None:
    unquoted = isinstance(leaf.value, int | float) and "a string," in misfit.message
    return _QUOTE if unquoted else None
