"""What a spell does to those it reaches."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.common.notation import parse_dice, roll
from certamen.rules.common.working import Working, impose
from certamen.rules.parthos import body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import check, damage_roll
from certamen.rules.parthos.events import Affected, Drained, Recovered
from certamen.rules.parthos.profile import Known

if TYPE_CHECKING:
    from certamen.rules.parthos.spells import SpellEffect

FLAWLESS: Final = "flawless"
"""Tags a recurring spell that was cast on a 1."""


def chance_to_save(me: Fighter, known: Known) -> Mods:
    chance: Mods = (("Save", me.profile.save),)
    if known.spell.save_modifier:
        chance += ((known.name, known.spell.save_modifier),)
    return chance + me.modifiers("save")


class Casting:
    """One spell taking effect. `start` is the round from which its duration counts."""

    def __init__(self, fight: ParthosFight, caster: Fighter, known: Known, start: int) -> None:
        self.fight = fight
        self.caster = caster
        self.known = known
        self.start = start
        self.effects: Sequence[SpellEffect] = known.spell.effects
        self.rounds = known.rounds
        self.doubled = False
        self.name = known.name
        self.tags: tuple[str, ...] = ()

    def excel(self) -> None:
        """Take the result that the spell lists for a 1, or else double it."""
        self.tags = (FLAWLESS,)
        if self.known.spell.on_1:
            self.effects = self.known.spell.on_1
        elif any(effect.harm or effect.heal or effect.tire for effect in self.effects):
            self.doubled = True
        else:
            self.rounds *= 2

    def lash_back(self) -> None:
        """Take the result that the spell lists for a 100."""
        self.name = self.known.backlash
        self.effects = self.known.spell.on_100
        self.rounds = max(1, self.rounds)

    def reach(self, target: Fighter) -> None:
        """One save covers everything that the spell does to a target."""
        known = self.known
        if not known.offensive:
            self.land(target)
            return
        save = () if known.spell.save == "none" else chance_to_save(target, known)
        if not save or not check(self.fight, target, "save", save, "spells.save"):
            self.tell(target, "struck", save)
            self.land(target)
        elif known.spell.save == "half":
            self.tell(target, "grazed", save)
            for effect in self.effects:
                self.harm(effect, target, True)
        else:
            self.tell(target, "spared", save)

    def tell(self, target: Fighter, result: str = "struck", save: Mods = ()) -> None:
        self.fight.emit(Affected(self.caster.name, target.name, self.known.name, result, save))

    def land(self, target: Fighter) -> None:
        for effect in self.effects:
            self.work(effect, target)
        self.linger(target)

    def recur(self, target: Fighter) -> None:
        for effect in self.effects:
            if effect.each_round:
                self.work(effect, target)

    def work(self, effect: "SpellEffect", target: Fighter) -> None:
        """Harm, heal, and drain or restore Power Points."""
        self.harm(effect, target, False)
        if effect.heal and target.is_present():
            body.heal(self.fight, target, self._amount(effect.heal, "healing"), self.caster)
        if effect.tire and target.is_present():
            points = self._amount(effect.tire, "drain")
            by = self.caster.name
            if (lost := min(points, target.power)) > 0:
                self.fight.emit(Drained(target.name, lost, by))
            elif (gained := min(-points, target.spent_power())) > 0:
                self.fight.emit(Recovered(target.name, "spells.effects", power=gained, by=by))

    def harm(self, effect: "SpellEffect", target: Fighter, halved: bool) -> None:
        if not effect.harm or not target.is_present():
            return
        damage = damage_roll(self.fight, self.caster, parse_dice(effect.harm), "spells.effects")
        if self.doubled:
            damage += (("doubled on a 1", total(damage)),)
        if halved:
            damage += (("saved for half", total(damage) // 2 - total(damage)),)
        ward = body.warded(target, effect.kind)
        body.wound(self.fight, target, self.caster, self.known.name, "spells.effects", damage, ward)

    def linger(self, target: Fighter) -> None:
        until = self.start + self.rounds
        working = Working(self.name, self.caster, self.known.spell.level, until)
        impose(self.fight, working, self.effects, target)
        # Harm that recurs needs a condition to hang on, even if nothing else of the spell lasts.
        if target.active and any(effect.each_round for effect in self.effects):
            laid = target.condition(self.name)
            if laid is None or laid.by != self.caster.name or laid.until != until:
                self.fight.afflict(target, working.condition((), self.tags, False))
            elif self.tags:
                self.fight.afflict(target, replace(laid, tags=laid.tags + self.tags))

    def _amount(self, dice: str, purpose: str) -> int:
        rolled = roll(self.fight, self.caster, parse_dice(dice), purpose, (), "spells.effects")
        return 2 * rolled if self.doubled else rolled
