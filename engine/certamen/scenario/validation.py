"""Turns pydantic's errors into problems that name a line and a fix."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from certamen.core.errors import BadInput, unknown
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
        problems = [
            source.problem((*where, *detail["loc"]), _describe(detail, library))
            for detail in error.errors(include_url=False)
            if not (partial and detail["type"] == "missing")
        ]
    if problems:
        raise BadInput(*dict.fromkeys(problems))
    return None


def _describe(detail: ErrorDetails, library: Library) -> str:
    key = next((str(s) for s in reversed(detail["loc"]) if isinstance(s, str) and s != "[key]"), "")
    kind = detail["type"]
    given = detail["input"]
    if kind == "extra_forbidden":
        hint = "; put a space after the colon" if ":" in key else ""
        return unknown("key", key, library.strays.get(key, ())) + hint
    if kind == "missing":
        lacking = "a value" if isinstance(detail["loc"][-1], int) else "it"
        return f"'{key}' is missing{'' if lacking == 'it' else ' ' + lacking}"
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "literal_error":
        return unknown(key, str(given), re.findall(r"'([^']*)'", detail["ctx"]["expected"]))
    shown = f", not '{str(given)[:60]}'" if isinstance(given, str | int | float) else ""
    subject = f"'{key}'" if key else "this"
    if kind in _WANTED:
        return f"{subject} should be {_WANTED[kind]}{shown}"
    return re.sub(r"^(Input|String|Value|Tuple|Dictionary)", subject, detail["msg"]) + shown
