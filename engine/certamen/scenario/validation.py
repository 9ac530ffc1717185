"""Turns pydantic's errors into problems that name a line and a fix."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from certamen.core.errors import BadInput, unknown
from certamen.core.forms import Form
from certamen.scenario.document import Document, Where
from certamen.scenario.library import Library

M = TypeVar("M", bound=BaseModel)

_WANTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a number",
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "string_type": "text",
    "tuple_type": "a list",
    "list_type": "a list",
    "dict_type": "`key: value` pairs",
    "model_type": "`key: value` pairs",
}


class Invalid(BadInput):
    """Data that does not fit its form."""

    places: tuple[Where, ...] = ()


def validate(
    model: type[M],
    data: Any,
    library: Library,
    source: Document,
    where: Where = (),
    *,
    partial: bool = False,
) -> M | None:
    """Read `data` as a `model`, or raise every problem in it.

    A `partial` entry, which others will complete, may lack keys; then the result is None.
    """
    try:
        return model.model_validate(data, context=library)
    except ValidationError as error:
        faults = [f for f in error.errors() if not (partial and f["type"] == "missing")]
    if not faults:
        return None
    spellings = _spellings(Form)
    problems = (
        source.problem((*where, *fault["loc"]), _describe(fault, library), spellings)
        for fault in faults
    )
    invalid = Invalid(*dict.fromkeys(problems))
    invalid.places = tuple(fault["loc"] for fault in faults)
    raise invalid


def _spellings(form: type[Form]) -> list[tuple[str, str]]:
    """Each other word for a key, of any form, with that key."""
    return [*form.spellings.items(), *(s for sub in form.__subclasses__() for s in _spellings(sub))]


def _describe(detail: ErrorDetails, library: Library) -> str:
    key = next((str(s) for s in reversed(detail["loc"]) if isinstance(s, str) and s != "[key]"), "")
    kind = detail["type"]
    given = detail["input"]
    if kind == "extra_forbidden":
        hint = "; put a space after the colon" if ":" in key else ""
        return unknown("key", key, library.strays.get(key, ())) + hint
    if kind == "missing":
        return f"'{key}' is missing{' a value' * isinstance(detail['loc'][-1], int)}"
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "literal_error":
        return unknown(key, str(given), re.findall(r"'([^']*)'", detail["ctx"]["expected"]))
    shown = f", not '{str(given)[:60]}'" if isinstance(given, str | int | float) else ""
    subject = f"'{key}'" if key else "this"
    if kind in _WANTED:
        return f"{subject} should be {_WANTED[kind]}{shown}"
    return re.sub(r"^(Input|String|Value|Tuple|Dictionary)", subject, detail["msg"]) + shown
