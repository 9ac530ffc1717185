"""The two-second round: upkeep, declarations and movement, and two exchanges."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.fight import total
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.mechanics.space.movement import advance, aim_point
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import flee, give_up
from certamen.rules.riddle.combat import body, melee, missiles
from certamen.rules.riddle.combat.arms import INCREMENTS
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import SECOND_EXCHANGE, second
from certamen.rules.riddle.events import Readied
from certamen.rules.riddle.magic import casting, items, twilight, working
from certamen.rules.riddle.tactics import choices

ACTION: Final = Moment("action", choices.default_action)
_LONGEST_REACH: Final = 3.0


def settle(fight: RiddleFight, me: Fighter) -> None:
    """The core calls this as a combatant joins, too."""
    if me.profile.starts_shielded and not me.was_shielded:
        working.wear_parma(fight, me)
    body.settle(fight, me)


def opening(fight: RiddleFight) -> None:
    if fight.world.round_of_scene() > 1:
        return
    standing = [me for me in fight.world.combatants if me.active]
    order = ranked(fight, standing, [_initiative(fight, me) for me in standing], _initiative)
    # Those who are down keep a place, since they bleed and may rise.
    announce(fight, order + [me for me in fight.world.combatants if not me.active])
    if fight.laws.setting.wild_magic:
        for me in order:
            twilight.meet_wild_magic(fight, me)


def _initiative(fight: RiddleFight, me: Fighter) -> int:
    face = fight.face(me, 10, "initiative")
    mods = (("Reflex", me.score(me.profile.reflex)),)
    return fight.rolled(me, "initiative", "d10", 10, (face,), face, mods, "round.order")


def _ready(fight: RiddleFight, me: Fighter) -> bool:
    """One in mid-spell declares nothing, and stands still."""
    return me.active and not (me.casting and casting.persist(fight, me)) and not me.held


def _move(fight: RiddleFight) -> None:
    declared = fight.world.choosers
    if any(me.action.do == "flee" for me in declared):
        # Were a pursuer to move first, it would neither land a blow nor ever be shaken off.
        declared = sorted(declared, key=lambda me: me.action.do != "flee")
    for me in declared:
        # A game master may have changed its sheet since it chose.
        if me.can_act() and not _is_void(me):
            _set_about(fight, me)
    for me in declared:
        if me.foe is None and me.can_act() and me.action.do == "cast" and not _is_void(me):
            casting.begin(fight, me)


def _is_void(me: Fighter) -> bool:
    """Whether what it chose to use is no longer on its sheet."""
    action = me.action
    profile = me.profile
    if action.do == "cast":
        return action.what not in profile.grimoire.usual
    if action.do == "invoke":
        return items.device_for(me, action) is None
    arms = profile.missiles if action.do == "shoot" else profile.melee
    return action.what not in arms if action.what else not arms


def _set_about(fight: RiddleFight, me: Fighter) -> None:
    action = me.action
    verb: str = action.do
    if me.sustaining and verb not in ("wait", "move"):
        fight.release(me, "is let go")
    foe = me.foe
    if foe is not None:
        _take_up(fight, me, action.what)
        advance(fight, me, foe.x, foe.y, _pace(me), me.arm().reach, "runs", foe.name)
    elif verb == "yield":
        give_up(fight, me)
    elif verb == "flee":
        flee(fight, me, _pace(me), _LONGEST_REACH)
    elif verb != "wait":
        x, y = aim_point(fight, me, action)
        advance(fight, me, x, y, _pace(me), _near_enough(me), "moves", action.at)


def _take_up(fight: RiddleFight, me: Fighter, weapon: str) -> None:
    held = me.arm()
    if weapon and weapon != held.name:
        change = me.profile.melee[weapon].dice - held.dice if me.combat_pool else 0
        fight.emit(Readied(me.name, weapon, max(0, me.combat_pool + change)))


def _near_enough(me: Fighter) -> float:
    action = me.action
    if action.do == "shoot":
        return missiles.missile(me, action).range * INCREMENTS
    if action.do == "move":
        return 1.0 if action.at else 0.0
    device = items.device_for(me, action) if action.do == "invoke" else None
    design = me.profile.grimoire.design(action) if device is None else device.design
    return design.shape.yards or float("inf")


def _pace(me: Fighter) -> float:
    yards = me.score(me.profile.move)
    if me.conditions:
        yards = 0 if me.has("prone") else yards + total(me.modifiers("move"))
    return float(max(0, yards))


def first_exchange(fight: RiddleFight) -> None:
    _one_second(fight, False)


def second_exchange(fight: RiddleFight) -> None:
    _one_second(fight, True)


def _one_second(fight: RiddleFight, last: bool) -> None:
    """Missiles and spells that are due, and then blows. An item takes the whole round."""
    world = fight.world
    now = second(world)
    for place in range(len(world.order)):
        me = world.order[place]
        if me.foe is not None or not me.active:
            continue
        if me.casting:
            if now >= me.cast_at:
                casting.complete(fight, me)
        elif not me.held and me.action.do == "shoot" and not _is_void(me):
            missiles.shoot(fight, me)
        elif not me.held and last and me.action.do == "invoke":
            items.invoke(fight, me)
    melee.exchange(fight, last)


ROUND: Final = Round(
    {
        "upkeep": body.upkeep,
        "movement": Turns(ACTION, ready=_ready, after=_move),
        "first-exchange": first_exchange,
        SECOND_EXCHANGE: second_exchange,
    },
    opening,
    lambda action: "first-exchange",
)
