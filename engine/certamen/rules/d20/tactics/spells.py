"""The built-in tactics' choice of magic: each spell, target and way of casting is weighed."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind, thickest
from certamen.rules.d20.combat.movement import speed
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.magic.fast_casting import ONE_PARRY
from certamen.rules.d20.magic.prepared import Magic, tens
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.magic.totals import PER_PAWN
from certamen.rules.d20.magic.working import in_area
from certamen.rules.d20.tactics.appraisal import cost_of_fatigue, worth_of_blow, worth_of_spell
from certamen.rules.d20.tactics.plans import BOLDLY, Plan, Playbook, Way, chance, playbook

_A_PAWN: Final = 2.5
_SMALL_BAND: Final = 16
_STURDY: Final = 20
"""Copies are spread among foes with no more hit points than this."""
_UNRESISTED: Final = -1_000_000


def best_magic(fight: D20Fight, me: Fighter, foe: Fighter, to_beat: float) -> Action | None:
    """The casting of the highest value, if any is worth more than `to_beat`."""
    book = playbook(me)
    weighing = _Weighing(fight, me, foe, to_beat)
    for plan in book.plans:
        if me.has_left(plan.magic.name, plan.magic.uses):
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
        magic = plan.magic
        scope = magic.scope
        if scope.reach == 0 or magic.summons:
            self._try(plan, me)
        elif magic.helpful:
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
            if (easier := self._easier_foe(magic)) is not None:
                self._try(plan, easier)
        elif scope.reach > scope.radius:
            self._try(plan, thickest(world, me, scope.radius) or self.foe)

    def _easier_foe(self, magic: Magic) -> Fighter | None:
        if self.foe.held or resistance(self.foe, magic):
            for other in self.foes:
                if not other.held and not resistance(other, magic):
                    return other
        return None

    def _try(self, plan: Plan, target: Fighter) -> None:
        me = self.me
        magic = plan.magic
        subjects = [target]
        if magic.scope.radius > 0 and not magic.summons:
            subjects = in_area(self.fight, me, magic, magic.scope, target, target.x, target.y)
            if not magic.helpful and any(subject.side == me.side for subject in subjects):
                return
        stakes: list[_Stake] = []
        at_best = 0.0
        for subject in subjects:
            worth = worth_of_spell(self.fight, me, plan, subject)
            if worth > 0:
                at_best += worth
                stakes.append(_Stake(worth, _defence(me, subject, magic)))
        for way in plan.ways:
            if way.pawns <= me.vis and _net(way, at_best * way.success, 0.0) > self.most:
                value = _value(me, way, target, stakes)
                if value > self.most:
                    self.most = value
                    self.best = _action(plan, way, target)


class _Stake:
    """What a spell is worth on one subject, and what that subject adds to resist it."""

    def __init__(self, worth: float, defence: int) -> None:
        self.worth = worth
        self.defence = defence


def _action(plan: Plan, way: Way, target: Fighter) -> Action:
    spread = way.copies > 1 and target.hp <= _STURDY
    how = way.how + (("targets", way.copies),) if spread else way.how
    return Action(plan.verb, plan.magic.name, target.name, None, how)


def _defence(me: Fighter, subject: Fighter, magic: Magic) -> int:
    mods = resistance(subject, magic)
    own = magic.summons or (subject is me and magic.helpful)
    return total(mods) if mods and not own else _UNRESISTED


def _net(way: Way, gain: float, fatigue: float) -> float:
    return (gain * way.copies - fatigue - _A_PAWN * way.pawns) * way.finesse


def _value(me: Fighter, way: Way, target: Fighter, stakes: list[_Stake]) -> float:
    """What a casting can be expected to gain, less what it will cost, for each round it takes."""
    gain = fatigue = 0.0
    for stake in stakes:
        resisted = stake.defence != _UNRESISTED
        gain += stake.worth * (way.piercing(stake.defence) if resisted else way.success)
    for dice, likelihood in way.fatigue:
        fatigue += likelihood * cost_of_fatigue(me, dice)
    far = me.distance(target) > way.reach + speed(me) + SLACK
    return _net(way, gain, fatigue) / (way.rounds + 1 if far else way.rounds)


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
        piercing = 1.0 - chance(_defence(foe, me, plan.magic), penetration)
        form, level = plan.magic.form, penetration // 2
        threat = worth_of_spell(fight, foe, plan, me) * piercing
    else:
        return 0.0
    fatigue = cost_of_fatigue(me, tens(level)) if book.fast_tires else 0.0
    return book.fast_chance(me, form, level) * threat * (2 - me.health()) - fatigue
