"""What sways a mind: fear, other passions, confusion, charm and sleep."""

from typing import Annotated, Any, Final

from msgspec.structs import replace
from pydantic import Field

from certamen.core.effect_events import Turned
from certamen.core.events import WAIT, Action, Condition
from certamen.core.forms import Form, Slug
from certamen.mechanics.dice import one_die
from certamen.mechanics.effects.hooks import OFFSPRING
from certamen.mechanics.effects.parts import ANYONE, FOE, FRIEND, MINDLESS, Lasting, Part, watch

CHARMED: Final = "charmed"
_PASSIONS: Final = {
    "fear": "routed",
    "rage": "enraged",
    "calm": "calmed",
    "despair": "despairing",
    "indifference": "heedless",
    "courage": "immune:fear",
}
_CONFUSION: Final = {1: "routed", 2: "routed", 3: "dazed", 4: "dazed", 5: "dazed"}
_CONFUSION_TURNS: Final = (6, 7, 8)


def _impassion(left: Lasting, effect: Any) -> None:
    left.tags += (_PASSIONS.get(effect.emotion, effect.emotion),)
    left.ends += ("harmed",) * (effect.emotion in ("calm", "indifference"))


def _allegiance(fight: Any, me: Any, condition: Condition) -> None:
    """It fights for whoever charmed it last, or else for its own side. Its mount goes with it."""
    world = fight.world
    charms = [c for c in me.conditions if CHARMED in (c.name, *c.tags)]
    side = home = world.home_of(me)
    if charms:
        foes = [other.name for other in world.sides if other.name != home and other.standing]
        side = world.named[charms[-1].by].side if charms[-1].by else next(iter(foes), home)
    elif rider := _rider_of(me):
        side = world.named[rider].side
    if side != me.side:
        others = world.side(home).members
        mounts = [one for one in others if _rider_of(one) == me.name and one.side != side]
        for one in (me, *mounts):
            fight.emit(Turned(one.name, side))


def _rider_of(mount: Any) -> str:
    bond = mount.condition("ridden")
    return "" if bond is None else str(bond.by)


watch(CHARMED, "began")(_allegiance)
watch(CHARMED, "ended")(_allegiance)


@watch(CHARMED, "fallen")
def _released(fight: Any, me: Any, condition: Condition) -> None:
    if me.status != "enthralled":
        fight.shed(me, CHARMED, "lapses")


@watch("confused", "each_round")
def _reel(fight: Any, me: Any, condition: Condition) -> None:
    face = one_die(fight, me, 10, "confusion", "effects.confusion")
    tag = CHARMED if face in _CONFUSION_TURNS else _CONFUSION.get(face)
    if tag is not None:
        have_a_fit(fight, me, condition, tag)


def have_a_fit(fight: Any, me: Any, cause: Condition, tag: str) -> None:
    """It is `charmed`, say, for this round."""
    fit = Condition(f"{cause.name} fit", fight.world.round, (), (tag,), by=cause.by)
    fight.afflict(me, replace(fit, id=cause.id, part=OFFSPRING + cause.part))


@watch("dazed", "compels")
def _stand_dazed(fight: Any, me: Any, condition: Condition) -> Action:
    return WAIT


@watch("enraged", "compels")
def _fall_on_the_nearest(fight: Any, me: Any, condition: Condition) -> Action | None:
    foe = fight.space.nearest_foe(me)
    return None if foe is None else Action("attack", "", foe.name)


@watch("despairing", "compels")
def _give_up(fight: Any, me: Any, condition: Condition) -> Action:
    """It yields to a foe who is upon it, and otherwise does nothing."""
    pressed = fight.space.foes_within(me, 1.5 * fight.world.spacing)
    return Action("yield") if pressed else WAIT


@watch("calmed", "forbids")
def _keep_the_peace(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    target = fight.world.named.get(action.at)
    return f"{me.name} is calmed" if target is not None and target.side != me.side else ""


@watch("heedless", "forbids")
def _overlook(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    overlooked = condition.by and action.at == condition.by and action.do != "move"
    return f"{me.name} takes no interest in {action.at}" if overlooked else ""


class Keys(Form):
    fear: Annotated[bool, Part(FOE, 0.8, ["routed"], evident=["routed"], spares=MINDLESS)] = Field(
        default=False, description="The target flees while it lasts."
    )
    emotion: Annotated[
        Slug,
        Part(
            FOE,
            0.5,
            spares=MINDLESS,
            leaves=_impassion,
            states=["enraged", "calmed", "despairing", "heedless"],
            used_on_by_value={"courage": FRIEND, "rage": ANYONE},
        ),
    ] = Field(
        default="",
        description="`rage` attacks the nearest foe; `calm` attacks nobody until it is hurt; "
        "`indifference` is the same toward the caster alone; "
        "`despair` gives up; `courage` knows no fear. Another word is a condition of your own.",
    )
    confuse: Annotated[bool, Part(FOE, 0.7, ["confused"], spares=MINDLESS, states=["dazed"])] = (
        Field(
            default=False, description="Each round it may run, stand dazed, or turn on its friends."
        )
    )
    charm: Annotated[
        bool, Part(FOE, 1.2, [CHARMED], evident=[CHARMED], ends=["caster-falls"], spares=MINDLESS)
    ] = Field(default=False, description="The target fights for the caster's side.")
    sleep: Annotated[
        bool,
        Part(
            FOE,
            0.8,
            ["asleep"],
            evident=["asleep"],
            holds=True,
            ends=["harmed"],
            spares=(*MINDLESS, "undead"),
        ),
    ] = Field(default=False, description="The target is helpless until it is hurt.")
