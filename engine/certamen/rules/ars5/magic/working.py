"""What a spell or power does, once it has been cast."""

from typing import TYPE_CHECKING, Final

from certamen.core.combatant import DEAD
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.working import Working, impose
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.defense import range_penalty, roll_defense
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.events import Opposed, Spared, Stripped, Unleashed
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import GRAVITIES, Prepared
from certamen.rules.ars5.magic.resistance import barrier, penetration
from certamen.rules.ars5.sheet.scores import nonzero
from certamen.rules.common import notation
from certamen.rules.common.stress import stress_roll

if TYPE_CHECKING:
    from certamen.rules.ars5.sheet.spells import MagicEffect

_GROUP: Final = 10
_RULE: Final = "magic.effects"


def fits(prepared: Prepared, target: Fighter) -> bool:
    """Whether the target is the kind of thing that this magic works on."""
    only = prepared.magic.only
    sheet = target.profile.sheet
    return only is None or only == sheet.body or (only == sheet.realm and sheet.might is not None)


def caught_in(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, x: float, y: float
) -> list[Fighter]:
    """A harmful area spares its maker, a helpful one his foes; a Group is the nearest ten."""
    area = fight.world.within(x, y, prepared.radius)
    found = [t for t in area if (t is not me if prepared.hostile else t.side == me.side)]
    if prepared.magic.target == "group":
        return sorted(found, key=lambda target: target.distance_to(x, y))[:_GROUP]
    return found


def land(fight: Ars5Fight, attempt: Casting, target: Fighter) -> None:
    """To affect a target, magic must fit it, hit or penetrate, and not be saved against."""
    me = attempt.me
    prepared = attempt.prepared
    if not fits(prepared, target):
        fight.emit(Spared(target.name, me.name, prepared.name, "unfit", _RULE))
    elif prepared.magic.aimed and not _aim(fight, attempt, target):
        fight.emit(Spared(target.name, me.name, prepared.name, "dodged", "magic.aiming"))
    elif penetrates(fight, attempt, target, barrier(fight, me, prepared, target)):
        take_effect(fight, me, prepared, target)


def penetrates(fight: Ars5Fight, attempt: Casting, target: Fighter, against: Mods | None) -> bool:
    if against is None:
        return True
    force = penetration(fight, attempt, target)
    through = total(force) > total(against)
    fight.emit(
        Opposed(target.name, attempt.me.name, attempt.prepared.name, force, against, through)
    )
    return through


def _aim(fight: Ars5Fight, attempt: Casting, target: Fighter) -> bool:
    me = attempt.me
    prepared = attempt.prepared
    scores = me.profile.scores
    precision = prepared.mastered.count("precise-casting")
    mods: Mods = (
        ("Perception", scores.trait["per"]),
        ("Finesse", scores.ability("finesse", ("aiming", prepared.form, prepared.technique))),
        ("size", 6 * prepared.magic.size_steps),
        ("precise", precision),
        ("copies", -1 if attempt.copies > 1 else 0),
    )
    mods = nonzero(mods) + scores.virtues.mods("aiming")
    if prepared.magic.increment:
        mods += range_penalty(me.distance(target), prepared.magic.increment)
    dice = min(fight.laws.botch_dice, max(1, fight.laws.botch_dice - precision))
    rule = "magic.aiming"
    aimed, botches = stress_roll(
        fight, me, "aiming", hindered(me, mods, "attack"), rule, None, dice
    )
    return not botches and aimed > roll_defense(fight, target, True, (), rule)[0]


def take_effect(fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter) -> None:
    effects = _unavoided(fight, me, prepared, target)
    if not effects:
        return
    _strike(fight, me, prepared, target, effects)
    level = max(1, prepared.level)
    if any(effect.dispel for effect in effects):
        mastery = 3 * prepared.mastery if prepared.unweaves() else 0
        force = nonzero((("level", prepared.level), ("Mastery", mastery)))
        level = stress_roll(fight, me, "dispelling", force, _RULE, None, 0)[0] // 2
    until = fight.world.round + prepared.rounds if prepared.rounds else None
    if until is not None and fight.scene.kind == "downtime":
        until += me.busy // fight.setup.rules.round_seconds
    working = Working(prepared.name, me, level, until, prepared.sustained)
    if working.sustained and not me.active:
        return
    impose(fight, working, effects, target)
    lingers = any(effect.each_round for effect in effects) and target.active
    aids = any("recovery" in effect.modify for effect in effects)
    if (lingers or aids) and not target.has(prepared.name):  # Such magic holds on the fallen too.
        mods = tuple([mod for effect in effects for mod in effect.modify.items()])
        fight.afflict(target, working.condition(mods, (), False))
    if aids:
        recovery.restart(fight, target)


def _unavoided(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter
) -> "list[MagicEffect]":
    """The effects that the target is not immune to, and does not avoid with one roll."""
    magic = prepared.magic
    effects = [e for e in magic.effects if not target.profile.virtues.immune_to(e.kind)]
    why = "immune"
    eases = [magic.save if effect.save is None else effect.save for effect in effects]
    if any(eases):
        why = "saved"
        rolled = _save(fight, target, prepared, max(eases))
        effects = [e for e, ease in zip(effects, eases, strict=True) if not ease or rolled < ease]
    if magic.effects and not effects:
        fight.emit(Spared(target.name, me.name, prepared.name, why, _RULE))
    return effects


def _save(fight: Ars5Fight, me: Fighter, prepared: Prepared, ease: int) -> int:
    scores = me.profile.scores
    mods = tuple([(trait.title(), scores.trait[trait]) for trait in prepared.magic.save_with])
    mods = hindered(me, mods + (scores.form_bonus(prepared.form) if me.profile.hermetic else ()))
    return stress_roll(fight, me, "save", mods, _RULE, ease, fight.laws.botch_dice)[0]


def _strike(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter, effects: "list[MagicEffect]"
) -> None:
    """What happens at once. All the harm is one Damage Total."""
    harmful = [effect for effect in effects if effect.harm is not None]
    if harmful:
        _harm(fight, me, prepared, target, harmful)
    for effect in effects:
        if target.status == DEAD:
            return
        if effect.wound:
            body.wound(fight, target, me, GRAVITIES.index(effect.wound), _RULE, prepared.name)
        if effect.tire:
            levels = _amount(fight, me, effect.tire)
            body.tire(fight, target, levels, _RULE, me.name)
            recovery.refresh(fight, target, -levels, me)
        if effect.heal:
            recovery.heal(fight, target, _amount(fight, me, effect.heal), me)
        if effect.strip and target.might():
            fight.emit(Stripped(target.name, min(prepared.strips(effect), target.might()), me.name))
            body.settle(fight, target)


def _amount(fight: Ars5Fight, me: Fighter, text: str) -> int:
    return notation.roll(fight, me, parse_dice(text), "effect", (), _RULE)


def _harm(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter, effects: "list[MagicEffect]"
) -> None:
    """A stress die is added to both damage and Soak; a botch on the first does no damage."""
    rule = "magic.damage"
    bonus = sum([_amount(fight, me, effect.harm or "0") for effect in effects])
    dice = fight.laws.options.botch_dice
    damage, botches = stress_roll(fight, me, "damage", ((prepared.name, bonus),), rule, None, dice)
    mods = body.soak_against(target, prepared.form, effects[0].kind or prepared.form)
    if effects[0].ignores_armour:
        mods = body.without_armour(target, mods)
    soak: Mods = ()
    if not botches:
        soak = (("Soak Total", stress_roll(fight, target, "soak", mods, rule, None, dice)[0]),)
    body.injure(fight, target, me, (("Damage Total", damage),), soak, rule, prepared.name)


def source_of(fight: Ars5Fight, condition: Condition) -> Prepared | None:
    """The spell or power behind a condition."""
    if not condition.by:
        return None
    profile = fight.world.named[condition.by].profile
    name = condition.name
    return profile.spells.get(name) or profile.improvised.get(name) or profile.powers.get(name)


def endure(fight: Ars5Fight, me: Fighter) -> None:
    """As its turn comes, a combatant tries to throw off lasting magic, and suffers what remains."""
    for condition in me.conditions:
        prepared = source_of(fight, condition)
        if prepared is None or not me.active or condition not in me.conditions:
            continue
        ease = prepared.magic.escape
        if ease and _save(fight, me, prepared, ease) >= ease:
            fight.relieve(me, condition.name, "is thrown off")
        elif again := [effect for effect in prepared.magic.effects if effect.each_round]:
            _strike(fight, fight.world.named[condition.by], prepared, me, again)


def envenom(fight: Ars5Fight, me: Fighter, victim: Fighter, advantage: int) -> None:
    """A power that comes with a blow needs an Advantage above the victim's Protection."""
    for prepared in me.profile.venoms:
        affordable = prepared.cost <= max(0, me.might() - me.might_spent)
        if victim.active and affordable and advantage > victim.profile.scores.protection:
            fight.emit(Unleashed(me.name, prepared.name, victim.name, prepared.cost))
            land(fight, Casting(me, prepared, Action("power")), victim)
