"""Blows from a magical weapon or creature, which must penetrate Magic Resistance."""

from typing import Final

from certamen.core.combatant import INVISIBLE, SUMMONED
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Opposed, Spared
from certamen.rules.ars5.laws import BLOW_PENETRATION
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import form_kept, resistance

_RULE: Final = "resistance.blows"


def _adds(condition: Condition, stat: str) -> Mods:
    return tuple([(condition.name, n) for name, n in condition.mods if name == stat])


def _magic_in_blows(me: Fighter) -> list[Condition]:
    if not me.condition_index().modifiers(BLOW_PENETRATION):
        return []
    return [condition for condition in me.conditions if _adds(condition, BLOW_PENETRATION)]


def changes_the_body(tags: tuple[str, ...]) -> bool:
    return any(tag == INVISIBLE or tag.startswith(("shape:", "size:")) for tag in tags)


def own_damage(me: Fighter) -> Mods:
    """What conditions add to Damage, but for those that are magic in the blow."""
    mods = me.modifiers("damage")
    if not mods:
        return ()
    magical = [mod for condition in _magic_in_blows(me) for mod in _adds(condition, "damage")]
    return tuple([mod for mod in mods if mod not in magical])


def magic_damage(fight: Ars5Fight, me: Fighter, arm: Arm, victim: Fighter) -> Mods | None:
    """What magic adds to a blow that has hit; None if the whole blow is resisted."""
    added: Mods = ()
    for condition in _magic_in_blows(me):
        bodily = changes_the_body(condition.tags)
        if bodily and arm.range:  # A missile leaves the magic behind.
            added += _adds(condition, "damage")
            continue
        if not (bodily or arm.held or SUMMONED in condition.tags):
            continue
        spell = spell_of(fight, condition)
        if _penetrates(fight, me, arm, victim, condition, spell):
            damage = _adds(condition, "damage")
            flame = spell is not None and spell.form == "ignem"
            if flame and (why := _quenches(victim, total(damage))):
                fight.emit(Spared(victim.name, me.name, condition.name, why, "magic.wards"))
            else:
                added += damage
        elif bodily or spell is None or not spell.only_adds():
            return None
    return added


def in_the_way(fight: Ars5Fight, me: Fighter, arm: Arm, victim: Fighter) -> Condition | None:
    """The magic for which a whole blow would be resisted, if there is any."""
    for condition in _magic_in_blows(me):
        force = _adds(condition, BLOW_PENETRATION)
        bodily = changes_the_body(condition.tags)
        if bodily or arm.held or SUMMONED in condition.tags:
            spell = spell_of(fight, condition)
            against = _resistance(fight, arm, victim, condition, spell)
            is_resisted = against is not None and total(force) <= total(against)
            if is_resisted and (bodily or spell is None or not spell.only_adds()):
                return condition
    return None


def spell_of(fight: Ars5Fight, condition: Condition) -> Prepared | None:
    caster = fight.world.named.get(condition.by)
    return None if caster is None else caster.profile.behind(condition.name)


def _resistance(
    fight: Ars5Fight, arm: Arm, victim: Fighter, condition: Condition, spell: Prepared | None
) -> Mods | None:
    form = form_kept(dict(condition.kept), arm.form) if spell is None else spell.form
    return resistance(fight, victim, form, spell)


def _penetrates(
    fight: Ars5Fight,
    me: Fighter,
    arm: Arm,
    victim: Fighter,
    condition: Condition,
    spell: Prepared | None,
) -> bool:
    against = _resistance(fight, arm, victim, condition, spell)
    if against is None:
        return True
    force = _adds(condition, BLOW_PENETRATION)
    through = total(force) > total(against)
    fight.emit(Opposed(victim.name, me.name, condition.name, force, against, through, _RULE))
    return through


def _quenches(victim: Fighter, damage: int) -> str:
    if victim.profile.virtues.immune_to("fire"):
        return "immune"
    return "warded" if body.wards_off(victim, "fire", damage) else ""
