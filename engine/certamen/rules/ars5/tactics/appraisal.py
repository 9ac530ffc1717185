"""What each of a combatant's spells and powers is worth on a target, in steps of wound."""

from math import floor
from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import lasting
from certamen.mechanics.effects.effect import Effect
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.downtime.recovery import worst_wound
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.refusals import cannot_attempt
from certamen.rules.ars5.magic.resistance import barrier, penetration
from certamen.rules.ars5.magic.working import soak_against
from certamen.rules.ars5.tactics import situation

_FAIR_DIE: Final = 6
_LONG_SHOT: Final = 0.04
"""The chance of a die that has doubled."""
_DOUBLED_DIE: Final = 18
_OUT_OF_THE_FIGHT: Final = 3.5
_PRICED_HERE: Final = frozenset(("wound", "strip", "ignores_armour", "numb", "leap", "teleport"))
"""Of the mechanisms. Only a written line knows when to leap."""


class Appraiser:
    """One combatant's view of one moment. It may read only what `situation` lists."""

    def __init__(self, fight: Ars5Fight, me: Fighter) -> None:
        self.fight = fight
        self.me = me
        self._caster = situation.of_caster(fight, me)

    def worths(self, target: Fighter) -> list[float]:
        """In the order of `battle_magic`."""
        profile = self.me.profile
        key: object = (self._caster, situation.of_target(self.me, target))
        worths = profile.appraisals.get(key)
        if worths is not None:
            return worths
        worths = [self._worth(prepared, target) for prepared in profile.battle_magic]
        return situation.remember(profile.appraisals, key, worths)

    def words(self, prepared: Prepared) -> str:
        """There is no reason to be discreet in a fight, but a Method Caster keeps to his method."""
        methodical = prepared.kind == "cast" and self.me.profile.virtues.has("method-caster")
        return "none" if not self.me.can_speak() else "firm" if methodical else "loud"

    def action(self, prepared: Prepared, target: Fighter) -> Action:
        if prepared.kind == "power":
            return Action("power", prepared.name, target.name)
        words = self.words(prepared)
        gestures = (
            "none" if not self.me.can_gesture() else "bold" if words == "firm" else "exaggerated"
        )
        how: tuple[tuple[str, int | str], ...] = (("words", words), ("gestures", gestures))
        if prepared.harms and "multiple-casting" in prepared.mastered:
            how += (("copies", 1 + prepared.mastery),)
        return Action(prepared.kind, prepared.name, target.name, None, how)

    def _worth(self, prepared: Prepared, target: Fighter) -> float:
        fight, me = self.fight, self.me
        if prepared.hostile == (target.side == me.side):
            return 0.0
        action = self.action(prepared, me if prepared.on_self else target)
        casting = Casting(fight, me, prepared, action)
        if not prepared.fits(target.profile.scores) or cannot_attempt(casting, action):
            return 0.0
        odds = 1.0 if prepared.kind == "power" else _castability(casting)
        return max(0.0, odds * _worth_on(casting, target) * casting.copies - 0.01 * prepared.cost)


def chance(margin: int) -> float:
    """Roughly, that one die plus a margin is no less than another."""
    return min(1.0, max(0.0, 0.55 + 0.08 * margin))


def _castability(casting: Casting) -> float:
    """0 for a spell that would likely fail, or cost the last Fatigue level; less if it tires."""
    me = casting.me
    casting.suppose(2)
    risk = casting.fatigue_cost() * casting.copies
    casting.suppose(_FAIR_DIE)
    if casting.total < casting.least() or (me.fatigue_levels and risk >= body.levels_left(me)):
        return 0.0
    return 0.7 if casting.fatigue_cost() else 1.0


def _worth_on(casting: Casting, target: Fighter) -> float:
    prepared = casting.prepared
    odds = 0.6 if prepared.aimed or prepared.spell.save else 1.0
    against = barrier(casting, target)
    if against is not None:
        margin = total(penetration(casting, target)) - total(against) - 1
        if margin < (0 if prepared.kind == "power" else _FAIR_DIE - _DOUBLED_DIE):
            return 0.0
        odds *= 1.0 if prepared.kind == "power" else max(_LONG_SHOT, chance(margin))
    virtues = target.profile.virtues
    effects: list[Effect] = [
        e for e in prepared.effects if not lasting.misfit(casting.fight, e, target)
    ]
    effects = [e for e in effects if not virtues.immune_to(e.kind)]
    now = _instant_worth(prepared, [e for e in effects if not e.waits], target)
    later = 0.0 if target.has(prepared.name) else _lasting_worth(casting, effects, target)
    return odds * (min(5.0, now) + later)


def _instant_worth(prepared: Prepared, effects: list[Effect], target: Fighter) -> float:
    worth = 0.0
    if target.has(prepared.name):
        effects = [effect for effect in effects if not effect.each_round]
    harmful = [effect for effect in effects if effect.harm]
    if harmful:
        damage = sum([parse_dice(effect.harm or "0").mean() for effect in harmful])
        soak = total(soak_against(prepared.form, harmful[0], target))
        if not body.wards_off(target, harmful[0].kind, floor(damage)):
            # The dice spread the result by some four points either way.
            worth += max(0.0, damage - soak + 4) / max(1, target.profile.wound_tops[0])
    for effect in effects:
        levels = parse_dice(effect.tire).mean() if effect.tire and target.fatigue_levels else 0.0
        relief = min(-levels, target.fatigue) if prepared.kind == "power" else 0.0
        worth += 0.6 * (max(0.0, levels) if prepared.hostile else relief)
        worth += GRAVITIES.index(effect.wound or "") * (2 if effect.each_round else 1)
        worth += 5 * min(1.0, prepared.strips(effect) / target.might()) if target.might() else 0.0
        if effect.heal and not prepared.hostile:
            worth += worst_wound(target, floor(parse_dice(effect.heal).mean()))
    return worth * (2 if any(effect.each_round for effect in effects) else 1)


def _lasting_worth(casting: Casting, effects: list[Effect], target: Fighter) -> float:
    prepared, named = casting.prepared, casting.fight.world.named
    worth = 0.0
    for effect in effects:
        if effect.on or any(key not in _PRICED_HERE for key, _ in effect.parts):
            worth += _OUT_OF_THE_FIGHT * abs(
                lasting.worth(casting.fight, casting.me, effect, target)
            )
        if effect.numb and not target.has("numb"):
            worth += 0.2 * target.wound_penalty
        if effect.on:
            continue
        if effect.bind and not target.held:
            worth += 3.0
        elif effect.inflict and not target.has(effect.inflict):
            relief = 0.0 if prepared.hostile else 0.2 * target.wound_penalty
            worth += {"routed": 3.0, "numb": relief, "bandaged": 0.0}.get(effect.inflict, 0.8)
        changes = [abs(n) for stat, n in effect.modify.items() if stat != "recovery"]
        worth += min(2.0, 0.2 * sum(changes)) + min(0.5, 0.03 * sum(effect.ward.values()))
        if effect.dispel:
            theirs = [c for c in target.conditions if c.by and named[c.by].side != casting.me.side]
            worth += len(
                [c for c in theirs if c.level and 2 * c.level <= prepared.level + _FAIR_DIE]
            )
        if effect.summon:
            worth += 3.0
    return worth
