"""Shield grogs: a caster whom the scenario gives no defender takes a fighter who stands by."""

from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Guarded
from certamen.tactics.natures import is_witless
from certamen.tactics.planning.measures import measure_of


def post(fight: Ars5Fight, newcomers: list[Fighter]) -> None:
    """A side that has any defender written for it is left as it is."""
    casters = [me for me in newcomers if me.profile.battle_magic and _wants_one(fight, me)]
    if not casters:
        return
    space, near = fight.space, fight.laws.options.guard_distance
    posted = {me.side for me in fight.world.combatants if me.profile.defends}
    for ward in [me for me in casters if me.side not in posted]:
        around = space.within_on(fight.world.side(ward.side), ward.x, ward.y, near)
        guard = space.nearest([me for me in around if _would(fight, me, ward)], ward.x, ward.y)
        if guard is not None:
            fight.emit(Guarded(guard.name, ward.name))


def _wants_one(fight: Ars5Fight, me: Fighter) -> bool:
    is_alone = me.vanguard is None and not me.counts_as("incorporeal")
    return is_alone and (me.profile.hermetic or measure_of(fight, me).keeps_back)


def _would(fight: Ars5Fight, me: Fighter, ward: Fighter) -> bool:
    """It is the better fighter, counts for less, and has not been told what else to do."""
    if is_witless(me) or me.profile.hermetic or me.counts_as("incorporeal"):
        return False
    if me.mind is not None and me.mind.is_set:
        return False
    party = me.front().party()
    is_free = len([one for member in party for one in member.wards]) < len(party)
    mine, hers = measure_of(fight, me), measure_of(fight, ward)
    is_a_fighter = not mine.keeps_back and mine.melee >= hers.melee
    is_lesser = ward.profile.hermetic or mine.importance <= hers.importance
    return is_free and is_a_fighter and is_lesser and _hardiness(me) > _hardiness(ward)


def _hardiness(me: Fighter) -> int:
    return me.arm().defense + me.profile.soak
