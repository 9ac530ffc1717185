"""What can happen under `parthos`."""

from typing import Any

from certamen.core.effect_events import Activated, Answered
from certamen.core.events import Cause, Chose, Event, Harm, Latest, Mods, Origin, Rolled, TimePassed
from certamen.core.field.layout import Plunged, Scorched

_ORIGINS = {
    "field.harm": ("other", ""),
    "weapons.damage": ("weapon", ""),
    "cannibalizing.criticals": ("other", ""),
    "casting.criticals": ("spell", " (backfire)"),
    "catastrophe": ("spell", " (catastrophe)"),
}


class Struck(Event, frozen=True):
    """A blow or a shot, and the `chance` that it had."""

    cites = "weapons.attack"
    who: str
    target: str
    weapon: str
    chance: Mods
    hit: bool


class Wounded(Harm, frozen=True):
    """`amount` Stamina is lost, perhaps none, to a weapon or spell named in `source`."""

    source: str = ""
    rule: str = ""
    damage: Mods = ()
    protection: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        author = self.by or self.who
        if self.rule == "weapons.damage":
            blow = Cause(Struck, who=author, target=self.who)
        elif self.rule == "field.harm":
            blow = Latest(Cause(Plunged, who=author), Cause(Scorched, who=author))
        elif self.rule == "cannibalizing.criticals":
            blow = Cause(Cannibalized, who=author)
        else:
            blow = Latest(
                Cause(Affected, who=author, target=self.who, spell=self.source),
                Cause(Activated, who=author, item=self.source),
                Cause(Answered, name=self.source),
            )
        rolled = self.damage and self.damage[0][0] == "rolled"
        return (blow, Cause(Rolled, who=author, purpose="damage")) if rolled else (blow,)

    def origin(self, deed: Any, profile: Any) -> Origin:
        kind, aside = _ORIGINS.get(self.rule, ("spell", ""))
        return kind, self.source + aside


class Recovered(Event, frozen=True):
    """Stamina or Power Points are regained, or minutes of owed `rest` are taken."""

    who: str
    rule: str
    stamina: int = 0
    power: int = 0
    rest: int = 0
    by: str = ""
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Event, who=self.by),) if self.by else (Cause(TimePassed),)


class Drained(Event, frozen=True):
    """A spell takes Power Points from its target."""

    cites = "spells.effects"
    who: str
    power: int
    by: str
    dose: Mods = ()
    """What magic brought, if it came from no casting just before."""


class Cast(Event, frozen=True):
    """`cost` is spent. `result` is `cast`, `critical`, `fizzle`, `backfire` or `catastrophe`."""

    who: str
    spell: str
    chance: Mods
    result: str
    cost: int
    rule: str
    target: str = ""
    above: int = 0

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Rolled, who=self.who, purpose="casting"),)


class Interrupted(Event, frozen=True):
    """A caster who was struck first loses the spell, and spends nothing."""

    cites = "casting.interruption"
    who: str
    spell: str
    by: str

    def causes(self) -> tuple[Cause, ...]:
        blow = Cause(Event, who=self.by, target=self.who)
        return (Cause(Chose, who=self.who, moment="action"), blow)


class Withheld(Event, frozen=True):
    """A declared spell can no longer be cast as it was meant, and costs nothing."""

    cites = "casting.aim"
    who: str
    spell: str
    why: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Chose, who=self.who, moment="action"),)


class Affected(Event, frozen=True):
    """A harmful spell reaches a target, who is `struck`; or by its `save`, `grazed` or `spared`.

    One that it cannot touch is `spared` with no save.
    """

    cites = "spells.effects"
    who: str
    target: str
    spell: str
    result: str
    save: Mods = ()

    def causes(self) -> tuple[Cause, ...]:
        cast = Cause(Cast, who=self.who, spell=self.spell)
        return (cast, Cause(Rolled, who=self.target, purpose="save")) if self.save else (cast,)


class Struggled(Event, frozen=True):
    """A further save against a spell that allows one, `made` or failed."""

    cites = "spells.one-save"
    who: str
    spell: str
    save: Mods
    made: bool


class Sustained(Event, frozen=True):
    """`cost` is paid to keep a spell up for `rounds` more."""

    cites = "sustaining"
    who: str
    spell: str
    cost: int
    rounds: int


class Cannibalized(Event, frozen=True):
    """`result` is `exchange`, `double`, `failure` or `collapse`. It is undone at second `due`."""

    cites = "cannibalizing"
    who: str
    chance: Mods
    result: str
    stamina: int = 0
    power: int = 0
    due: int = 0


class Repaid(Event, frozen=True):
    """The oldest exchange is undone: its Stamina returns, and its unspent Power Points go."""

    cites = "cannibalizing.return"
    who: str
    stamina: int
    power: int

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Cannibalized, who=self.who),)


class Taught(Event, frozen=True):
    """A lesson at second `when`. If both rolls passed, the student learns, and pays `silver`."""

    cites = "teaching.rolls"
    who: str
    target: str
    spell: str
    school: str
    when: int
    teaching: Mods
    learning: Mods
    explained: bool
    grasped: bool
    silver: int = 0

    def causes(self) -> tuple[Cause, ...]:
        return (
            Cause(Rolled, who=self.who, purpose="teaching"),
            Cause(Rolled, who=self.target, purpose="learning"),
        )
