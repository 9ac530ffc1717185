"""What a spell that has gone off does, and to whom."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from certamen.core import limits
from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import pipeline
from certamen.mechanics.effects.lasting import wards
from certamen.rules.common.notation import roll
from certamen.rules.riddle.combat import body, missiles
from certamen.rules.riddle.combat.wound_tables import GENERIC, Rows
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Resisted, Scried, Tired, Weakened, Wounded
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic import resistance, twilight
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.refusals import can_affect
from certamen.rules.riddle.magic.scales import ROUND_SECONDS, TOP_LEVEL

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.spells import SpellEffect

COMPLETE_HEALING: Final = 5
_BLEEDING: Final[Rows] = tuple([(row[0], row[1], n, row[3]) for n, row in enumerate(GENERIC, 1)])
_BLEEDING_LEVEL: Final = 3
_DEADLY_LEVEL: Final = 4
_GROUP_YARDS: Final = 25.0


def targets(
    fight: RiddleFight, me: Fighter, prepared: Prepared, first: Fighter | None, x: float, y: float
) -> list[Fighter]:
    """Everyone in a volume; or the first target, and those of its side nearest to it."""
    shape = prepared.shape
    if first is None or shape.volume:
        found = pipeline.in_area(fight, me, x, y, shape.radius, "all")
        return [one for one in found if not one.has("unseen") or can_affect(me, one, prepared)]
    if shape.count == 1:
        return [first]
    space = fight.space
    side = fight.world.side(first.side)
    anywhere = fight.scene.kind == "downtime" or shape.range == "any"
    near = [
        (space.distance(first, other), other.number)
        for other in (
            space.within_on(side, x, y, _GROUP_YARDS) if prepared.hostile else side.members
        )
        if other is not first
        and body.is_present(other)
        and (anywhere or space.reaches(me, other, shape.yards))
        and can_affect(me, other, prepared)
    ]
    near.sort()
    return [first] + [fight.world.combatants[number] for _, number in near[: shape.count - 1]]


def wound_table(effect: "SpellEffect", level: int) -> Rows:
    if level < _BLEEDING_LEVEL:
        return GENERIC
    return effect.table.rows() if effect.table else _BLEEDING


class Working(pipeline.Working[Fighter, Laws, "SpellEffect"]):
    """One casting roll serves for all its targets, each of whom defends alone."""

    def __init__(self, fight: RiddleFight, caster: Fighter, prepared: Prepared, hits: int) -> None:
        super().__init__(fight, caster, prepared.name, prepared.effects, prepared.shape.level)
        self.prepared = prepared
        self.sustained = prepared.shape.sustained
        self.rolled = hits
        self.left = hits
        """The successes that the present target has not taken off."""
        self.mods: Mods = ()
        self.tags: tuple[str, ...] = ()
        """What this game's own effects leave on the present target."""

    def _is_opposed(self, target: Fighter) -> bool:
        prepared = self.prepared
        unwilling = prepared.hostile or prepared.scries or target.side != self.caster.side
        return unwilling and prepared.shape.target != "self"

    def hits(self, target: Fighter) -> bool:
        self.left = self.rolled
        if self.prepared.projected and self._is_opposed(target):
            parma = resistance.parma(target, self.level)
            self.left = missiles.dodge(self.fight, target, self.caster, self.rolled, parma)
        return self.left > 0

    def penetrates(self, target: Fighter) -> bool:
        if not self._is_opposed(target):
            return True
        fight, prepared = self.fight, self.prepared
        pool = resistance.pool(fight, target, prepared, resistance.parma(target, self.level))
        if not pool:
            return True
        tn = fight.laws.resistance_tn or prepared.tn
        resisted = successes(fight, target, total(pool), tn, "resistance", "resistance.roll")
        if prepared.scries and not prepared.hostile:
            fight.emit(Scried(self.caster.name, target.name, pool, resisted >= self.left))
        else:
            self.left = max(0, self.left - resisted)
            fight.emit(Resisted(target.name, self.caster.name, pool, resisted, self.left))
        return self.left > 0

    def apply(self, target: Fighter, effects: "Sequence[SpellEffect]") -> None:
        """It lasts by the successes left. What would outlast the longest campaign is permanent."""
        seconds = self.left * self.prepared.shape.unit
        self.permanent = self.prepared.spell.permanent or seconds > limits.YEARS * SECONDS["year"]
        until = self.fight.world.round + (self.caster.busy + seconds) // ROUND_SECONDS
        self.until = None if self.permanent or self.sustained else until
        self.mods, self.tags = (), ()
        super().apply(target, effects)
        body.settle(self.fight, target)

    def strike(self, target: Fighter, effects: "Sequence[SpellEffect]") -> None:
        """This game's own effects come between the shared ones, any of which may be the last."""
        for effect in effects:
            if effect.harm is not None and body.is_present(target):
                self.harm(target, effect, effect.harm)
            if body.is_present(target):
                self.special(target, effect)
                if effect.tire is not None:
                    self.tire(target, effect, effect.tire)
                if effect.wild_magic:
                    twilight.meet_wild_magic(self.fight, target)
            if effect.heal is not None and body.is_present(target):
                self.heal(target, effect, effect.heal)
            if effect.parma:
                self.mods += resistance.shield(self.fight, target, self.level, self.left)
            if effect.scry:
                self.tags += ("scried",)

    def linger(self, target: Fighter, effects: "Sequence[SpellEffect]") -> None:
        """What lasts is one condition: the shared effects, with this game's own added to them."""
        before = target.condition(self.name)
        super().linger(target, effects)
        if (self.mods or self.tags) and body.is_present(target):
            laid = target.condition(self.name)
            if laid is None or laid is before:
                laid = self.condition(self.mods, self.tags, False)
            else:
                laid = replace(laid, mods=laid.mods + self.mods, tags=laid.tags + self.tags)
            self.fight.afflict(target, laid)

    def harm(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        fight, by, level = self.fight, self.caster.name, self.level
        ward = wards(target, effect.kind)
        if level == 1:
            shock = max(0, self.left - total(ward))
            fight.emit(Wounded(target.name, 0, by, shock, soak=ward, rule="damage.level-1"))
            return
        damage: Mods = (("successes", self.left), ("highest Art", self.prepared.damage))
        if extra := self._roll(amount):
            damage += ((self.name, extra),)
        soak = body.soak(target, effect.kind, fight.laws.spell_toughness, self.prepared.projected)
        rule = "damage.level-2" if level < _BLEEDING_LEVEL else "damage.level-3"
        blood = body.wound(fight, target, by, damage, soak, wound_table(effect, level), rule)
        if level >= _DEADLY_LEVEL and total(ward) < total(damage) and body.is_present(target):
            self._attack_health(target, self.left + blood)

    def _attack_health(self, target: Fighter, dice: int) -> None:
        fight, options = self.fight, self.fight.laws.options
        fatal = self.level == TOP_LEVEL
        rule = "damage.level-5" if fatal else "damage.level-4"
        unrolled = options.fatal_roll == "casting" if fatal else options.health_loss == "flat"
        health = target.ht - target.health_lost
        hits = 1 if unrolled else successes(fight, self.caster, dice, health, "health", rule)
        if hits:
            lost = health if fatal else min(hits, health)
            fight.emit(Weakened(target.name, lost, self.caster.name, rule))
            if lost >= health:
                body.kill(fight, target, rule)

    def heal(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        """With vis, mend for good. Without, only relieve pain while the spell lasts."""
        fifths = max(0, min(self.left * self._roll(amount), COMPLETE_HEALING))
        injuries = ("pain", "blood_loss", "health_lost")
        mended = [
            (name, -(-getattr(target, name) * fifths // COMPLETE_HEALING)) for name in injuries
        ]
        if self.prepared.spell.permanent or self.prepared.spell.ritual:
            self._restore(target, tuple(mended), "spells.healing")
            if target.status == body.UNCONSCIOUS:
                body.wake(self.fight, target)
        elif relief := mended[0][1]:
            self.mods += (("pain", -relief),)

    def tire(self, target: Fighter, effect: "SpellEffect", amount: str) -> None:
        dice = self._roll(amount)
        if dice > 0:
            self.fight.emit(Tired(target.name, dice, "spells.effects", True, self.caster.name))
        else:
            self._restore(target, (("fatigue", -dice),), "spells.effects")

    def special(self, target: Fighter, effect: "SpellEffect") -> None:
        if effect.bleed:
            by, ward = self.caster.name, wards(target, effect.kind)
            blood = max(0, effect.bleed * self.left - total(ward))
            self.fight.emit(Wounded(target.name, 0, by, 0, 0, blood, (), ward, "spells.bleed"))
        if blood := effect.staunch * self.left:
            self._restore(target, (("blood_loss", blood),), "spells.bind-wound")
        if effect.refresh:
            dice = effect.refresh * target.profile.draw + self.left
            self._restore(target, (("sorcery_spent", dice),), "spells.mana")

    def _restore(self, target: Fighter, most: Mods, rule: str) -> None:
        body.restore(self.fight, target, most, rule, self.caster.name)

    def _roll(self, amount: str) -> int:
        return roll(self.fight, self.caster, parse_dice(amount), "effect", (), "spells.effects")
