"""Which spell or power the built-in tactic uses. Worth is reckoned in steps of wound."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.targets import allies_in_mind, foes_in_mind
from certamen.rules.ars5 import body, casting, magic, spellwork
from certamen.rules.ars5.blows import melee_arm
from certamen.rules.ars5.casting import Attempt
from certamen.rules.ars5.combatant import REACH, Ars5Fight, Fighter
from certamen.rules.ars5.defense import guard_of, is_helpless
from certamen.rules.ars5.grimoire import GRAVITIES, Known
from certamen.rules.ars5.movement import pace
from certamen.rules.ars5.resistance import barrier, penetration
from certamen.rules.ars5.workings import caught_in, fits
from certamen.rules.common.movement import in_range
from certamen.rules.common.notation import parse_dice

_FAIR_DIE: Final = 6
_GOOD_DIE: Final = 9
_FOES_WEIGHED: Final = 4
_BOLDLY: Final = (("words", "loud"), ("gestures", "exaggerated"))


def best(fight: Ars5Fight, me: Fighter, nearest: Fighter) -> Action | None:
    """The magic that is worth most, if it is worth more than a blow."""
    choice: Action | None = None
    most = _blow_worth(me, nearest)
    foes = sorted(foes_in_mind(fight.world, me), key=me.distance)[:_FOES_WEIGHED]
    for known in me.profile.battle_magic:
        if me.sustaining and known.magic.duration == "concentration":
            continue
        on_self = known.magic.range == "personal"
        for target in [me] if on_self else foes if known.hostile else _needy(fight, me):
            action = _action(me, known, target)
            if not magic.refusal(fight, me, action):
                worth = _worth(fight, Attempt(me, known, action), target)
                if worth > most:
                    choice, most = action, worth
    return choice


def _needy(fight: Ars5Fight, me: Fighter) -> list[Fighter]:
    weakest = min(allies_in_mind(fight.world, me), key=lambda ally: ally.health())
    return [me] if weakest is me else [me, weakest]


def _action(me: Fighter, known: Known, target: Fighter) -> Action:
    """In a fight there is no reason to be discreet, or to cast fewer copies than one can."""
    if known.kind == "power":
        return Action("power", known.name, target.name)
    how: tuple[tuple[str, int | str], ...] = _BOLDLY
    if me.has("mute"):
        how = (("words", "none"), _BOLDLY[1])
    harms = any(effect.harm or effect.wound for effect in known.magic.effects)
    if harms and "multiple-casting" in known.mastered:
        how += (("copies", 1 + known.mastery),)
    return Action(known.kind, known.name, target.name, None, how)


def _blow_worth(me: Fighter, foe: Fighter) -> float:
    arm = melee_arm(me)
    advantage = arm.attack - (0 if is_helpless(foe) else guard_of(foe).defense)
    chance = _chance(advantage - 1)
    wound = foe.profile.gravity(max(2, advantage) + arm.damage - foe.profile.soak)
    return chance * wound * (1.0 if in_range(me, foe, pace(me, "hurry") + REACH) else 0.3)


def _chance(margin: int) -> float:
    """Roughly, that one die plus a margin is no less than another."""
    return min(1.0, max(0.0, 0.55 + 0.08 * margin))


def _worth(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> float:
    me = attempt.me
    known = attempt.known
    odds = 1.0 if known.kind == "power" else _castability(fight, attempt)
    if not odds:
        return 0.0
    if not in_range(me, target, spellwork.reach(attempt) + pace(me, "walk")):
        odds *= 0.3
    struck = caught_in(fight, me, known, target.x, target.y) if known.radius else [target]
    if known.hostile and any(other.side == me.side for other in struck):
        return 0.0
    worth = sum([_worth_on(fight, attempt, other) for other in struck if fits(known, other)])
    return odds * worth * attempt.copies - 0.01 * known.cost


def _castability(fight: Ars5Fight, attempt: Attempt) -> float:
    """0 for a spell that would likely fail, or cost the last Fatigue level; less if it tires."""
    me = attempt.me
    attempt.total = casting.expected(fight, attempt, 2)
    risk = casting.fatigue_cost(attempt) * attempt.copies
    attempt.total = casting.expected(fight, attempt, _FAIR_DIE)
    if attempt.total < attempt.least() or (me.fatigue_levels and risk >= body.levels_left(me)):
        return 0.0
    return 0.7 if casting.fatigue_cost(attempt) else 1.0


def _worth_on(fight: Ars5Fight, attempt: Attempt, target: Fighter) -> float:
    me = attempt.me
    known = attempt.known
    odds = 0.6 if known.magic.aimed or known.magic.save else 1.0
    against = barrier(fight, me, known, target)
    if against is not None:
        margin = total(penetration(fight, attempt, target)) - total(against) - 1
        if margin < (0 if known.kind == "power" else _FAIR_DIE - _GOOD_DIE):
            return 0.0
        odds *= 1.0 if known.kind == "power" else _chance(margin)
    lasting = 0.0 if target.has(known.name) else _lasting_worth(fight, me, known, target)
    return odds * (min(5.0, _instant_worth(known, target)) + lasting)


def _instant_worth(known: Known, target: Fighter) -> float:
    worth = 0.0
    effects = [e for e in known.magic.effects if not target.profile.virtues.immune_to(e.kind)]
    if target.has(known.name):
        effects = [effect for effect in effects if not effect.each_round]
    harmful = [effect for effect in effects if effect.harm]
    if harmful:
        damage = sum([parse_dice(effect.harm or "0").mean() for effect in harmful])
        soak = total(body.soak_against(target, known.form, harmful[0].kind or known.form))
        # The dice spread the result by some four points either way.
        worth += max(0.0, damage - soak + 4) / max(1, target.profile.wound_tops[0])
    for effect in effects:
        levels = parse_dice(effect.tire).mean() if effect.tire and target.fatigue_levels else 0.0
        worth += 0.6 * (levels if levels > 0 else min(-levels, target.fatigue))
        worth += GRAVITIES.index(effect.wound or "") * (2 if effect.each_round else 1)
        worth += 5 * min(1.0, known.strips(effect) / target.might()) if target.might() else 0.0
        if effect.heal:
            limit = parse_dice(effect.heal).mean()
            worth += max(
                [g for g, n in enumerate(target.wounds(), 1) if n and g <= limit], default=0
            )
    return worth * (2 if any(effect.each_round for effect in effects) else 1)


def _lasting_worth(fight: Ars5Fight, me: Fighter, known: Known, target: Fighter) -> float:
    worth = 0.0
    for effect in known.magic.effects:
        if effect.bind and not target.held:
            worth += 3.0
        elif effect.inflict and not target.has(effect.inflict):
            worth += {"routed": 3.0, "numb": 0.2 * target.wound_penalty, "bandaged": 0.0}.get(
                effect.inflict, 0.8
            )
        changes = [abs(n) for stat, n in effect.modify.items() if stat != "recovery"]
        worth += min(2.0, 0.2 * sum(changes)) + min(0.5, 0.03 * sum(effect.ward.values()))
        if effect.dispel:
            theirs = [c for c in target.conditions if c.level and c.by and c.by != me.name]
            worth += len([c for c in theirs if 2 * c.level <= known.level + _FAIR_DIE])
        if effect.summon and not any(a.has(known.name) for a in allies_in_mind(fight.world, me)):
            worth += 3.0
    return worth
