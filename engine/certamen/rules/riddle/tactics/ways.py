"""The ways in which each spell can be cast, and what each would do."""

from math import inf
from typing import Any, Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.lasting import wards
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.magic import resistance
from certamen.rules.riddle.magic.casting import usual_split
from certamen.rules.riddle.magic.grimoire import Device
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.scales import ROUND_SECONDS, TOP_LEVEL, chance
from certamen.rules.riddle.magic.working import COMPLETE_HEALING, DEADLY_LEVEL
from certamen.rules.riddle.tactics import shares
from certamen.tactics.planning.ways import Way

How = tuple[tuple[str, int | str], ...]

ALL_IN: Final[How] = (("resist", 0),)
"""Stands for the whole pool, until the dice are counted."""
_SECONDS_A_TURN: Final = 4
"""More than a round has, since a sorcerer runs out of dice sooner than of time."""
_USUAL_SUCCESSES: Final = 2
_A_DIE: Final = 0.1
_SLOWLY: Final = 0.5
"""Of its share, for blood that a foe loses: he fights on meanwhile."""
_FIT_TO_FIGHT: Final = 4
"""Dice. To raise a friend with fewer is only to have him felled again."""


def ways_of(me: Fighter) -> list[Way]:
    grimoire = me.profile.grimoire
    spells = grimoire.usual.values() if me.sorcery_pool else ()
    actions = [Action("cast", one.name, "", None, how) for one in spells for how in _hows(one)]
    ways = [_way(action, grimoire.prepare(action)) for action in actions]
    ways = [way for way in ways if not way.spell.flaw]
    for device in grimoire.devices:
        ways.append(
            _way(Action("invoke", device.slug, "", None, (("spell", device.name),)), device)
        )
    return ways


def _hows(prepared: Prepared) -> list[How]:
    """As written; with a pawn or the whole pool behind it; and at each Effect Level that wounds."""
    if prepared.spell.ritual or not prepared.effects:
        return []
    hows: list[How] = [()]
    if prepared.hostile:
        hows += [(("vis", 1),), ALL_IN, (("vis", 1), *ALL_IN)]
    levels = range(2, TOP_LEVEL + 1) if prepared.harms else range(0)
    return hows + [(("level", level),) for level in levels if level != prepared.shape.level]


def _way(action: Action, prepared: Prepared) -> Way:
    shape = prepared.shape
    rounds = _USUAL_SUCCESSES * shape.unit / ROUND_SECONDS
    lasts = inf if shape.sustained or prepared.spell.permanent else rounds
    reach = 0.0 if shape.only_self else shape.yards
    way = Way(action, prepared, prepared.effects, reach, shape.radius, lasts)
    way.name = prepared.name
    way.level = shape.level
    way.turns = 1.0 if action.do == "invoke" else max(1.0, 0.5 + prepared.seconds / _SECONDS_A_TURN)
    way.sustained = shape.sustained
    way.passes_walls = shape.range == "any"
    way.hostile = way.hostile or any(effect.bleed for effect in prepared.effects)
    return way


def split(me: Fighter, way: Way, lost: int = 0) -> tuple[int, int]:
    """The dice for casting, and against fatigue, if so many are `lost` on the way."""
    prepared: Prepared = way.spell
    if isinstance(prepared, Device):
        return prepared.dice, 0
    dice = max(0, me.dice_for(prepared) - lost)
    return (dice, 0) if ALL_IN[0] in way.action.how else usual_split(dice, prepared)


def margins(fight: RiddleFight, me: Fighter, way: Way, target: Fighter) -> shares.Margins:
    """The successes that a target's dodge and resistance would leave."""
    prepared: Prepared | None = way.spell
    if prepared is None:
        return 0.0, 1.0
    dice, laws = split(me, way)[0], fight.laws
    if not prepared.hostile:
        return shares.margins(dice, prepared.tn)
    parma = resistance.parma(target, way.level)
    pool = total(resistance.pool(fight, target, prepared.form_name, prepared.projected, parma))
    dodges = prepared.projected and not target.is_helpless()
    dodge = target.profile.reflex + total(parma) if dodges else 0
    resist = pool, laws.resistance_tn or prepared.tn
    return shares.margins(dice, prepared.tn, (dodge, laws.dodge_tn), resist)


def harm(fight: RiddleFight, way: Way, effect: Any, target: Fighter, hits: int) -> float:
    """The share that an effect takes with so many successes; less than 0 for what it restores."""
    share = _A_DIE * max(0.0, parse_dice(effect.tire).mean()) if effect.tire else 0.0
    if effect.harm is not None:
        share += _wound(fight, way, effect, target, hits)
    if way.spell is not None and effect.bleed:
        share += _SLOWLY * bleeding(target, effect.bleed * hits - total(wards(target, effect.kind)))
    if effect.heal is not None:
        share -= _relief(way, target, hits * parse_dice(effect.heal).mean() / COMPLETE_HEALING)
    return share


def bleeding(me: Fighter, more: int) -> float:
    """The share that so much more blood loss would take."""
    endurance, before = me.profile.endurance, me.blood_loss
    after = shares.of_bleeding(before + more, endurance, me.ht)
    return after - shares.of_bleeding(before, endurance, me.ht)


def _wound(fight: RiddleFight, way: Way, effect: Any, target: Fighter, hits: int) -> float:
    prepared: Prepared | None = way.spell
    damage, willpower = int(parse_dice(effect.harm).mean()), target.profile.willpower
    if prepared is None:
        soak = body.soak(target, effect.kind, armoured=not effect.ignores_armour)
        return shares.of_a_wound(damage - total(soak), willpower)
    ward = total(wards(target, effect.kind))
    if way.level == 1:
        return shares.A_DIE_OF_SHOCK * max(0, hits - ward)
    damage += hits + prepared.damage
    armoured = prepared.projected and not effect.ignores_armour
    level = damage - total(body.soak(target, effect.kind, fight.laws.spell_toughness, armoured))
    share = shares.of_a_wound(level, willpower)
    if way.level >= DEADLY_LEVEL and ward < damage:
        health = max(1, target.ht - target.health_lost)
        dice = hits + max(0, min(TOP_LEVEL, level))
        is_fatal = way.level == TOP_LEVEL
        share += (
            1 - (1 - chance(health)) ** dice if is_fatal else dice * chance(health) / health / 2
        )
    return min(1.0, share)


def _relief(way: Way, ally: Fighter, part: float) -> float:
    mends = way.spell is None or way.spell.mends
    if not mends and (ally.has(way.name) or ally.status == body.UNCONSCIOUS):
        return 0.0
    pain, pool = ally.felt_pain(), ally.profile.greatest_pool - ally.magical_fatigue
    left = max(0.0, pain - ally.pain * min(1.0, part))
    if not ally.active and pool - left < _FIT_TO_FIGHT:
        return 0.0
    return (min(pain, pool) - left) / shares.ALL_PAIN if left < pool else 0.0
