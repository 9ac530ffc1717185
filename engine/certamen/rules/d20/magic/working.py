"""What any magic does to those it reaches, whether or not it has just been cast."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from certamen.core.combatant import DEAD, PERMANENT
from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.rules.common.notation import roll
from certamen.rules.d20.combat import body
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import check, saves
from certamen.rules.d20.events import EFFECTS, Reached
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.resistance import defence
from certamen.rules.d20.sheet.spells import SpellEffect, usual_save
from certamen.rules.d20.sheet.terms import ars_level

_WOUNDS: Final = {"light": 10, "medium": 25, "heavy": 50}
"""In a hundred of full hit points."""
_LEFT_BY: Final = {"incapacitating": -1, "fatal": body.DEATH}
_STRIPPED: Final = "might stripped"


def wound_points(target: Fighter, gravity: str) -> int:
    if gravity in _WOUNDS:
        return max(1, target.max_hp * _WOUNDS[gravity] // 100)
    return max(1, target.hp - _LEFT_BY[gravity])


class Working(pipeline.Working[Fighter, Laws, Any]):
    """Its dice are rolled once for all whom it affects."""

    def __init__(
        self,
        fight: D20Fight,
        caster: Fighter,
        name: str,
        effects: Sequence[SpellEffect],
        level: int,
    ) -> None:
        super().__init__(fight, caster, name, effects, level)
        self.penetration: Mods = ()
        """With none, nothing resists it."""
        self.form = ""
        self.faerie = False
        self.save = ""
        """The one that avoids it as a whole, against `dc`."""
        self.dc: Mods = ()
        self.halved_by_save = False
        self.escape = ""
        """The save against its single effects, once those are no longer at hand."""
        self.saved = False
        """Whether the target in hand made its save."""
        self._amounts: dict[tuple[str, int], int] = {}

    def kept(self) -> tuple[tuple[str, int | str], ...]:
        kept: list[tuple[str, int | str]] = [("escape", self._usual_save())]
        if self.penetration:
            kept += [("force", total(self.penetration)), ("form", self.form)]
            kept += [("faerie", int(self.faerie))]
        if self.save:
            kept += [("save", self.save), ("dc", total(self.dc))]
            kept += [("half", int(self.halved_by_save))]
        return tuple(kept)

    def _usual_save(self) -> str:
        called_for = [save for effect in self.effects if (save := usual_save(effect))]
        return self.save or (called_for[0] if called_for else self.escape or "fortitude")

    def resistance_of(self, target: Fighter) -> Mods:
        welcome = target is self.caster and not any(effect.is_hostile for effect in self.effects)
        if welcome or not self.penetration:
            return ()
        return defence(target, self.form, self.faerie, False)

    def penetrates(self, target: Fighter) -> bool:
        mods = self.resistance_of(target)
        if not mods:
            self.unopposed(target)
            return True
        rule = "resistance.might" if mods[0][0] == "Might" else "resistance.parma"
        resisted = check(self.fight, target, "resistance", mods, rule, total(self.penetration))
        self.tell(target, "resisted" if resisted else "affected", rule, self.penetration)
        return not resisted

    def unopposed(self, target: Fighter) -> None:
        """It has met no resistance, which is news only of a spell that has just been cast."""

    def tell(self, target: Fighter, outcome: str, rule: str, force: Mods = ()) -> None:
        self.fight.emit(Reached(self.caster.name, target.name, self.name, outcome, rule, force))

    def shelter(self, target: Fighter) -> Mods:
        """What its place adds to a target's save."""
        return ()

    def unavoided(self, target: Fighter) -> Sequence[SpellEffect] | None:
        """A save that halves the damage also avoids everything else."""
        self.saved = False
        if self.save:
            by, cover = self.caster.name, self.shelter(target)
            self.saved = saves(self.fight, target, self.save, self.dc, "saves.dc", by, cover)
        if not self.saved:
            return self.effects
        if not self.halved_by_save:
            return None
        return [effect for effect in self.effects if self.is_direct(target, effect)] or None

    def saves(self, target: Fighter, ease: int) -> bool:
        dc = (("DC", ease),)
        return saves(self.fight, target, self._usual_save(), dc, "saves.effects", self.caster.name)

    def apply(self, target: Fighter, effects: Sequence[SpellEffect]) -> None:
        self.strike(target, effects)
        if not self.saved and (self.caster.active or not self.sustained):
            self.linger(target, [e.without_the_fall if self._floors(e) else e for e in effects])

    def _floors(self, effect: SpellEffect) -> bool:
        """One who is knocked prone stays down until it stands, though the magic has ended."""
        outlasts = effect.inflict == "prone" or (effect.knock_down and self.until is not None)
        return outlasts and not effect.each_round

    def harm(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        self._hurt(target, self._roll(effect, amount, "damage"), effect.kind, False)

    def tire(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        points = self._roll(effect, amount, "subdual")
        if points < 0:
            body.heal(self.fight, target, 0, -points, EFFECTS, self.caster.name)
        else:
            self._hurt(target, points, effect.kind, True)

    def heal(self, target: Fighter, effect: SpellEffect, amount: str) -> None:
        points = self._roll(effect, amount, "healing")
        body.heal(self.fight, target, points, points, EFFECTS, self.caster.name)

    def wound(self, target: Fighter, gravity: str) -> None:
        damage = ((f"{gravity} wound", wound_points(target, gravity)),)
        body.suffer(self.fight, target, self.caster, damage, False, EFFECTS, self.name)

    def choke(self, target: Fighter) -> None:
        damage = (("suffocation", self._roll(self.effects[0], "1d6", "subdual")),)
        body.suffer(self.fight, target, self.caster, damage, True, EFFECTS, self.name)

    def strip(self, target: Fighter, effect: SpellEffect) -> None:
        might = target.profile.might
        lost = effect.stripped(ars_level(self.level))
        if (before := target.condition(_STRIPPED)) is not None:
            lost -= total(before.mods) // 2
        if might > lost:
            weaker = (("resistance", -2 * lost),)
            self.fight.afflict(target, Condition(_STRIPPED, None, weaker, (PERMANENT,)))
        elif might:
            self.fight.fell(target, DEAD, "spells.strip")

    def special(self, target: Fighter, effect: SpellEffect) -> None:
        """What shakes a target also tests its concentration."""
        if self.saved:
            return
        by = self.caster.name
        if self._floors(effect) and target.active:
            self.fight.afflict(target, Condition("prone", by=by))
        if effect.knock_down or effect.inflict == "prone":
            body.disturb(self.fight, target, "knocked-down", by)
        if effect.move:
            body.disturb(self.fight, target, "jostled", by)
        if effect.startle:
            body.disturb(self.fight, target, "startled", by)

    def _hurt(self, target: Fighter, amount: int, kind: str, subdual: bool) -> None:
        damage: Mods = ((kind or "damage", amount),)
        if self.saved:
            damage += (("save", amount // 2 - amount),)
        if target.is_present():
            body.hurt(self.fight, target, self.caster, damage, kind, subdual, EFFECTS, self.label())

    def label(self) -> str:
        """Its name in the harm that it does."""
        return self.name

    def _roll(self, effect: SpellEffect, dice: str, purpose: str) -> int:
        key = purpose, id(effect)  # Two effects that read alike still have their own dice.
        if key not in self._amounts:
            self._amounts[key] = roll(
                self.fight, self.caster, parse_dice(dice), purpose, (), EFFECTS
            )
        return self._amounts[key]


def recalled(
    fight: D20Fight, caster: Fighter, name: str, level: int, kept: Mapping[str, Any]
) -> Working:
    working = Working(fight, caster, name, (), level)
    if "force" in kept:
        working.penetration = (("force", kept["force"]),)
    working.form = kept.get("form", "")
    working.faerie = bool(kept.get("faerie"))
    working.save = kept.get("save", "")
    working.dc = (("DC", kept.get("dc", 0)),)
    working.halved_by_save = bool(kept.get("half"))
    working.escape = kept.get("escape", "")
    return working
