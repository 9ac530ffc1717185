"""Changes of form and size."""

from typing import Annotated, Any, Final

from pydantic import Field

from certamen.core.combatant import Combatant
from certamen.core.condition_index import values_of
from certamen.core.effect_events import Shaped
from certamen.core.events import WAIT, Action, Condition
from certamen.core.forms import Form, Summoned
from certamen.core.space import tenth
from certamen.core.table_events import Lapsed
from certamen.mechanics.effects.lasting import grown
from certamen.mechanics.effects.parts import (
    ANYONE,
    FOE,
    FRIEND,
    Lasting,
    Part,
    untold,
    watch,
)

INCORPOREAL: Final = "incorporeal"
_A_STEP: Final = 1.26
"""In width. Three double it."""


def _resize(left: Lasting, effect: Any) -> None:
    step = left.arcana.size_step if left.arcana else {}
    left.mods += tuple((stat, amount * effect.size) for stat, amount in step.items())


def _take_shape(fight: Any, me: Any, condition: Condition) -> None:
    """The latest shape that is on it holds. What it meant to do in another body lapses."""
    shapes = [shape for one in me.conditions for shape in values_of(one, "shape")]
    shape = shapes[-1] if shapes and shapes[-1] in fight.summonable else ""
    girth, field = None, fight.space.field
    if field is not None and field.girth:
        sheet = fight.summonable[shape].sheet if shape else me.sheet
        wide = sheet.width or field.girth * fight.setup.rules.footing.bulk(sheet)
        for _ in range(min(abs(grown(me)), 20)):
            wide = wide * _A_STEP if grown(me) > 0 else wide / _A_STEP
        girth = None if tenth(wide) == field.room_of(me) else max(0.1, tenth(wide))
    changes = shape != me.shape
    if changes or girth is not None:
        fight.emit(Shaped(me.name, shape, girth))
        fight.outfit(me)
    if changes:
        if me.action != WAIT:
            fight.emit(Lapsed(me.name, me.action, True))
        if me.counts_as("flying"):
            fight.setup.take_off(fight, me)


for _tag in ("shape", "size"):
    watch(_tag, "began")(_take_shape)
    watch(_tag, "ended")(_take_shape)


def passes_through(attacker: Combatant, other: Combatant) -> bool:
    """Whether a weapon would find no body to strike."""
    return other.has(INCORPOREAL) and not (attacker.has(INCORPOREAL) or attacker.has("enchanted"))


@watch(INCORPOREAL, "thwarts")
def _pass_through(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    return INCORPOREAL if passes_through(blow.attacker, me) else ""


@watch(INCORPOREAL, "shields")
def _be_untouchable(fight: Any, me: Any, condition: Condition, actor: Any, action: Action) -> str:
    is_idle = is_a_blow(fight, action) and passes_through(actor, me)
    return f"weapons pass through {me.name}" if is_idle else ""


@watch(INCORPOREAL, "forbids")
def _touch_nothing(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    target = fight.world.named.get(action.at)
    solid = target is not None and not target.has(INCORPOREAL) and not me.has("enchanted")
    return f"{me.name} has no body to strike with" if solid and is_a_blow(fight, action) else ""


def is_a_blow(fight: Any, action: Action) -> bool:
    """Whether it is an attack with a weapon, or with the body."""
    rules = fight.setup.rules
    is_magic = rules.arcana is not None and action.do in rules.arcana.verbs
    return rules.verb[action.do].reach is not None and not is_magic and action.do != "move"


class Keys(Form):
    incorporeal: Annotated[bool, Part(FRIEND, 0.3, [INCORPOREAL], evident=[INCORPOREAL])] = Field(
        default=False,
        description="Weapons pass through it, and its own through others. Walls stop it.",
    )
    shape: Annotated[Summoned, Part(FRIEND, 0.3, ["shape:{}"], told={"shape": untold})] = Field(
        default="", description="It has the body and attacks of this library combatant."
    )
    transform: Annotated[Summoned, Part(FOE, 0.9, ["shape:{}"])] = Field(
        default="", description="The same, forced on a foe."
    )
    size: Annotated[
        int,
        Part(
            ANYONE,
            0.2,
            ["size:{}"],
            evident=["size"],
            told={"size": lambda steps: f"size {steps}".replace("-", "−")},
            leaves=_resize,
            used_on_by_value={step: FRIEND if step > 0 else FOE for step in range(-20, 21)},
        ),
    ] = Field(default=0, ge=-20, le=20, description="Steps of size gained; negative shrinks.")
