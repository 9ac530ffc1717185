"""Initiative is rolled by each party as it comes to the fight, and again only by a house rule."""

from typing import Final

from certamen.core.events import Mods
from certamen.rules.ars5.combat import groups, optional_turn
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check, combat_botch_dice, hindered
from certamen.rules.ars5.events import Ranked
from certamen.rules.ars5.magic import arrival
from certamen.rules.common.initiative import ranked
from certamen.rules.common.stress import stress_roll

_REFLEX_EASE: Final = 3


def rank_newcomers(fight: Ars5Fight) -> list[Fighter]:
    """Those who come late fall in by their totals, after any who already have the same."""
    world = fight.world
    due = [me for me in world.combatants if me.active and (not me.ranked or _rolls_anew(me))]
    if not due:
        return due
    newcomers = [me for me in due if not me.ranked]
    for me in newcomers:
        if me.profile.comes_prepared:
            arrival.arrive(fight, me)
    if any(me.profile.social for me in newcomers):
        groups.muster(fight, newcomers)
    for me in newcomers if fight.laws.optional else []:
        optional_turn.arrive(fight, me)
    parties = [me for me in due if me.front() is me]
    totals = [_roll(fight, me, _startle(fight, me) if me.held else ()) for me in parties]
    by_name = {me.name: totals[place] for place, me in enumerate(parties)}
    ranks = [
        (me.name, me.initiative)
        for me in world.order
        if me.ranked and me.front().name not in by_name
    ]
    late = len(ranks) > 0
    for vanguard in ranked(fight, parties, totals, _roll):
        for me in vanguard.party():
            ranks.append((me.name, by_name[vanguard.name]))
    if late:
        ranks.sort(key=lambda rank: -rank[1])
    fight.emit(Ranked(tuple([name for name, _ in ranks]), tuple([count for _, count in ranks])))
    return newcomers


def _rolls_anew(me: Fighter) -> bool:
    return me.has("fresh-initiative") and me.front() is me


def _startle(fight: Ars5Fight, me: Fighter) -> Mods:
    """What surprise does to Initiative. Lightning Reflexes may undo the surprise itself."""
    virtues = me.profile.virtues
    if not me.has("surprised"):
        return ()
    quickness = (("Quickness", me.profile.scores.trait["qik"]),)
    reflexes = virtues.has("lightning-reflexes")
    if reflexes and check(fight, me, "reflexes", quickness, "virtues.reflexes", _REFLEX_EASE):
        fight.relieve(me, "surprised", "is shaken off")
        return (("Lightning Reflexes", 9),)
    return virtues.mods("surprised")


def _roll(fight: Ars5Fight, me: Fighter, extra: Mods = ()) -> int:
    mods = hindered(me, me.profile.init_mods + extra, "initiative")
    unskilled = me.profile.scores.unskilled_dice("finesse") if me.profile.contest else 0
    dice = combat_botch_dice(fight, me, unskilled)
    return stress_roll(fight, me, "initiative", mods, "combat.initiative", None, dice)[0]
