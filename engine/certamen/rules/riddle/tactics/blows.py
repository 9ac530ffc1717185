"""The worth of a blow or a shot, and the manner in which a blow is best struck."""

from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.keeping import keep
from certamen.rules.riddle.combat import body, melee, missiles
from certamen.rules.riddle.combat.arms import Arm, Maneuver
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.tactics import shares
from certamen.rules.riddle.tactics.ways import How

_HEAVY: Final = (("maneuver", "bash"), ("heavy", 1))
_AGGRESSIVE: Final = (("opening", "attack"), ("stance", "aggressive"))
_DEFENSIVE: Final = (("opening", "defend"), ("stance", "defensive"))
_BYTE: Final = 256
_BLOWS_A_ROUND: Final = 1.5
"""Of two exchanges, the foe is apt to have the initiative in some."""
_DICE_TIED: Final = 0.01
"""The share of each die that I bring against a foe, just for keeping him busy."""


def pool(me: Fighter) -> int:
    """The Combat Pool at its next refill. A stand-in's is whole, whatever hurts its sheet has."""
    arm = me.arm()
    if not me.name:
        return arm.dice
    if me.conditions or me.health_lost:
        dice = total(me.lessened(arm.pool, "combat-pool")) - me.fatigue
        return max(0, dice // 2 if me.has("prone") else dice)
    return max(0, arm.dice - me.pain - me.magical_fatigue - me.fatigue)


def of_a_blow(fight: RiddleFight, me: Fighter, foe: Fighter) -> float:
    return _aimed(fight, me, foe, me.arm().best)[0]


def of_a_round(fight: RiddleFight, me: Fighter, foe: Fighter) -> float:
    """One who cannot wound may still draw dice from a foe who is fighting a friend."""
    share = _BLOWS_A_ROUND * of_a_blow(fight, me, foe)
    tells = share > 0 or (foe.foe is not None and foe.foe is not me)
    return share + _DICE_TIED * pool(me) if tells else 0.0


def of_a_shot(fight: RiddleFight, me: Fighter, foe: Fighter, arm: Arm, gap: float) -> float:
    profile, dodge_tn = foe.profile, fight.laws.dodge_tn
    dice = total(me.lessened(arm.pool, "missile-pool"))
    tn = arm.best.tn + missiles.increments(arm, gap)
    dodge = 0 if foe.is_helpless() else min(profile.reflex, pool(foe))
    roll = dice, tn, dodge, min(profile.block or dodge_tn, dodge_tn)
    return _struck(fight, me, foe, arm, arm.best, roll)[0]


def strike(fight: RiddleFight, me: Fighter, foe: Fighter) -> Action:
    """Most dice go into the first blow. One buys a whole point of damage with a bash."""
    arm = me.arm()
    best = arm.best
    most, zone = _aimed(fight, me, foe, best)
    for move in arm.maneuvers.values():
        share, opening = (0.0, "") if move is arm.best else _aimed(fight, me, foe, move)
        if share > most:
            best, most, zone = move, share, opening
    how: How = () if best is arm.best else (("maneuver", best.name),)
    if best.name == "bash" and me.combat_pool > 2:
        how = _HEAVY
    if zone:
        how += (("zone", zone),)
    how += (("dice", 2 * me.combat_pool // 3 + 1),)
    return Action("attack", arm.name, foe.name, None, how + _opening(me, foe))


def _opening(me: Fighter, foe: Fighter) -> How:
    """Take the first blow, unless the foe's stance shows that he means to: a rush is too deadly."""
    if me.pressing is foe or foe.pressing is me:
        return ()
    is_coming = foe.foe is me and word(foe.action, "stance") == "aggressive"
    return _DEFENSIVE if is_coming else _AGGRESSIVE


def _aimed(fight: RiddleFight, me: Fighter, foe: Fighter, move: Maneuver) -> tuple[float, str]:
    """Reckoned for half of each pool. A foe who is fighting another has fewer dice for me."""
    guard = 0 if foe.conditions and foe.is_helpless() else pool(foe)
    rival = foe.foe
    if rival is not None and rival is not me and rival.foe is foe and rival.active:
        guard //= 2
    roll = (pool(me) + 1) // 2, move.tn, (guard + 1) // 2, melee.guard_tn(foe)
    return _struck(fight, me, foe, me.arm(), move, roll)


def _struck(
    fight: RiddleFight, me: Fighter, foe: Fighter, arm: Arm, move: Maneuver, roll: shares.Contest
) -> tuple[float, str]:
    profile = foe.profile
    edge, is_bare = move.rating - profile.toughness, False
    if me.conditions or foe.conditions or foe.health_lost:
        edge = move.rating + total(me.modifiers("damage")) - total(foe.modifiers("armour"))
        edge -= total(body.soak(foe, arm.kind, armoured=False))
        is_bare = foe.has("unarmoured")
    roll = _byte(roll[0]), _byte(roll[1]), _byte(roll[2]), _byte(roll[3])
    # Compiled, shifts stay native, where products so great would not.
    key = (edge << 40) + (move.number << 33) + (1 << 32 if is_bare else 0)
    key += (roll[3] << 24) + (roll[1] << 16) + (roll[2] << 8) + roll[0]
    struck = profile.blows_priced.get(key)
    if struck is None:
        cover, located = shares.BARE if is_bare else profile.cover, fight.laws.hit_locations
        struck = shares.of_an_attack(roll, move.name, edge, cover, profile.willpower, located)
        keep(profile.blows_priced, key, struck)
    return struck


def _byte(number: int) -> int:
    """Of dice or a target number, beyond which more makes no difference."""
    return max(0, min(_BYTE - 1, number))
