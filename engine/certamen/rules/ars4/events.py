"""What can happen in an `ars4` fight."""

from certamen.core.events import Cause, Chose, Event, Harm, Mods, Rolled


class Readied(Event, frozen=True):
    """A combatant takes up another weapon."""

    cites = "melee.weapons"
    who: str
    weapon: str


class Engaged(Event, frozen=True):
    """Two are in melee at this range. With `shift`, they already were, and `who` changed it."""

    cites = "melee.range"
    who: str
    target: str
    band: str
    shift: bool = False


class Pinned(Event, frozen=True):
    """A combatant fails to disengage."""

    cites = "melee.disengaging"
    who: str
    by: str

    def causes(self) -> tuple[Cause, ...]:
        return tuple(Cause(Rolled, who=name, purpose="initiative") for name in (self.who, self.by))


class Struck(Event, frozen=True):
    """A blow in melee. It lands if `margin`, Attack less Defense, is above 0."""

    cites = "melee.exchange"
    who: str
    target: str
    weapon: str
    attack: Mods
    defense: Mods
    margin: int

    def causes(self) -> tuple[Cause, ...]:
        dice = (
            Cause(Rolled, who=self.who, rule=self.cites),
            Cause(Rolled, who=self.target, rule=self.cites),
        )
        return (Cause(Chose, who=self.who, moment="action"), *dice)


class Carried(Event, frozen=True):
    """The margin of a blow is kept for the next round."""

    cites = "melee.advantage"
    who: str
    target: str
    amount: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Struck, who=self.who, target=self.target),)


class Shot(Event, frozen=True):
    """A missile. It hits if `margin`, the roll less the ease factor, is 0 or more."""

    cites = "missiles.shot"
    who: str
    target: str
    weapon: str
    ease: Mods
    margin: int
    limited: bool = False
    """It used up one of a limited number of shots."""


class Wounded(Harm, frozen=True):
    """`amount` Body levels are lost, perhaps none, leaving the combatant at `penalty`."""

    cites = "body.wounds"
    penalty: int = 0
    damage: Mods = ()
    soak: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        return (
            (Cause(Event, who=self.by, target=self.who),)
            if self.by
            else (Cause(Event, who=self.who),)
        )


class Tired(Event, frozen=True):
    """`amount` Fatigue levels are lost, leaving the combatant at `penalty`."""

    who: str
    amount: int
    penalty: int
    rule: str
    by: str = ""


class Recovered(Event, frozen=True):
    """Body or Fatigue levels are regained."""

    who: str
    rule: str
    wounds: int = 0
    fatigue: int = 0
    by: str = ""


class Impassioned(Event, frozen=True):
    """A point of Confidence is spent on a Passion."""

    cites = "passions"
    who: str
    passion: str
