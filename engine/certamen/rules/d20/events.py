"""What can happen in a `d20` fight."""

from typing import Any

from certamen.core.effect_events import Activated, Answered
from certamen.core.events import (
    Action,
    Cause,
    Chose,
    ConditionBegan,
    Event,
    Harm,
    Latest,
    Mods,
    Moved,
    Origin,
    Rolled,
    TimePassed,
)
from certamen.core.field.layout import Plunged, Scorched

EFFECTS = "spells.effects"
FALLING = "place.falling"
BURNING = "place.fire"
_AUTHORLESS = {
    FALLING: "the fall",
    BURNING: "the fire",
    "body.dying": "bleeding",
    "body.disabled": "acting while disabled",
    "concentration.botch": "botched concentration",
    "feats.life-boost": "Life Boost",
}


def _magic(by: str, target: str) -> Cause:
    """However it came: as a spell, from a device, or from what lingers."""
    return Latest(
        Cause(Reached, who=by, target=target),
        Cause(Activated, who=by),
        Cause(Answered, who=by),
        Cause(Answered, who=target),
        Cause(ConditionBegan, who=target),
    )


class Attacked(Event, frozen=True):
    """An attack roll is settled: `outcome` is `miss`, `hit` or `critical`."""

    cites = "attack.roll"
    who: str
    target: str
    weapon: str
    outcome: str
    ac: Mods
    missile: bool = False
    braced: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Rolled, who=self.who, purpose="attack"),)


class Obscured(Event, frozen=True):
    """An attack that would hit is lost to a miss `chance`, in a hundred. `why` is a word."""

    cites = "place.concealment"
    who: str
    target: str
    why: str
    chance: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Rolled, who=self.target, purpose="concealment"),)


class Dispatched(Event, frozen=True):
    """A coup de grace, which needs no attack roll."""

    cites = "attack.helpless"
    who: str
    target: str
    weapon: str


class Tripped(Event, frozen=True):
    """A trip is settled: `outcome` is `missed`, `withstood` or `tripped`."""

    cites = "attack.trip"
    who: str
    target: str
    outcome: str

    def causes(self) -> tuple[Cause, ...]:
        if self.outcome == "missed":
            return (Cause(Rolled, who=self.who, purpose="attack"),)
        balance = Cause(Rolled, who=self.target, purpose="balance")
        return (balance, Cause(Rolled, who=self.who, purpose="trip"))


class Defended(Event, frozen=True):
    """Until its next turn a combatant's `defence` is `defensive` or `total`."""

    cites = "attack.defence"
    who: str
    defence: str


class StoodUp(Event, frozen=True):
    """A combatant spends its move on getting up."""

    cites = "turn.standing"
    who: str


class Rearmed(Event, frozen=True):
    """A combatant spends its move on picking up its weapon."""

    cites = "conditions.disarmed"
    who: str


class SurpriseRound(Event, frozen=True):
    """Some are surprised, so in this round the rest may move or act but not both."""

    cites = "turn.surprise"


class Expended(Event, frozen=True):
    """One of a limited number of shots, or of uses of a power, is gone."""

    who: str
    what: str
    rule: str


class Provoked(Event, frozen=True):
    """`who` takes its attack of opportunity."""

    cites = "attack.opportunity"
    who: str
    target: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Chose, who=self.target, moment="action"),)


class Readied(Event, frozen=True):
    """A combatant holds an action, watching its target."""

    cites = "turn.ready"
    who: str
    action: Action


class Sprang(Event, frozen=True):
    """A readied action goes off, and `who` now comes just before `target` in the order."""

    cites = "turn.ready"
    who: str
    target: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Readied, who=self.who), Cause(Chose, who=self.target, moment="action"))


class Hurt(Harm, frozen=True):
    """`amount` hit points are lost, or as much `subdual` damage is taken.

    `magic` names what did it, unless that has just been cast. `reduction` came off a blow.
    """

    follows = ("attacked", "dispatched", "cast")
    rule: str = ""
    subdual: bool = False
    damage: Mods = ()
    magic: str = ""
    reduction: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        if self.rule in (FALLING, BURNING):
            hazard = Cause(Plunged if self.rule == FALLING else Scorched, who=self.who)
            return (hazard, Cause(Rolled, who=self.who, purpose="damage"))
        if not self.by:
            return (Cause(Event, who=self.who),)
        spell = self.rule == EFFECTS
        blow = _magic(self.by, self.who) if spell else Cause(Event, who=self.by, target=self.who)
        if self.damage and self.damage[0][0].endswith(" wound"):
            return (blow,)
        dice = Cause(Rolled, who=self.by, purpose="subdual" if spell and self.subdual else "damage")
        if any(name == "save" for name, _ in self.damage):
            return (blow, dice, Cause(Saved, who=self.who))
        return (blow, dice)

    def origin(self, deed: Any, profile: Any) -> Origin:
        if not self.by:
            return "other", _AUTHORLESS.get(self.rule, "casting fatigue")
        if self.rule == EFFECTS:
            name = self.magic or deed.spell
            return "power" if name in profile.powers else "spell", name
        return "weapon", deed.weapon


class Healed(Event, frozen=True):
    """Hit points are regained, or subdual damage fades. Magic would have healed up to `dose`."""

    who: str
    rule: str
    hp: int = 0
    subdual: int = 0
    by: str = ""
    dose: int = 0


class Aided(Event, frozen=True):
    """First aid for one who is dying."""

    cites = "body.aid"
    who: str
    target: str
    success: bool


class Saved(Event, frozen=True):
    """A saving throw is settled: against a spell cast `by` another, or else against a wound."""

    cites = "saves.roll"
    who: str
    save: str
    dc: Mods
    success: bool
    by: str = ""

    def causes(self) -> tuple[Cause, ...]:
        danger = _magic(self.by, self.who) if self.by else Cause(Hurt, who=self.who)
        return (danger, Cause(Rolled, who=self.who, purpose="save"))


class BeganCasting(Event, frozen=True):
    """A casting that will take `rounds`, counting this one."""

    cites = "casting.time"
    who: str
    action: Action
    rounds: int
    dodging: bool = False


class Disturbed(Event, frozen=True):
    """Something tests a caster's concentration more than anything else since its last roll."""

    cites = "concentration.table"
    who: str
    how: str
    by: str = ""

    def causes(self) -> tuple[Cause, ...]:
        if self.by:
            return (_magic(self.by, self.who),)
        if self.how == "knocked-down":
            return (Cause(Tripped, target=self.who),)
        if self.how == "damaged":
            return (Cause(Hurt, who=self.who),)
        if self.how in ("walking", "running"):
            return (Cause(Moved, who=self.who),)
        return (Cause(BeganCasting, who=self.who),)


class Concentrated(Event, frozen=True):
    """A Concentration roll is settled: `outcome` is `kept`, `lost` or `botched`."""

    cites = "concentration.roll"
    who: str
    spell: str
    how: str
    outcome: str

    def causes(self) -> tuple[Cause, ...]:
        roll = Cause(Rolled, who=self.who, purpose="concentration")
        return (Cause(BeganCasting if self.how == "defensive" else Disturbed, who=self.who), roll)


class StoppedCasting(Event, frozen=True):
    """A casting ends before its roll. `why` is a phrase."""

    who: str
    spell: str
    why: str
    rule: str


class SpentVis(Event, frozen=True):
    """Pawns of raw vis are used up."""

    cites = "vis.power"
    who: str
    pawns: int


class Cast(Event, frozen=True):
    """A casting roll is settled: `outcome` is `success`, `failure` or `botch`."""

    who: str
    spell: str
    target: str
    manner: str
    level: int
    total: int
    result: int
    outcome: str
    rule: str
    maintained: bool = False

    def causes(self) -> tuple[Cause, ...]:
        if self.manner in ("su", "ex"):
            return (Cause(Chose, who=self.who, moment="action"),)
        return (Cause(Rolled, who=self.who, purpose="casting"),)


class Reached(Event, frozen=True):
    """A spell comes to one target: `outcome` is `missed`, `resisted` or `affected`."""

    who: str
    target: str
    spell: str
    outcome: str
    rule: str
    penetration: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        cast = Latest(*[Cause(kind, who=self.who) for kind in (Cast, Activated, Answered)])
        if self.outcome == "missed":
            return (cast, Cause(Rolled, who=self.who, purpose="targeting"))
        resistance = Cause(Rolled, who=self.target, purpose="resistance")
        return (cast, resistance) if self.penetration else (cast,)


class FastCast(Event, frozen=True):
    """A fast-cast defence, which `counters` a spell or is good for so many `parries`."""

    who: str
    target: str
    threat: str
    result: int
    rule: str
    parries: int = 0
    hidden_too: bool = False
    counters: bool = False
    botched: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Sprang, who=self.who), Cause(Rolled, who=self.who, purpose="casting"))


class Parried(Event, frozen=True):
    """A fast-cast defence turns an attack by `target`."""

    cites = "fast.blows"
    who: str
    target: str
    weapon: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(FastCast, who=self.who),)


class ParmaChanged(Event, frozen=True):
    """`lowered` is `whole`, `form`, or nothing once the Parma is back."""

    cites = "resistance.lowering"
    who: str
    lowered: str = ""


class Mastered(Event, frozen=True):
    """Experience is spent to master a spell."""

    cites = "mastery.cost"
    who: str
    spell: str
    xp: int


class Rested(Event, frozen=True):
    """Rest that counts toward the next hour's, and the next day's, healing."""

    cites = "recovery"
    who: str
    seconds: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(TimePassed),)
