"""Which spell or item, if any, a combatant uses when the scenario does not say."""

from typing import TYPE_CHECKING, Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.core.targets import allies_in_mind, caught, thickest
from certamen.rules.riddle import body, casting, effects
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.design import Design
from certamen.rules.riddle.dice import chance
from certamen.rules.riddle.resistance import parma, resistance, resistance_tn
from certamen.rules.riddle.scales import ROUND_SECONDS, TOP_LEVEL

if TYPE_CHECKING:
    from certamen.rules.riddle.spells import SpellEffect

_DECISIVE: Final = 5.0
"""The worth of putting one foe out of the fight, by which all else is measured."""
_PAWN: Final = 0.5
_OVERHEAD_SECONDS: Final = 6
"""Stands for the dice and fatigue that even the quickest spell costs."""
_LEAST_WORTH: Final = 0.01
_MELEE_YARDS: Final = 3.0


def best_magic(fight: RiddleFight, me: Fighter, foe: Fighter) -> Action | None:
    """The casting that does most good for the time it takes."""
    beset = me.distance(foe) <= _MELEE_YARDS
    if me.sustaining and not beset:
        return WAIT
    if beset and me.combat_pool > me.sorcery_pool - me.sorcery_spent and me.profile.first.dice > 7:
        return None
    best: Action | None = None
    most = _LEAST_WORTH
    grimoire = me.profile.grimoire
    for way in grimoire.ways():
        design = grimoire.design(way)
        if design.pawns > me.pawns:
            continue
        target, worth = _weigh(fight, me, foe, design, casting.divide(me, design, way)[0])
        worth = (worth - _PAWN * design.pawns) / (design.seconds + _OVERHEAD_SECONDS)
        if worth > most:
            action = Action("cast", way.what, target.name, None, way.how)
            if not casting.cannot_cast(fight, me, action):
                best, most = action, worth
    for device in grimoire.devices:
        target, worth = _weigh(fight, me, foe, device.design, device.dice)
        worth /= ROUND_SECONDS + _OVERHEAD_SECONDS
        if worth > most and not casting.is_spent(fight, me, device):
            spell = (("spell", device.design.name),)
            action = Action("invoke", slug(device.item), target.name, None, spell)
            if not casting.cannot_reach(fight, me, device.design, action):
                best, most = action, worth
    return best


def _weigh(
    fight: RiddleFight, me: Fighter, foe: Fighter, design: Design, dice: int
) -> tuple[Fighter, float]:
    """The best target for a spell, and what casting it there is worth."""
    hits = dice * chance(design.tn)
    if hits < 0.5:
        return me, 0.0
    if design.hostile:
        return _weigh_hostile(fight, me, foe, design, hits)
    best, most = me, 0.0
    alone = design.shape.target == "self" or design.shape.range == "self"
    for ally in [me] if alone else allies_in_mind(fight.world, me):
        if me.distance(ally) <= design.shape.yards + me.profile.move:
            worth = 0.0
            for effect in design.spell.effects:
                worth += _help(me, ally, foe, design, effect, hits)
            if worth > most:
                best, most = ally, worth
    return best, most * min(1.0, hits)


def _weigh_hostile(
    fight: RiddleFight, me: Fighter, foe: Fighter, design: Design, hits: float
) -> tuple[Fighter, float]:
    shape = design.shape
    count = 1
    if shape.volume:
        foe = thickest(fight.world, me, shape.radius) or foe
        x, y = (me.x, me.y) if shape.range == "self" else (foe.x, foe.y)
        count, friends = caught(fight.world, me, x, y, shape.radius)
        if friends or _would_close(me, foe, design):
            return foe, 0.0
    elif shape.count > 1:
        count = len(effects.targets(fight, me, design, foe, foe.x, foe.y))
    opposed = total(resistance(fight, foe, design)) * chance(resistance_tn(fight, design))
    if design.spell.projected:
        dodging = foe.profile.reflex + total(parma(foe, shape.level))
        opposed += dodging * chance(fight.laws.options.dodge_tn)
    # Even a spell that should fail gets through now and then.
    likely = hits * hits / (hits * hits + opposed * opposed) * min(1.0, hits)
    worth = 0.0
    for effect in design.spell.effects:
        worth += _hurt(fight, foe, design, effect, max(1.0, hits - opposed))
    walk = max(0.0, me.distance(foe) - shape.yards) / max(1, me.profile.move)
    return (me if shape.range == "self" else foe), count * likely * worth / (1 + walk) ** 2


def _would_close(me: Fighter, foe: Fighter, design: Design) -> bool:
    """Whether a foe can carry the blast to its caster before the spell is complete."""
    if design.shape.range == "self" or (foe.foe is None and foe.profile.grimoire.any):
        return False
    run = foe.profile.move * design.seconds / ROUND_SECONDS
    return min(me.distance(foe), design.shape.yards) - run <= design.shape.radius


def _hurt(
    fight: RiddleFight, foe: Fighter, design: Design, effect: "SpellEffect", hits: float
) -> float:
    level = design.shape.level
    worth = effect.bleed * hits / 4
    if effect.harm is not None and level == 1:
        worth += hits / 10
    elif effect.harm is not None:
        tough = fight.laws.options.spell_toughness
        soak = total(body.soak(foe, effect.kind, tough, design.spell.projected))
        # Harm beyond what ends a foe's fight is worth nothing.
        enough = 1 + (foe.profile.greatest_pool + foe.profile.willpower - foe.pain) / 4
        wound = max(0.1, min(float(TOP_LEVEL), hits + design.damage - soak))
        deadliness = (level - 2) / 4 + max(0, level - 3) * hits
        worth += _DECISIVE * min(1.0, (wound + deadliness) / max(1.0, enough))
    if not foe.has(design.name) and not foe.held:
        worth += 3.0 if effect.bind or effect.inflict == "routed" else 0.0
        worth += 1.0 if effect.inflict == "prone" else 0.0
        worth += min(3.0, sum([abs(amount) for amount in effect.modify.values()]) / 2)
    if effect.dispel and any(c.by == foe.name and c.level <= level for c in foe.conditions):
        worth += 2.0
    return worth + (0.5 if effect.tire is not None else 0.0)


def _help(
    me: Fighter, ally: Fighter, foe: Fighter, design: Design, effect: "SpellEffect", hits: float
) -> float:
    worth = 0.0
    if effect.staunch and ally.blood_loss > ally.profile.endurance:
        worth += min(5.0, ally.blood_loss / 2)
    if effect.refresh:
        gain = min(
            float(ally.sorcery_spent), effect.refresh * ally.profile.sheet.sorcery.draw + hits
        )
        worth += max(0.0, gain - design.tn - 2) / 2
    if ally.has(design.name):
        return worth
    if effect.heal is not None:
        worth += ally.felt_pain() * min(1.0, hits / 5) / 2
    threatened = foe.profile.grimoire.any
    if effect.parma and threatened and not parma(ally, 1):
        worth += hits
    if effect.summon and not me.sorcery_spent:
        worth += 3.0 * effect.count
    # One who is about to charge would be out of reach before the spell was done.
    stays = (
        ally is me or me.distance(ally) + ally.profile.move * design.seconds <= design.shape.yards
    )
    if stays and (effect.modify or (effect.ward and threatened)):
        worth += 1.0
    return worth
