"""Which spell or power the built-in tactic uses, and on whom."""

from typing import Final

from certamen.core.events import Action
from certamen.core.space import FAR
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind
from certamen.rules.ars5.combat.attacks import melee_arm
from certamen.rules.ars5.combat.defense import even_advantage
from certamen.rules.ars5.combat.movement import pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import REACH
from certamen.rules.ars5.magic.casting import is_unsensed
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import resistance
from certamen.rules.ars5.magic.spellwork import caught_in
from certamen.rules.ars5.tactics.appraisal import Appraiser, chance

_FOES_WEIGHED: Final = 4
_FAR: Final = 0.3
"""What is left of the worth of anything that must wait a turn."""


def best(fight: Ars5Fight, me: Fighter, nearest: Fighter) -> Action | None:
    """The magic that is worth most, if it is worth more than a blow."""
    appraiser = Appraiser(fight, me)
    walk = 0 if me.grappler is not None else pace(me, "walk")
    begun = me.half_cast(fight.world.round)
    choice: tuple[Prepared, Fighter] | None = None
    most = 0.0 if begun else _blow_worth(fight, me, nearest)
    for target in _targets(fight, me):
        worths = appraiser.worths(target)
        for place, prepared in enumerate(me.profile.battle_magic):
            worth = worths[place]
            # An area may be worth more than its centre, and one around the caster spares him.
            promising = worth > (0.0 if prepared.radius else most)
            if prepared.on_self:
                promising = target is me and (promising or prepared.radius > 0)
            if not promising or not _is_free(fight, me, prepared, begun):
                continue
            if prepared.arms_a_weapon and resistance(fight, nearest, prepared.form, prepared):
                continue
            if not _is_called_for(fight, me, prepared, target, nearest):
                continue
            if prepared.radius or (prepared.zone and prepared.hostile):
                worth = _area_worth(appraiser, place, target)
            reach = prepared.reach(appraiser.words(prepared))
            if fight.space.field is not None and not _can_aim(fight, me, prepared, target, reach):
                continue
            if not (prepared.passes_walls or fight.space.reaches(me, target, reach + walk)):
                worth *= _FAR if walk else 0.0
            if worth > most:
                choice, most = (prepared, target), worth
    return None if choice is None else appraiser.action(choice[0], choice[1])


def _can_aim(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter, reach: float
) -> bool:
    if target is me or prepared.passes_walls:
        return True
    hidden = is_unsensed(fight, me, prepared, target)
    return not hidden and fight.space.can_get_at(me, target.x, target.y, min(FAR, reach))


def _targets(fight: Ars5Fight, me: Fighter) -> list[Fighter]:
    """The nearest foes, itself, and the ally who is worst off."""
    foes = foes_in_mind(fight.world, me)
    targets: list[Fighter] = []
    while len(targets) < _FOES_WEIGHED and (foe := fight.space.nearest(foes, me.x, me.y)):
        foes.remove(foe)
        targets.append(foe)
    if fight.space.field is not None:
        seen = fight.space.nearest_in_line(me, FAR)
        targets += [] if seen is None or seen in targets else [seen]
    if me.profile.has_kind_magic:
        weakest = me
        for ally in allies_in_mind(fight.world, me):
            if ally.health() < weakest.health():
                weakest = ally
        targets += [me] if weakest is me else [me, weakest]
    return targets


def _is_free(fight: Ars5Fight, me: Fighter, prepared: Prepared, begun: str) -> bool:
    """It finishes what it began, summons once, and risks a sustained spell only to attack."""
    if (begun and begun != prepared.name) or (
        me.sustaining and (prepared.sustained or not prepared.hostile)
    ):
        return False
    allies = allies_in_mind(fight.world, me) if prepared.summons else []
    return not any(ally.has(prepared.name) for ally in allies)


def _is_called_for(
    fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter, foe: Fighter
) -> bool:
    """Whether there is a use for it here. Bare walls, fog and mud are for written lines."""
    for effect in prepared.effects:
        if effect.is_plain:
            continue
        if effect.is_placed and (me.has(prepared.name) or not (effect.repel or prepared.hostile)):
            return False
        if effect.wall and fight.space.reaches(me, target, 2 * REACH):
            return False
        warded = any(foe.counts_as(kind) for kind in effect.repel) and foe.might() <= prepared.level
        if (effect.repel and not warded) or (effect.deflect_missiles and not foe.profile.missiles):
            return False
        if (effect.senses or effect.glow) and not fight.space.concealment(target, foe)[0]:
            return False
        if effect.shape and (target is not me or me.shape or _can_hurt_by_magic(fight, me, foe)):
            return False
        if (effect.incorporeal or effect.fly) and not _can_hurt_by_magic(fight, target, foe):
            return False
    return True


def _can_hurt_by_magic(fight: Ars5Fight, me: Fighter, foe: Fighter) -> bool:
    return any(worth > 0 for worth in Appraiser(fight, me).worths(foe))


def _area_worth(appraiser: Appraiser, place: int, centre: Fighter) -> float:
    me = appraiser.me
    prepared = me.profile.battle_magic[place]
    worth = 0.0
    if prepared.radius:
        caught = caught_in(appraiser.fight, me, prepared, centre.x, centre.y)
    else:
        caught = appraiser.fight.space.within(centre.x, centre.y, prepared.zone)
    for other in caught:
        if prepared.hostile and other.side == me.side:
            return 0.0
        worth += appraiser.worths(other)[place]
    return worth


def _blow_worth(fight: Ars5Fight, me: Fighter, foe: Fighter) -> float:
    arm = melee_arm(me)
    advantage = even_advantage(me, arm, foe)
    odds = chance(advantage - 1)
    wound = foe.profile.gravity(max(2, advantage) + arm.damage - foe.profile.soak)
    near = fight.space.reaches(me, foe, pace(me, "hurry") + REACH)
    return odds * wound * (1.0 if near else _FAR)
