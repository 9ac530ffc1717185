"""What floors, holds, slows or maims a body, or takes its gear."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from certamen.core.combatant import BLINDED
from certamen.core.events import FLEE, Action, Condition
from certamen.core.forms import Form, Loose, Score
from certamen.core.sheet import Words
from certamen.mechanics.effects.finding import DEAFENED
from certamen.mechanics.effects.parts import FOE, FRIEND, Lasting, Part, watch
from certamen.mechanics.space import hazards
from certamen.mechanics.space.movement import HASTED, ROOTED, SLOWED, carry

_LOSSES: Final = {
    "sight": BLINDED,
    "hearing": DEAFENED,
    "voice": "silenced",
    "arm": "weaponless",
    "leg": SLOWED,
    "magic": "spellbound",
}
_UNTOUCHED: Final = ("incorporeal",)


def _held_against(key: str) -> Any:
    def leaves(left: Lasting, effect: Any) -> None:
        left.escape = getattr(effect, key)

    return leaves


def _maim(left: Lasting, effect: Any) -> None:
    left.tags += tuple(_LOSSES[loss] for loss in effect.loses)


def _would_miss(fight: Any, me: Any, effect: Any) -> bool:
    """Only one who works magic misses that, or its voice; and hearing counts for little."""
    rules = fight.setup.rules
    casts = any(rules.verb[verb].repertoire(me.profile) for verb in rules.arcana.verbs)
    idle = ("hearing",) if casts else ("hearing", "voice", "magic")
    return any(loss not in idle and not me.has(_LOSSES[loss]) for loss in effect.loses)


def _ruin(left: Lasting, effect: Any) -> None:
    left.tags += ("weaponless" if effect.destroy == "weapon" else "unarmoured",)


watch(BLINDED, "began")(lambda fight, me, condition: hazards.needs_a_field(fight))
watch(SLOWED, "began")(lambda fight, me, condition: None)
watch(HASTED, "began")(lambda fight, me, condition: None)


@watch(ROOTED, "forbids")
def _stay_put(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    reach = fight.setup.rules.verb[action.do].reach
    target = fight.world.named.get(action.at)
    far = reach and target and not fight.space.reaches(me, target, reach(me, action))
    return f"{me.name} cannot move" if far or action.do in ("move", FLEE.do) else ""


@watch("spellbound", "forbids")
def _work_no_magic(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    arcana = fight.setup.rules.arcana
    return f"{me.name} can work no magic" if arcana and action.do in arcana.verbs else ""


@watch("grappled", "forbids")
def _struggle(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    """All that it can do is to strike at what holds it."""
    free = action.do in ("wait", "yield") or fight.setup.rules.verb[action.do].moment != "action"
    return "" if free or (action.do, action.at) == ("attack", condition.by) else "it is grappled"


@watch("grappled", "each_round")
def _slip(fight: Any, me: Any, condition: Condition) -> None:
    holder = fight.world.named.get(condition.by)
    if holder is not None and not holder.can_act():
        fight.end(me, [condition], "is broken")


@watch("mounted", "began")
@watch("mounted", "moved")
def _ride(fight: Any, me: Any, condition: Condition, path: Any = ()) -> None:
    mount = fight.world.named.get(condition.by)
    if mount is not None and mount.active:
        carry(fight, mount, me, path)


@watch("mounted", "fallen")
def _bolt(fight: Any, me: Any, condition: Condition) -> None:
    mount = fight.world.named.get(condition.by)
    if mount is not None and mount.active:
        fight.fell(mount, "fled", "effects.mounts")


@watch("ridden", "compels")
def _bear_a_rider(fight: Any, me: Any, condition: Condition) -> Action | None:
    rider = fight.world.named.get(condition.by)
    return Action("wait") if rider is not None and rider.active else FLEE


@watch("ridden", "fallen")
def _unhorse(fight: Any, me: Any, condition: Condition) -> None:
    rider = fight.world.named.get(condition.by)
    if rider is not None and rider.active:
        fight.shed(rider, "mounted", "ends")
        fight.afflict(rider, Condition("unhorsed", tags=("permanent",)))
        if me.has_fallen:
            fight.afflict(rider, Condition("prone"))


class Keys(Form):
    knock_down: Annotated[bool, Part(FOE, 0.2, ["prone"], spares=_UNTOUCHED, evident=["prone"])] = (
        Field(default=False, description="The target is prone until it gets up.")
    )
    entangle: Annotated[
        Score | None,
        Part(
            FOE,
            0.5,
            ["entangled", ROOTED],
            spares=_UNTOUCHED,
            leaves=_held_against("entangle"),
            evident=["entangled"],
        ),
    ] = Field(default=None, description="It cannot move, until it makes a save against this.")
    grapple: Annotated[
        Score | None,
        Part(
            FOE,
            0.6,
            ["grappled", ROOTED],
            ends=["caster-falls"],
            spares=_UNTOUCHED,
            leaves=_held_against("grapple"),
            evident=["grappled"],
        ),
    ] = Field(default=None, description="Likewise, and it can strike only at its holder.")
    loses: Annotated[
        Words[Annotated[Literal["sight", "hearing", "voice", "arm", "leg", "magic"], Loose]],
        Part(FOE, 0.4, leaves=_maim, is_needed=_would_miss, states=[*_LOSSES.values()]),
    ] = Field(default=(), description="What the target cannot use while it lasts.")
    disarm: Annotated[bool, Part(FOE, 0.25, ["disarmed"], evident=["disarmed"])] = Field(
        default=False, description="It drops its weapon."
    )
    destroy: Annotated[
        Annotated[Literal["weapon", "armour"], Loose] | None,
        Part(FOE, 0.35, leaves=_ruin, states=["weaponless", "unarmoured"]),
    ] = Field(default=None, description="That gear is useless while it lasts.")
    slow: Annotated[bool, Part(FOE, 0.15, [SLOWED])] = Field(
        default=False, description="It moves half as far."
    )
    haste: Annotated[bool, Part(FRIEND, 0.1, [HASTED])] = Field(
        default=False, description="It moves twice as far."
    )
    numb: Annotated[bool, Part(FRIEND, 0.15, ["numb"])] = Field(
        default=False, description="It ignores the penalties of wounds and fatigue."
    )
    enchant: Annotated[bool, Part(FRIEND, 0.05, ["enchanted"])] = Field(
        default=False, description="Its blows are magical, and can hurt what mere weapons cannot."
    )
    reroll: Annotated[
        Annotated[Literal["initiative"], Loose] | None, Part(FRIEND, 0.0, ["fresh-{}"])
    ] = Field(default=None, description="It rolls that again in each round.")
