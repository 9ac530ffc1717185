"""The events that every game shares. A rule set adds its own by subclassing `Event`.

Class and field names are the log format: renaming one needs a migration.
"""

from typing import Any, ClassVar, Final

from msgspec import Struct

from certamen.core.names import snake

Mods = tuple[tuple[str, int], ...]
"""Named numbers: the modifiers of a roll, or a combatant's tracks."""

Origin = tuple[str, str]
"""What did some harm: `weapon`, `spell`, `power` or `other`, and its name."""


class Value(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable part of an event."""


class Action(Value, frozen=True):
    """What a combatant means to do: a verb, the weapon or spell, the target, and details."""

    do: str
    what: str = ""
    at: str = ""
    to: tuple[float, float] | None = None
    how: tuple[tuple[str, int | str], ...] = ()


class Condition(Value, frozen=True, cache_hash=True):
    """Something that lasts on a combatant, through round `until` (None: until it is ended).

    One that an effect has left is a `part` of the instance numbered `id`. Its `hooks` are effects
    in JSON, which act later with the numbers that were `kept`. It `ends` early at those moments,
    on a save against `escape`, or when its `uses` are spent.
    """

    name: str
    until: int | None = None
    mods: Mods = ()
    tags: tuple[str, ...] = ()
    holds: bool = False
    by: str = ""
    level: int = 0
    sustained: bool = False
    id: int = 0
    part: int = 0
    stacks: bool = False
    hooks: tuple[str, ...] = ()
    kept: tuple[tuple[str, int | str], ...] = ()
    ends: tuple[str, ...] = ()
    escape: int | None = None
    uses: int = 0


class Cause:
    """Points `explain` to the latest earlier event of a kind whose fields have these values."""

    def __init__(self, kind: type["Event"], **fields: object) -> None:
        self.kind = kind
        self.fields = fields

    def matches(self, event: "Event") -> bool:
        return isinstance(event, self.kind) and all(
            getattr(event, name, None) == value for name, value in self.fields.items()
        )

    def alternatives(self) -> tuple["Cause", ...]:
        return (self,)


class Latest(Cause):
    """Whichever of several causes came last."""

    def __init__(self, *causes: Cause) -> None:
        super().__init__(Event)
        self._causes = causes

    def matches(self, event: "Event") -> bool:
        return any(cause.matches(event) for cause in self._causes)

    def alternatives(self) -> tuple[Cause, ...]:
        return self._causes


class Event(Value, frozen=True, tag_field="type", tag=snake):
    """Something that happened. `who`, `target` and `by` always name combatants."""

    cites: ClassVar[str] = ""
    """The id of the rule behind this kind of event. A `rule` field overrides it."""

    def causes(self) -> tuple[Cause, ...]:
        """By default: the last thing that its author, or else its subject, did."""
        actor = getattr(self, "by", "") or getattr(self, "who", "")
        return (Cause(Event, who=actor),) if actor else ()


class Joined(Event, frozen=True):
    """A combatant enters the field, with the starting value of each of its tracks.

    Where bodies take room, one that is not as wide as a person has a `girth`.
    """

    who: str
    side: str
    x: float
    y: float
    tracks: Mods = ()
    by: str = ""
    girth: float | None = None

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Event, who=self.by),) if self.by else (Cause(Triggered),)


class RoundBegan(Event, frozen=True):
    """A round opens."""

    round: int


class PhaseBegan(Event, frozen=True):
    """A phase of the round opens."""

    phase: str


class RoundEnded(Event, frozen=True, forbid_unknown_fields=False):
    """A round closes. In a log, its line also holds a seal."""

    round: int


class FightEnded(Event, frozen=True, forbid_unknown_fields=False):
    """`how` is `victory`, `objective`, `all down`, `stalemate`, `round cap` or `complete`.

    In a log, its line also holds a seal.
    """

    cites = "fight.end"
    how: str
    winner: str | None = None

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Fell),) if self.how in ("victory", "all down") else ()


class Rolled(Event, frozen=True):
    """Dice hit the table. `value` is what `faces` come to when read as a `die` of that kind.

    `total` adds the `mods`. If the next roll is of `botch` dice and has a `value`, it counts as 0
    at most.
    """

    who: str
    purpose: str
    die: str
    sides: int
    faces: tuple[int, ...]
    value: int
    mods: Mods
    total: int
    rule: str
    against: int | None = None
    source: str = "seeded"

    def causes(self) -> tuple[Cause, ...]:
        if self.purpose == "botch":
            return (Cause(Rolled, who=self.who),)
        return (Cause(Chose, who=self.who),)


class Ordered(Event, frozen=True):
    """The order of action is settled, first to last."""

    cites = "fight.order"
    names: tuple[str, ...]

    def causes(self) -> tuple[Cause, ...]:
        return tuple(Cause(Rolled, who=name, purpose="initiative") for name in self.names)


class Chose(Event, frozen=True):
    """A choice. `source` is `default`, `morale`, `tactics`, `orders`, `python`, `test` or
    `table`."""

    cites = "fight.choice"
    who: str
    action: Action
    moment: str = "action"
    source: str = "default"

    def causes(self) -> tuple[Cause, ...]:
        return ()


class Screened(Event, frozen=True):
    """A fighter bars the way of a `foe` who goes for its `ward`, and is attacked instead."""

    cites = "fight.screening"
    who: str
    ward: str
    foe: str


class Refused(Event, frozen=True):
    """An order that the rules do not allow; the combatant falls back on its tactics."""

    cites = "fight.choice"
    who: str
    action: Action
    why: str
    moment: str = "action"
    source: str = "orders"

    def causes(self) -> tuple[Cause, ...]:
        return ()


class Moved(Event, frozen=True):
    """A combatant is now at (x, y). `how` is a verb: `walks`, `runs`, `is hurled`.

    `path` has the corners that it went round, in order; `height`, how far it now is off the ground,
    if that has changed.
    """

    cites = "fight.movement"
    who: str
    x: float
    y: float
    how: str
    toward: str = ""
    by: str = ""
    path: tuple[tuple[float, float], ...] = ()
    height: float | None = None


class Harm(Event, frozen=True):
    """The base of each rule set's injuries; `amount` is in that game's own unit."""

    follows: ClassVar[tuple[str, ...]] = ()
    """The kinds of event that name the weapon or spell, and come just before its harm."""
    who: str
    amount: int
    by: str = ""

    def origin(self, deed: Any, profile: Any) -> Origin:
        """`deed` is the latest event of a kind in `follows`. `profile` is of `by`, or `who`."""
        return "other", rule_of(self) or kind_of(self)


class Fell(Event, frozen=True):
    """A combatant is out of the fight: `dead`, `unconscious`, `fled`, `yielded` and so on."""

    who: str
    status: str
    rule: str = ""

    def causes(self) -> tuple[Cause, ...]:
        if self.status in ("fled", "yielded"):
            return (Cause(Event, who=self.who),)
        # Where blows land together, it may have struck, and chosen, since it was hurt.
        return (Cause(Event, who=self.who, target=None, action=None),)


class Rose(Event, frozen=True):
    """A combatant who was out of the fight is back in it."""

    who: str


class ConditionBegan(Event, frozen=True):
    """A condition takes hold, replacing any other of the same name.

    One with an `id` replaces only that part of that instance, or its own caster's earlier one.
    """

    cites = "fight.conditions"
    who: str
    condition: Condition

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Event, who=self.condition.by or self.who),)


class ConditionEnded(Event, frozen=True):
    """A condition ends. `why` is a phrase: `wears off`, `is dispelled`.

    With an `id`, only that instance ends; with a `part` too, only that; with a `tag`, only that.
    """

    cites = "fight.conditions"
    who: str
    name: str
    why: str
    id: int = 0
    part: int | None = None
    tag: str = ""

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(ConditionBegan, who=self.who),)


class Triggered(Event, frozen=True):
    """The scenario's trigger of this number (from 1) fires."""

    cites = "fight.triggers"
    number: int
    text: str = ""


class SceneBegan(Event, frozen=True):
    """A campaign's next scene opens: a `fight`, or `downtime`."""

    cites = "campaign.scenes"
    number: int
    kind: str
    title: str = ""


class SceneEnded(Event, frozen=True):
    """One fight of a campaign is decided, as in `FightEnded`, after so many seconds."""

    cites = "campaign.scenes"
    how: str
    seconds: int
    winner: str | None = None


class Spent(Event, frozen=True):
    """An activity took this much of one combatant's downtime."""

    cites = "campaign.downtime"
    who: str
    seconds: int


class TimePassed(Event, frozen=True):
    """Downtime is over. Conditions have `rounds` fewer rounds to run."""

    cites = "campaign.downtime"
    seconds: int
    rounds: int


class Revised(Event, frozen=True):
    """A value on a sheet changes, and with it perhaps some tracks. Text is a value in JSON."""

    who: str
    path: str
    value: int | str
    rule: str = ""
    tracks: Mods = ()


class CarriedOver(Event, frozen=True):
    """A survivor brings `progress` from an earlier fight, such as toward recovery. It is JSON."""

    cites = "campaign.scenes"
    who: str
    progress: str


CORE_EVENTS: tuple[type[Event], ...] = (
    Joined,
    RoundBegan,
    PhaseBegan,
    RoundEnded,
    FightEnded,
    Rolled,
    Ordered,
    Chose,
    Refused,
    Screened,
    Moved,
    Fell,
    Rose,
    ConditionBegan,
    ConditionEnded,
    Triggered,
    SceneBegan,
    SceneEnded,
    Spent,
    TimePassed,
    Revised,
    CarriedOver,
)

PLACED: Final = "stands"
"""The `how` of one who is put in a place, and does not go there."""

WAIT = Action("wait")
FLEE = Action("flee")


def kind_of(event: Event | type[Event]) -> str:
    """The `type` that an event has in a log."""
    return str(event.__struct_config__.tag)


def rule_of(event: Event) -> str:
    """The id of the rule that an event came from, or an empty string."""
    return getattr(event, "rule", "") or event.cites


def names_in(event: Event) -> tuple[str, ...]:
    """The combatants that an event is about."""
    names: tuple[str, ...] = ()
    for name in (
        getattr(event, "who", ""),
        getattr(event, "target", ""),
        getattr(event, "by", ""),
        getattr(event, "action", WAIT).at,
    ):
        if name and name not in names:
            names += (name,)
    return names
