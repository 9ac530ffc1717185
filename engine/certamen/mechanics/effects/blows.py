"""Where effects have a say in an attack with a weapon.

In a fight that is `hooked`, a rule set calls `aimed` before it rolls, `lands` once it knows of a
hit, and `landed` when the harm is done.
"""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.effect_events import Thwarted
from certamen.core.fight import Fight
from certamen.core.notation import parse_dice
from certamen.mechanics.dice import roll
from certamen.mechanics.effects import hooks
from certamen.mechanics.effects.hooks import Blow
from certamen.mechanics.effects.waiting import waiting_on, watchers


def face(
    fight: Fight[Any, Any], me: Combatant, target: Combatant, weapon: str, missile: bool
) -> None:
    """Only say who is striking whom, so that modifiers with a `when` or a `weapon` know of it."""
    fight.blow = Blow(me, target, weapon, missile)


def aimed(
    fight: Fight[Any, Any], me: Combatant, target: Combatant, weapon: str, missile: bool
) -> bool:
    """Whether the attack is to be rolled. If it is not, the log says what stopped it."""
    face(fight, me, target, weapon, missile)
    if target.side == me.side:  # One of them has been charmed since the blow was chosen.
        fight.emit(Thwarted(me.name, target.name, "charmed", "friend"))
        return False
    for thwarts, condition in watchers(fight, target, "thwarts"):
        if why := thwarts(fight, target, condition, fight.blow):
            fight.emit(Thwarted(me.name, target.name, condition.name, why))
            if why in ("image", "deflected"):
                hooks.use(fight, target, condition)
            hooks.attacked(fight, me)
            return False
    if me.conditions:
        hooks.attacked(fight, me)
    return me.active and target.is_present()


def lands(fight: Fight[Any, Any]) -> None:
    """Roll the modifiers that are dice, for both parties."""
    blow: Blow | None = fight.blow
    if blow is None:
        return
    blow.harm_before = blow.target.harm_taken
    rules = fight.setup.rules
    stats = () if rules.arcana is None else rules.arcana.rolled_stats
    for me, other in ((blow.attacker, blow.target), (blow.target, blow.attacker)):
        own = stats[:1] if me is blow.attacker else stats[1:]
        for hook in waiting_on(fight, me).hooks:
            for stat, text in hook.roll.items():
                if stat in own and hooks.applies(fight, me, hook.condition, hook.effect, other):
                    amount = roll(fight, me, parse_dice(text), "house-rule", (), "effects.hooks")
                    blow.rolled.append((me.name, stat, hook.condition.name, amount))


def landed(fight: Fight[Any, Any]) -> None:
    """What rides on the blow, and what answers it."""
    blow: Blow | None = fight.blow
    if blow is None:
        return
    me, target = blow.attacker, blow.target
    harm = target.harm_taken - blow.harm_before
    blow.rolled.clear()
    hooks.after_harm(fight, target, blow.harm_before, me)
    hooks.happen(fight, me, "hit", target, harm)
    hooks.happen(fight, target, "struck", me, harm)
    if not target.active:
        hooks.happen(fight, me, "kill", target, harm)
    fight.blow = None
