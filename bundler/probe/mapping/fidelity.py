"""Whether the field that a marker reached takes other values as they are, too."""

from contextlib import suppress
from typing import Any

from bundler.catalog.value_map.rows import Form
from bundler.core.errors import InputError
from bundler.core.values import get_at
from bundler.kube.builtin import Schema
from bundler.kube.objects import label_of
from bundler.probe.mapping.candidates import Candidate
from bundler.probe.mapping.markers import Arrival
from bundler.probe.trials.outputs import Outputs
from bundler.probe.trials.trial import Inquiry, Outcome, Refusal, Trial, together

# Changed by `lower`, `upper`, `trunc`, and the usual `replace` and `trimSuffix`.
_AWKWARD = "aB+c_d/e:f@g.h" + "i" * 250 + "-"
_RULES = ("enum", "pattern", "format", "maxLength")
_EMPTY: dict[str, tuple[Any, Form]] = {
    "integer": (0, "loses-zero"),
    "boolean": (False, "loses-false"),
}


def schema_of(outputs: Outputs, arrival: Arrival) -> Schema:
    return outputs.schemas_for(arrival.obj).schema_at(arrival.obj, arrival.field) or {}


def examined(
    outputs: Outputs, candidate: Candidate, trial: Trial, template: str, arrivals: list[Arrival]
) -> Inquiry[list[Arrival]]:
    """A template's arrivals, with what further values show of them."""

    def tried(value: Any) -> Inquiry[Outcome]:
        (outcome,) = yield [trial._replace(setting=trial.setting.changing(candidate.path, value))]
        return outcome

    def reworked() -> Inquiry[list[Arrival]]:
        """A field's rules say nothing of a text that the template changes on the way."""
        schemas = (schema_of(outputs, a) for a in arrivals if a.form in ("text", "bare"))
        if any(s.get("type") == "string" and not s.keys().isdisjoint(_RULES) for s in schemas):
            outcome = yield from tried(_AWKWARD)
            if _text(outcome, template).count(_AWKWARD) < len(arrivals):
                return [a if a.form == "other" else a._replace(form="part") for a in arrivals]
        return arrivals

    def losses() -> Inquiry[list[Arrival]]:
        """A template that tests a number or a switch before it prints it may drop 0 or false.

        A field that is merely left out usually means the same, unless its schema has a default.
        """
        for arrival in [a for a in arrivals if candidate.tested and a.form == "bare"][:1]:
            schema = schema_of(outputs, arrival)
            empty, form = _EMPTY.get(schema.get("type", ""), (None, "other"))
            if empty is False or (empty == 0 and candidate.default != 0):
                text = _text((yield from tried(empty)), template)
                kept = _field(outputs, {template: text}, arrival, schema.get("default"))
                if kept is True if empty is False else kept not in (0, None):
                    return [arrival._replace(form=form)]
        return []

    kept, lost = yield from together([reworked(), losses()])
    return kept + lost


def _text(outcome: Outcome, template: str) -> str:
    return "" if isinstance(outcome, Refusal) else outcome.get(template, "")


def _field(outputs: Outputs, texts: dict[str, str], arrival: Arrival, absent: Any) -> Any:
    """What the arrival's field holds in another render. None if its holder is gone."""
    with suppress(InputError):
        for obj in outputs.objects(texts):
            if label_of(obj) == label_of(arrival.obj) and get_at(obj, arrival.field[:-1]):
                return get_at(obj, arrival.field, absent)
    return None
