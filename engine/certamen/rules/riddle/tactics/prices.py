"""What blows and spells come to. A wound's share is about the part of a pool that it takes."""

from typing import Any, Final

from certamen.core.events import FLEE, WAIT, Action
from certamen.core.fight import total
from certamen.core.space import FAR, SLACK
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.space.screening import screen_of
from certamen.mechanics.space.targets import allies_in_mind
from certamen.rules.riddle.combat import missiles
from certamen.rules.riddle.combat.arms import Arm
from certamen.rules.riddle.combat.movement import stride
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import second
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic import items
from certamen.rules.riddle.magic.forms import governs
from certamen.rules.riddle.magic.grimoire import Device
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.scales import ROUND_SECONDS, chance
from certamen.rules.riddle.magic.vis import lack_of_vis
from certamen.rules.riddle.tactics import blows, needs, shares, ways
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

_CLOSE_QUARTERS: Final = 3.0
_A_ROUND_AWAY: Final = 2.0
"""In turns: a fight can turn in one round, so what is far off counts for little."""
_A_PAWN: Final = 0.9
_A_DIE_SPENT: Final = 0.99
"""Of a spell's worth: what is left after thrift with each pawn, and each die."""
_A_DIE_OF_FATIGUE: Final = 0.01
_A_FIGHTERS_DIE: Final = 0.06
"""Fatigue matters more to one who must go on to fight by force of arms."""
_LEAST_CHANCE: Final = 0.3
_STILL_WANTED: Final = 0.95
"""The chance, each second, that a spell is not overtaken by the fight."""
_PRONE: Final = 0.5


class RiddlePrices(Prices[Fighter, Laws]):
    def __init__(self) -> None:
        super().__init__()
        self.spiral = 0.7
        self.points = {"combat-pool": 0.1, "missile-pool": 0.02, "sorcery-pool": 0.04}
        self.points |= {"attack": 0.1, "defense": 0.1, "damage": 0.12, "pain": -0.1, "move": 0.01}
        self.points |= {"toughness": 0.15, "armour": 0.12, "resistance": 0.03, "ward": 0.12}

    def duty(self, fight: RiddleFight, me: Fighter) -> Action | None:
        return WAIT if me.sustaining and _is_worth_holding(fight, me) else None

    def extras(self, plan: Any) -> None:
        if plan.measure.kindly:
            needs.weigh(plan)
        me: Fighter = plan.me
        if plan.best is None and total(me.lessened(me.arm().pool, "combat-pool")) <= 0:
            plan.propose(FLEE, 2 * plan.worth)  # No breather will bring its dice back.

    def blow(self, fight: RiddleFight, me: Fighter, foe: Fighter) -> float:
        return blows.of_a_round(fight, me, foe)

    def delay(self, fight: RiddleFight, me: Fighter, foe: Fighter, way: float) -> float:
        gap = way - me.arm().reach
        if gap <= SLACK:
            return 0.0
        return _A_ROUND_AWAY * max(0.0, gap / max(1.0, stride(fight, me)) - 0.5)

    def obstruction(self, fight: RiddleFight, me: Fighter, foe: Fighter, way: float) -> float:
        is_away = way - me.arm().reach > SLACK
        return FAR if is_away and screen_of(fight, me, foe) is not None else 0.0

    def strike(self, fight: RiddleFight, me: Fighter, foe: Fighter) -> Action:
        return blows.strike(fight, me, foe)

    def carry(self, fight: RiddleFight, me: Fighter) -> float:
        arm = _missile(me)
        foe = None if arm is None else fight.space.nearest_foe(me)
        is_pressed = (
            foe is not None and not foe.held and fight.space.reaches(me, foe, _CLOSE_QUARTERS)
        )
        return 0.0 if arm is None or is_pressed else arm.carry

    def shot(self, fight: RiddleFight, me: Fighter, foe: Fighter, gap: float) -> float:
        arm = _missile(me)
        if arm is None:
            return 0.0
        wait = me.loaded_at - second(fight.world) if me.loaded_at else 0
        return blows.of_a_shot(fight, me, foe, arm, gap) / max(1.0, wait / ROUND_SECONDS)

    def shoot(self, fight: RiddleFight, me: Fighter, foe: Fighter) -> Action:
        arm = _missile(me)
        return Action("shoot", "" if arm is None else arm.name, foe.name)

    def kinds(self, me: Fighter) -> list[str]:
        return [arm.kind for arm in [*me.profile.melee.values(), *me.profile.missiles.values()]]

    def ways(self, fight: RiddleFight, me: Fighter) -> list[Way]:
        return ways.ways_of(me)

    def readiness(self, fight: RiddleFight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None:
            return 1.0
        if isinstance(prepared, Device):
            is_spent = items.is_spent(fight, me, prepared)
            return 0.0 if is_spent else 1 - shares.margins(prepared.dice, prepared.tn)[0]
        toll = prepared.tn // fight.laws.fatigue_share
        faints = me.magical_fatigue + toll >= me.profile.greatest_pool
        if faints or lack_of_vis(me, prepared.arts, prepared.pawns):
            return 0.0
        struck, unhurt = _blows_before(fight, me, way)
        casting, resisting = ways.split(me, way, struck)
        odds = unhurt * (1 - shares.margins(casting, prepared.tn)[0])
        thrift = _A_PAWN**prepared.pawns * _A_DIE_SPENT ** (casting + resisting)
        return odds * thrift * _STILL_WANTED**prepared.seconds if odds >= _LEAST_CHANCE else 0.0

    def cost(self, fight: RiddleFight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None or isinstance(prepared, Device):
            return 0.0
        resisted = ways.split(me, way)[1] * prepared.odds
        toll = max(0.0, prepared.tn - resisted) / fight.laws.fatigue_share
        die = _A_DIE_OF_FATIGUE if measure_of(fight, me).keeps_back else _A_FIGHTERS_DIE
        return die * toll / way.turns

    def stride(self, fight: RiddleFight, me: Fighter, way: Way) -> float:
        return 0.0 if way.spell is None else stride(fight, me)

    def manner(self, fight: RiddleFight, me: Fighter, action: Action) -> Action:
        if ways.ALL_IN[0] not in action.how:
            return action
        dice = me.dice_for(me.profile.grimoire.prepare(action))
        return Action(action.do, action.what, action.at, None, (*action.how[:-1], ("dice", dice)))

    def lands(self, fight: RiddleFight, me: Fighter, way: Way, target: Fighter) -> float:
        if all(misfit(fight, effect, target) for effect in way.effects):
            return 0.0
        prepared: Prepared | None = way.spell
        if prepared is None:
            return 1.0
        if not governs(prepared.limits, target):
            return 0.0
        cast = 1 - shares.margins(ways.split(me, way)[0], prepared.tn)[0]
        return (1 - ways.margins(fight, me, way, target)[0]) / cast if cast > 0 else 0.0

    def eludes(self, fight: RiddleFight, me: Fighter, way: Way, target: Fighter) -> bool:
        is_slow = way.action.do == "cast" and target is not me
        return is_slow and _will_be_gone(fight, me, way, target)

    def harm(
        self, fight: RiddleFight, me: Fighter, way: Way, effect: Any, target: Fighter
    ) -> float:
        share = landed = 0.0
        for hits, odds in enumerate(ways.margins(fight, me, way, target)):
            if hits and odds > 0.005:
                share += odds * ways.harm(fight, way, effect, target, hits)
                landed += odds
        return share / landed if landed else 0.0

    def unsaved(self, fight: RiddleFight, way: Way, ease: int, target: Fighter) -> float:
        mental = way.spell is not None and way.spell.form_name == "mentem"
        dice = target.profile.willpower if mental else target.profile.toughness
        return float((1 - chance(ease)) ** dice)

    def hindrance(self, condition: str, target: Fighter) -> float:
        return _PRONE if condition == "prone" else super().hindrance(condition, target)

    def pool(self, me: Fighter) -> int | None:
        return total(me.sorcery_dice())

    def set_pool(self, stand_in: Fighter, pool: int) -> None:
        stand_in.magical_fatigue = 0
        stand_in.sorcery_spent += total(stand_in.sorcery_dice()) - pool


def _missile(me: Fighter) -> Arm | None:
    for arm in me.profile.missiles.values():
        if missiles.has_shots(me, arm):
            return arm
    return None


def _blows_before(fight: RiddleFight, me: Fighter, way: Way) -> tuple[int, float]:
    """The nearest foe's blows before a spell is done, and the chance that none of them tells."""
    foe = fight.space.nearest_foe(me)
    if foe is None or foe.held or foe.casting:
        return 0, 1.0
    gap = fight.space.distance(me, foe)
    if way.hostile and way.reach:
        gap = min(gap, way.reach)
    if foe.foe is not me:
        stands = foe.doing == "wait" and fight.world.round_of_scene() > 1
        is_free = foe.foe is None and not (stands or measure_of(fight, foe).keeps_back)
        if not is_free or (gap > _CLOSE_QUARTERS and _has_a_guard(fight, me)):
            return 0, 1.0
    rounds_away = int(max(0.0, gap - foe.arm().reach - SLACK) / max(1.0, stride(fight, foe)))
    struck = max(0, way.spell.seconds - 1 - rounds_away * ROUND_SECONDS)
    return struck, (1 - blows.of_a_blow(fight, foe, me)) ** struck


def _will_be_gone(fight: RiddleFight, me: Fighter, way: Way, target: Fighter) -> bool:
    """Whether a target would walk out of a spell's range, or carry its blast to my side."""
    if not target.can_act() or target.casting or measure_of(fight, target).keeps_back:
        return False
    if target.mind is not None and target.doing == "wait":
        return False
    space = fight.space
    run = stride(fight, target) * (way.spell.seconds + 1) / ROUND_SECONDS
    if way.hostile and way.radius:
        near = space.nearest_foe(target) if target.side != me.side else None
        return near is not None and space.distance(target, near) - run <= way.radius
    quarry = target.foe or space.nearest_foe(target)
    if quarry is None or quarry is me or space.reaches(target, quarry, target.arm().reach):
        return False
    lead = min(run, space.distance(target, quarry))
    return lead > way.reach and not space.reaches(me, quarry, way.reach)


def _has_a_guard(fight: RiddleFight, me: Fighter) -> bool:
    """Whether a friend is about who will fight by force of arms."""
    for ally in allies_in_mind(fight.world, me):
        if ally is not me and not ally.sustaining and not measure_of(fight, ally).keeps_back:
            return True
    return False


def _is_worth_holding(fight: RiddleFight, me: Fighter) -> bool:
    """Concentrating wins nothing unless its subject stands, and friends do the fighting."""
    subject = me.subject
    beset = [foe for foe in fight.space.foes_within(me, _CLOSE_QUARTERS) if not foe.held]
    return (subject is None or subject.active) and not beset and _has_a_guard(fight, me)


PRICES: Final = RiddlePrices()
