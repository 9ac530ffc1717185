"""Wounds, shock, pain, blood loss and fatigue, and when they put a combatant out."""

from typing import Final

from certamen.core.combatant import DEAD
from certamen.core.events import Condition, Mods, Rose
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import wards
from certamen.rules.riddle.combat.anatomy import CHEST, Part
from certamen.rules.riddle.combat.wound_tables import Rows
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Recovered, Refilled, Tired, Weakened, Wounded
from certamen.rules.riddle.magic.scales import TOP_LEVEL

INCAPACITATED: Final = "incapacitated"
UNCONSCIOUS: Final = "unconscious"
BANISHED: Final = "banished"
VANISHED: Final = "vanished"
PAST_HELP: Final = (DEAD, BANISHED, VANISHED)
LAST_TWILIGHT: Final = 24
_KNOCKDOWN_TN: Final = 8
_KNOCKOUT_TN: Final = 7
_BREATHER_ROUNDS: Final = 3
_UNHURT: Final = (0, 0, 0, False)


def is_present(me: Fighter) -> bool:
    """Alive and on the field, though perhaps down."""
    return me.active or (me.is_present() and me.status not in PAST_HELP)


def upkeep(fight: RiddleFight) -> None:
    this_round = fight.world.round
    for me in fight.world.order:
        if me.blood_loss and is_present(me):
            _bleed(fight, me)
        if not me.active:
            if me.status == INCAPACITATED:
                settle(fight, me)
            continue
        if me.effort >= me.profile.wind:
            fight.emit(Tired(me.name, 1, "body.fatigue"))
        elif me.fatigue and this_round - me.exerted_round > _BREATHER_ROUNDS:
            restore(fight, me, (("fatigue", me.fatigue),), "body.fatigue")
        if me.pain:
            settle(fight, me)  # Relief from it may have worn off.
        if me.active:
            _refill(fight, me)


def _bleed(fight: RiddleFight, me: Fighter) -> None:
    dice = me.score(me.profile.endurance)
    if not successes(fight, me, dice, me.blood_loss, "blood-loss", "body.blood-loss"):
        fight.emit(Weakened(me.name, 1))
        settle(fight, me)


def _refill(fight: RiddleFight, me: Fighter) -> None:
    pool = me.lessened(me.arm().pool, "combat-pool", me.shock)
    if me.fatigue and not me.has("numb"):
        pool += (("fatigue", -me.fatigue),)
    if me.has("prone"):
        pool += (("prone", -(max(0, total(pool)) // 2)),)
    if me.held and not _reacts(fight, me):
        pool += (("cannot act", -max(0, total(pool))),)
    dice = max(0, total(pool))
    if dice != me.combat_pool or me.shock:
        fight.emit(Refilled(me.name, dice, pool))


def _reacts(fight: RiddleFight, me: Fighter) -> bool:
    if me.is_helpless():
        return False
    tn = fight.laws.setting.surprise_tn
    return successes(fight, me, me.score(me.profile.reflex), tn, "surprise", "melee.surprise") > 0


def soak(
    me: Fighter, kind: str, tough: bool = True, armoured: bool = True, part: Part = CHEST
) -> Mods:
    mods: Mods = (("Toughness", me.score(me.profile.toughness)),) if tough else ()
    if armoured and not me.has("unarmoured"):
        mods += me.profile.armour[part.name]
    if me.conditions:
        mods += me.modifiers("toughness") if tough else ()
        mods += me.modifiers("armour") if armoured else ()
        mods += wards(me, kind)
    return mods


def wound(
    fight: RiddleFight,
    me: Fighter,
    by: str,
    damage: Mods,
    soaked: Mods,
    rows: Rows,
    rule: str,
    part: Part | None = None,
    injury: str = "",
    magic: str = "",
) -> int:
    """Look a wound up and suffer it. Returns the blood loss that it causes."""
    level = max(0, min(TOP_LEVEL, total(damage) - total(soaked)))
    shock, pain, blood, knockout = rows[level - 1] if level else _UNHURT
    pain = max(0, pain - me.score(me.profile.willpower))
    reels = shock > me.combat_pool or (part is not None and level >= part.trips)
    where = "" if part is None else part.in_a_beast if me.profile.beast else part.name
    how = injury if where else ""
    fight.emit(
        Wounded(me.name, level, by, shock, pain, blood, damage, soaked, rule, where, how, magic)
    )
    if not level:
        return 0
    if part is not None and level >= part.kills:
        kill(fight, me, "body.mortal-wounds")
    settle(fight, me)
    if me.active:
        _stagger(fight, me, knockout, reels)
    if me.sustaining:
        fight.release(me, "is broken by a wound")
    return blood


def _stagger(fight: RiddleFight, me: Fighter, knockout: bool, reels: bool) -> None:
    profile = me.profile
    rule = "body.knockdown"
    if knockout and not successes(
        fight, me, me.score(profile.knockout), _KNOCKOUT_TN, "knockout", rule
    ):
        fight.fell(me, UNCONSCIOUS, rule)
    elif reels and not me.has("prone"):
        dice = me.score(profile.knockdown)
        if not successes(fight, me, dice, _KNOCKDOWN_TN, "knockdown", rule):
            fight.afflict(me, Condition("prone", fight.world.round + 1))


def kill(fight: RiddleFight, me: Fighter, rule: str) -> None:
    if me.profile.immortal:
        fight.fell(me, BANISHED, "limits.realms")
    else:
        fight.fell(me, DEAD, rule)


def settle(fight: RiddleFight, me: Fighter) -> None:
    """Have a combatant fall, or rise, as its tracks now require."""
    if not is_present(me):
        return
    if me.twilight >= LAST_TWILIGHT:
        fight.fell(me, VANISHED, "twilight.points")
    elif me.health_lost >= me.ht:
        kill(fight, me, "body.blood-loss")
    elif me.active or me.status == INCAPACITATED:
        if me.felt_pain() >= me.profile.greatest_pool:
            fight.fell(me, INCAPACITATED, "body.collapse")
        elif me.magical_fatigue >= me.profile.greatest_pool:
            fight.fell(me, UNCONSCIOUS, "body.collapse")
        elif not me.active:
            fight.emit(Rose(me.name))


def wake(fight: RiddleFight, me: Fighter) -> None:
    """One who is out cold comes round, if only to lie in pain."""
    if me.magical_fatigue < me.profile.greatest_pool:
        if me.felt_pain() >= me.profile.greatest_pool:
            fight.fell(me, INCAPACITATED, "body.collapse")
        else:
            fight.emit(Rose(me.name))


def restore(
    fight: RiddleFight, me: Fighter, most: Mods, rule: str, by: str = "", dose: Mods = ()
) -> None:
    """Lower each track by up to so much."""
    amounts: list[tuple[str, int]] = [(name, min(n, getattr(me, name))) for name, n in most]
    tracks = tuple([amount for amount in amounts if amount[1] > 0])
    if tracks:
        fight.emit(Recovered(me.name, tracks, rule, by, dose))
