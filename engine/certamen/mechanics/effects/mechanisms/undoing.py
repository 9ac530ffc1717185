"""What ends something that is already on a target, or keeps it from ending."""

from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from certamen.core.combatant import QUALITY
from certamen.core.events import Condition
from certamen.core.forms import Form, Score, Tag
from certamen.core.sheet import Words
from certamen.mechanics.effects.parts import FOE, FRIEND, Part


def _curable(me: Any, effect: Any) -> list[Condition]:
    named = [one for one in me.conditions if {one.name, *one.tags} & {*effect.cures}]
    return [one for one in named if QUALITY not in one.tags]


def _cure(working: Any, target: Any, effect: Any) -> None:
    working.fight.end(target, _curable(target, effect), "is lifted")


def _distract(working: Any, target: Any, effect: Any) -> None:
    if target.sustaining and not working.concentrates(target, effect.distract):
        working.fight.release(target, "slips from its caster's mind")


def _sustain(working: Any, target: Any, effect: Any) -> None:
    for bearer in working.fight.world.combatants.copy():
        for one in bearer.conditions:
            if one.sustained and one.by == target.name and one.level <= working.level:
                until = min((n for n in (one.until, working.until) if n is not None), default=None)
                working.fight.afflict(bearer, replace(one, sustained=False, until=until))


def _is_sustaining(fight: Any, me: Any, effect: Any) -> bool:
    return bool(me.sustaining)


class Keys(Form):
    cures: Annotated[
        Words[Tag],
        Part(FRIEND, 0.6, now=_cure, is_needed=lambda fight, me, e: bool(_curable(me, e))),
    ] = Field(default=(), description="Conditions that it ends, such as `asleep` or `routed`.")
    distract: Annotated[Score | None, Part(FOE, 0.3, now=_distract, is_needed=_is_sustaining)] = (
        Field(default=None, description="A save against this, or it loses the spells it keeps up.")
    )
    sustain: Annotated[bool, Part(FRIEND, 0.1, now=_sustain, is_needed=_is_sustaining)] = Field(
        default=False,
        description="The spells that it keeps up, of this level or lower, need its mind no more.",
    )
