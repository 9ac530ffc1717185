"""A spell as one caster means to cast it, and the target number that this adds up to."""

from typing import TYPE_CHECKING, Final

from certamen.core.choices import number, word
from certamen.core.events import Action, Mods
from certamen.core.fight import nonzero, total
from certamen.rules.common.arts import FORMS, TECHNIQUES
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic import forms, scales

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.character import Character
    from certamen.rules.riddle.sheet.spells import Spell

LOWEST_TN: Final = 2
BONUS_DICE: Final = 2
"""For mastery, for a talisman, and for each pawn of vis."""
RITUAL_STEP_SECONDS: Final = 600


class Shape:
    """A spell's five parts: as written, or as the details of an action change them."""

    def __init__(self, spell: "Spell", action: Action, laws: Laws) -> None:
        written = spell.level or scales.effect_level(spell.ars_level or 0)
        self.level = number(action, "level", written)
        self.volume = number(action, "volume", 0 if word(action, "target") else spell.volume or 0)
        self.target = "" if self.volume else word(action, "target", spell.target or "other")
        self.range = word(action, "range", spell.range)
        self.duration = word(action, "duration", spell.duration)
        self.spread = self.volume or scales.TARGETS[self.target][0]
        paid = self.spread
        if spell.printed_target and laws.options.printed_targets and self.target == spell.target:
            paid = spell.printed_target
        self.parts: Mods = (
            ("volume" if self.volume else "target", paid),
            ("range", scales.RANGES[self.range][0]),
            ("duration", scales.DURATIONS[self.duration][0]),
            ("effect", self.level),
        )
        self.count = 0 if self.volume else scales.TARGETS[self.target][1]
        self.radius = float(self.volume * self.volume)
        self.yards = float(scales.RANGES[self.range][1])
        self.unit = scales.DURATIONS[self.duration][1]
        """Seconds that each success makes it last."""
        self.only_self = self.target == "self" or self.range == "self"
        self.sustained = self.duration == "concentration" and not spell.permanent

    def steps_above(self, other: "Shape") -> list[int]:
        return [self.spread - other.spread] + [
            self.parts[at][1] - other.parts[at][1] for at in range(1, len(self.parts))
        ]


class Prepared:
    """`flaw` says why this caster can never cast it so, or is empty."""

    def __init__(self, spell: "Spell", action: Action, sheet: "Character", laws: Laws) -> None:
        self.spell = spell
        self.name = spell.name
        self.effects = spell.effects
        self.shape = Shape(spell, action, laws)
        self.projected = spell.projected
        self.form_name = spell.form
        self.limits = forms.limits_of(spell)
        self.arts: tuple[str, ...] = (spell.form, spell.technique)
        """Those whose vis it takes, in that order."""
        self.harms = any(effect.harm is not None for effect in spell.effects)
        self.scries = any(effect.scry for effect in spell.effects)
        self.hostile = spell.projected or spell.invasive or any(e.is_hostile for e in spell.effects)
        self.placed = any(effect.is_placed for effect in spell.effects)
        self.pointed = self.placed or any(e.springs for e in spell.effects)
        """It may be aimed at a point, though it has no volume."""
        self.mends = spell.permanent or spell.ritual
        floors = any(effect.knock_down or effect.disarm for effect in spell.effects)
        self.least_seconds = scales.ROUND_SECONDS if floors else 0
        """One who is floored or disarmed, even in an instant, takes a round to recover."""
        self.formal = spell.formal and not number(action, "spontaneous")

        written = Shape(spell, Action("cast"), laws)
        steps = self.shape.steps_above(written)
        self.target_number = (written if self.formal else self.shape).parts + self._helps(laws)
        self.tn = max(LOWEST_TN, total(self.target_number))
        self.odds = scales.chance(self.tn)
        seconds = self.tn * (RITUAL_STEP_SECONDS if spell.ritual else 1)
        self.seconds = (seconds + 1) // 2 if spell.mastered else seconds

        self.pawns = number(action, "vis") + (sum(steps) if self.formal else 0)
        if spell.ritual or spell.permanent:
            self.pawns += self.shape.level
        arts = sheet.arts
        self.technique = arts.get(spell.technique, 0)
        self.form = arts.get(spell.form, 0)
        self.damage = max(self.technique, self.form)
        self.bonus = self._bonus_dice(action, sheet)
        self.extra_dice = total(self.bonus)
        misshapen = self._misshapen(action, written, steps)
        self.flaw = misshapen or self.beyond(sheet, self.tn, spell.requisites)

    def _helps(self, laws: Laws) -> Mods:
        mods = (
            ("formalised", -laws.options.formal_discount if self.formal else 0),
            (f"{laws.setting.realm} aura", laws.aura),
            ("focus", -1 if self.spell.focus else 0),
        )
        return nonzero(mods)

    def _bonus_dice(self, action: Action, sheet: "Character") -> Mods:
        """Dice that come afresh with each casting, and so never leave the Sorcery Pool."""
        spell = self.spell
        attuned = [art for item in sheet.magic_items for art in item.attuned]
        mods = (
            ("Art", sheet.sorcery.art if self.formal or spell.ritual else 0),
            ("Discipline", sheet.sorcery.discipline if spell.ritual else 0),
            ("mastery", BONUS_DICE if spell.mastered else 0),
            ("talisman", BONUS_DICE if spell.technique in attuned or spell.form in attuned else 0),
            ("vis", BONUS_DICE * number(action, "vis")),
            ("no gestures", -number(action, "still")),
            ("no words", -number(action, "silent")),
        )
        return nonzero(mods)

    def _misshapen(self, action: Action, written: Shape, steps: list[int]) -> str:
        shape = self.shape
        if not (1 <= shape.level <= scales.TOP_LEVEL and 0 <= shape.volume <= scales.TOP_LEVEL):
            return f"a level or a volume is from 1 to {scales.TOP_LEVEL}"
        least = min(number(action, "vis"), number(action, "resist"))
        if least < 0 or number(action, "dice", 1) < 1:
            return "it takes at least one die, and `vis` and `resist` cannot be negative"
        if shape.volume and word(action, "target"):
            return "a spell has either a target or a volume"
        if self.formal and (min(steps) < 0 or (shape.volume > 0) != (written.volume > 0)):
            return "a formalised spell is fixed, and vis can only raise it; add `spontaneous: yes`"
        if shape.level < written.level and not _is_graded(self.spell):
            return f"it needs Effect Level {written.level} to work"
        longest = scales.LONGEST_WITHOUT_RITUAL
        if scales.DURATIONS[shape.duration][0] > longest and not self.spell.ritual:
            return f"only a ritual lasts for {shape.duration}"
        return ""

    def beyond(self, sheet: "Character", tn: int, requisites: tuple[str, ...] = ()) -> str:
        """Why the caster's Arts are not up to this target number, or "" if they are."""
        spell = self.spell
        for art in (spell.technique, spell.form) + requisites:
            if not sheet.arts.get(art):
                return f"it needs a score in {art.title()}"
        cap = _lowest(sheet, spell.technique, requisites, TECHNIQUES)
        cap += _lowest(sheet, spell.form, requisites, FORMS)
        return f"its TN of {tn} is above Technique + Form, {cap}" if tn > cap else ""


def _lowest(
    sheet: "Character", art: str, requisites: tuple[str, ...], kind: tuple[str, ...]
) -> int:
    return min([sheet.arts.get(name, 0) for name in (art,) + requisites if name in kind])


def _is_graded(spell: "Spell") -> bool:
    """Whether all that it does grows weaker with its Effect Level."""
    keys = {key for effect in spell.effects for key in effect.model_dump(exclude_defaults=True)}
    return len(keys) > 0 and keys <= {"harm", "kind", "table", "parma"}
