"""Being unseen, being seen in the wrong place, and seeing through both."""

from typing import Annotated, Any, Final

from pydantic import Field

from certamen.core.combatant import INVISIBLE, SEES_INVISIBLE
from certamen.core.events import Action, Condition
from certamen.core.forms import Form
from certamen.core.sheet import Sense, Words
from certamen.mechanics.dice import one_die
from certamen.mechanics.effects.finding import FOUND, is_lost
from certamen.mechanics.effects.parts import FRIEND, Lasting, Part, watch
from certamen.mechanics.space import hazards

_MOST_IMAGES: Final = 99


def _double(left: Lasting, effect: Any) -> None:
    left.uses = effect.images


watch(INVISIBLE, "began")(lambda fight, me, condition: hazards.needs_a_field(fight))


@watch(INVISIBLE, "shields")
def _be_nowhere(fight: Any, me: Any, condition: Condition, actor: Any, action: Action) -> str:
    return f"{me.name} has not been found" if is_lost(actor, me) else ""


@watch(INVISIBLE, "thwarts")
def _be_missed(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    return "unseen" if is_lost(blow.attacker, me) else ""


@watch(INVISIBLE, "attacked")
def _give_away(fight: Any, me: Any, condition: Condition) -> None:
    found = me.condition(FOUND)
    if found is None or found.until != fight.world.round + 1:
        fight.afflict(me, Condition(FOUND, fight.world.round + 1))


@watch("mirrored", "thwarts")
def _mislead(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    if blow.attacker.counts_as("true-sight") or not condition.uses:
        return ""
    sides = condition.uses + 1
    return "image" if one_die(fight, me, sides, "deflection", "effects.defences") < sides else ""


class Keys(Form):
    invisible: Annotated[
        bool, Part(FRIEND, 0.35, [INVISIBLE], states=[FOUND], evident=[INVISIBLE])
    ] = Field(default=False, description="Foes must find it, and then strike at it blindly.")
    images: Annotated[
        int, Part(FRIEND, 0.35, ["mirrored"], evident=["mirrored"], leaves=_double)
    ] = Field(default=0, ge=0, le=_MOST_IMAGES, description="Doubles of it. Each takes one blow.")
    senses: Annotated[Words[Sense], Part(FRIEND, 0.02, ["{}"], states=[SEES_INVISIBLE])] = Field(
        default=(), description="What it can see through."
    )
    glow: Annotated[bool, Part(FRIEND, 0.02, ["torch"])] = Field(
        default=False, description="It sheds light, as a torch does."
    )
