"""The sums of any magic: a spell, a power, a device, or what one of those has left behind."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec.structs import replace

from certamen.core.combatant import DEAD
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.lasting import is_kind
from certamen.mechanics.effects.parts import FOE
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.defense import roll_defense
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered, roll
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.events import Opposed, Spared, Stripped
from certamen.rules.ars5.laws import BLOW_PENETRATION, GRAVITIES, Laws
from certamen.rules.ars5.magic import twilight
from certamen.rules.ars5.magic.concentration import concentrate
from certamen.rules.ars5.magic.enchanted_blows import changes_the_body
from certamen.rules.ars5.magic.resistance import force_kept, form_kept, resistance
from certamen.rules.ars5.sheet.effects import SpellEffect
from certamen.rules.ars5.sheet.gifts import save_mods
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.common import notation

RULE: Final = "magic.effects"
_FORMS: Final = {"fire": "ignem", "cold": "ignem", "lightning": "auram"}
"""By the kind of harm, for magic that names no Form."""


class Working(pipeline.Working[Fighter, Laws, SpellEffect]):
    def __init__(
        self,
        fight: Ars5Fight,
        caster: Fighter,
        name: str,
        effects: Sequence[SpellEffect],
        level: int,
    ) -> None:
        super().__init__(fight, caster, name, effects, level)
        self.form = ""
        self.penetration: int | None = None
        """None for what Magic Resistance does not stop."""
        self.save_with: Sequence[str] = ("sta",)
        self.escape_with: Sequence[str] = ()
        self.is_hermetic = False
        self._recurs = False
        self._save: int | None = None
        """The roll that the target in hand has made."""

    def its_form(self) -> str:
        kinds = [effect.kind for effect in self.effects if effect.kind in _FORMS]
        return self.form or (_FORMS[kinds[0]] if kinds else "vim")

    def force(self) -> int | None:
        return self.penetration

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        kept: list[tuple[str, int | str]] = [("form", self.form)] if self.form else []
        force = self.force()
        if force is not None:
            kept.append(("force", force))
        if tuple(self.save_with) != ("sta",):
            kept.append(("save_with", " ".join(self.save_with)))
        if self.escape_with:
            kept.append(("escape_with", " ".join(self.escape_with)))
        if self.is_hermetic:
            kept.append(("hermetic", 1))
        return tuple(kept)

    def spring_from(self, parent: Condition, first_part: int, effect: Any) -> None:
        super().spring_from(parent, first_part, effect)
        self._recurs = bool(effect.each_round and self.form)

    def spare(self, target: Fighter, why: str, rule: str = RULE) -> None:
        self.fight.emit(Spared(target.name, self.caster.name, self.name, why, rule))

    def land(self, targets: Sequence[Fighter]) -> None:
        super().land(targets)
        for effect in self.effects:
            if effect.repel and not effect.waits:
                self._try_ward(effect.repel)

    def _try_ward(self, kinds: Sequence[str]) -> None:
        """Say which of the foes that a new ward is against will be held by it."""
        force = self.force()
        for foe in self.fight.world.foes(self.caster):
            if force is not None and any(is_kind(foe, kind) for kind in kinds):
                against = resistance(self.fight, foe, self.its_form(), None)
                if foe.might() > self.level:
                    self.spare(foe, "mighty", "resistance.wards")
                elif against is not None:
                    self.oppose(foe, (("Penetration", force),), against, "resistance.wards")

    def penetrates(self, target: Fighter) -> bool:
        force = self.force()
        friend = target.side == self.caster.side and target.active
        if force is None or (friend and all(effect.used_on != FOE for effect in self.effects)):
            return True
        against = resistance(self.fight, target, self.its_form(), None)
        return against is None or self.oppose(target, (("Penetration", force),), against)

    def oppose(
        self, target: Fighter, force: Mods, against: Mods, rule: str = "resistance.penetration"
    ) -> bool:
        through = total(force) > total(against)
        by = self.caster.name
        self.fight.emit(Opposed(target.name, by, self.name, force, against, through, rule))
        return through

    def deliver(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        virtues = target.profile.virtues
        felt = [e for e in effects if e.waits or not (e.kind and virtues.immune_to(e.kind))]
        self._save = None
        if felt or not effects:
            super().deliver(target, felt)
        else:
            self.spare(target, "immune")

    def saves(self, target: Fighter, ease: int) -> bool:
        """One roll meets all of a spell's Ease Factors, and is not made again when it recurs."""
        if self._recurs:
            return False
        rolled = self._save
        if rolled is None:
            scores = target.profile.scores
            mods = tuple([save_term(scores, name) for name in self.save_with])
            mods += scores.form_bonus(self.its_form()) if target.profile.hermetic else ()
            mods += save_mods(scores, self.its_form(), self.effects)
            hardest = max([ease, *[effect.save for effect in self.effects if effect.save]])
            mods = hindered(target, mods, "save")
            rolled = self._save = roll(self.fight, target, "save", mods, RULE, hardest)[0]
        return rolled >= ease

    def escapes(self, target: Fighter, ease: int) -> bool:
        self.save_with = self.escape_with or self.save_with
        return self.saves(target, ease)

    def concentrates(self, target: Fighter, ease: int) -> bool:
        return concentrate(self.fight, target, ease)

    def lend_vigor(self, target: Fighter) -> None:
        """Long-Term levels stay where they are."""
        me = self.caster
        levels = min(target.fatigue - me.fatigue, target.fatigue - target.long_fatigue)
        if levels > 0 and me.fatigue_levels:
            recovery.refresh(self.fight, target, levels, me)
            body.tire(self.fight, me, levels, RULE, me.name)

    def strike(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        """All the harm is one Damage Total, which comes first."""
        harmful = [effect for effect in effects if effect.harm is not None]
        if harmful and target.status != DEAD:
            self._damage(target, harmful)
        for effect in effects:
            if effect.tire and target.status != DEAD:
                self.tire(target, effect, effect.tire)
            if effect.heal and target.status != DEAD:
                gravity = self._amount(effect.heal)
                recovery.heal(self.fight, target, gravity, self.caster, effect.steps)

    def tire(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        levels = self._amount(amount)
        body.tire(self.fight, target, levels, RULE, self.caster.name)
        if not self.is_hermetic:
            recovery.refresh(self.fight, target, -levels, self.caster)

    def wound(self, target: Fighter, gravity: str) -> None:
        body.wound(self.fight, target, self.caster, GRAVITIES.index(gravity), RULE, self.name)

    def strip(self, target: Fighter, effect: SpellEffect) -> None:
        if target.might():
            points = effect.stripped(self.level)
            self.fight.emit(Stripped(target.name, min(points, target.might()), self.caster.name))
            body.settle(self.fight, target)

    def warp(self, target: Fighter, points: int) -> None:
        twilight.warp(self.fight, target, points, RULE)

    def _amount(self, text: str) -> int:
        return notation.roll(self.fight, self.caster, parse_dice(text), "effect", (), RULE)

    def _damage(self, target: Fighter, effects: list[SpellEffect]) -> None:
        bonus = sum([self._amount(effect.harm or "0") for effect in effects])
        if body.wards_off(target, effects[0].kind, bonus):
            self.spare(target, "warded", "magic.wards")
            return
        mods = soak_against(self.its_form(), effects[0], target)
        harm = self.name, bonus
        if effects[0].attack is None:
            body.suffer(self.fight, target, self.caster, harm, mods, "magic.damage", self.name)
        else:
            self._swing(target, effects[0].attack, bonus, mods)

    def _swing(self, target: Fighter, attack: int | str, bonus: int, soak: Mods) -> None:
        """A blow like any other, from a thing that magic moves."""
        fight, me, rule = self.fight, self.caster, "magic.animated"
        if attack == "finesse":
            mods = me.profile.scores.terms("per", "finesse", (self.its_form(),))
        elif isinstance(attack, int):
            mods = (("Attack", attack),)
        else:
            mods, bonus = (
                (("Attack", target.profile.best.attack),),
                bonus + target.profile.best.damage,
            )
        swung, botches = roll(fight, me, "aiming", mods, rule)
        advantage = swung - roll_defense(fight, target, False, (), rule, (target, target))[0]
        if botches or advantage <= 0:
            self.spare(target, "dodged", rule)
        else:
            damage = (("Damage", bonus), ("Advantage", advantage))
            body.injure(fight, target, me, damage, soak, rule, self.name)

    def linger(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        """What aids recovery holds on the fallen too."""
        super().linger(target, effects)
        if any("recovery" in effect.modify for effect in effects):
            if not target.has(self.name):
                mods = tuple([mod for effect in effects for mod in effect.modify.items()])
                self.fight.afflict(target, self.condition(mods, (), False))
            recovery.restart(self.fight, target)

    def is_in_blows(self, tags: tuple[str, ...]) -> bool:
        """Whether Magic Resistance can stop the blows of one who bears what it leaves."""
        return changes_the_body(tags)

    def condition(self, mods: Mods, tags: tuple[str, ...], holds: bool) -> Condition:
        """Magic in a blow, or in a ward, keeps the Penetration that it was made with."""
        force = self.force() if self.is_in_blows(tags) else None
        if force is not None:
            mods += ((BLOW_PENETRATION, force),)
        made = super().condition(mods, tags, holds)
        return replace(made, kept=self.to_keep()) if tags else made


def save_term(scores: Scores, name: str) -> tuple[str, int]:
    """Of a save. What a log has kept may be any word."""
    others = {"encumbrance": -scores.encumbrance, "brave": scores.sheet.brave}
    return name.title(), scores.trait.get(name, others.get(name, scores.ability(name)))


def recalled(
    fight: Ars5Fight, caster: Fighter, name: str, level: int, kept: Mapping[str, Any]
) -> Working:
    working = Working(fight, caster, name, (), level)
    working.form = form_kept(kept, "")
    working.penetration = force_kept(kept)
    working.save_with = str(kept.get("save_with", "sta")).split()
    working.escape_with = str(kept.get("escape_with", "")).split()
    working.is_hermetic = "hermetic" in kept
    return working


def soak_against(form: str, effect: Effect, target: Fighter) -> Mods:
    """A ward may name what the harm is made of, or its Form."""
    soak = body.soak_against(target, form, effect.kind or form, effect.ignores_armour)
    armour = target.profile.sheet.armour
    halved = isinstance(effect, SpellEffect) and effect.half_armour
    if halved and armour is not None and not target.has("unarmoured"):
        soak += (("half armour", armour.protection // 2 - armour.protection),)
    return soak + target.modifiers(f"ward:{form}") if effect.kind not in ("", form) else soak
