"""What can happen when a spell, prayer, miracle, power, manoeuvre or gift is used."""

from certamen.core.events import Cause, Event, Mods, Rolled
from certamen.rules.ars4.events import declared, worked_on


class Worked(Event, frozen=True):
    """A feat succeeds. An area is centred on (x, y), `scatter` paces past where it was aimed."""

    who: str
    verb: str
    what: str
    rule: str
    target: str
    x: float
    y: float
    radius: float
    scatter: int = 0
    rolled: bool = True
    aimed: bool = False

    def causes(self) -> tuple[Cause, ...]:
        roll = Cause(Rolled, who=self.who, rule=self.rule) if self.rolled else declared(self.who)
        return (roll, Cause(Rolled, who=self.who, purpose="targeting")) if self.aimed else (roll,)


class Failed(Event, frozen=True):
    """A feat comes to nothing."""

    who: str
    verb: str
    what: str
    why: str
    rule: str

    def causes(self) -> tuple[Cause, ...]:
        if self.rule in ("arcane.ranges", "arcane.components"):
            return (declared(self.who),)
        return (Cause(Rolled, who=self.who, rule=self.rule),)


class Opposed(Event, frozen=True):
    """A working meets one of its target's defences, which has `held` or not."""

    cites = "resistance"
    who: str
    target: str
    what: str
    power: str
    penetration: Mods
    resistance: Mods
    held: bool

    def causes(self) -> tuple[Cause, ...]:
        rolled = self.power == "purity" or {"die", "botch"} & dict(self.resistance).keys()
        dice = (Cause(Rolled, who=self.target),) if rolled else ()
        return Cause(Worked, who=self.who), *dice


class Reached(Event, frozen=True):
    """A working takes hold of one target, at this Power."""

    cites = "magic.effects"
    who: str
    target: str
    what: str
    power: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Worked, who=self.who),)


class Drained(Event, frozen=True):
    """Psychic Reserve or Might points are lost."""

    who: str
    rule: str
    reserve: int = 0
    might: int = 0
    by: str = ""

    def causes(self) -> tuple[Cause, ...]:
        return (worked_on(self.who, self.by),)


class UsedUp(Event, frozen=True):
    """A material component is destroyed."""

    cites = "arcane.components"
    who: str
    material: str

    def causes(self) -> tuple[Cause, ...]:
        return (declared(self.who),)


class Pushed(Event, frozen=True):
    """A power was pushed by so many Wound levels."""

    cites = "psionics.pushing"
    who: str
    levels: int

    def causes(self) -> tuple[Cause, ...]:
        return (declared(self.who),)


class Converged(Event, frozen=True):
    """Others join their minds to a psion's."""

    cites = "psionics.convergence"
    who: str
    partners: tuple[str, ...]
    minimum: int
    total: int

    def causes(self) -> tuple[Cause, ...]:
        return tuple(map(declared, (self.who, *self.partners)))


class Assailed(Event, frozen=True):
    """An attack in psychic combat, won by `margin` if that is above 0."""

    cites = "psionics.combat"
    who: str
    target: str
    margin: int

    def causes(self) -> tuple[Cause, ...]:
        return (
            Cause(Rolled, who=self.who, purpose="psychic-attack"),
            Cause(Rolled, who=self.target, purpose="psychic-defense"),
        )
