"""A spell that has just gone off: whom it takes, how they avoid it, and how long it lasts."""

from typing import Final

from certamen.core import limits
from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.mechanics.effects import pipeline
from certamen.rules.riddle.combat import body, missiles
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.events import Scried
from certamen.rules.riddle.magic import resistance
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.refusals import can_affect, is_unseen
from certamen.rules.riddle.magic.scales import ROUND_SECONDS
from certamen.rules.riddle.magic.working import Working, leaving

_GROUP_YARDS: Final = 25.0


def targets(
    fight: RiddleFight, me: Fighter, prepared: Prepared, first: Fighter | None, x: float, y: float
) -> list[Fighter]:
    """Everyone in a volume; or the first target, and those of its side nearest to it."""
    shape = prepared.shape
    if first is None and not shape.volume:
        return [] if prepared.placed else [me]
    if first is None or shape.volume:
        found = pipeline.in_area(fight, me, x, y, shape.radius, "all")
        return [one for one in found if not is_unseen(me, one) or can_affect(me, one, prepared)]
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
        and governs(prepared.limits, other)
    ]
    near.sort()
    return [first] + [fight.world.combatants[number] for _, number in near[: shape.count - 1]]


class Spellwork(Working):
    """One casting roll serves for all its targets, each of whom defends alone."""

    def __init__(self, fight: RiddleFight, caster: Fighter, prepared: Prepared, hits: int) -> None:
        super().__init__(fight, caster, prepared.name, prepared.effects, prepared.shape.level)
        self.prepared = prepared
        self.sustained = prepared.shape.sustained
        self.rolled = self.left = hits
        self.form = prepared.form_name
        self.limits = prepared.limits
        self.tn = prepared.tn
        self.rating = prepared.damage
        self.projected = prepared.projected
        self.mends = prepared.mends
        self.mark = caster
        """The present target. A spell that is reflected lands on another."""

    def dose(self, target: Fighter, label: str, amount: int) -> Mods:
        return () if target is self.mark else super().dose(target, label, amount)

    def is_opposed(self, target: Fighter) -> bool:
        prepared = self.prepared
        unwilling = prepared.hostile or prepared.scries or target.side != self.caster.side
        return unwilling and prepared.shape.target != "self"

    def hits(self, target: Fighter) -> bool:
        self.mark = target
        if not super().hits(target):
            return False
        if self.projected and self.is_opposed(target):
            parma = resistance.parma(target, self.level)
            self.left = missiles.dodge(self.fight, target, self.caster, self.rolled, parma)
        return self.left > 0

    def penetrates(self, target: Fighter) -> bool:
        """Harmless scrying gets through, though it may be noticed."""
        if not (self.prepared.scries and self.is_opposed(target)):
            return super().penetrates(target)
        fight, parma = self.fight, resistance.parma(target, self.level)
        pool = resistance.pool(fight, target, self.form, self.projected, parma, True)
        if self.prepared.hostile:
            return self.overcomes(target, pool)
        if pool:
            noticed = self.resist(target, pool) >= self.left
            fight.emit(Scried(self.caster.name, target.name, pool, noticed))
        return True

    def time(self, target: Fighter) -> None:
        """It lasts by the successes left. What would outlast the longest campaign is permanent."""
        seconds = max(self.left * self.prepared.shape.unit, self.prepared.least_seconds)
        self.permanent = self.prepared.spell.permanent or seconds > limits.YEARS * SECONDS["year"]
        until = self.last_round(target, seconds // ROUND_SECONDS)
        self.until = None if self.permanent or self.sustained else until

    def last_round(self, target: Fighter, rounds: int) -> int:
        """A spell goes off once all have declared, so the first turn it touches is the next."""
        return self.fight.world.round + self.caster.busy // ROUND_SECONDS + rounds

    def precede(self, target: Fighter) -> None:
        mods: Mods = ()
        if any(effect.parma for effect in self.effects):
            dose = (("usual successes", self.left),)
            mods = resistance.shield(self.fight, target, self.level, self.left, dose)
        scries = "scried" if self.prepared.scries else ""
        self.effects = list(self.effects) + [leaving(mods, scries)]
        if super().hits(target):
            super().precede(target)


def cast_before(fight: RiddleFight, caster: Fighter, name: str) -> Spellwork:
    """It has the successes that the whole pool gives on average."""
    prepared = caster.profile.grimoire.usual[name]
    hits = (caster.profile.sorcery_pool + prepared.extra_dice) * prepared.odds
    return Spellwork(fight, caster, prepared, max(1, int(hits)))
