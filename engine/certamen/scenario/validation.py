"""Turns pydantic's errors into problems that name a line and a fix."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from certamen.core import limits
from certamen.core.errors import BadInput, unknown
from certamen.core.forms import other_spellings
from certamen.scenario.files.document import Document, Where, listing
from certamen.scenario.library import Library, Overgrown

M = TypeVar("M", bound=BaseModel)

_HUGE = 10**60
_IN_PARENTHESES = re.compile(r"\([-+−]?[0-9.]+(, ?[-+−]?[0-9.]+\))?|[-+−_]?[0-9.]+\)")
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
        faults = [f for f in _causes(error) if not (partial and f["type"] == "missing")]
    except Overgrown as error:
        raise BadInput(source.problem(where or (error.key,), str(error))) from None
    if not faults:
        return None
    spellings = other_spellings()
    problems = (
        source.problem((*where, *fault["loc"]), _describe(fault, library), spellings)
        for fault in faults
    )
    invalid = Invalid(*listing(problems))
    invalid.places = tuple(fault["loc"] for fault in faults)
    raise invalid


def _causes(error: ValidationError) -> Iterator[ErrorDetails]:
    """A list is not too short merely because its faulty items were left out."""
    last: tuple[str | int, ...] = ()
    for detail in error.errors(include_url=False):
        if detail["type"] != "too_short" or last[: len(detail["loc"])] != detail["loc"]:
            yield detail
        last = detail["loc"]


def _describe(detail: ErrorDetails, library: Library) -> str:
    key = next((str(s) for s in reversed(detail["loc"]) if isinstance(s, str) and s != "[key]"), "")
    kind = detail["type"]
    given = detail["input"]
    if any(isinstance(text, str) and _IN_PARENTHESES.fullmatch(text) for text in (key, given)):
        return "a point is written in square brackets: [x, y]"
    if kind == "extra_forbidden":
        hint = "; put a space after the colon" if ":" in key else ""
        known = library.strays.get(key, frozenset())
        return unknown("key", key, known | {"use"} if "about" in known else known) + hint
    if kind == "missing" and isinstance(given, dict) and isinstance(given.get("name"), str):
        return f"'{key}' is missing from {given['name'][: limits.NAME_LENGTH]}"
    if kind == "missing":
        return f"'{key}' is missing{' a value' * isinstance(detail['loc'][-1], int)}"
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "literal_error":
        return unknown(key, str(given), re.findall(r"'([^']*)'", detail["ctx"]["expected"]))
    if kind == "too_long":
        return f"'{key}' holds at most {detail['ctx']['max_length']:,} items"
    if kind == "too_short":
        return f"'{key}' needs at least {detail['ctx']['min_length']} items"
    printable = isinstance(given, str | float) or (type(given) is int and abs(given) < _HUGE)
    shown = f", not '{str(given)[:60]}'" if printable else ""
    subject = f"'{key}'" if key else "this"
    if kind in _WANTED:
        return f"{subject} should be {_WANTED[kind]}{shown}"
    return re.sub(r"^(Input|String|Value|Tuple|Dictionary)", subject, detail["msg"]) + shown
