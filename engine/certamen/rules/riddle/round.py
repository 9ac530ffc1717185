"""The two-second round: upkeep, declarations and movement, and two exchanges."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.round import Round
from certamen.core.table_events import Lapsed
from certamen.core.turns import Turns
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.riddle.combat import body, melee, missiles, movement
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import SECOND_EXCHANGE, second
from certamen.rules.riddle.magic import casting, items, resistance, twilight
from certamen.rules.riddle.magic.grimoire import CASTS
from certamen.tactics.planning import planner

ACTION: Final = Moment("action", planner.choose)
_AT_THE_LAST: Final = ("activate", "search")
"""Like an item, these take the whole round."""
_IN_AN_EXCHANGE: Final = ("shoot", "invoke", "activate", "search")


def settle(fight: RiddleFight, me: Fighter) -> None:
    """The core calls this as a combatant joins, too."""
    if me.profile.starts_shielded and not me.was_shielded:
        resistance.wear_parma(fight, me)
    body.settle(fight, me)


def opening(fight: RiddleFight) -> None:
    first = fight.world.round_of_scene() <= 1
    if not (first or _rolls_afresh(fight)):
        return
    standing = [me for me in fight.world.combatants if me.active]
    order = ranked(fight, standing, [_initiative(fight, me) for me in standing], _initiative)
    # Those who are down keep a place, since they bleed and may rise.
    announce(fight, order + [me for me in fight.world.combatants if not me.active])
    if first and fight.laws.setting.wild_magic:
        for me in order:
            twilight.meet_wild_magic(fight, me)


def _rolls_afresh(fight: RiddleFight) -> bool:
    everyone = fight.world.combatants
    return any(me.conditions and me.active and me.has("fresh-initiative") for me in everyone)


def _initiative(fight: RiddleFight, me: Fighter) -> int:
    face = fight.face(me, 10, "initiative")
    mods = (("Reflex", me.score(me.profile.reflex)),)
    return fight.rolled(me, "initiative", "d10", 10, (face,), face, mods, "round.order")


def _ready(fight: RiddleFight, me: Fighter) -> bool:
    """One in mid-spell declares nothing, and stands still."""
    if me.held and not me.casting and me.doing in _IN_AN_EXCHANGE:
        fight.emit(Lapsed(me.name, me.action, True))  # Or, freed in mid-round, it would repeat it.
    return me.active and not (me.casting and casting.persist(fight, me)) and not me.held


def _move(fight: RiddleFight) -> None:
    declared = fight.world.choosers
    if any(me.foe is None and me.doing == "flee" for me in declared):
        # Were a pursuer to move first, it would neither land a blow nor ever be shaken off.
        declared = sorted(declared, key=lambda me: me.doing != "flee")
    for me in declared:
        if me.can_act() and not _is_void(me):
            if me.sustaining and me.doing not in ("wait", "move"):
                fight.release(me, "is let go")
            if me.foe is not None or me.doing not in _AT_THE_LAST:
                fight.carry_out(me, me.action)
    for me in fight.world.order:
        if me.conditions and me.can_act():
            movement.recover(fight, me)
    for me in declared:
        if me.foe is None and me.can_act() and me.doing in CASTS and not _is_void(me):
            casting.begin(fight, me, me.action)


def _is_void(me: Fighter) -> bool:
    """Whether what it chose to use is no longer on its sheet.

    The first revision of overrulings, which released logs hold, leaves such an action standing
    with no `Lapsed` event.
    """
    if not me.revised:
        return False
    action = me.action
    profile = me.profile
    if action.do in CASTS:
        return not profile.grimoire.has_spell_for(action)
    if action.do == "invoke":
        return items.device_for(me, action) is None
    if action.do not in ("attack", "shoot"):
        return False
    arms = profile.missiles if action.do == "shoot" else profile.melee
    return action.what not in arms if action.what else not arms


def _is_stayed(fight: RiddleFight, me: Fighter) -> bool:
    """By magic that has come since it chose."""
    return bool(fight.setup.watch.forbids(fight, me, me.action))


def _exchange(fight: RiddleFight) -> None:
    """Missiles and spells that are due, and then blows. An item takes the whole round."""
    world = fight.world
    now = second(world)
    last = world.phase == SECOND_EXCHANGE
    for place in range(len(world.order)):
        me = world.order[place]
        if me.foe is not None or not me.active:
            continue
        if me.casting:
            if now >= me.cast_at:
                casting.complete(fight, me)
        elif me.held or (fight.hooked and _is_stayed(fight, me)):
            continue
        elif me.doing == "shoot" and not _is_void(me):
            missiles.shoot(fight, me)
        elif last and me.doing == "invoke":
            items.invoke(fight, me)
        elif last and me.doing in _AT_THE_LAST:
            fight.carry_out(me, me.action)
    melee.exchange(fight, last)


ROUND: Final = Round(
    {
        "upkeep": body.upkeep,
        "movement": Turns(ACTION, ready=_ready, after=_move),
        "first-exchange": _exchange,
        SECOND_EXCHANGE: _exchange,
    },
    opening,
    lambda action: "first-exchange",
)
