"""A Virtue, a Flaw or a beast's Quality, as a library writes it."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from certamen.core.forms import Loose, Score, with_numbers
from certamen.core.one_liners import read_lines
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
        "spoken",
        "spoken-botch",
        "fast-casting",
        "saves",
        "will",
        "wits",
        "balance",
        "faith",
        "relic",
        "morale",
        "pace",
    ],
    Loose,
]


class Virtue(Quality):
    """It `adds` to a sheet's totals, or has effects as any quality does, or both."""

    shelf: ClassVar[str] = "virtues"

    adds: dict[Total, Score] = Field(default={}, description="Printed totals are left as they are.")
    circumstantial: bool = Field(
        default=False, description="Its effects wait on one of the setting's `circumstances`."
    )

    @model_validator(mode="after")
    def _waits_or_lasts(self) -> Self:
        if self.effects or not self.adds:
            Quality._waits_or_lasts(self)  # type: ignore[operator]
        return self


@cache
def book_entries() -> dict[str, dict[str, Any]]:
    """The built-in ones as they are written. Importers and sheets need them with no scenario."""
    text = (Path(__file__).parents[1] / "library" / "virtues.yaml").read_text(encoding="utf-8")
    return dict(with_numbers(read_lines(text)))


@cache
def book_virtue(name: str) -> Virtue:
    return Virtue.model_validate({"name": name.replace("-", " ").title(), **book_entries()[name]})
