"""What a fight calls once it is `hooked`, so that conditions can do more than add numbers."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.condition_index import values_of
from certamen.core.events import Action, Condition
from certamen.core.fight import Fight
from certamen.core.reducer import replaces
from certamen.mechanics.effects import hooks, zones
from certamen.mechanics.effects.hooks import modifiers
from certamen.mechanics.effects.waiting import roles, waiting_on, watchers

__all__ = ["modifiers"]


def make_way(fight: Fight[Any, Any], me: Combatant, new: Condition) -> None:
    """An earlier casting is ended outright, so that all that it did is undone."""
    old = [one for one in me.conditions if replaces(new, one) and one.id != new.id]
    fight.end(me, [one for one in old if roles(one, "ended")], "is cast anew")


def began(fight: Fight[Any, Any], me: Combatant, condition: Condition) -> None:
    for function in roles(condition, "began"):
        function(fight, me, condition)


def ended(fight: Fight[Any, Any], me: Combatant, condition: Condition) -> None:
    for function in roles(condition, "ended"):
        function(fight, me, condition)
    if condition.hooks:
        hooks.ended(fight, me, condition)


def _tell(fight: Fight[Any, Any], me: Combatant, role: str) -> None:
    for function, condition in watchers(fight, me, role):
        function(fight, me, condition)


def moved(fight: Fight[Any, Any], me: Combatant, path: tuple[tuple[float, float], ...]) -> None:
    for function, condition in watchers(fight, me, "moved"):
        function(fight, me, condition, path)
    if me.conditions and me.active and fight.world.in_round:
        hooks.happen(fight, me, "move")


def fallen(fight: Fight[Any, Any], me: Combatant) -> None:
    _tell(fight, me, "fallen")
    if me.has_fallen and not fight.joining:
        hooks.happen(fight, me, "fall")
    everyone: list[Combatant] = fight.world.combatants.copy()
    for one in everyone:
        if "caster-falls" in waiting_on(fight, one).moments:
            tied = [c for c in one.conditions if c.by == me.name and "caster-falls" in c.ends]
            fight.end(one, tied, "lapses")


def _bearers(fight: Fight[Any, Any]) -> list[Combatant]:
    everyone: list[Combatant] = fight.world.combatants
    return [me for me in everyone if me.conditions and me.is_present()]


def open_round(fight: Fight[Any, Any]) -> None:
    for me in _bearers(fight):
        if me.active:
            _tell(fight, me, "each_round")
            hooks.happen(fight, me, "round-start")
    zones.open_round(fight)


def close_round(fight: Fight[Any, Any]) -> None:
    arcana = fight.setup.rules.arcana
    for me in _bearers(fight):
        if me.active:
            hooks.happen(fight, me, "round-end")
        for one in me.conditions:
            escape = one.escape
            if escape is None:
                continue
            lasts = one.until is None or one.until > fight.world.round
            due = lasts and not any(fight.world.round % int(n) for n in values_of(one, "every"))
            if due and me.active and arcana is not None:
                working = hooks.working_of(fight, me, one, inward=True)
                if working.escapes(me, escape):
                    fight.end(me, [one], "is thrown off")


def close_fight(fight: Fight[Any, Any], winner: str | None) -> None:
    """Those under a charm go back to their own sides. If that has lost, they are captives."""
    everyone: list[Combatant] = fight.world.combatants.copy()
    for me in everyone:
        if me.conditions and (home := fight.world.home_of(me)) != me.side:
            if me.active and winner is not None and winner != home:
                fight.fell(me, "enthralled", "effects.charm")
            fight.shed(me, "charmed", "ends with the fight")


def arrive(fight: Fight[Any, Any], me: Combatant, spells: list[tuple[str, str]]) -> None:
    """Lay what was cast before the fight."""
    arcana = fight.setup.rules.arcana
    for name, by in spells if arcana is not None and me.active else []:
        caster = fight.world.named.get(by) if by else me
        if arcana is not None and caster is not None:
            _cast_before(fight, arcana, caster, name).precede(me)


def _cast_before(fight: Fight[Any, Any], arcana: Any, caster: Any, name: str) -> Any:
    """One who comes in another shape was in its own when it cast."""
    if not caster.shape:
        return arcana.already_cast(fight, caster, name)
    worn = caster.profile
    caster.equip(fight.setup.rules.profile(caster.sheet, fight.laws))
    working = arcana.already_cast(fight, caster, name)
    caster.equip(worn)
    return working


def compelled(fight: Fight[Any, Any], me: Combatant) -> Action | None:
    for compels, condition in watchers(fight, me, "compels"):
        action: Action | None = compels(fight, me, condition)
        if action is not None:
            return action
    return None


def forbids(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    """Why a condition, on the actor or on its target, rules an action out; or ""."""
    for function, condition in watchers(fight, me, "forbids"):
        if why := function(fight, me, condition, action):
            return str(why)
    target: Combatant | None = fight.world.named.get(action.at)
    if target is None or target is me:
        return ""
    for function, condition in watchers(fight, target, "shields"):
        if why := function(fight, target, condition, me, action):
            return str(why)
    return "" if fight.space.field is None else zones.shields(fight, me, target, action)
