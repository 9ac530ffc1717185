"""Carries out the overrulings that go through the effect system."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from certamen.core.combatant import Combatant
from certamen.core.effect_events import RULED, Answered
from certamen.core.errors import BadInput, unknown
from certamen.core.fight import Fight
from certamen.core.table_events import Work
from certamen.core.timing import last_round
from certamen.mechanics.effects.states import states_of
from certamen.mechanics.space import hazards


def work(fight: Fight[Any, Any], me: Combatant, ruling: Work) -> None:
    """The spell has been rolled for and resisted already, so only its effects are left."""
    arcana, everyone = fight.setup.rules.arcana, fight.world.named
    if arcana is None:
        raise BadInput(f"{fight.setup.rules.name} has no effects")
    if ruling.by and ruling.by not in everyone:
        raise BadInput(unknown("combatant", ruling.by, everyone))
    many: Any = list
    try:
        effects = TypeAdapter(many[arcana.effect]).validate_json(ruling.effects)
    except ValidationError as error:
        raise BadInput(f"an overruling holds no effects ({error.errors()[0]['msg']})") from None
    fight.emit(Answered(me.name, ruling.name, RULED))
    if me.is_present():  # It may have died while the overruling waited.
        caster = everyone[ruling.by] if ruling.by else me
        working = arcana.working(fight, caster, ruling.name, ruling.level, {})
        working.effects, working.is_cast, working.aim = effects, False, ruling.aim
        working.inherited = ruling.kept
        working.stacks = True  # A second ruling on one spell adds to the first.
        working.until = last_round(fight, me, ruling.rounds) if ruling.rounds else None
        working.land([me])


def drop(fight: Fight[Any, Any], me: Combatant, distance: float) -> None:
    if fight.setup.rules.footing.fall is None:
        raise BadInput(f"{fight.setup.rules.name} has no rule for the harm of a fall")
    hazards.fall(fight, me, distance)


def lift(fight: Fight[Any, Any], me: Combatant, name: str) -> None:
    """End all of a spell; or one tag, with what goes with it, while the rest of the spell holds."""
    state = states_of(fight.setup.rules).named(name)
    if any(one.name == name for one in me.conditions):
        fight.relieve(me, name, "is lifted")
    elif state.holds or state.tags:
        fight.end(me, [one for one in me.conditions if name in one.tags], "is lifted")
    else:
        fight.shed(me, name, "is lifted")
