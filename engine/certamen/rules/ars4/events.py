"""What can happen in an `ars4` fight."""

from typing import Any

from certamen.core.effect_events import Activated, Answered
from certamen.core.events import Cause, Chose, Event, Harm, Latest, Mods, Origin, Rolled
from certamen.core.field.layout import Plunged, Scorched

HELPLESS: Mods = (("helpless", 0),)
"""The Defense of one who cannot defend."""
HAZARD = "field.harm"
"""The rule of a wound from a fall or a fire."""


def _declared(who: str) -> Cause:
    return Cause(Chose, who=who, moment="action")


def _worked_on(who: str, by: str) -> Cause:
    """Whatever `by` last did to `who`; with no `by`, what `who` chose to do."""
    if not by:
        return _declared(who)
    return Latest(Cause(Event, who=by, target=who), Cause(Answered, who=who), *_uncast(by))


def _uncast(who: str) -> tuple[Cause, ...]:
    """What sets magic off with no casting."""
    return Cause(Answered, who=who), Cause(Activated, who=who)


def _roll(who: str, purpose: str) -> Cause:
    return Cause(Rolled, who=who, purpose=purpose)


def _initiatives(*names: str) -> tuple[Cause, ...]:
    return tuple(_roll(name, "initiative") for name in names)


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

    def causes(self) -> tuple[Cause, ...]:
        return _declared(self.who), *(_initiatives(self.who, self.target) if self.shift else ())


class Pinned(Event, frozen=True):
    """A combatant fails to disengage."""

    cites = "melee.disengaging"
    who: str
    by: str

    def causes(self) -> tuple[Cause, ...]:
        return _initiatives(self.who, self.by)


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
        found = [_declared(self.who), _roll(self.who, "melee")]
        if self.defense != HELPLESS:
            found.append(Cause(Rolled, who=self.target, rule=self.cites))
        if "advantage" in dict(self.attack):
            found.append(Cause(Carried, who=self.who, target=self.target))
        return tuple(found)


class Carried(Event, frozen=True):
    """The margin of a blow is kept for the next round. Where effects have a say in blows, it also
    holds the `damage` and `soak` that were weighed."""

    cites = "melee.advantage"
    who: str
    target: str
    amount: int
    damage: Mods = ()
    soak: Mods = ()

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

    follows = ("struck", "shot", "worked")
    cites = "body.wounds"
    penalty: int = 0
    damage: Mods = ()
    soak: Mods = ()
    rule: str = ""

    def causes(self) -> tuple[Cause, ...]:
        if not self.damage:
            return (Cause(Event, who=self.who),)
        if self.rule == HAZARD:
            mishap = Latest(Cause(Plunged, who=self.who), Cause(Scorched, who=self.who))
            return mishap, _roll(self.who, "damage")
        blow = _worked_on(self.who, self.by)
        causes = (blow, Latest(blow, _roll(self.by, "harm")))
        dice = (_roll(self.by, "damage"), _roll(self.who, "soak"))
        return (*causes, *dice) if "die" in dict(self.soak) else causes

    def origin(self, deed: Any, profile: Any) -> Origin:
        if not self.damage:
            return "other", "pushing a power"
        if self.rule == HAZARD:
            return "other", self.damage[0][0]
        name = self.damage[0][0]
        if isinstance(deed, (Struck, Shot)) and name == "Damage":
            return "weapon", deed.weapon
        known = getattr(profile, "known", ())
        is_spell = any(one.name == name and one.verb in ("cast", "pray") for one in known)
        return "spell" if is_spell else "power", name


class Tired(Event, frozen=True):
    """`amount` Fatigue levels are lost, leaving the combatant at `penalty`. Magic has a `dose`."""

    who: str
    amount: int
    penalty: int
    rule: str
    by: str = ""
    dose: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        if self.rule == "fatigue.roll":
            return (Cause(Rolled, who=self.who, rule=self.rule),)
        return (_worked_on(self.who, self.by),)


class Recovered(Event, frozen=True):
    """Body or Fatigue levels are regained. Magic has a `dose`."""

    who: str
    rule: str
    wounds: int = 0
    fatigue: int = 0
    by: str = ""
    dose: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        return (_worked_on(self.who, self.by),) if self.by else ()


class Impassioned(Event, frozen=True):
    """A point of Confidence is spent on a Passion."""

    cites = "passions"
    who: str
    passion: str


class Worked(Event, frozen=True):
    """Magic succeeds. An area is centred on (x, y), `scatter` paces past where it was aimed."""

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
        roll = Cause(Rolled, who=self.who, rule=self.rule) if self.rolled else _declared(self.who)
        return (roll, _roll(self.who, "targeting")) if self.aimed else (roll,)


class Failed(Event, frozen=True):
    """Magic comes to nothing."""

    who: str
    verb: str
    what: str
    why: str
    rule: str

    def causes(self) -> tuple[Cause, ...]:
        if self.rule in ("arcane.ranges", "arcane.components"):
            return (_declared(self.who),)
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
        return Latest(Cause(Worked, who=self.who), *_uncast(self.who)), *dice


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
    """Psychic Reserve or Might points are lost. Magic that strips Might has a `dose`."""

    who: str
    rule: str
    reserve: int = 0
    might: int = 0
    by: str = ""
    dose: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        return (_worked_on(self.who, self.by),)


class UsedUp(Event, frozen=True):
    """A material component is destroyed."""

    cites = "arcane.components"
    who: str
    material: str

    def causes(self) -> tuple[Cause, ...]:
        return (_declared(self.who),)


class Pushed(Event, frozen=True):
    """A power was pushed by so many Wound levels."""

    cites = "psionics.pushing"
    who: str
    levels: int

    def causes(self) -> tuple[Cause, ...]:
        return (_declared(self.who),)


class Converged(Event, frozen=True):
    """Others join their minds to a psion's."""

    cites = "psionics.convergence"
    who: str
    partners: tuple[str, ...]
    minimum: int
    total: int

    def causes(self) -> tuple[Cause, ...]:
        return tuple(map(_declared, (self.who, *self.partners)))


class Assailed(Event, frozen=True):
    """An attack in psychic combat, won by `margin` if that is above 0."""

    cites = "psionics.combat"
    who: str
    target: str
    margin: int

    def causes(self) -> tuple[Cause, ...]:
        return _roll(self.who, "psychic-attack"), _roll(self.target, "psychic-defense")


class Trained(Event, frozen=True):
    """Levels of an Ability, or a discipline, are gained for some experience."""

    who: str
    what: str
    levels: int
    experience: int
    rule: str
    by: str = ""


class Rested(Event, frozen=True):
    """Points return. `calm` and `mended` are progress toward the next Reserve and Body level."""

    cites = "recovery.reserve"
    who: str
    reserve: int
    might: int
    confidence: int
    calm: int
    mended: int

    def causes(self) -> tuple[Cause, ...]:
        return ()
