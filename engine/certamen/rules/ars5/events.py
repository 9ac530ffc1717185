"""What can happen in an `ars5` fight."""

from typing import Any

from certamen.core.effect_events import Activated, Answered
from certamen.core.events import (
    Cause,
    Chose,
    ConditionBegan,
    Event,
    Fell,
    Harm,
    Latest,
    Mods,
    Ordered,
    Origin,
    Rolled,
    Value,
)
from certamen.core.field.layout import Plunged, Scorched

_PERILS = {"injury.falls": "the fall", "injury.fire": "the fire"}
MET = {
    "injury.heat": "heat or corrosion",
    "injury.impact": "an impact",
    "injury.poison": "poison",
    "injury.deprivation": "deprivation",
    "virtues.relics": "Relic",
    "optional.wounded-horses": "a horse",
}
"""By their rules, the sources of wounds that follow an `imperilled` event."""
_OWN = {"virtues.life-linked": "Life-Linked magic", "optional.bruises": "a bruise"}


def _roll(who: str, purpose: str) -> Cause:
    """A roll, by way of any Confidence that was spent on it."""
    return Latest(*[Cause(kind, who=who, purpose=purpose) for kind in (Rolled, Emboldened)])


def _dice(who: str, target: str, helpless: bool = False) -> tuple[Cause, ...]:
    defense = () if helpless else (_roll(target, "defense"),)
    return (_roll(who, "attack"), *defense)


class Ranked(Ordered, frozen=True):
    """The order of action for the whole fight, with the Initiative Total of each."""

    cites = "combat.initiative"
    totals: tuple[int, ...]


class Readied(Event, frozen=True):
    """A combatant takes up another weapon."""

    cites = "combat.weapons"
    who: str
    weapon: str


class Struck(Event, frozen=True):
    """A blow in melee, which lands if `advantage` is above 0. `manner` is its aim."""

    who: str
    target: str
    weapon: str
    advantage: int
    manner: str = "attack"
    rule: str = "combat.attack"
    helpless: bool = False
    damage: Mods = ()
    soak: Mods = ()
    """Of a scuffle in which hooks may have had a say."""

    def causes(self) -> tuple[Cause, ...]:
        choice = Cause(Chose, who=self.who, moment="action")
        return (choice, *_dice(self.who, self.target, self.helpless))


class Shot(Event, frozen=True):
    """A missile, which hits if `advantage` is above 0. `limited`: one of a few shots is spent."""

    cites = "combat.missiles"
    who: str
    target: str
    weapon: str
    advantage: int
    limited: bool = False
    helpless: bool = False

    def causes(self) -> tuple[Cause, ...]:
        return _dice(self.who, self.target, self.helpless)


class Wounded(Harm, frozen=True):
    """A wound: `amount` is 0 for none, 1 Light, 2 Medium, 3 Heavy, 4 Incapacitating, 5 fatal."""

    follows = ("struck", "shot")
    damage: Mods = ()
    soak: Mods = ()
    rule: str = "body.wounds"
    magic: str = ""

    def causes(self) -> tuple[Cause, ...]:
        if self.rule in _PERILS:
            peril = Cause(Plunged if self.rule == "injury.falls" else Scorched, who=self.who)
            rolls = peril, _roll(self.who, "damage"), _roll(self.who, "soak")
            return rolls if self.soak else rolls[:2]
        if self.rule in MET:
            return (Cause(Imperilled, who=self.who),)
        if self.rule == "optional.bruises":
            return (_roll(self.who, "recovery"),)
        if self.by == self.who and not self.magic:
            return (Cause(Cast, who=self.who),)
        if not self.magic:
            # In a group, the blow is the vanguard's, whoever deals the wound or takes it.
            return (Latest(Cause(Struck), Cause(Shot)),)
        cast = Cause(Cast, who=self.by, spell=self.magic)
        power = Cause(Unleashed, who=self.by, power=self.magic)
        device = Cause(Activated, who=self.by, item=self.magic)
        causes: list[Cause] = [Latest(cast, power, device, Cause(Answered, name=self.magic))]
        causes += [_roll(self.by, "damage")] if self.damage else []
        return (*causes, _roll(self.who, "soak")) if self.soak else tuple(causes)

    def origin(self, deed: Any, profile: Any) -> Origin:
        if self.magic:
            if self.magic in profile.powers:
                return "power", self.magic
            return "spell" if self.magic in profile.magic else "other", self.magic
        for sources in (_PERILS, MET, _OWN):
            if self.rule in sources:
                return "other", sources[self.rule]
        if self.by == self.who:
            return "other", "Life Boost" if self.damage else "ritual casting"
        return "weapon", deed.weapon


class Imperilled(Event, frozen=True):
    """A peril, a want or a relic acts on a combatant, who may have `withstood` it."""

    who: str
    peril: str
    rule: str
    withstood: bool = False


class Tired(Event, frozen=True):
    """Fatigue levels are lost, leaving the combatant at `penalty`; `long` ones need a night."""

    who: str
    amount: int
    penalty: int
    rule: str
    by: str = ""
    long: bool = False
    state: str = ""
    """Winded, Weary, Tired or Dazed; nothing for the unconscious."""

    def causes(self) -> tuple[Cause, ...]:
        if self.rule == "combat.exertion":  # A group's vanguard chooses for all.
            return (Cause(Chose, moment="action"),)
        return (Cause(Event, who=self.by or self.who),)


class Pained(Event, frozen=True):
    """Painful Magic brings levels of pain, which now come to `penalty`."""

    cites = "virtues.painful-magic"
    who: str
    amount: int
    penalty: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Cast, who=self.who),)


class Rested(Event, frozen=True):
    """Fatigue levels, `long` of them Long-Term, and Might points come back; pain passes."""

    who: str
    rule: str
    fatigue: int = 0
    long: int = 0
    might: int = 0
    by: str = ""
    pain: int = 0


class Mended(Event, frozen=True):
    """A wound of one gravity becomes one of another: 0 if it is healed, 5 if it kills."""

    who: str
    was: int
    now: int
    rule: str
    by: str = ""


class Progress(Value, frozen=True):
    """A wound, the seconds since its last Recovery roll, and its bonus to the next."""

    gravity: int
    seconds: int = 0
    bonus: int = 0


class Convalesced(Event, frozen=True):
    """How far each wound has come toward its next Recovery roll."""

    cites = "recovery.wounds"
    who: str
    wounds: tuple[Progress, ...]


class Strained(Event, frozen=True):
    """A combatant does more than its wounds allow."""

    cites = "recovery.strain"
    who: str


class Emboldened(Event, frozen=True):
    """Confidence Points are spent on the roll just made. Of them, `faith` are Faith Points."""

    cites = "confidence"
    who: str
    points: int
    purpose: str
    faith: int = 0

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Rolled, who=self.who, purpose=self.purpose),)


class Disengaged(Event, frozen=True):
    """An attempt to leave a melee. It fails if `by` names a foe who prevents it."""

    cites = "combat.disengaging"
    who: str
    by: str = ""

    def causes(self) -> tuple[Cause, ...]:
        dice = _dice(self.by, self.who)
        return dice if self.by else dice[1:]


class Gripped(Event, frozen=True):
    """`who` now holds `target` with this Grapple Strength; at 0 the hold is over."""

    cites = "combat.grappling"
    who: str
    target: str
    strength: int


class Grouped(Event, frozen=True):
    """These fight as one behind the vanguard `who`. Only a trained group has a leader."""

    cites = "groups.forming"
    who: str
    members: tuple[str, ...]
    leader: str = ""
    anew: bool = False
    """They spend the round in forming again."""


class Excluded(Event, frozen=True):
    """A combatant is too unlike its group's vanguard, `target`, and fights alone."""

    cites = "groups.forming"
    who: str
    target: str
    total: str


class Scattered(Event, frozen=True):
    """The group behind this vanguard breaks up."""

    cites = "groups.splitting"
    who: str

    def causes(self) -> tuple[Cause, ...]:
        return (Latest(Cause(Fell), Cause(Struck, manner="split"), Cause(ConditionBegan)),)


class Guarded(Event, frozen=True):
    """One combatant takes up the defense of another."""

    cites = "groups.defenders"
    who: str
    target: str


class Interposed(Event, frozen=True):
    """A defender meets an attack `by` a foe that was meant for `target`, if it is `in_time`."""

    cites = "groups.defenders"
    who: str
    target: str
    by: str
    in_time: bool = True


class Tested(Event, frozen=True):
    """A roll of an optional rule, such as for `morale`, and whether it is `passed`."""

    who: str
    test: str
    passed: bool
    rule: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Rolled),)


class Sheltered(Event, frozen=True):
    """A magus extends his Parma Magica over another."""

    cites = "resistance.sharing"
    who: str
    target: str


class Drew(Event, frozen=True):
    """A magus spends pawns of vis."""

    cites = "magic.vis"
    who: str
    art: str
    pawns: int
    left: int


class Incanted(Event, frozen=True):
    """A Slow Caster begins a spell."""

    cites = "virtues.slow-caster"
    who: str
    spell: str


class Cast(Event, frozen=True):
    """A spell is attempted. `outcome` is `cast`, `failed`, `botched` or `distracted`."""

    who: str
    spell: str
    target: str
    total: int
    level: int
    outcome: str
    rule: str
    rolled: bool = True
    drawn: int = 0
    """Of the total, the levels that Life-Linked magic made up."""

    def causes(self) -> tuple[Cause, ...]:
        if self.outcome == "distracted":
            return (_roll(self.who, "concentration"),)
        return (_roll(self.who, "casting") if self.rolled else Cause(Event, who=self.who),)


class Unleashed(Event, frozen=True):
    """A creature uses a power, at a cost to its Might Pool."""

    cites = "creatures.powers"
    who: str
    power: str
    target: str
    cost: int


class Opposed(Event, frozen=True):
    """Magic meets Magic Resistance, and gets through only if its Penetration is the higher."""

    who: str
    by: str
    magic: str
    penetration: Mods
    resistance: Mods
    through: bool
    rule: str = "resistance.penetration"


class Spared(Event, frozen=True):
    """Magic has no effect on a target. `why` is one word, such as `saved` or `warded`."""

    who: str
    by: str
    magic: str
    why: str
    rule: str


class Stripped(Event, frozen=True):
    """A creature loses points of its Might Score."""

    cites = "creatures.might"
    who: str
    amount: int
    by: str


class Hastened(Event, frozen=True):
    """A magus tries to cast before a foe's action lands."""

    cites = "magic.fast-casting"
    who: str
    target: str
    in_time: bool


class Warped(Event, frozen=True):
    """Warping Points are gained."""

    who: str
    points: int
    rule: str


class Twilit(Event, frozen=True):
    """A Twilight of so many seconds (None: for ever), with the experience won or lost by it."""

    cites = "magic.twilight"
    who: str
    seconds: int | None
    experience: int


class Entranced(Event, frozen=True):
    """For this round of certamen: the Art and the pawns of vis behind Attack and Defense."""

    cites = "certamen.arts"
    who: str
    attack: str
    defense: str
    attack_vis: int = 0
    defense_vis: int = 0


class Duelled(Event, frozen=True):
    """An attack in certamen. With an `advantage` above 0, Weakening is set against Resistance."""

    cites = "certamen.exchange"
    who: str
    target: str
    advantage: int
    weakening: Mods = ()
    resistance: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        return _dice(self.who, self.target)
