"""The ways in which each spell can be cast, with the odds and the price of each."""

from math import fsum, inf
from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.prepared import raises
from certamen.rules.d20.magic.release import BLOOD_DICE, FINESSE_DC, finesse_mods
from certamen.rules.d20.magic.spellwork import save_dc
from certamen.rules.d20.sheet.terms import DURATIONS, tens
from certamen.rules.d20.tactics.chances import FACES, chance
from certamen.tactics.planning.ways import Way

How = tuple[tuple[str, int | str], ...]

BOLDLY: Final[How] = (("voice", "booming"), ("gestures", "vigorous"))
_MOST_PAWNS: Final = 3


class Odds:
    """Of a casting roll with one bonus."""

    def __init__(self, casting: Casting, bonus: int) -> None:
        totals = [bonus + face for face in range(1, FACES + 1)]
        skill = casting.caster.profile.skills.penetration
        self._forces = [result + skill for result in totals if casting.succeeds(result)]
        self.success = len(self._forces) / FACES
        self.force = bonus + skill + FACES // 2
        """Its usual penetration."""
        boosts = 0 if casting.bleeds else casting.life_boosts * tens(casting.level)
        dice = [(casting.fatigue_dice(result) + boosts) * casting.copies for result in totals]
        self.fatigue = [(n, dice.count(n) / FACES) for n in dict.fromkeys(dice) if n]
        """Each number of dice that it may cost, with its chance."""
        self._piercing: dict[int, float] = {}

    def piercing(self, defence: int) -> float:
        """The chance that it beats d20 + `defence`, once it is cast."""
        if (known := self._piercing.get(defence)) is None:
            through = [1 - chance(defence, force) for force in self._forces]
            known = self._piercing[defence] = fsum(through) / max(1, len(through))
        return known


class Attempt:
    """The `spell` of a `Way`. Its `casting` is a stand-in's."""

    def __init__(self, casting: Casting) -> None:
        self.casting = casting
        self.dc = total(save_dc(casting, ("base", 10)))
        self.blood = BLOOD_DICE * casting.life_boosts * casting.bleeds
        """In dice."""
        self.finesse = 1.0
        if casting.copies > 1:
            self.finesse = chance(total(finesse_mods(casting.caster, casting.copies)), FINESSE_DC)
        self._bonus = total(casting.mods())
        self._odds: dict[int, Odds] = {}

    def odds(self, me: Fighter) -> Odds:
        bonus = self._bonus
        if me.conditions:
            is_hampered = me.has("silenced") or me.has("pinioned")
            mods = Casting(me, self.casting.action).mods() if is_hampered else None
            bonus = bonus + total(me.modifiers("casting")) if mods is None else total(mods)
        odds = self._odds.get(bonus)
        if odds is None:
            odds = self._odds[bonus] = Odds(self.casting, bonus)
        return odds


def ways_of(me: Fighter) -> list[Way]:
    profile = me.profile
    shelves = ("cast", profile.castable), ("improvise", profile.ideas), ("use", profile.powers)
    return [
        _way(Casting(me, Action(verb, prepared.name, "", None, how)))
        for verb, shelf in shelves
        for prepared in shelf.values()
        if prepared.effects and prepared.kind != "ritual"
        for how in _hows(Casting(me, Action(verb, prepared.name)))
    ]


def _way(casting: Casting) -> Way:
    prepared, scope = casting.prepared, casting.scope
    rounds = float(DURATIONS[scope.duration] or inf)
    way = Way(casting.action, Attempt(casting), prepared.effects, scope.reach, scope.radius, rounds)
    way.level = casting.level
    way.turns = float(casting.rounds())
    way.sustained = scope.duration == "concentration"
    way.spares_friends = prepared.helpful
    return way


def _hows(casting: Casting) -> list[How]:
    if casting.power:
        return [()]
    prepared = casting.prepared
    hows: list[How] = [()]
    hows += [(("vis", pawns),) for pawns in range(1, _MOST_PAWNS + 1)]
    if casting.spontaneous:
        hows.append((("fatigue", 0),))
    elif raises(prepared.scope.range, prepared.boosted_range):
        hows.append((("boost", "range"),))
    if casting.caster.profile.feats.life_boost and not casting.spontaneous:
        hows += [(("life_boost", 1),), (("life_boost", 1), ("blood", 1))]
    if casting.mastered and casting.scope.duration == "momentary":
        hows += [(("copies", 2),), (("copies", 3),)]
    return [BOLDLY + how for how in hows]
