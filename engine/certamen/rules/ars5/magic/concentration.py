"""Keeping one's mind on a spell."""

from typing import Final

from certamen.core.choices import word
from certamen.core.events import Condition, Mods
from certamen.rules.ars5.combatant import DAMAGED, DODGING, Ars5Fight, Fighter
from certamen.rules.ars5.dice import check, hindered, succeeds, wound_penalty
from certamen.rules.ars5.laws import DIAMETER
from certamen.rules.ars5.magic.prepared import Prepared

_RULE: Final = "magic.concentration"
_SLIPS: Final = "slips from its caster's mind"
_STEADY: Final = "imperturbable-casting"
_MAINTAINING: Final = -3
_RUNNING: Final = 9
_SECOND_SPELL: Final = 12
_EACH_FURTHER: Final = 3
_ANOTHER_CASTING: Final = 15
_HANDING_OVER: Final = 6
_TWO_AT_ONCE: Final = 9


def concentrate(fight: Ars5Fight, me: Fighter, ease: int, on: Prepared | None = None) -> bool:
    return succeeds(fight, me, "concentration", _terms(me, on), _RULE, ease)


def _terms(me: Fighter, on: Prepared | None) -> Mods:
    scores = me.profile.scores
    mods = scores.terms("sta", "concentration", ("spells", "spell casting"))
    if on is not None and _STEADY in on.mastered:
        mods += (("Mastery", on.mastery),)
    return hindered(me, mods + scores.virtues.mods("concentration"), "concentration")


def distraction(fight: Ars5Fight, me: Fighter, jolt: int) -> int:
    """The Ease Factor for casting, after what has befallen a magus since his last turn."""
    felt = jolt == DAMAGED or fight.laws.options.dodging_distracts
    return max(jolt if felt else 0, DODGING if me.has("prone") else 0)


def maintain(fight: Ars5Fight, me: Fighter) -> None:
    """As a caster's turn comes. Keeping a spell up is three easier than casting one."""
    if me.held:
        fight.release(me, _SLIPS)
    elif me.profile.hermetic:
        ran = me.doing == "flee" or word(me.action, "gait") == "run"
        if ease := max(distraction(fight, me, me.jolt), _RUNNING if ran else 0):
            _keep_up(fight, me, ease + _MAINTAINING)
        if not me.has("concentrating"):
            _bear_burdens(fight, me)


def maintain_while_casting(fight: Ars5Fight, me: Fighter) -> None:
    if me.sustaining:
        next_one = me.profile.magic.get(me.action.what)
        made_for_it = next_one is not None and any(effect.sustain for effect in next_one.effects)
        _keep_up(fight, me, _HANDING_OVER if made_for_it else _ANOTHER_CASTING)


def juggles(fight: Ars5Fight, me: Fighter) -> bool:
    """Whether a magus manages to cast a Muto Vim spell together with the one that it changes."""
    mods = me.profile.scores.terms("int", "concentration", ("spells", "spell casting"))
    return check(fight, me, "concentration", mods, "magic.together", _TWO_AT_ONCE)


def _keep_up(fight: Ars5Fight, me: Fighter, ease: int) -> None:
    if not concentrate(fight, me, ease, _steadiest(_kept_up(fight, me))):
        fight.release(me, _SLIPS)


def _bear_burdens(fight: Ars5Fight, me: Fighter) -> None:
    """Wounds and further spells call for a roll every two minutes, which a condition times."""
    spells = _kept_up(fight, me)
    ease = 0 if me.has("numb") else -3 * wound_penalty(me)
    if len(spells) > 1:
        ease += _SECOND_SPELL + _EACH_FURTHER * (len(spells) - 2)
    if spells and ease:
        mods = tuple([mod for mod in _terms(me, _steadiest(spells)) if mod[0] != "wounds"])
        if succeeds(fight, me, "concentration", mods, _RULE, ease):
            fight.afflict(me, Condition("concentrating", fight.world.round + DIAMETER - 1))
        else:
            fight.release(me, _SLIPS)


def _kept_up(fight: Ars5Fight, me: Fighter) -> list[Prepared]:
    """One for each casting. An area, or the copies of a spell, are taken for one."""
    spells: list[Prepared] = []
    counted: set[int] = set()
    for bearer in fight.world.combatants:
        for condition in bearer.conditions:
            mine = condition.sustained and condition.by == me.name
            spell = me.profile.behind(condition.name) if mine else None
            if spell is not None and spell.kind != "power" and condition.id not in counted:
                if condition.id:
                    counted.add(condition.id)
                wide = spell.radius > 0 or spell.summons or "multiple-casting" in spell.mastered
                if not (wide and spell in spells):
                    spells.append(spell)
    return spells


def _steadiest(spells: list[Prepared]) -> Prepared | None:
    return max(spells, key=lambda spell: spell.mastery_for(_STEADY), default=None)
