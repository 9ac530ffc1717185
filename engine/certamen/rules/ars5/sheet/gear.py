"""Weapons, shields, armour and printed attack lines, as people write them."""

import re
from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from certamen.core.forms import Count, Distance, Entry, Form, Name, Score
from certamen.core.sheet import Several
from certamen.mechanics.effects.sheets import Quality
from certamen.rules.ars5.sheet.terms import CombatAbility
from certamen.rules.common.arts import Form as HermeticForm
from certamen.rules.common.printed import COLUMNS

_METAL = re.compile(r"^(?!.*leather).*(mail|chain|metal|plate|steel|iron|hauberk)", re.IGNORECASE)
_COLUMNS = COLUMNS | {"str": "strength", "skill": "ability"}


class Handling(Form):
    """How a weapon is used, whether its numbers are modifiers or printed totals."""

    spellings: ClassVar[Mapping[str, str]] = _COLUMNS

    range: Distance = Field(
        default=0.0, description="A missile's range increment in paces; 0 for melee."
    )
    shots: Count | None = Field(default=None, description="Default: enough.")
    reload: Count = Field(default=0, description="Rounds between shots.")
    form: HermeticForm | None = Field(
        default=None, description="The Form whose bonus soaks it. Default: Terram, or the body's."
    )
    qualities: Several[Quality] = Field(default=(), description="They count in its blows alone.")


class Weapon(Handling, Entry):
    shelf: ClassVar[str] = "weapons"

    ability: CombatAbility
    init: Score = 0
    attack: Score | None = Field(default=None, description="None if it only defends, as a dodge.")
    defense: Score = 0
    damage: Score = 0
    strength: Score | None = Field(default=None, description="The least Strength that can use it.")
    load: Count = 0
    natural: bool = Field(default=False, description="Part of the body, so never dropped.")
    gentle: bool = Field(default=False, description="Scuffles at no penalty, as a fist or sap.")
    mounted: bool = Field(default=False, description="Usable only from horseback.")


class Attack(Handling):
    """A line of a stat block. Its totals stand as printed."""

    name: Name
    init: Score = 0
    attack: Score | None = Field(default=None, description="None for n/a.")
    defense: Score | None = Field(default=None, description="None for n/a.")
    damage: Score | None = Field(default=None, description="None for n/a.")
    ability: CombatAbility | None = Field(
        default=None, description="Default: that of the sheet's weapon that the line names."
    )


class Shield(Entry):
    shelf: ClassVar[str] = "shields"
    spellings: ClassVar[Mapping[str, str]] = _COLUMNS

    init: Score = 0
    attack: Score = 0
    defense: Score = 0
    damage: Score = 0
    strength: Score | None = Field(default=None, description="The least Strength that can use it.")
    load: Count = 0


class Armour(Entry):
    shelf: ClassVar[str] = "armour"
    spellings: ClassVar[Mapping[str, str]] = {"prot": "protection"}

    protection: Score
    load: Count = 0
    metal: bool | None = Field(default=None, description="Default: as its name suggests.")

    def is_metal(self) -> bool:
        return _METAL.search(self.name) is not None if self.metal is None else self.metal
