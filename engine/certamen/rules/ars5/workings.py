"""What a spell or power does, once it has been cast."""

from typing import TYPE_CHECKING, Final

from certamen.core.combatant import DEAD
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.working import Working, impose
from certamen.rules.ars5 import body, recovery
from certamen.rules.ars5.casting import Attempt
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.defense import range_penalty, roll_defense
from certamen.rules.ars5.events import Opposed, Spared, Stripped, Unleashed
from certamen.rules.ars5.grimoire import GRAVITIES, Known
from certamen.rules.ars5.resistance import barrier, penetration
from certamen.rules.ars5.rolls import hindered
from certamen.rules.ars5.scores import nonzero
from certamen.rules.common import notation
from certamen.rules.common.stress import stress_roll

if TYPE_CHECKING:
    from certamen.rules.ars5.spells import MagicEffect

_GROUP: Final = 10
_RULE: Final = "magic.effects"


def fits(known: Known, target: Fighter) -> bool:
    """Whether the target is the kind of thing that this magic works on."""
    only = known.magic.only
    sheet = target.profile.sheet
    return only is None or only == sheet.body or (only == sheet.realm and sheet.might is not None)


def caught_in(fight: Ars5Fight, me: Fighter, known: Known, x: float, y: float) -> list[Fighter]:
    """A harmful area spares its maker, a helpful one his foes; a Group is the nearest ten."""
    area = fight.world.within(x, y, known.radius)
    found = [t for t in area if (t is not me if known.hostile else t.side == me.side)]
    if known.magic.target == "group":
        return sorted(found, key=lambda target: target.distance_to(x, y))[:_GROUP]
    return found


def land(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> None:
    """To affect a target, magic must fit it, hit or penetrate, and not be saved against."""
    me = attempt.me
    known = attempt.known
    if not fits(known, target):
        fight.emit(Spared(target.name, me.name, known.name, "unfit", _RULE))
    elif known.magic.aimed and not _aim(fight, attempt, target):
        fight.emit(Spared(target.name, me.name, known.name, "dodged", "magic.aiming"))
    elif penetrates(fight, attempt, target, barrier(fight, me, known, target)):
        take_effect(fight, me, known, target)


def penetrates(fight: Ars5Fight, attempt: Attempt, target: Fighter, against: Mods | None) -> bool:
    if against is None:
        return True
    force = penetration(fight, attempt, target)
    through = total(force) > total(against)
    fight.emit(Opposed(target.name, attempt.me.name, attempt.known.name, force, against, through))
    return through


def _aim(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> bool:
    me = attempt.me
    known = attempt.known
    scores = me.profile.scores
    precision = known.mastered.count("precise-casting")
    mods: Mods = (
        ("Perception", scores.trait["per"]),
        ("Finesse", scores.ability("finesse", ("aiming", known.form, known.technique))),
        ("size", 6 * known.magic.size_steps),
        ("precise", precision),
        ("copies", -1 if attempt.copies > 1 else 0),
    )
    mods = nonzero(mods) + scores.virtues.mods("aiming")
    if known.magic.increment:
        mods += range_penalty(me.distance(target), known.magic.increment)
    dice = min(fight.laws.botch_dice, max(1, fight.laws.botch_dice - precision))
    rule = "magic.aiming"
    aimed, botches = stress_roll(
        fight, me, "aiming", hindered(me, mods, "attack"), rule, None, dice
    )
    return not botches and aimed > roll_defense(fight, target, True, (), rule)[0]


def take_effect(fight: Ars5Fight, me: Fighter, known: Known, target: Fighter) -> None:
    effects = _unavoided(fight, me, known, target)
    if not effects:
        return
    _strike(fight, me, known, target, effects)
    level = max(1, known.level)
    if any(effect.dispel for effect in effects):
        mastery = 3 * known.mastery if known.unweaves() else 0
        force = nonzero((("level", known.level), ("Mastery", mastery)))
        level = stress_roll(fight, me, "dispelling", force, _RULE, None, 0)[0] // 2
    until = fight.world.round + known.rounds if known.rounds else None
    if until is not None and fight.scene.kind == "downtime":
        until += me.busy // fight.setup.rules.round_seconds
    working = Working(known.name, me, level, until, known.sustained)
    if working.sustained and not me.active:
        return
    impose(fight, working, effects, target)
    lingers = any(effect.each_round for effect in effects) and target.active
    aids = any("recovery" in effect.modify for effect in effects)
    if (lingers or aids) and not target.has(known.name):  # Such magic holds on the fallen too.
        mods = tuple([mod for effect in effects for mod in effect.modify.items()])
        fight.afflict(target, working.condition(mods, (), False))
    if aids:
        recovery.restart(fight, target)


def _unavoided(fight: Ars5Fight, me: Fighter, known: Known, target: Fighter) -> "list[MagicEffect]":
    """The effects that the target is not immune to, and does not avoid with one roll."""
    magic = known.magic
    effects = [e for e in magic.effects if not target.profile.virtues.immune_to(e.kind)]
    why = "immune"
    eases = [magic.save if effect.save is None else effect.save for effect in effects]
    if any(eases):
        why = "saved"
        rolled = _save(fight, target, known, max(eases))
        effects = [e for e, ease in zip(effects, eases, strict=True) if not ease or rolled < ease]
    if magic.effects and not effects:
        fight.emit(Spared(target.name, me.name, known.name, why, _RULE))
    return effects


def _save(fight: Ars5Fight, me: Fighter, known: Known, ease: int) -> int:
    scores = me.profile.scores
    mods = tuple([(trait.title(), scores.trait[trait]) for trait in known.magic.save_with])
    mods = hindered(me, mods + (scores.form_bonus(known.form) if me.profile.hermetic else ()))
    return stress_roll(fight, me, "save", mods, _RULE, ease, fight.laws.botch_dice)[0]


def _strike(
    fight: Ars5Fight, me: Fighter, known: Known, target: Fighter, effects: "list[MagicEffect]"
) -> None:
    """What happens at once. All the harm is one Damage Total."""
    harmful = [effect for effect in effects if effect.harm is not None]
    if harmful:
        _harm(fight, me, known, target, harmful)
    for effect in effects:
        if target.status == DEAD:
            return
        if effect.wound:
            body.wound(fight, target, me, GRAVITIES.index(effect.wound), _RULE, known.name)
        if effect.tire:
            levels = _amount(fight, me, effect.tire)
            body.tire(fight, target, levels, _RULE, me.name)
            recovery.refresh(fight, target, -levels, me)
        if effect.heal:
            recovery.heal(fight, target, _amount(fight, me, effect.heal), me)
        if effect.strip and target.might():
            fight.emit(Stripped(target.name, min(known.strips(effect), target.might()), me.name))
            body.settle(fight, target)


def _amount(fight: Ars5Fight, me: Fighter, text: str) -> int:
    return notation.roll(fight, me, parse_dice(text), "effect", (), _RULE)


def _harm(
    fight: Ars5Fight, me: Fighter, known: Known, target: Fighter, effects: "list[MagicEffect]"
) -> None:
    """A stress die is added to both damage and Soak; a botch on the first does no damage."""
    rule = "magic.damage"
    bonus = sum([_amount(fight, me, effect.harm or "0") for effect in effects])
    dice = fight.laws.options.botch_dice
    damage, botches = stress_roll(fight, me, "damage", ((known.name, bonus),), rule, None, dice)
    mods = body.soak_against(target, known.form, effects[0].kind or known.form)
    if effects[0].ignores_armour:
        mods = body.without_armour(target, mods)
    soak: Mods = ()
    if not botches:
        soak = (("Soak Total", stress_roll(fight, target, "soak", mods, rule, None, dice)[0]),)
    body.injure(fight, target, me, (("Damage Total", damage),), soak, rule, known.name)


def source_of(fight: Ars5Fight, condition: Condition) -> Known | None:
    """The spell or power behind a condition."""
    if not condition.by:
        return None
    profile = fight.world.named[condition.by].profile
    name = condition.name
    return profile.spells.get(name) or profile.improvised.get(name) or profile.powers.get(name)


def endure(fight: Ars5Fight, me: Fighter) -> None:
    """As its turn comes, a combatant tries to throw off lasting magic, and suffers what remains."""
    for condition in me.conditions:
        known = source_of(fight, condition)
        if known is None or not me.active or condition not in me.conditions:
            continue
        ease = known.magic.escape
        if ease and _save(fight, me, known, ease) >= ease:
            fight.relieve(me, condition.name, "is thrown off")
        elif again := [effect for effect in known.magic.effects if effect.each_round]:
            _strike(fight, fight.world.named[condition.by], known, me, again)


def envenom(fight: Ars5Fight, me: Fighter, victim: Fighter, advantage: int) -> None:
    """A power that comes with a blow needs an Advantage above the victim's Protection."""
    for known in me.profile.venoms:
        affordable = known.cost <= max(0, me.might() - me.might_spent)
        if victim.active and affordable and advantage > victim.profile.scores.protection:
            fight.emit(Unleashed(me.name, known.name, victim.name, known.cost))
            land(fight, Attempt(me, known, Action("power")), victim)
