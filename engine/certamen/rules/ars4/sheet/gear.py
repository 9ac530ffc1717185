"""Weapons, shields, armour and printed attack lines, as people write them."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from certamen.core.forms import Count, Distance, Entry, Form, Loose, Name, Score
from certamen.rules.ars4.sheet.terms import CombatSkill, Word
from certamen.rules.common.printed import COLUMNS

Load = Annotated[float, Field(ge=-1000, le=1000), AfterValidator(abs)]
"""Books print Load with either sign; it always weighs one down."""

_COLUMNS = COLUMNS | {"fat": "fatigue"}


class Handling(Form):
    """How a weapon is used, whether its numbers are modifiers or printed totals."""

    spellings: ClassVar[Mapping[str, str]] = _COLUMNS

    band: Word[Literal["touch", "close", "reach"]] = Field(
        default="reach", description="The melee range that suits it."
    )
    range: Distance = Field(
        default=0.0, description="A missile's range increment in paces; 0 for melee."
    )
    fast: bool = Field(default=False, description="Shoots in both missile phases.")
    reload: Count = Field(default=0, description="Rounds between shots.")
    shots: Count | None = Field(default=None, description="Default: enough.")
    awkward: bool = Field(
        default=False, description="Hard to parry for those who have not studied it."
    )
    kind: Annotated[str, Loose] = Field(
        default="weapon", description="The kind of harm, for wards."
    )


class Weapon(Handling, Entry):
    shelf: ClassVar[str] = "weapons"

    skill: CombatSkill
    init: Score = 0
    attack: Score = 0
    defense: Score = 0
    damage: Score = 0
    load: Load = 0.0


class Attack(Handling):
    """A line of a stat block. Its totals stand as printed."""

    name: Name
    init: Score = 0
    attack: Score
    defense: Score | None = Field(default=None, description="None for a missile.")
    damage: Score = 0
    fatigue: Score | None = Field(default=None, description="Default: Stamina.")
    cover: Count = Field(
        default=0, description="The Defense of a shield in this line, against missiles."
    )


class Shield(Entry):
    shelf: ClassVar[str] = "shields"
    spellings: ClassVar[Mapping[str, str]] = _COLUMNS

    init: Score = 0
    attack: Score = 0
    defense: Score = 0
    damage: Score = 0
    load: Load = 0.0


class Armour(Entry):
    shelf: ClassVar[str] = "armour"

    protection: Score
    load: Load = 0.0
