"""Reads actors exported from Foundry VTT's arm5e system."""

import json
import re
from typing import Any

from certamen.core.errors import BadInput, Problem
from certamen.importers.draft import Draft, Shelves


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(?:\[\s*+)?\{\s*+["}]', text))


def read(text: str, file: str, shelves: Shelves) -> list[Draft]:
    """One actor, or a list of them."""
    if shelves.rules.name != "ars5":
        raise BadInput(Problem("Foundry actors are 5th edition; import them under ars5", file))
    from certamen.importers.foundry.sheet import draft_of

    try:
        data: Any = json.loads(text)
        return [draft_of(actor, shelves) for actor in (data if isinstance(data, list) else [data])]
    except json.JSONDecodeError as error:
        raise BadInput(Problem(f"not valid JSON: {error.msg}", file, error.lineno)) from None
    except RecursionError:
        raise BadInput(Problem("nested too deeply", file)) from None
