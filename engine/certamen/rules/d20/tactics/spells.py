"""The built-in tactics' choice of magic: each spell, target and way of casting is weighed."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind, thickest
from certamen.rules.d20.combat.pace import speed
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.magic.casting import PER_PAWN, cannot_see
from certamen.rules.d20.magic.fast_casting import ONE_PARRY
from certamen.rules.d20.magic.prepared import Prepared
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.magic.spellwork import in_area
from certamen.rules.d20.sheet.terms import tens
from certamen.rules.d20.tactics.appraisal import cost_of_fatigue, worth_of_blow, worth_of_spell
from certamen.rules.d20.tactics.plans import BOLDLY, Plan, Playbook, Way, chance, playbook

_A_PAWN: Final = 2.5
_SMALL_BAND: Final = 16
_STURDY: Final = 20
"""Copies are spread among foes with no more hit points than this."""

_Stakes = list[tuple[float, Mods]]
"""What a spell is worth on each subject, and what that subject adds to resist it."""


def best_magic(fight: D20Fight, me: Fighter, foe: Fighter, to_beat: float) -> Action | None:
    """The casting of the highest value, if any is worth more than `to_beat`."""
    book = playbook(me)
    weighing = _Weighing(fight, me, foe, to_beat)
    for plan in book.plans:
        if me.has_left(plan.prepared.name, plan.prepared.uses):
            weighing.weigh(plan)
    if me.profile.magus and _worth_of_defence(fight, me, book, weighing.foes) > weighing.most:
        return Action("fast-cast", "", me.name, None, BOLDLY)
    return weighing.best


def fallen_allies(fight: D20Fight, me: Fighter) -> list[Fighter]:
    """In a great battle nobody looks for them."""
    members = fight.world.side(me.side).members
    if len(members) > _SMALL_BAND:
        return []
    return [ally for ally in members if not ally.active and ally.is_present()]


class _Weighing:
    """One choice of spell. `best` is worth `most`."""

    def __init__(self, fight: D20Fight, me: Fighter, foe: Fighter, to_beat: float) -> None:
        self.fight = fight
        self.me = me
        self.foe = foe
        self.foes = foes_in_mind(fight.world, me)
        self.most = to_beat
        self.best: Action | None = None

    def weigh(self, plan: Plan) -> None:
        """Try a spell on each of its likely targets."""
        me = self.me
        world = self.fight.world
        prepared = plan.prepared
        scope = prepared.scope
        if prepared.placed and me.has(prepared.name):
            return
        if prepared.zone and scope.reach > prepared.zone and not prepared.helpful:
            self._try(plan, thickest(world, me, prepared.zone) or self.foe)
        elif scope.reach == 0 or prepared.summons:
            self._try(plan, me)
        elif prepared.helpful:
            self._try(plan, me)
            for ally in allies_in_mind(world, me) + fallen_allies(self.fight, me):
                if ally is not me and ally.health() < 0.5:
                    self._try(plan, ally)
        elif plan.dispels:
            for other in allies_in_mind(world, me) + self.foes:
                if other.conditions:
                    self._try(plan, other)
        elif scope.radius == 0:
            self._try(plan, self.foe)
            if (easier := self._easier_foe(prepared)) is not None:
                self._try(plan, easier)
        elif scope.reach > scope.radius:
            self._try(plan, thickest(world, me, scope.radius) or self.foe)

    def _easier_foe(self, prepared: Prepared) -> Fighter | None:
        if self.foe.held or resistance(self.foe, self.me, prepared):
            for other in self.foes:
                if not other.held and not resistance(other, self.me, prepared):
                    return other
        return None

    def _try(self, plan: Plan, target: Fighter) -> None:
        me = self.me
        prepared = plan.prepared
        space = self.fight.space
        if space.field is not None and (
            cannot_see(self.fight, me, target, prepared, prepared.scope)
            or not space.can_get_at(me, target.x, target.y, prepared.scope.reach)
        ):
            return
        subjects = [target]
        if prepared.zone and not prepared.helpful:
            subjects = space.within(target.x, target.y, prepared.zone)
        elif prepared.scope.radius > 0 and not prepared.summons:
            subjects = in_area(self.fight, me, prepared, prepared.scope, target, target.x, target.y)
        spreads = prepared.zone > 0 or prepared.scope.radius > 0
        if spreads and not prepared.helpful and any(one.side == me.side for one in subjects):
            return
        stakes: _Stakes = []
        at_best = 0.0
        for subject in subjects:
            worth = worth_of_spell(self.fight, me, plan, subject)
            if worth > 0:
                at_best += worth
                stakes.append((worth, resistance(subject, me, prepared)))
        for way in plan.ways:
            if way.pawns <= me.vis and _net(way, at_best * way.success, 0.0) > self.most:
                value = self._value(way, target, stakes)
                if value > self.most:
                    self.most = value
                    spread = way.copies > 1 and target.hp <= _STURDY
                    how = way.how + (("targets", way.copies),) if spread else way.how
                    self.best = Action(plan.verb, prepared.name, target.name, None, how)

    def _value(self, way: Way, target: Fighter, stakes: _Stakes) -> float:
        """What a casting can be expected to gain, less what it will cost, for each round."""
        me = self.me
        gain = fatigue = 0.0
        for worth, defence in stakes:
            gain += worth * (way.piercing(total(defence)) if defence else way.success)
        for dice, likelihood in way.fatigue:
            fatigue += likelihood * cost_of_fatigue(me, dice)
        near = self.fight.space.reaches(me, target, way.reach + speed(self.fight, me))
        return _net(way, gain, fatigue) / (way.rounds if near else way.rounds + 1)


def _net(way: Way, gain: float, fatigue: float) -> float:
    return (gain * way.copies - fatigue - _A_PAWN * way.pawns) * way.finesse


def _worth_of_defence(fight: D20Fight, me: Fighter, book: Playbook, foes: list[Fighter]) -> float:
    """Fast-casting only buys time, so it pays when a foe is after me and allies are fighting."""
    best = 0.0
    for foe in foes:
        if foe.action.at == me.name and not foe.held:
            best = max(best, _worth_of_guarding(fight, me, book, foe))
    if best > 0:
        for ally in fight.world.side(me.side).standing:
            if ally is not me and ally.action.do != "fast-cast":
                return best
    return 0.0


def _worth_of_guarding(fight: D20Fight, me: Fighter, book: Playbook, foe: Fighter) -> float:
    """Against one who does again what it last did."""
    last = foe.action
    if last.do == "attack":
        form, level, threat = foe.profile.melee[0].form, ONE_PARRY, worth_of_blow(foe, me)
    elif last.do in ("cast", "improvise") and (plan := playbook(foe).named.get(last.what)):
        way = plan.ways[0]
        penetration = way.penetration + PER_PAWN * (number(last, "vis") - way.pawns) + 10
        defence = resistance(me, foe, plan.prepared)
        piercing = 1.0 - chance(total(defence), penetration) if defence else 1.0
        form, level = plan.prepared.form, penetration // 2
        threat = worth_of_spell(fight, foe, plan, me) * piercing
    else:
        return 0.0
    fatigue = cost_of_fatigue(me, tens(level)) if book.fast_tires else 0.0
    return book.fast_chance(me, form, level) * threat * (2 - me.health()) - fatigue
