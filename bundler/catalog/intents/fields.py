"""The intents' fields in a cluster file: their types, and what they ask for."""

from typing import TYPE_CHECKING, Any

from typing_extensions import TypedDict

from bundler.catalog.intents.table import INTENTS
from bundler.core.errors import InputError
from bundler.core.values import format_path, get_at, set_at
from bundler.core.yaml_read import Document


def asked_for(settings: Any) -> dict[str, Any]:
    """Return the value of each intent that a cluster's settings ask for."""
    asked: dict[str, Any] = {}
    for intent, row in INTENTS.items():
        field = get_at(settings, row.field)
        value = None if field is None else row.kind.read(field)
        if value and row.part_of is None:
            asked[intent] = value
        elif value and row.part_of in asked:
            asked[row.part_of] = {**asked[row.part_of], **value}
        elif value and row.part_of:
            whole = INTENTS[row.part_of]
            raise InputError(
                f"{row.flag} ({format_path(row.field)}) has no effect alone",
                hint=f"Give {whole.flag} ({format_path(whole.field)}) too, or leave it out.",
            )
    return asked


def check_intents(settings: Any, document: Document) -> None:
    """Refuse the first malformed intent of a cluster file, with its line."""
    for row in INTENTS.values():
        field = get_at(settings, row.field)
        try:
            if field is not None:
                row.kind.read(field)
        except InputError as error:
            message = f"{format_path(row.field)}: {error.message}"
            raise document.error(row.field, message, error.hint) from None


def _shapes() -> dict[str, Any]:
    shapes: dict[str, Any] = {}
    for row in INTENTS.values():
        shapes = set_at(shapes, row.field, row.kind.shape)
    return shapes


def _typed_dict(name: str, shapes: dict[str, Any]) -> Any:
    fields = {
        key: _typed_dict(f"{key.title()}Intents", shape) if isinstance(shape, dict) else shape
        for key, shape in shapes.items()
    }
    return TypedDict(name, fields, total=False)  # type: ignore[operator]


if TYPE_CHECKING:

    class IntentSettings(TypedDict, total=False):
        """Its fields come from the table when the program runs. Read them with `asked_for`."""

else:
    IntentSettings = _typed_dict("IntentSettings", _shapes())
