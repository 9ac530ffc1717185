"""An exchange of blows: who attacks, with how many dice, and how the other defends."""

from typing import Final

from certamen.core.choices import Moment, number, word
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows
from certamen.mechanics.space.gaits import SPRINGS_BACK
from certamen.mechanics.space.movement import ROOTED, retreat
from certamen.rules.riddle.combat import circumstances
from certamen.rules.riddle.combat.arms import Maneuver
from certamen.rules.riddle.combat.hits import hit
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import is_botch, risk, second, successes
from certamen.rules.riddle.events import Attacked, Clashed, Unbalanced

STANCES: Final[dict[str, int]] = {"aggressive": 2, "neutral": 0, "defensive": -2}
"""Dice added to an opening attack, and taken from an opening defence."""
EVASIONS: Final = {"evade": 4, "sidestep": 7, "duck": 9}
SEIZING_DICE: Final = 2
_BREAK_YARDS: Final = 2.0
_PARRY: Final = Action("parry")
_BLOCK: Final = Action("block")
_SIDESTEP: Final = Action("sidestep")
_EVADE: Final = Action("evade")


def default_defense(fight: RiddleFight, me: Fighter) -> Action:
    """The lowest target number to hand; one who is not there to fight gets out of the way."""
    if me.foe is None and may_evade(fight, me):
        return _EVADE
    tn = guard_tn(me)
    return _BLOCK if tn == me.profile.block else _PARRY if tn == me.arm().parry else _SIDESTEP


def guard_tn(me: Fighter) -> int:
    """Of the best way to meet a blow. A sidestep wins no initiative, so it comes last."""
    parry = me.arm().parry
    block = me.profile.block
    if block and (not parry or block <= parry):
        return block
    return parry if 0 < parry <= EVASIONS["sidestep"] + 1 else EVASIONS["sidestep"]


DEFENSE: Final = Moment("defense", default_defense)


def may_evade(fight: RiddleFight, me: Fighter) -> bool:
    """Not in mid-spell, and not straight after one's own attack."""
    return not me.casting and not is_pinned(me) and not 0 < me.struck_at >= second(fight.world) - 1


def is_pinned(me: Fighter) -> bool:
    """Held fast, or under a rider, it cannot spring back."""
    return len(me.conditions) > 0 and (me.has(ROOTED) or me.has("ridden"))


def exchange(fight: RiddleFight, last: bool) -> None:
    """Who attacks is settled first, so that an initiative won now tells in the next exchange."""
    attackers: list[Fighter] = []
    rushing: list[bool] = []
    met: set[int] = set()
    for me in fight.world.order:
        foe = me.foe
        if foe is None or me.number in met or not _can_strike(fight, me, foe):
            continue
        striker: Fighter | None = me
        both = False
        if foe.foe is me and _can_strike(fight, foe, me):
            met.add(foe.number)
            if foe.pressing is me:
                striker = foe
            elif me.pressing is not foe:
                striker, both = _opening(me, foe)
        if striker is not None:
            attackers.append(striker)
            rushing.append(both)
    for place, me in enumerate(attackers):
        foe = me.foe
        if foe is not None and _can_strike(fight, me, foe):
            if rushing[place] and _can_strike(fight, foe, me):
                _rush(fight, me, foe, last)
            else:
                _strike(fight, me, foe, last, True)


def _can_strike(fight: RiddleFight, me: Fighter, foe: Fighter) -> bool:
    able = me.combat_pool > 0 and me.can_act()
    if able and fight.hooked:  # Magic may have come between them since it chose.
        able = foe.side != me.side and not fight.setup.watch.forbids(fight, me, me.action)
    return able and foe.active and fight.space.reaches(me, foe, me.arm().reach)


def _opening(me: Fighter, foe: Fighter) -> tuple[Fighter | None, bool]:
    """Who attacks first, and whether both do. One who did not say answers the other."""
    mine = word(me.action, "opening")
    theirs = word(foe.action, "opening")
    if mine and mine == theirs:
        return (me, True) if mine == "attack" else (None, False)
    return (foe if mine == "defend" or theirs == "attack" else me), False


def _rush(fight: RiddleFight, me: Fighter, foe: Fighter, last: bool) -> None:
    """Both attack, so neither defends. The slower blow falls only if its owner still can."""
    if _quickness(fight, me) < _quickness(fight, foe):
        me, foe = foe, me
    _strike(fight, me, foe, last, False)
    if _can_strike(fight, foe, me):
        _strike(fight, foe, me, last, False)


def _quickness(fight: RiddleFight, me: Fighter) -> int:
    dice = me.score(me.profile.reflex)
    return successes(fight, me, dice, _maneuver(me).tn, "reflex", "melee.opening")


def _maneuver(me: Fighter) -> Maneuver:
    arm = me.arm()
    return arm.maneuvers.get(word(me.action, "maneuver"), arm.best)


def extra_blow(fight: RiddleFight, me: Fighter, foe: Fighter) -> None:
    """Magic gives it the dice of a fresh pool, and it costs none."""
    dice = total(me.lessened(me.arm().pool, "combat-pool"))
    _strike(fight, me, foe, False, True, max(1, dice))


def _strike(
    fight: RiddleFight, me: Fighter, foe: Fighter, last: bool, opposed: bool, given: int = 0
) -> None:
    if not fight.hooked or blows.aimed(fight, me, foe, me.arm().name, False):
        _swing(fight, me, foe, last, opposed, given)
    fight.blow = None


def _swing(
    fight: RiddleFight, me: Fighter, foe: Fighter, last: bool, opposed: bool, given: int
) -> None:
    arm = me.arm()
    move = arm.best
    pool = me.combat_pool
    guarded = opposed and foe.combat_pool > 0 and not foe.is_helpless()
    spent = pool if last or (opposed and not guarded) else (pool + 1) // 2
    opens = me.pressing is not foe and foe.pressing is not me
    bonus: Mods = me.modifiers("attack") + circumstances.saddle(me, foe) if me.conditions else ()
    if fight.space.field is not None:
        bonus += circumstances.to_attack(fight, me, foe)
    heavy = False
    zone = ""
    if given:
        spent = 0
        bonus += (("extra blow", given),)
    elif me.action.how:
        zone = word(me.action, "zone")
        move = _maneuver(me)
        spent = pool if last else min(pool, number(me.action, "dice", spent))
        heavy = move.name == "bash" and spent > 1 and number(me.action, "heavy") > 0
        bonus += ((("heavy blow", -1),) if heavy else ()) + (_stance(me, 1) if opens else ())
    dice = max(0, spent + total(bonus))
    fight.emit(Attacked(me.name, foe.name, arm.name, move.name, dice, spent, bonus, zone))
    defense = fight.choose(foe, DEFENSE) if guarded else None
    result = risk(fight, me, dice, move.tn, "attack", "melee.exchange")
    if defense is None or defense.do == "endure":
        margin = max(0, result)
        fight.emit(Clashed(me.name, foe.name, "", 0, margin, "attacker"))
    else:
        margin = _defend(fight, foe, me, defense, max(0, result), last, opens)
    _fumble(fight, me, dice, result)
    if margin > 0:
        hit(fight, me, foe, move, arm.kind, margin, zone, heavy)


def _stance(me: Fighter, sign: int) -> Mods:
    stance = word(me.action, "stance", "neutral")
    return ((f"{stance} stance", sign * STANCES[stance]),) if STANCES[stance] else ()


def _defend(
    fight: RiddleFight,
    me: Fighter,
    foe: Fighter,
    action: Action,
    hits: int,
    last: bool,
    opens: bool,
) -> int:
    """Returns the attacker's margin."""
    way: str = action.do
    spent = min(me.combat_pool, number(action, "dice", me.incoming * (2 if last else 1) or 1))
    bonus: Mods = _stance(me, -1) if opens else ()
    if me.conditions:
        bonus += me.modifiers("defense")
    if fight.space.field is not None:
        bonus += circumstances.to_defend(fight, me, foe)
    dice = spent + total(bonus)
    tn = me.profile.block if way == "block" else me.arm().parry if way == "parry" else EVASIONS[way]
    result = risk(fight, me, dice, tn, "defense", "melee.defense")
    margin = hits - max(0, result)
    holder = "attacker" if margin >= 0 else "neither" if way == "evade" else "defender"
    if margin < 0 and way == "sidestep":
        if number(action, "seize", 1) and me.combat_pool - spent >= SEIZING_DICE:
            spent += SEIZING_DICE
        else:
            holder = "attacker"
    fight.emit(Clashed(foe.name, me.name, way, spent, margin, holder, bonus))
    if margin < 0 and way == "evade":
        retreat(fight, me, foe, _BREAK_YARDS, SPRINGS_BACK)
    elif margin < 0 and way == "duck" and me.incoming > 1:
        fight.emit(Unbalanced(foe.name, me.incoming // 2, "melee.evasion"))
    _fumble(fight, me, dice, result)
    return margin


def _fumble(fight: RiddleFight, me: Fighter, dice: int, result: int) -> None:
    if is_botch(result) or (result < 0 and dice == 1):
        fight.emit(Unbalanced(me.name, (dice + 1) // 2, "melee.fumble"))
