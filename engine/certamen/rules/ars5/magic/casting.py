"""The Casting Total of Hermetic magic, and what it costs the caster."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check, embolden, fatigue_penalty, hindered
from certamen.rules.ars5.events import Cast, Drew, Pained
from certamen.rules.ars5.magic import twilight
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.sheet.scores import nonzero
from certamen.rules.common.stress import simple_roll, stress_roll

WORDS: Final = {"loud": 1, "firm": 0, "quiet": -5, "none": -10}
GESTURES: Final = {"exaggerated": 1, "bold": 0, "subtle": -2, "none": -5}
NEAR_MISS: Final = 10
"""A Formulaic spell this far short of its level still works."""
VIS_BONUS: Final = 2

_FAST: Final = -10
_LIFE_BONUS: Final = 5


class Casting:
    """One casting: first the choices and circumstances, then how it came out."""

    def __init__(self, me: Fighter, prepared: Prepared, action: Action) -> None:
        self.me = me
        self.prepared = prepared
        self.words = word(action, "words", "firm")
        self.gestures = word(action, "gestures", "bold")
        self.vis = number(action, "vis")
        self.life = number(action, "life_boost")
        self.forceless = number(action, "forceless") > 0
        self.copies = number(action, "copies", 1)
        weak = me.profile.virtues.has("weak-spontaneous-magic")
        self.effortless = prepared.kind == "improvise" and (
            weak or number(action, "effortless") > 0
        )
        self.fast = False
        self.calm = False
        self.ceremonial = prepared.ritual
        self.distracted = False
        self.wanted = 0
        """The total that would get through the target's Magic Resistance."""

        self.total = 0
        self.botches = 0
        self.worked = False
        self.castings = 0

    def rule(self) -> str:
        if self.prepared.kind == "improvise":
            return "magic.spontaneous"
        return "magic.ritual" if self.prepared.ritual else "magic.formulaic"

    def pawns(self) -> int:
        return self.vis + (self.prepared.magnitude() if self.prepared.ritual else 0)

    def divisor(self) -> int:
        spontaneous = 5 if self.effortless else 2 if self.prepared.kind == "improvise" else 1
        if self.effortless and self.me.profile.virtues.has("diedne-magic"):
            spontaneous = 2
        return spontaneous * (2 if self.prepared.deficient else 1)

    def rolls(self) -> bool:
        return not self.effortless or self.me.profile.virtues.has("diedne-magic")

    def least(self) -> int:
        """The lowest total at which the spell works."""
        return self.prepared.level - (0 if self.prepared.kind == "improvise" else NEAR_MISS)


def score(fight: Ars5Fight, attempt: Casting) -> Mods:
    """The Casting Score."""
    me = attempt.me
    prepared = attempt.prepared
    scores = me.profile.scores
    mods = prepared.score + fight.laws.hermetic_aura
    if scores.encumbrance:
        mods += (("Encumbrance", -scores.encumbrance),)
    if attempt.vis or attempt.life:
        mods += nonzero(
            (("vis", VIS_BONUS * attempt.vis), ("Life Boost", _LIFE_BONUS * attempt.life))
        )
    if attempt.fast:
        mods += (("fast", _FAST),)
    if (
        prepared.kind == "improvise"
        and not attempt.effortless
        and scores.virtues.has("diedne-magic")
    ):
        mods += nonzero((("Diedne Magic", prepared.lowest_art),))
    if attempt.ceremonial:
        learning = (
            ("Artes Liberales", scores.ability("artes-liberales", ("rituals", "ritual magic"))),
            ("Philosophiae", scores.ability("philosophiae", ("rituals", "ritual magic"))),
        )
        mods += nonzero(learning)
    elif attempt.words != "firm" or attempt.gestures != "bold":
        mods += nonzero(_manner(attempt))
    return hindered(me, mods, "casting")


def _manner(attempt: Casting) -> Mods:
    """For unusual words or gestures. Virtues and Mastery lessen a penalty, never past nothing."""
    prepared = attempt.prepared
    virtues = attempt.me.profile.virtues
    words = WORDS[attempt.words]
    gestures = GESTURES[attempt.gestures]
    deft = min(words, gestures) < 0 and virtues.has(f"deft-{prepared.form}")
    if words < 0:
        relief = virtues.bonus("words") + 5 * prepared.mastered.count("quiet-casting")
        words = 0 if deft else min(0, words + relief)
    if gestures < 0 and (
        deft or virtues.has("subtle-magic") or "still-casting" in prepared.mastered
    ):
        gestures = 0
    method = -virtues.bonus("formulaic") if prepared.kind == "cast" else 0
    return (("words", words), ("gestures", gestures), ("method varied", method))


def expected(fight: Ars5Fight, attempt: Casting, die: int) -> int:
    """The Casting Total if the die were to show this."""
    return (total(score(fight, attempt)) + (die if attempt.rolls() else 0)) // attempt.divisor()


def botch_dice(fight: Ars5Fight, attempt: Casting) -> int:
    me = attempt.me
    prepared = attempt.prepared
    virtues = me.profile.virtues
    if attempt.calm and prepared.mastery:
        return 0
    dice = fight.laws.botch_dice + fight.laws.aura_botch_dice(virtues.has("faerie-magic"))
    dice += attempt.pawns() + (2 if attempt.fast else 0) + (1 if attempt.distracted else 0)
    if dice:
        dice += virtues.bonus("spell-botch")
    if virtues.has("cautious-sorcerer"):
        dice = min(dice, max(1, dice - 3))
    return max(0, dice - prepared.mastery - me.profile.sheet.golden_cord)


def concentrate(fight: Ars5Fight, me: Fighter, ease: int, prepared: Prepared | None) -> bool:
    scores = me.profile.scores
    mods: Mods = (
        ("Stamina", scores.trait["sta"]),
        ("Concentration", scores.ability("concentration", ("spells", "spell casting"))),
    )
    if prepared is not None and "imperturbable-casting" in prepared.mastered:
        mods += (("Mastery", prepared.mastery),)
    mods += scores.virtues.mods("concentration")
    return check(fight, me, "concentration", mods, "magic.concentration", ease)


def roll(fight: Ars5Fight, attempt: Casting, target: str) -> None:
    """Make the Casting Total, and report whether the spell works."""
    me = attempt.me
    prepared = attempt.prepared
    rule = attempt.rule()
    mods = score(fight, attempt)
    attempt.botches = 0
    if not attempt.rolls():
        rolled = total(mods)
        if not attempt.calm and me.profile.virtues.has("weak-spontaneous-magic"):
            dice = botch_dice(fight, attempt)
            attempt.botches = stress_roll(fight, me, "control", (), rule, None, dice)[1]
    elif attempt.calm and prepared.kind == "cast" and not prepared.ritual and not prepared.mastery:
        rolled = simple_roll(fight, me, "casting", mods, rule)
    else:
        dice = botch_dice(fight, attempt)
        rolled, attempt.botches = stress_roll(fight, me, "casting", mods, rule, None, dice)
    attempt.total = 0 if attempt.botches else rolled // attempt.divisor()
    spoilt = "botched" if attempt.botches else "distracted" if attempt.distracted else ""
    if attempt.rolls() and not spoilt:
        goal = max(attempt.least(), attempt.wanted)
        if attempt.total < attempt.least():
            goal = attempt.least()
        attempt.total += embolden(fight, me, "casting", goal - attempt.total, True)
    attempt.worked = not spoilt and attempt.total >= attempt.least()
    outcome = spoilt or ("cast" if attempt.worked else "failed")
    fight.emit(
        Cast(
            me.name,
            prepared.name,
            target,
            attempt.total,
            prepared.level,
            outcome,
            rule,
            attempt.rolls(),
        )
    )
    attempt.castings += 1


def fatigue_cost(attempt: Casting) -> int:
    prepared = attempt.prepared
    short = prepared.level - attempt.total
    if prepared.kind == "improvise":
        levels = 0 if attempt.effortless else 1
    elif prepared.ritual:
        levels = 1 + min(4, max(0, (short + 4) // 5))
    else:
        levels = 1 if short > 0 and (attempt.botches or not attempt.distracted) else 0
    virtues = attempt.me.profile.virtues
    if levels:
        levels = max(1, levels + virtues.bonus("strain"))
    return levels * (2 if virtues.has("enfeebled") else 1)


def pay(fight: Ars5Fight, attempt: Casting, levels: int, botches: int) -> None:
    """After the spell has had its effect: pain, Warping, Fatigue, and what Fatigue cannot cover."""
    me = attempt.me
    rule = attempt.rule()
    if me.profile.virtues.has("painful-magic"):
        pain = attempt.castings
        fight.emit(Pained(me.name, pain, fatigue_penalty(me, me.pain + pain)))
    if botches:
        twilight.warp(fight, me, botches)
    left = body.levels_left(me)
    excess = max(0, levels + attempt.life - left) if me.fatigue_levels else 0
    ritual = attempt.prepared.ritual
    spent = levels + attempt.life - (excess if ritual or attempt.life else 0)
    body.tire(fight, me, spent, rule, "", ritual)
    if excess and attempt.life:
        burn = stress_roll(fight, me, "damage", (("Life Boost", 5 * excess),), "virtues.magic")[0]
        bare = body.without_armour(me, me.profile.soak_mods)
        soak = stress_roll(fight, me, "soak", bare, "virtues.magic")[0]
        body.injure(
            fight, me, me, (("Damage Total", burn),), (("Soak Total", soak),), "virtues.magic"
        )
    elif excess and ritual:
        body.wound(fight, me, me, min(excess, body.INCAPACITATING), rule)


def usable_vis(me: Fighter, art: str) -> int:
    """No more pawns of an Art at once than the score in it."""
    return min(me.vis(art), me.profile.scores.art(art))


def spend_vis(fight: Ars5Fight, me: Fighter, arts: tuple[str, ...], pawns: int) -> None:
    for art in arts:
        spent = min(pawns, usable_vis(me, art)) if pawns else 0
        if spent:
            fight.emit(Drew(me.name, art, spent, me.vis(art) - spent))
            pawns -= spent
