"""What the rules need of a sheet, worked out once for a scenario."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.names import pick, slug
from certamen.rules.ars5.combat.arms import Arm, evade, printed, unarmed, weapon_named, wielded
from certamen.rules.ars5.laws import Laws
from certamen.rules.ars5.magic import knacks, spontaneous
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.together import combinations
from certamen.rules.ars5.sheet import gifts
from certamen.rules.ars5.sheet.beasts import natural_powers
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.powers import as_used
from certamen.rules.ars5.sheet.scores import Scores, gist
from certamen.rules.ars5.sheet.virtues import with_effects
from certamen.rules.common.arts import FORMS
from certamen.tactics.guarding import standing_ward

_FATIGUE_PENALTIES: Final = (0, -1, -3, -5)
_FATIGUE_NAMES: Final = ("Winded", "Weary", "Tired", "Dazed")
_WALK: Final = 10
_HORSE_WALK: Final = 20
_LIMPS: Final = (("crippled", 1), ("hobbled", 1), ("lame", 3))
"""Half a mile an hour, and one mile, in paces a round."""


class Profile:
    def __init__(self, sheet: Character, laws: Laws) -> None:
        self.sheet = sheet
        self.scores = scores = Scores(sheet)
        self.virtues = virtues = scores.virtues
        self.soak = scores.soak
        self.soak_mods: Mods = (("Soak", scores.soak),)
        self.berserk = virtues.has("berserk")
        self.hobbled = virtues.has("hobbled")
        self.clumsiness = virtues.bonus("attack-botch")
        self.peaceable = virtues.has("noncombatant") or virtues.has("defensive-fighter")
        self.grapples = virtues.has("grapple") or virtues.has("constriction")
        self.spiny = virtues.has("spiny")
        self.overruns = virtues.has("overrun")
        self.handless = virtues.has("no-hands")
        self.confidence_score = max(sheet.confidence_score, 2 * virtues.has("self-confident"))
        self.fierce_when = gifts.fierce_when(virtues)
        self.faith = gifts.faith(scores)
        self.faith_score = max(virtues.bonus("faith"), virtues.bonus("relic"))
        self.circumstantial = [one for one in with_effects(sheet.virtues) if one.circumstantial]
        self.comes_prepared = gifts.comes_prepared(scores) or len(self.circumstantial) > 0
        """Something is to be laid on it, or on others, as it joins a fight."""
        self.trained = sheet.trained or virtues.has("pack-animal")
        self.can_change = bool(sheet.other_shapes())
        self.defends = sheet.defends or standing_ward(sheet.tactics)
        self.social = bool(sheet.group or self.defends or sheet.shares_parma)
        """It has ties to others that are made as a fight opens."""

        self.wound_tops = list(sheet.wound_ranges or usual_wounds(scores))
        light, medium, heavy = sheet.wound_penalties or (-1, -3, -5)
        # Positive, since compiled code multiplies negative numbers the slow way.
        self.light_penalty: int = -light
        self.medium_penalty: int = -medium
        self.heavy_penalty: int = -heavy
        self.endurance = virtues.bonus("penalties")
        levels = sheet.fatigue_levels
        self.fatigue_steps = usual_fatigue(scores) if levels is None else list(levels)
        """The usual penalty of each level between Fresh and Unconscious, which names it."""
        relief = self.endurance if sheet.fatigue_levels is None else 0
        self.fatigue_penalties = [0, *[min(0, usual + relief) for usual in self.fatigue_steps]]
        self.pace = _walk(scores) if sheet.pace is None else sheet.pace

        self.pace_afoot = _walk(scores)
        if sheet.rides() and sheet.pace is None:
            self.pace = _HORSE_WALK
        given = _arms_given(scores)
        usable = [arm for arm in given if not arm.barred and not arm.situational]
        natural = [arm for arm in usable if not arm.held and not arm.range]
        self.bare = _best([arm for arm in natural if arm.harms]) or unarmed(scores, "fist")
        """What it strikes with when disarmed."""
        self.best = _best([arm for arm in usable if arm.harms and not arm.range]) or self.bare
        afoot = [arm for arm in usable if arm.harms and not (arm.range or arm.needs_a_horse)]
        self.best_afoot = _best(afoot) or self.bare
        holds = [arm for arm in usable if gist(arm.name) == "grapple" and arm.attacks]
        self.grapple = holds[0] if holds else unarmed(scores, "grapple")
        parries = [arm for arm in natural if arm.defends] or [unarmed(scores, "dodge", False)]
        self.dodge = max(parries, key=lambda arm: arm.defense)
        """What it defends with when it has no weapon in hand."""
        self.missiles = [arm for arm in usable if arm.range and arm.harms]
        self.arms = {arm.name: arm for arm in (self.bare, self.grapple, self.dodge, *given)}
        for arm in self.arms.values() if laws.optional else ():
            arm.defends = arm.defends and not (arm.range and laws.options.no_missile_defense)
            if laws.options.evasion:
                evade(scores, arm)
        self.helpless_defense = -10 if laws.options.helpless_defense else 0
        striking = [arm for arm in self.arms.values() if arm.harms]
        self.melee_names = [arm.name for arm in striking if not arm.range]
        self.missile_names = [arm.name for arm in striking if arm.range]

        self.hermetic = sheet.is_magus()
        self.spells = {s.name: Prepared(scores, s, "cast") for s in sheet.spells}
        self.spells |= combinations(scores, [*self.spells.values()])
        self.improvised = {s.name: Prepared(scores, s, "improvise") for s in sheet.improvises}
        if sheet.arts and laws.options.improvising and not (sheet.improvises or laws.contest):
            self.improvised = spontaneous.within_reach(scores, laws, [*self.spells.values()])
        powers = as_used([*sheet.powers, *natural_powers(scores)], sheet.might or 0, scores.size)
        self.powers = {p.name: Prepared(scores, p, "power") for p in powers}
        instilled = [*sheet.enchantments, *gifts.innate_magic(scores)]
        self.powers |= {one.name: knacks.instilled(scores, one) for one in instilled}
        self.spells |= knacks.variants(scores, self.spells)
        self.has_knacks = knacks.has_any(scores)
        magic = [*self.spells.values(), *self.improvised.values(), *self.powers.values()]
        self.battle_magic = [
            p for p in magic if p.effects and not (p.ritual or p.with_attack or p.constant)
        ]
        self.battle_magic = [p for p in self.battle_magic if knacks.is_for_battle(scores, p)]
        self.form_resistance = {f: _form_resistance(scores, f) for f in FORMS if self.hermetic}
        self.parma_halved = [f for f in FORMS if virtues.has(f"flawed-parma-magica-{f}")]
        self.warded_against = [s for s in sheet.spells if "magic-resistance" in s.mastered]
        self.venoms = [prepared for prepared in magic if prepared.with_attack]
        hasty = [
            p for p in self.battle_magic if "fast-casting" in p.mastered or p.kind == "improvise"
        ]
        self.hasty = {prepared.name: prepared for prepared in hasty}
        """What it can fast-cast."""
        self.magic = self.powers | self.improvised | self.spells
        self.repertoires = {"cast": self.spells, "improvise": self.improvised, "power": self.powers}
        """By the verb that uses them."""
        self.repertoires["fast-cast"] = self.hasty
        self._made_up = {slug(name): prepared for name, prepared in self.improvised.items()}
        self.parries: dict[tuple[tuple[str, ...], str, int], Prepared] = {}
        """The fast-cast defenses worked out so far, by Techniques, Form and level."""
        self.answers: dict[object, list[Prepared]] = {}
        """What is worth fast-casting, in the situations met so far."""
        self.contest = laws.contest if self.hermetic else ()

        self.first = self._first_in_hand(usable)
        self.init_mods: Mods = (("Initiative", self._initiative(magic)),)
        if not (sheet.attacks or self.contest):
            self.init_mods += virtues.mods("initiative")

    def _first_in_hand(self, usable: list[Arm]) -> Arm:
        for arm in self.arms.values():
            if slug(arm.name) == self.sheet.ready and not arm.barred:
                return arm
        if usable and usable[0] in self.missiles:
            return usable[0]
        return self.best if self.best in usable and self.best.defends else self.dodge

    def _initiative(self, magic: list[Prepared]) -> int:
        """It is rolled once, so with whatever the combatant is readiest to use."""
        scores = self.scores
        if self.contest:
            return scores.trait["qik"] + scores.ability("finesse", ("certamen",))
        ready = [prepared for prepared in self.battle_magic if prepared.hostile]
        if self.sheet.ready:
            name = pick(
                "thing to have ready", self.sheet.ready, [*self.arms, *[p.name for p in magic]]
            )
            ready = [prepared for prepared in magic if prepared.name == name]
        if ready:
            return scores.trait["qik"] + ready[0].speed - scores.encumbrance
        return self.first.init

    def prepared(self, verb: str, name: str) -> Prepared:
        """Any verb without a repertoire of its own takes a spell that is known, if there is one."""
        prepared = self.find(verb, name)
        assert prepared is not None
        return prepared

    def find(self, verb: str, name: str) -> Prepared | None:
        """A magus can `improvise` by part of a name, from the guidelines, or as `CrIg 10`."""
        prepared = self.repertoires.get(verb, self.magic).get(name)
        if prepared is not None or verb != "improvise" or not self.hermetic:
            return prepared
        if slug(name) not in self._made_up and (spell := spontaneous.coined(name)) is not None:
            self._made_up[slug(name)] = Prepared(self.scores, spell, verb)
        partly = [one for key, one in self.improvised.items() if slug(name) in slug(key)]
        return self._made_up.get(slug(name), partly[0] if len(partly) == 1 else None)

    def behind(self, name: str) -> Prepared | None:
        """The magic of its own that has left a condition of this name."""
        prepared = self.magic.get(name)
        improvised = prepared is None and self.hermetic and spontaneous.coined(name) is not None
        return self.find("improvise", name) if improvised else prepared

    def fatigue_name(self, lost: int) -> str:
        if not 0 < lost <= len(self.fatigue_steps):
            return ""
        return _FATIGUE_NAMES[fatigue_grade(self.fatigue_steps[lost - 1])]

    def tops(self, grown: int) -> list[int]:
        """The top of each wound's range, with so much Size added by magic."""
        if not grown:
            return self.wound_tops
        return [max(n, top + n * grown) for n, top in enumerate(self.wound_tops, 1)]

    def gravity(self, damage: int, grown: int = 0) -> int:
        """The wound that so much damage past Soak makes: 0 for none, 1 for Light, 5 for death."""
        if damage <= 0:
            return 0
        gravity = 1
        for top in self.tops(grown):
            if damage > top:
                gravity += 1
        return gravity


def _form_resistance(scores: Scores, form: str) -> Mods:
    limited = scores.virtues.has(f"limited-magic-resistance-{form}")
    return () if limited else nonzero(((form.title(), scores.art(form)),))


def _walk(scores: Scores) -> int:
    limps = [paces for flaw, paces in _LIMPS if scores.virtues.has(flaw)]
    walk = _WALK + scores.trait["qik"] - scores.encumbrance + scores.virtues.bonus("pace")
    if scores.virtues.has("dwarf"):
        walk = 2 * walk // 3
    return max(1, min([walk, *limps]))


def usual_wounds(scores: Scores) -> tuple[int, ...]:
    """The top of each range, by Size."""
    return tuple([n * max(1, 5 + scores.size) for n in range(1, 5)])


def fatigue_grade(penalty: int) -> int:
    """From 0, Winded, to 3, Dazed. One that a Virtue has lessened counts as the usual one."""
    return (penalty < 0) + (penalty < -1) + (penalty < -3)


def usual_fatigue(scores: Scores) -> list[int]:
    """A beast's extra levels double Winded first, then Weary, and so on."""
    extra = [_FATIGUE_PENALTIES[n % 4] for n in range(scores.virtues.bonus("levels"))]
    return sorted([*_FATIGUE_PENALTIES, *extra], reverse=True)


def _arms_given(scores: Scores) -> list[Arm]:
    """The printed lines, then the weapons that no line speaks for."""
    sheet = scores.sheet
    spoken_for = [weapon_named(scores, line) for line in sheet.attacks]
    others = [weapon for weapon in sheet.weapons if weapon not in spoken_for]
    lines = [printed(scores, line) for line in sheet.attacks]
    return lines + [wielded(scores, weapon, True, sheet.rides()) for weapon in others]


def _best(arms: list[Arm]) -> Arm | None:
    return max(arms, key=lambda arm: arm.worth()) if arms else None


def starting_tracks(profile: Profile) -> Mods:
    sheet = profile.sheet
    tracks = (
        ("light_wounds", sheet.light_wounds),
        ("medium_wounds", sheet.medium_wounds),
        ("heavy_wounds", sheet.heavy_wounds),
        ("incapacitating_wounds", sheet.incapacitating_wounds),
        ("fatigue", 0 if sheet.tireless else max(sheet.fatigue, sheet.long_fatigue)),
        ("fatigue_levels", 0 if sheet.tireless else len(profile.fatigue_penalties)),
        ("long_fatigue", 0 if sheet.tireless else sheet.long_fatigue),
        ("pain", sheet.pain),
        ("confidence", gifts.confidence(profile.scores)),
        ("warping", sheet.warping),
        ("might_score", sheet.might or 0),
        ("might_spent", sheet.might_spent),
        ("might_lost", sheet.might_lost),
    )
    # Pawns are listed even at 0, so that spending the last of them changes the track.
    pawns: Mods = (("pawns", sum(sheet.vis.values())),) if sheet.vis else ()
    return nonzero(tracks) + pawns
