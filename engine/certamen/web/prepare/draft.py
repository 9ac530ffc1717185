"""A scenario's text, and what can be made of it."""

from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path
from typing import Any, Self

from certamen.core.errors import BadInput, Problem
from certamen.scenario.changes.paths import spelt_as, value_at
from certamen.scenario.files import document
from certamen.scenario.files.document import Document
from certamen.scenario.loading import Scenario, load_within
from certamen.scenario.squads import FEWEST_SIDES
from certamen.testing.lines import claims

STAND_IN = "nobody yet"


def version_of(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Draft:
    path: Path
    text: str
    data: Any = None
    """As it is written; None if it cannot be read at all."""
    scenario: Scenario | None = None
    problems: tuple[Problem, ...] = ()
    lacks_a_side: bool = False
    """If so, the scenario has a `STAND_IN` where nobody is, and is only for drawing and editing."""

    @classmethod
    def of(cls, text: str, path: Path, folder: Path) -> Self:
        draft = cls(path, text)
        try:
            source = document.parse(text, str(path), path.suffix.lower())
            draft = replace(draft, data=source.data)
            filled = _with_stand_ins(source)
            scenario = load_within(folder, filled or source)
            draft = replace(draft, scenario=scenario, lacks_a_side=bool(filled))
            claims(scenario)
        except BadInput as error:
            return replace(draft, problems=error.problems)
        return draft


def _with_stand_ins(source: Document) -> Document | None:
    """A fight that is being put together can be drawn before it has two sides."""
    sides = value_at(source.data, ["sides"])
    if not isinstance(sides, dict) or value_at(source.data, ["scenes"]):
        return None
    wanted = FEWEST_SIDES - sum(map(bool, sides.values()))
    if wanted <= 0:
        return None
    empty = [*(side for side in sides if not sides[side]), "one side", "another side"]
    filled = {**sides, **{side: [{"name": STAND_IN, "count": "1"}] for side in empty[:wanted]}}
    return replace(source, data={**source.data, spelt_as(source.data, "sides"): filled})
