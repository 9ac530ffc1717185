"""What can happen under `riddle`."""

from typing import Any

from certamen.core.effect_events import Activated, Answered
from certamen.core.events import (
    Cause,
    Chose,
    Event,
    Harm,
    Latest,
    Mods,
    Origin,
    Rolled,
    Spent,
    TimePassed,
)
from certamen.core.field.layout import Plunged, Scorched
from certamen.core.fight import total

HAZARD = "field.harm"
"""The rule of a wound from a fall or a fire."""
UNCAST = "spells.uncast"
"""The rule of harm that is not reckoned from a spell's successes."""
ABANDONED = "it is abandoned"


def _reached(who: str, by: str) -> Cause:
    """The last step by which a blow, missile or spell came to someone."""
    aimed = (Cause(kind, who=by, target=who) for kind in (Clashed, Shot))
    met = (Cause(kind, who=who, by=by) for kind in (Dodged, Resisted))
    set_off = (Cause(kind, who=by) for kind in (Cast, Invoked, Worked, Activated, Answered))
    return Latest(*aimed, *met, *set_off, Cause(Answered, who=who))


def _decided(who: str) -> Cause:
    return Latest(*(Cause(Chose, who=who, moment=moment) for moment in ("action", "downtime")))


def _roll(who: str, purpose: str, dice: int) -> tuple[Cause, ...]:
    """No dice leave no roll, and an earlier one is no cause."""
    return (Cause(Rolled, who=who, purpose=purpose),) if dice > 0 else ()


class Refilled(Event, frozen=True):
    """The Combat Pool is refilled to `dice`."""

    cites = "melee.pool"
    who: str
    dice: int
    pool: Mods

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Wounded, who=self.who), Cause(Tired, who=self.who))


class Readied(Event, frozen=True):
    """A combatant takes up another weapon, which leaves `dice` in the Combat Pool."""

    cites = "melee.pool"
    who: str
    weapon: str
    dice: int


class Attacked(Event, frozen=True):
    """A blow is declared with `dice`, of which `spent` come out of the Combat Pool."""

    cites = "melee.exchange"
    who: str
    target: str
    weapon: str
    maneuver: str
    dice: int
    spent: int
    bonus: Mods = ()
    zone: str = ""
    """Where it is aimed, if the attacker said."""

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Chose, who=self.who, moment="action"),)


class Clashed(Event, frozen=True):
    """A blow meets a `defense` that cost `spent` dice. It lands if `margin` is above 0."""

    cites = "melee.exchange"
    who: str
    target: str
    defense: str
    spent: int
    margin: int
    initiative: str
    """Who now holds it: `attacker`, `defender` or `neither`."""
    bonus: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        declared = Cause(Attacked, who=self.who)
        thrown = Latest(declared, Cause(Rolled, who=self.who, purpose="attack"))
        defending = self.spent + total(self.bonus) if self.defense else 0
        return (declared, thrown, *_roll(self.target, "defense", defending))


class Unbalanced(Event, frozen=True):
    """A fighter loses dice, as to shock, by a botch or to a foe who ducks."""

    who: str
    dice: int
    rule: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Clashed),)


class Shot(Event, frozen=True):
    """A missile flies. The next can follow in second `loaded_at`. One thwarted has no pool."""

    cites = "missiles.shot"
    who: str
    target: str
    weapon: str
    pool: Mods
    target_number: Mods
    successes: int
    loaded_at: int
    limited: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return _roll(self.who, "missile", total(self.pool))


class Dodged(Event, frozen=True):
    """A dodge, or a shield, takes `successes` from a missile or spell, and leaves it `left`."""

    cites = "missiles.dodge"
    who: str
    by: str
    pool: Mods
    spent: int
    successes: int
    left: int
    shield: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return (_reached(self.who, self.by), *_roll(self.who, "dodge", total(self.pool)))


class Wounded(Harm, frozen=True):
    """A wound of level `amount`, perhaps 0, and what it brings. A weapon's has a `location`."""

    follows = ("attacked", "shot", "cast", "invoked")
    shock: int = 0
    pain: int = 0
    blood_loss: int = 0
    damage: Mods = ()
    soak: Mods = ()
    rule: str = "body.wounds"
    location: str = ""
    injury: str = ""
    """`cut`, `puncture` or `blow`."""
    magic: str = ""
    """The spell, device or quality."""
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""

    def causes(self) -> tuple[Cause, ...]:
        if self.rule == HAZARD:
            return (Latest(Cause(Plunged, who=self.who), Cause(Scorched, who=self.who)),)
        placed = (Cause(Rolled, who=self.by, purpose="location"),) if self.location else ()
        return (_reached(self.who, self.by), *placed)

    def origin(self, deed: Any, profile: Any) -> Origin:
        if self.rule == "body.wounds":
            return "weapon", deed.weapon
        if self.rule == "casting.botch":
            return "other", "botched casting"
        if self.rule == HAZARD:
            return "other", self.damage[0][0]
        return "spell", self.magic or deed.spell


class Weakened(Harm, frozen=True):
    """`amount` points of Health are lost."""

    follows = ("cast", "invoked")
    rule: str = "body.blood-loss"
    magic: str = ""

    def causes(self) -> tuple[Cause, ...]:
        roll = Cause(Rolled, who=self.by or self.who, rule=self.rule)
        if not self.by:
            return (roll,)
        if self.rule == UNCAST:
            return (_reached(self.who, self.by),)
        wound = Cause(Wounded, who=self.who, by=self.by)
        return (wound, Latest(wound, roll))

    def origin(self, deed: Any, profile: Any) -> Origin:
        return ("spell", self.magic or deed.spell) if self.by else ("other", "bleeding")


class Tired(Event, frozen=True):
    """Fatigue takes dice from the Combat Pool; `magical` fatigue takes them from every pool."""

    who: str
    dice: int
    rule: str
    magical: bool = False
    by: str = ""
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""

    def causes(self) -> tuple[Cause, ...]:
        if self.by:
            return (_reached(self.who, self.by),)
        cast = Cause(Cast, who=self.who)
        resisted = Latest(cast, Cause(Rolled, who=self.who, purpose="fatigue"))
        return (cast, resisted) if self.magical else ()


class Recovered(Event, frozen=True):
    """Each of these tracks goes down by so much."""

    who: str
    tracks: Mods
    rule: str
    by: str = ""
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""

    def causes(self) -> tuple[Cause, ...]:
        if self.by:
            return (_reached(self.who, self.by),)
        time = Latest(Cause(TimePassed), Cause(Spent, who=self.who))
        return () if self.rule == "body.fatigue" else (time,)


class BeganCasting(Event, frozen=True):
    """A spell is begun. It takes `seconds`, and is complete in second `cast_at`."""

    cites = "casting.time"
    who: str
    spell: str
    target: str
    target_number: Mods
    seconds: int
    cast_at: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Chose, who=self.who, moment="action"),)


class Lost(Event, frozen=True):
    """A spell under way comes to nothing."""

    cites = "casting.time"
    who: str
    spell: str
    why: str

    def causes(self) -> tuple[Cause, ...]:
        begun = Cause(BeganCasting, who=self.who)
        abandoned = self.why == ABANDONED
        return (begun, Cause(Chose, who=self.who, moment="casting")) if abandoned else (begun,)


class SpentVis(Event, frozen=True):
    """Pawns of one Art's vis are used up, which leaves `left` of it."""

    who: str
    art: str
    pawns: int
    left: int
    rule: str

    def causes(self) -> tuple[Cause, ...]:
        return (_decided(self.who),)


class Split(Event, frozen=True):
    """The Sorcery Pool is divided; `spent` dice leave it."""

    cites = "casting.split"
    who: str
    pool: Mods
    casting: int
    resisting: int
    reserve: int
    spent: int

    def causes(self) -> tuple[Cause, ...]:
        return (_decided(self.who),)


class Cast(Event, frozen=True):
    """A spell goes off at Effect Level `level`, or with no successes fails.

    One that fills a volume does so within `radius` of (x, y).
    """

    cites = "casting.roll"
    who: str
    spell: str
    target: str
    level: int
    target_number: Mods
    successes: int
    botched: bool
    x: float
    y: float
    radius: float

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Split, who=self.who), Cause(Rolled, who=self.who, purpose="casting"))


class Invoked(Event, frozen=True):
    """An item casts a spell on this `day` of the campaign, and has `charges` left at `path`."""

    cites = "items.use"
    who: str
    item: str
    spell: str
    target: str
    day: int
    successes: int
    path: str
    charges: int
    x: float
    y: float
    radius: float


class Resisted(Event, frozen=True):
    """Resistance takes `successes` from a spell, and leaves it `left`."""

    cites = "resistance.roll"
    who: str
    by: str
    pool: Mods
    successes: int
    left: int
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""

    def causes(self) -> tuple[Cause, ...]:
        return (_reached(self.who, self.by), *_roll(self.who, "resistance", total(self.pool)))


class Scried(Event, frozen=True):
    """A caster looks upon a target, who may notice."""

    cites = "resistance.scrying"
    who: str
    target: str
    pool: Mods
    noticed: bool

    def causes(self) -> tuple[Cause, ...]:
        looked = _reached(self.target, self.who)
        return (looked, *_roll(self.target, "resistance", total(self.pool)))


class Shielded(Event, frozen=True):
    """A Parma Magica gives `dice` against spells up to this Effect Level."""

    cites = "spells.parma"
    who: str
    level: int
    dice: int
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""


class Warped(Event, frozen=True):
    """A botch gives a Twilight point."""

    cites = "twilight.points"
    who: str


class Paid(Event, frozen=True):
    """Experience is spent. `art_points` is the change in those left over."""

    who: str
    toward: str
    experience: int
    art_points: int
    rule: str


class Studied(Event, frozen=True):
    """A season of study from a source of this `score` leaves the target number at `left`."""

    who: str
    art: str
    score: Mods
    left: int
    rule: str
    gathering: bool = False


class Worked(Event, frozen=True):
    """The lab pool is rolled to instil a spell in an item."""

    cites = "lab.enchanting"
    who: str
    item: str
    spell: str
    pool: Mods
    target_number: Mods
    successes: int
