"""What every roll for an action takes, and the Confidence that may follow it."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.actions.effect_verbs import tally
from certamen.rules.ars5.combatant import FAITH_USED, Ars5Fight, Fighter
from certamen.rules.ars5.events import Emboldened, Tested
from certamen.rules.common.stress import stress_roll

CONFIDENCE_BONUS: Final = 3

_ABILITY_ROLLS: Final = {
    "avoidance": "concentration",
    "awareness": "awareness",
    "concentration": "concentration",
    "speed": "finesse",
}
"""By purpose, the Ability that a roll uses."""
_SPEND: Final = Moment("confidence", lambda fight, me: Action("spend-confidence"))
_KEEP: Final = Moment("confidence", lambda fight, me: Action("keep-confidence"))


def wound_penalty(me: Fighter) -> int:
    profile = me.profile
    penalty = (
        me.light_wounds * profile.light_penalty
        + me.medium_wounds * profile.medium_penalty
        + me.heavy_wounds * profile.heavy_penalty
    )
    return min(0, profile.endurance - penalty) if penalty else 0


def fatigue_penalty(me: Fighter, levels: int) -> int:
    """With so many levels lost."""
    penalties = me.profile.fatigue_penalties
    return penalties[max(0, min(levels, len(penalties) - 1))]


def hindered(me: Fighter, mods: Mods, stat: str = "") -> Mods:
    """Some modifiers, with those of wounds, fatigue, pain, and conditions on `stat` or all."""
    if me.conditions:
        mods += me.modifiers("rolls") + me.modifiers(stat)
        if me.has("numb"):
            return mods
    if (wounds := wound_penalty(me)) and (stat == "defense" or not me.has("unflinching")):
        mods += (("wounds", wounds),)
    if me.fatigue and (fatigue := fatigue_penalty(me, me.fatigue)):
        mods += (("fatigue", fatigue),)
    if me.pain and (pain := fatigue_penalty(me, me.pain)):
        mods += (("pain", pain),)
    return mods


def combat_botch_dice(fight: Ars5Fight, me: Fighter, further: int) -> int:
    dice = fight.laws.botch_dice + further
    if me.conditions:
        dice += total(me.modifiers("botch"))
    return 2 * dice if me.profile.hobbled else dice


def roll(
    fight: Ars5Fight, me: Fighter, purpose: str, mods: Mods, rule: str, ease: int | None = None
) -> tuple[int, int]:
    """A stress roll with the usual botch dice: its total, and the number of botches."""
    ability = _ABILITY_ROLLS.get(purpose)
    scores = me.profile.scores
    dice = fight.laws.botch_dice + (scores.unskilled_dice(ability) if ability else 0)
    if me.conditions:
        dice += total(me.modifiers("botch"))
    careless = ability is not None and scores.is_so_with("careless", ability)
    return stress_roll(fight, me, purpose, mods, rule, ease, dice, 1, careless)


def check(fight: Ars5Fight, me: Fighter, purpose: str, mods: Mods, rule: str, ease: int) -> bool:
    """A stress roll for an action against an Ease Factor."""
    return succeeds(fight, me, purpose, hindered(me, mods, purpose), rule, ease)


def succeeds(fight: Ars5Fight, me: Fighter, purpose: str, mods: Mods, rule: str, ease: int) -> bool:
    """As `check`, with any penalties already among the modifiers."""
    rolled, botches = roll(fight, me, purpose, mods, rule, ease)
    return not botches and rolled + embolden(fight, me, purpose, ease - rolled) >= ease


def passes(fight: Ars5Fight, me: Fighter, test: str, mods: Mods, rule: str, ease: int) -> bool:
    """As `check`, for a roll whose outcome is told."""
    passed = check(fight, me, "test", mods, rule, ease)
    fight.emit(Tested(me.name, test, passed, rule))
    return passed


def priority(fight: Ars5Fight, me: Fighter, skill: int, rule: str) -> int:
    """An Action Priority Total."""
    scores = me.profile.scores
    mods = (
        ("Quickness", scores.trait["qik"]),
        ("Ability", skill),
        ("Encumbrance", -scores.encumbrance),
    )
    return roll(fight, me, "priority", hindered(me, mods), rule)[0]


def most_confidence(me: Fighter) -> int:
    """With Faith Points, which are spent in the same way."""
    return _own_confidence(me) + min(me.faith(), max(1, me.profile.faith_score))


def _own_confidence(me: Fighter) -> int:
    """A beast has the use of it only while its Ferocity is roused."""
    when = me.profile.fierce_when
    idle = when == "hurt" and not me.wound_penalty
    idle = idle or (when == "beset" and not (me.assailants or me.jolt))
    idle = idle or (when == "ridden" and not me.has("ridden"))
    return 0 if idle else min(me.confidence, me.profile.confidence_score)


def embolden(fight: Ars5Fight, me: Fighter, purpose: str, short: int, advised: bool = True) -> int:
    """Offer Confidence for a roll that is `short` of a better result; returns the bonus.

    It is offered only when it could make up the gap. The built-in tactic takes it if `advised`.
    """
    if (
        (me.confidence <= 0 and not me.profile.faith)
        or short <= 0
        or not me.active
        or me.has("meek")
    ):
        return 0
    needed = (short + CONFIDENCE_BONUS - 1) // CONFIDENCE_BONUS
    if needed > most_confidence(me):
        return 0
    action = fight.choose(me, _SPEND if advised else _KEEP)
    if action.do != "spend-confidence":
        return 0
    points = number(action, "points", needed)
    faith = max(0, points - _own_confidence(me))
    fight.emit(Emboldened(me.name, points, purpose, faith))
    if faith:
        tally(fight, me, FAITH_USED, faith)
    return CONFIDENCE_BONUS * points
