"""Which spell or item, if any, a combatant uses when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.mechanics.effects import lasting
from certamen.mechanics.space.targets import allies_in_mind, caught, foes_in_mind, thickest
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.magic import casting, items, resistance, spellwork
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.refusals import cannot_aim, cannot_touch
from certamen.rules.riddle.magic.scales import ROUND_SECONDS, TOP_LEVEL, chance
from certamen.rules.riddle.magic.vis import lack_of_vis
from certamen.rules.riddle.tactics.ways import Way

_DECISIVE: Final = 5.0
"""The worth of putting one foe out of the fight, by which all else is measured."""
_PAWN: Final = 0.5
_LEAST_WORTH: Final = 0.01
_LEAST_HITS: Final = 0.5
_MELEE_YARDS: Final = 3.0
_FARTHEST_WALK: Final = 5
"""In rounds, to bring a foe within range."""


def best_magic(fight: RiddleFight, me: Fighter, foe: Fighter) -> Action | None:
    """The casting that does most good for the time it takes."""
    gap = fight.space.distance(me, foe)
    beset = gap <= _MELEE_YARDS and not fight.space.is_walled_off(me, foe)
    if me.sustaining and not beset and _is_worth_holding(fight, me):
        return WAIT
    if beset and not me.profile.unwarlike and me.combat_pool > me.sorcery_pool - me.sorcery_spent:
        return None
    weighing = _Weighing(fight, me, foe, gap)
    grimoire = me.profile.grimoire
    if me.sorcery_pool:
        pool = total(me.sorcery_dice())
        for way in grimoire.ways():
            prepared = way.prepared
            if prepared.pawns <= me.pawns and not _would_faint(fight, me, prepared):
                dice = pool + prepared.extra_dice - _blows_before(me, foe, gap, prepared.seconds)
                weighing.consider(way, casting.usual_split(dice, prepared)[0])
    for device in grimoire.devices:
        if not items.is_spent(fight, me, device):
            weighing.consider(device.way, device.dice)
    return weighing.choice()


def _is_worth_holding(fight: RiddleFight, me: Fighter) -> bool:
    """Concentrating wins nothing unless its subject stands, and friends do the fighting."""
    subject = me.subject
    return (subject is None or subject.active) and has_guard(fight, me)


def has_guard(fight: RiddleFight, me: Fighter) -> bool:
    """Whether a friend is about who will fight by force of arms."""
    for ally in allies_in_mind(fight.world, me):
        if ally is not me and not ally.profile.unwarlike and not ally.sustaining:
            return True
    return False


def _would_faint(fight: RiddleFight, me: Fighter, prepared: Prepared) -> bool:
    return me.magical_fatigue + prepared.tn // fight.laws.fatigue_share >= me.profile.greatest_pool


def _blows_before(me: Fighter, foe: Fighter, gap: float, seconds: int) -> int:
    """How often a foe who is coming for the caster can strike before a spell is complete."""
    at_hand = foe.foe is None and not foe.casting and gap <= _MELEE_YARDS
    if foe.foe is not me and not at_hand:
        return 0
    rounds_away = int(gap) // max(1, foe.profile.move)
    return max(0, seconds - 1 - rounds_away * ROUND_SECONDS)


class _Weighing:
    """One choice among a combatant's ways. It keeps the best so far."""

    def __init__(self, fight: RiddleFight, me: Fighter, foe: Fighter, gap: float) -> None:
        self.fight = fight
        self.me = me
        self.foe = foe
        self.gap = gap
        self.best: Way | None = None
        self.target = me
        self.most = _LEAST_WORTH
        self.friends: list[Fighter] = []
        # The ways of one spell come together, and share what stands against it.
        self.appraised = ""
        self.mark = foe
        self.count = 0
        self.resisting = 0
        self.soak = 0

    def choice(self) -> Action | None:
        if self.best is None:
            return None
        action = self.best.action
        return Action(action.do, action.what, self.target.name, None, action.how)

    def consider(self, way: Way, dice: int) -> None:
        hits = dice * way.prepared.odds
        if hits < _LEAST_HITS:
            return
        if way.prepared.shape.sustained and not has_guard(self.fight, self.me):
            return
        if way.prepared.hostile:
            walk = self.gap - way.prepared.shape.yards
            if walk <= _FARTHEST_WALK * self.me.profile.move:
                self._attack(way, hits)
        elif way.prepared.shape.only_self:
            self._aid(way, self.me, hits)
        else:
            for ally in self._friends():
                self._aid(way, ally, hits)

    def _friends(self) -> list[Fighter]:
        if not self.friends:
            self.friends = allies_in_mind(self.fight.world, self.me)
        return self.friends

    def _offer(self, way: Way, target: Fighter, worth: float) -> None:
        prepared = way.prepared
        worth = (worth - _PAWN * prepared.pawns) / way.cost
        if worth <= self.most or lack_of_vis(self.me, prepared.arts, prepared.pawns):
            return
        if not (cannot_touch(self.me, target, prepared) or self._is_hidden(prepared, target)):
            self.best, self.target, self.most = way, target, worth

    def _is_hidden(self, prepared: Prepared, target: Fighter) -> bool:
        if self.fight.space.field is None:
            return False
        return cannot_aim(self.fight, self.me, prepared, Action("cast", "", target.name)) != ""

    def _aid(self, way: Way, ally: Fighter, hits: float) -> None:
        me = self.me
        gap = self.fight.space.distance(me, ally)
        if gap <= way.prepared.shape.yards + me.profile.move:
            worth = _help(me, ally, self.foe, gap, way, hits)
            if way.mechanisms:
                worth += self._boon(way, ally)
            if worth and _works_on(self.fight, way.prepared, ally):
                self._offer(way, ally, worth * min(1.0, hits))

    def _boon(self, way: Way, ally: Fighter) -> float:
        """What lasts is worth casting once; a ward, only if it keeps this foe off."""
        if ally.has(way.prepared.name):
            return 0.0
        worth = 0.0
        for effect in way.mechanisms:
            if effect.lingers and (not effect.repel or any(map(self.foe.counts_as, effect.repel))):
                worth += _DECISIVE * lasting.worth(self.fight, self.me, effect, ally)
        return worth

    def _appraise(self, way: Way) -> None:
        """Find a hostile spell's mark, how many it would catch, and the mark's defences."""
        fight, me, foe, prepared = self.fight, self.me, self.foe, way.prepared
        shape = prepared.shape
        self.appraised = prepared.name
        self.count = 1
        if not _works_on(fight, prepared, foe):
            fit = [one for one in foes_in_mind(fight.world, me) if _works_on(fight, prepared, one)]
            if not fit:
                self.count = 0
                return
            foe = fight.space.nearest(fit, me.x, me.y) or foe
        if prepared.placed:
            foes, friends = caught(fight.world, me, foe.x, foe.y, way.spread)
            self.count = 0 if friends or me.has(prepared.name) else foes
        elif shape.volume:
            foe = thickest(fight.world, me, shape.radius) or foe
            x, y = (me.x, me.y) if shape.range == "self" else (foe.x, foe.y)
            foes, friends = caught(fight.world, me, x, y, shape.radius)
            self.count = 0 if friends else foes
        elif shape.count > 1 and len(fight.world.side(foe.side).standing) > 1:
            self.count = len(spellwork.targets(fight, me, prepared, foe, foe.x, foe.y))
        self.mark = foe
        pool = resistance.pool(fight, foe, prepared.form_name, prepared.projected, ())
        self.resisting = total(pool)
        if way.harms:
            tough = fight.laws.spell_toughness
            self.soak = total(body.soak(foe, way.harms[0], tough, prepared.projected))

    def _attack(self, way: Way, hits: float) -> None:
        prepared = way.prepared
        if way.is_item or prepared.name != self.appraised:
            self._appraise(way)
        me, foe, laws, shape = self.me, self.mark, self.fight.laws, prepared.shape
        gap = self.fight.space.distance(me, foe)
        if not self.count or (shape.volume and _would_close(foe, gap, way)):
            return
        parma = total(resistance.parma(foe, shape.level))
        opposed = 0.0
        if laws.resist_projected or not prepared.projected:
            opposed += (self.resisting + parma) * chance(laws.resistance_tn or prepared.tn)
        if prepared.projected:
            opposed += (foe.profile.reflex + parma) * chance(laws.dodge_tn)
        # Even a spell that should fail gets through now and then.
        likely = hits * hits / (hits * hits + opposed * opposed) * min(1.0, hits)
        worth = _hurt(foe, way, max(1.0, hits - opposed), self.soak)
        for effect in way.mechanisms:
            if not (effect.lingers and (foe.has(prepared.name) or foe.has("ridden"))):
                worth += _DECISIVE * lasting.worth(self.fight, me, effect, foe)
        delay = 1 + max(0.0, gap - shape.yards) / max(1, me.profile.move)
        self._offer(way, foe, self.count * likely * worth / (delay * delay))


def _works_on(fight: RiddleFight, prepared: Prepared, target: Fighter) -> bool:
    if prepared.limits and not governs(prepared.limits, target):
        return False
    effects = prepared.effects
    if len(effects) == 1:
        return not lasting.misfit(fight, effects[0], target)
    return any(not lasting.misfit(fight, effect, target) for effect in effects)


def _would_close(foe: Fighter, gap: float, way: Way) -> bool:
    """Whether a foe can carry the blast to its caster before the spell is complete."""
    shape = way.prepared.shape
    if foe.foe is None and foe.profile.grimoire.any:
        return False
    run = foe.profile.move * way.seconds / ROUND_SECONDS
    return min(gap, shape.yards) - run <= shape.radius


def _hurt(foe: Fighter, way: Way, hits: float, soak: int) -> float:
    prepared = way.prepared
    level = prepared.shape.level
    worth = way.bleed * hits / 4 + (0.5 if way.tires else 0.0)
    if way.harms and level == 1:
        worth += hits / 10
    elif way.harms:
        # Harm beyond what ends a foe's fight is worth nothing.
        enough = 1 + (foe.profile.greatest_pool + foe.profile.willpower - foe.pain) / 4
        wound = max(0.1, min(float(TOP_LEVEL), hits + prepared.damage - soak))
        deadliness = (level - 2) / 4 + max(0, level - 3) * hits
        worth += _DECISIVE * min(1.0, (wound + deadliness) / max(1.0, enough))
    hinders = (3.0 if way.stops else 0.0) + (1.0 if way.trips else 0.0) + min(3.0, way.modifies / 2)
    if hinders and not foe.held and not foe.has(prepared.name):
        worth += hinders
    if way.dispels and any(c.by == foe.name and c.level <= level for c in foe.conditions):
        worth += 2.0
    return worth


def _help(me: Fighter, ally: Fighter, foe: Fighter, gap: float, way: Way, hits: float) -> float:
    prepared = way.prepared
    worth = 0.0
    if way.staunches and ally.blood_loss > ally.profile.endurance:
        worth += min(5.0, ally.blood_loss / 2)
    if way.refresh:
        gain = min(float(ally.sorcery_spent), way.refresh * ally.profile.draw + hits)
        worth += max(0.0, gain - prepared.tn - 2) / 2
    enduring = 0.0
    threatened = foe.profile.grimoire.any
    if way.heals:
        enduring += ally.felt_pain() * min(1.0, hits / 5) / 2
    if way.shields and threatened and not resistance.parma(ally, 1):
        enduring += hits
    if way.summons and not me.sorcery_spent:
        enduring += 3.0 * way.summons
    if way.modifies or (way.wards and threatened):
        # One who is about to charge would be out of reach before the spell was done.
        ahead = gap + ally.profile.move * way.seconds
        if ally is me or ahead <= prepared.shape.yards:
            # A small boon is not worth the fatigue of a hard spell.
            enduring += max(0.0, max(1.0, way.modifies / 2) - prepared.tn / 7)
    return worth + enduring if enduring and not ally.has(prepared.name) else worth
