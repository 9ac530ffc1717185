"""A Virtue, a Flaw or a beast's Quality, as a library writes it."""

from functools import cache
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from ruamel.yaml import YAML

from certamen.core.forms import Loose, Score
from certamen.mechanics.effects.sheets import Quality

Total = Annotated[
    Literal[
        "size",
        "soak",
        "protection",
        "penalties",
        "levels",
        "fatigue",
        "concentration",
        "recovery",
        "melee",
        "missile",
        "aiming",
        "defense",
        "dodge",
        "initiative",
        "spell-botch",
        "attack-botch",
        "against-grapple",
        "ambush",
        "surprised",
        "speed",
        "formulaic",
        "non-ritual",
        "words",
        "strain",
    ],
    Loose,
]


class Virtue(Quality):
    """It `adds` to a sheet's totals, or has effects as any quality does, or both."""

    shelf: ClassVar[str] = "virtues"

    adds: dict[Total, Score] = Field(default={}, description="Printed totals are left as they are.")

    @model_validator(mode="after")
    def _waits_or_lasts(self) -> Self:
        if self.effects or not self.adds:
            Quality._waits_or_lasts(self)  # type: ignore[operator]
        return self


@cache
def book_bonuses() -> dict[str, dict[str, int]]:
    """What each of the built-in ones adds. Importers and sheets need it with no scenario."""
    text = (Path(__file__).parents[1] / "library" / "virtues.yaml").read_text(encoding="utf-8")
    entries = YAML(typ="safe").load(text)
    return {name: entry["adds"] for name, entry in entries.items()}
