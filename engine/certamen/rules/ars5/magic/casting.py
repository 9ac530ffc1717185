"""One attempt at a spell or power: its reach, its Casting Total, and what it costs the caster."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import WAIT, Action, Condition, Mods
from certamen.core.fight import nonzero, total
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import embolden, fatigue_penalty, hindered
from certamen.rules.ars5.events import Cast, Pained
from certamen.rules.ars5.laws import GRAVITIES, REACH
from certamen.rules.ars5.magic import eye_contact, knacks, rationing, twilight
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.vis import VIS_BONUS
from certamen.rules.ars5.sheet.enchantments import Enchantment
from certamen.rules.common.stress import simple_roll, stress_roll

WORDS: Final = {"loud": 1, "firm": 0, "quiet": -5, "none": -10}
GESTURES: Final = {"exaggerated": 1, "bold": 0, "subtle": -2, "none": -5}
_NEAR_MISS: Final = 10
"""A Formulaic spell this far short of its level still works."""
_FAST: Final = -10
_EARSHOT: Final = 15.0
"""Paces within which one who has the Flaw of blindness can sense a target."""
_PAWNS_A_STEP: Final = 3
_LIFE_BONUS: Final = 5
_RITUALS: Final = ("rituals", "ritual magic")


class Casting:
    """First the choices and circumstances, then how it came out."""

    def __init__(
        self, fight: Ars5Fight, me: Fighter, prepared: Prepared, action: Action = WAIT
    ) -> None:
        self.fight = fight
        self.me = me
        self.virtues = me.profile.virtues
        self.prepared = prepared
        self.words = word(action, "words", "firm")
        self.gestures = word(action, "gestures", "bold")
        self.vis = number(action, "vis")
        self.life = number(action, "life_boost")
        self.declared = number(action, "life_linked")
        """The level that Life-Linked magic is to reach, whatever it costs; or 0."""
        self.sores = GRAVITIES.index(word(action, "leprosy"))
        """The gravity of the wound that a Leper Magus takes, for three pawns a step."""
        self.drawn = 0
        """The levels by which the roll fell short of that."""
        self.forceless = number(action, "forceless") > 0
        self.copies = number(action, "copies", 1)
        self.spontaneous = prepared.kind == "improvise"
        weak = self.virtues.has("weak-spontaneous-magic")
        self.effortless = self.spontaneous and (
            weak or number(action, "effortless", int(prepared.effortless)) > 0
        )
        self.fast = False
        self.calm = action.do == "perform"
        self.ceremonial = prepared.ritual or (self.calm and number(action, "ceremonial") > 0)
        self.distracted = False

        self.total = 0
        self.botches = 0
        self.worked = False
        self.copies_cast = 0

    def rule(self) -> str:
        if self.spontaneous:
            return "magic.spontaneous"
        return "magic.ritual" if self.prepared.ritual else "magic.formulaic"

    def reach(self) -> float:
        return knacks.reach(self.me.profile.scores, self.prepared, self.words)

    def hindrance(self) -> str:
        """Why a Flaw, or a power's uses or rest, rule it out; or ""."""
        me, prepared = self.me, self.prepared
        if prepared.kind == "power" and (why := rationing.unready(me, prepared.spell)):
            return why
        if self.sores and not self.virtues.has("leper-magus"):
            return f"{me.name} lacks the Virtue of a Leper Magus"
        if self.declared and not self.virtues.has("life-linked-spontaneous-magic"):
            return f"{me.name} lacks Life-Linked Spontaneous Magic"
        if self.declared and (self.effortless or self.declared < 0):
            return "Life-Linked magic cannot be negative, or without effort"
        lacking = knacks.bar(me.profile.scores, prepared, not self.calm)
        return f"{me.name} lacks {lacking}" if lacking else ""

    def reaches(self, target: Fighter) -> bool:
        fight, me, prepared = self.fight, self.me, self.prepared
        near = prepared.passes_walls or fight.space.reaches(me, target, self.reach())
        return near and not (self.out_of_range(target) or is_unsensed(fight, me, prepared, target))

    def out_of_range(self, target: Fighter) -> str:
        """Why no amount of walking would bring a target within the magic's Range, or ""."""
        me, spell = self.me, self.prepared.spell
        if target is me:
            return ""
        if isinstance(spell, Enchantment) and spell.bond:
            return "" if me.is_bound_to(target) else f"{spell.name} reaches only its familiar"
        if not self.reach():
            return f"{spell.name} reaches only its caster" + " in silence" * (
                spell.range == "voice"
            )
        if spell.range == "eye" and (why := eye_contact.refusal(me, target)):
            return why
        if spell.range in ("eye", "sight") and me.is_blind():
            return f"{me.name} cannot see"
        if spell.range == "arcane-connection" and not me.connection(target):
            return f"{me.name} has no Arcane Connection to {target.name}"
        return ""

    def pawns(self) -> int:
        needed = self.prepared.magnitude() if self.prepared.ritual else 0
        if self.virtues.has("boosted-magic") and self.prepared.name.endswith(knacks.BOOSTED):
            needed += 1
        if needed and self.virtues.has("waster-of-vis"):
            needed += (needed + 2) // 3
        return self.vis + needed

    def rolls(self) -> bool:
        return not self.effortless or self.virtues.has("diedne-magic")

    def divisor(self) -> int:
        spontaneous = 1 if not self.spontaneous else 2 if self.rolls() else 5
        if self.prepared.deficient or self.me.conditions or self.me.profile.has_knacks:
            return spontaneous << len(self.halvings())
        return spontaneous

    def halvings(self) -> tuple[str, ...]:
        """Each thing that halves the Casting Total."""
        found: tuple[str, ...] = ("a Deficient Art",) if self.prepared.deficient else ()
        if self.me.conditions and self.me.has("muffled"):
            found += ("the circumstances",)
        far = self.virtues.has("short-ranged-magic")
        if far and self.prepared.spell.range not in ("personal", "touch"):
            found += ("Short-Ranged Magic",)
        return found

    def least(self) -> int:
        """The lowest total at which the spell works."""
        return self.prepared.level - (0 if self.spontaneous else _NEAR_MISS)

    def score(self) -> Mods:
        """The Casting Score."""
        scores = self.me.profile.scores
        mods = self.prepared.score + self.fight.laws.hermetic_aura
        if self.me.profile.has_knacks:
            mods += knacks.bonuses(scores, self.prepared)
            mods += () if self.words == "none" else self.virtues.mods("spoken")
            if self._dreads_the_aura():
                mods += nonzero((("Susceptibility", total(self.fight.laws.hermetic_aura)),))
        if scores.encumbrance:
            mods += (("Encumbrance", -scores.encumbrance),)
        if self.vis or self.life:
            wasted = (self.vis + 3) // 4 if self.virtues.has("waster-of-vis") else 0
            boosts = (
                ("vis", VIS_BONUS * (self.vis - wasted)),
                ("Life Boost", _LIFE_BONUS * self.life),
            )
            mods += nonzero(boosts)
        if self.sores:
            mods += (("leprosy", VIS_BONUS * _PAWNS_A_STEP * self.sores),)
        if self.fast:
            mods += (("fast", _FAST),)
        if self.spontaneous and not self.effortless and self.virtues.has("diedne-magic"):
            mods += nonzero((("Diedne Magic", self.prepared.lowest_art),))
        if self.ceremonial:
            mods += nonzero((("Artes Liberales", scores.ability("artes-liberales", _RITUALS)),))
            mods += nonzero((("Philosophiae", scores.ability("philosophiae", _RITUALS)),))
        elif self.words != "firm" or self.gestures != "bold":
            mods += nonzero(self._manner())
        return hindered(self.me, mods, "casting")

    def _dreads_the_aura(self) -> bool:
        dreads = self.virtues.has("susceptibility-to-divine-power")
        return dreads and self.fight.laws.setting.realm == "divine"

    def _manner(self) -> Mods:
        """For unusual words or gestures. Virtues and Mastery lessen a penalty, but not past 0."""
        virtues, mastered = self.virtues, self.prepared.mastered
        words, gestures = WORDS[self.words], GESTURES[self.gestures]
        deft = min(words, gestures) < 0 and virtues.has(f"deft-{self.prepared.form}")
        if words < 0:
            relief = virtues.bonus("words") + 5 * mastered.count("quiet-casting")
            words = 0 if deft else min(0, words + relief)
        if gestures < 0 and (deft or virtues.has("subtle-magic") or "still-casting" in mastered):
            gestures = 0
        method = 0 if self.spontaneous else -virtues.bonus("formulaic")
        return (("words", words), ("gestures", gestures), ("method varied", method))

    def suppose(self, die: int) -> None:
        """Take the Casting Total that there would be if the die were to show this."""
        self.total = (total(self.score()) + (die if self.rolls() else 0)) // self.divisor()
        if self.declared:
            self._draw_on_life()

    def _draw_on_life(self) -> None:
        self.drawn = max(0, max(self.declared, self.prepared.level) - self.total)
        self.total += self.drawn

    def _botch_dice(self) -> int:
        laws, virtues = self.fight.laws, self.virtues
        least = 1 if virtues.has("unpredictable-magic") else 0
        if self.calm and self.prepared.mastery:
            return least
        foreign = laws.aura_botch_dice(virtues.has("faerie-magic"))
        dice = laws.botch_dice + foreign * (2 if self._dreads_the_aura() else 1)
        dice += total(self.me.modifiers("botch")) + _PAWNS_A_STEP * self.sores
        dice += self.pawns() + (2 if self.fast else 0) + (1 if self.distracted else 0)
        if dice:
            dice += virtues.bonus("spell-botch")
            dice += 0 if self.words == "none" else virtues.bonus("spoken-botch")
        if virtues.has("cautious-sorcerer"):
            dice = min(dice, max(1, dice - 3))
        dice = min(dice, max(1, dice - self.me.profile.sheet.golden_cord))
        return max(least, dice - self.prepared.mastery)

    def roll(self, target: str, wanted: int = 0) -> None:
        """Make the Casting Total. `wanted` is the one that would get through Magic Resistance."""
        fight, me, prepared = self.fight, self.me, self.prepared
        rule, mods, rolls, least = self.rule(), self.score(), self.rolls(), self.least()
        botches = 0
        wild = self.virtues.has("unpredictable-magic")
        if not rolls:
            rolled = total(mods)
            if wild or (not self.calm and self.virtues.has("weak-spontaneous-magic")):
                botches = stress_roll(fight, me, "control", (), rule, None, self._botch_dice())[1]
        elif self.calm and not (wild or self.spontaneous or prepared.ritual or prepared.mastery):
            rolled = simple_roll(fight, me, "casting", mods, rule)
        else:
            rolled, botches = stress_roll(
                fight, me, "casting", mods, rule, None, self._botch_dice()
            )
        self.botches = botches
        self.total = 0 if botches else rolled // self.divisor()
        spoilt = "botched" if botches else "distracted" if self.distracted else ""
        if self.declared and not spoilt:
            self._draw_on_life()
        elif rolls and not spoilt:
            goal = least if self.total < least else max(least, wanted)
            self.total += embolden(fight, me, "casting", goal - self.total)
        self.worked = not spoilt and self.total >= least
        result = spoilt or ("cast" if self.worked else "failed")
        name, level = prepared.name, prepared.level
        fight.emit(Cast(me.name, name, target, self.total, level, result, rule, rolls, self.drawn))
        self.copies_cast += 1

    def costs(self) -> Mods:
        """The Fatigue levels that the latest roll takes, unless the caster is Enfeebled."""
        short = self.prepared.level - self.total
        costs: Mods = ()
        if self.spontaneous:
            costs = () if self.effortless else (("for the effort", 1),)
            if self.drawn:
                costs += ((f"for {self.drawn} levels drawn from life", (self.drawn + 4) // 5),)
        elif self.prepared.ritual:
            more = f"for being {short} short (one for each 5, up to 4)"
            costs = ("for a Ritual", 1), (more, min(4, max(0, (short + 4) // 5)))
        elif short > 0 and (self.botches or not self.distracted):
            costs = (("for falling short", 1),)
        if costs and not self.spontaneous and self.virtues.has("mythic-blood"):
            near = short <= _NEAR_MISS and not self.botches
            spared = min(3, total(costs)) if self.prepared.ritual else 1 if near else 0
            costs += (("for Mythic Blood", -spared),)
        if total(costs) and (strain := self.virtues.bonus("strain")):
            costs += (("for Virtues and Flaws", max(1 - total(costs), strain)),)
        return costs

    def fatigue_cost(self) -> int:
        return total(self.costs()) * (2 if self.virtues.has("enfeebled") else 1)

    def pay(self, levels: int, botches: int) -> None:
        """After the spell's effect: pain, Warping, Fatigue, and what Fatigue cannot cover."""
        fight, me, ritual = self.fight, self.me, self.prepared.ritual
        if self.virtues.has("painful-magic"):
            pain = self.copies_cast
            fight.emit(Pained(me.name, pain, fatigue_penalty(me, me.pain + pain)))
        if botches:
            twilight.warp(fight, me, botches)
        levels += self.life
        excess = max(0, levels - body.levels_left(me)) if me.fatigue_levels else 0
        unpaid = excess if ritual or self.life or self.drawn else 0
        body.tire(fight, me, levels - unpaid, self.rule(), "", ritual)
        if self.virtues.has("disorientating-magic") and not self.calm and me.active:
            fight.afflict(me, Condition("disoriented", fight.world.round + 1, tags=("dazed",)))
        if self.sores and me.is_present():
            body.wound(fight, me, me, self.sores, "virtues.leprosy", self.prepared.name)
        if excess and self.drawn:
            owed = max(1, self.drawn - 5 * ((self.drawn + 4) // 5 - excess))
            body.injure(fight, me, me, (("levels still needed", owed),), (), "virtues.life-linked")
        elif excess and self.life:
            rule = "virtues.magic"
            burn = stress_roll(fight, me, "damage", (("Life Boost", 5 * excess),), rule)[0]
            bare = body.without_armour(me, me.profile.soak_mods)
            bare += me.profile.scores.form_bonus("vim")
            soak = stress_roll(fight, me, "soak", bare, rule)[0]
            body.injure(fight, me, me, (("Damage Total", burn),), (("Soak Total", soak),), rule)
        elif excess and ritual:
            body.wound(fight, me, me, min(excess, body.INCAPACITATING), self.rule())


def is_unsensed(fight: Ars5Fight, me: Fighter, prepared: Prepared, target: Fighter) -> bool:
    """Whether a target is hidden by more than a wall, which one might walk round."""
    space = fight.space
    if space.field is None or prepared.passes_walls or space.sees(me, target):
        return False
    near = _EARSHOT if me.profile.virtues.has("blind") else REACH
    felt = prepared.spell.range not in ("eye", "sight") and space.reaches(me, target, near)
    return not (felt or prepared.paces == REACH or space.is_walled_off(me, target))


def chosen(fight: Ars5Fight, me: Fighter, action: Action) -> Casting:
    return Casting(fight, me, me.profile.prepared(action.do, action.what), action)
