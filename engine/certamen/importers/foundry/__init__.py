"""Reads actors exported from Foundry VTT's arm5e system."""

import json
import re
from functools import partial
from typing import Any

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.importers.draft import Found, Shelves


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+(?:\[\s*+)?\{\s*+["}]', text))


def read(text: str, file: str, shelves: Shelves) -> list[Found]:
    """One actor, or a list of them."""
    if shelves.rules.name != "ars5":
        raise BadInput(Problem("Foundry actors are 5th edition; import them under ars5", file))
    from certamen.importers.foundry.actor import Node
    from certamen.importers.foundry.sheet import draft_of

    try:
        data: Any = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(Problem(f"not valid JSON: {error.msg}", file, error.lineno)) from None
    except RecursionError:
        raise BadInput(Problem("nested too deeply", file)) from None
    actors = data if isinstance(data, list) else [data]
    if len(actors) > limits.COMBATANTS:
        raise ValueError(f"{len(actors):,} actors are over the limit of {limits.COMBATANTS:,}")
    return [Found(Node(actor).name, 0, partial(draft_of, actor, shelves)) for actor in actors]
