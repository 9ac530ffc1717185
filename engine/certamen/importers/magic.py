"""Spells, powers and enchantments as a stat block or an actor gives them, before they are read."""

from dataclasses import dataclass, field


@dataclass
class Spell:
    name: str
    technique: str
    form: str
    """Both as two small letters."""
    level: int | None
    requisites: list[str] = field(default_factory=list)
    casting: int | None = None
    mastery: int = 0
    mastered: str = ""
    focus: bool = False
    ritual: bool = False
    prose: str = ""


@dataclass
class Enchantment:
    spell: Spell
    item: str = ""
    penetration: int | None = None
    uses_a_day: int | None = None


@dataclass
class Power:
    name: str
    prose: str
    cost: int | None = None
    """The least, if it varies."""
    init: int | None = None
    form: str | None = None
    penetration: int | None = None
    most: int | None = None
    """The greatest cost, if that is printed too."""
    varies: bool = False
    rate: str = ""
    """The cost as it is printed, if it is for each of something."""
    fatigue: int = 0
    """The levels that it costs one who has no Might."""
    constant: bool = False
    by_quickness: bool = False
    """Its user's Quickness is still to be added to `init`."""
    timing: str = ""
    """The Initiative as it is printed, if `init` is not all of that."""
    slowed: int = 0
    """What is still to be taken from `init` for each point that is spent."""
