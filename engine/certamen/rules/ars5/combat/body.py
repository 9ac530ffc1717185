"""Soak, wounds, rage, fatigue, and falling."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.combatant import DEAD
from certamen.core.durations import SECONDS
from certamen.core.events import Action, Condition, Mods, Rose
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.mechanics.actions.effect_verbs import tally
from certamen.mechanics.effects import hooks
from certamen.mechanics.effects.lasting import wards
from certamen.rules.ars5.combat import groups, maiming
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check, fatigue_penalty, hindered, roll
from certamen.rules.ars5.events import Mended, Tired, Wounded
from certamen.rules.ars5.laws import ROUND_SECONDS
from certamen.rules.common.stress import stress_roll

LIGHT: Final = 1
MEDIUM: Final = 2
HEAVY: Final = 3
INCAPACITATING: Final = 4
FATAL: Final = 5

RESERVES: Final = "reserves-of-strength"
RESERVES_USED: Final = "reserves of strength used"
RAGE: Final = 9
_WILLED_RAGE: Final = 6
_CALM_EASE: Final = 6
_BERSERK: Final = Condition("berserk", None, (("attack", 2), ("defense", -2), ("soak", 2)))
_FATIGUE_EASE: Final = 6


def soak_against(me: Fighter, form: str, kind: str, unarmoured: bool = False) -> Mods:
    """Soak is no action, so it takes no penalties."""
    profile = me.profile
    mods = profile.soak_mods
    if profile.hermetic:
        mods += profile.scores.form_bonus(form)
    if me.conditions:
        mods += me.modifiers("soak") + wards(me, kind)
        unarmoured = unarmoured or me.has("unarmoured")
    return without_armour(me, mods) if unarmoured else mods


def wards_off(me: Fighter, kind: str, damage: int) -> bool:
    """A ward against fire keeps off any that is weaker than itself, whatever the dice."""
    return kind == "fire" and damage < total(me.modifiers("ward:fire"))


def without_armour(me: Fighter, soak: Mods) -> Mods:
    armour = me.profile.sheet.armour
    return soak + (("no armour", -armour.protection),) if armour else soak


def on_surface(bonus: int, surface: str) -> int:
    """The damage bonus of a fall."""
    return 2 * bonus if surface == "hard" else bonus // 2 if surface == "soft" else bonus


def injure(
    fight: Ars5Fight, me: Fighter, by: Fighter, damage: Mods, soak: Mods, rule: str, magic: str = ""
) -> None:
    """What damage gets past Soak wounds according to Size."""
    gravity = me.gravity(total(damage) - total(soak))
    fight.emit(Wounded(me.name, gravity, by.name, damage, soak, rule, magic))
    if gravity:
        _after_wound(fight, me, by, gravity)


def suffer(
    fight: Ars5Fight,
    me: Fighter,
    by: Fighter,
    bonus: tuple[str, int],
    mods: Mods,
    rule: str,
    magic: str = "",
) -> None:
    """Harm that is no blow: a stress die is added to both its bonus and the Soak in `mods`.

    A botch on the first does no damage.
    """
    dice, before = fight.laws.options.botch_dice, me.harm_taken
    damage, botches = stress_roll(fight, by, "damage", (bonus,), rule, None, dice)
    soak: Mods = ()
    if not botches:
        soak = (("Soak Total", stress_roll(fight, me, "soak", mods, rule, None, dice)[0]),)
    injure(fight, me, by, (("Damage Total", damage),), soak, rule, magic)
    if fight.hooked and not magic:  # Hooks answer magic once all of it has been done.
        hooks.after_harm(fight, me, before, None)


def wound(
    fight: Ars5Fight, me: Fighter, by: Fighter, gravity: int, rule: str, magic: str = ""
) -> None:
    """A wound that no Soak can stop."""
    fight.emit(Wounded(me.name, gravity, by.name, rule=rule, magic=magic))
    _after_wound(fight, me, by, gravity)


def change_wound(
    fight: Ars5Fight, me: Fighter, was: int, now: int, rule: str, by: str = ""
) -> None:
    fight.emit(Mended(me.name, was, now, rule, by))
    if now == FATAL:
        drop(fight, me, DEAD, rule)
    else:
        settle(fight, me)


def _after_wound(fight: Ars5Fight, me: Fighter, by: Fighter, gravity: int) -> None:
    if gravity >= INCAPACITATING:
        _strike_down(fight, me, gravity)
    elif me.is_elemental():
        settle(fight, me)
    elif (sleep := me.condition("asleep")) is not None and "harmed" not in sleep.ends:
        fight.relieve(me, sleep.name, "is broken by the pain")  # No hook will end it.
    if me.profile.berserk:
        _provoke(fight, me)
    if by.profile.berserk and by.side != me.side:
        _provoke(fight, by)


def _strike_down(fight: Ars5Fight, me: Fighter, gravity: int) -> None:
    if gravity >= FATAL and me.profile.virtues.has("death-prophecy"):
        change_wound(fight, me, FATAL, INCAPACITATING, "virtues.death-prophecy")
    elif fight.laws.optional and maiming.is_spared(fight, me):
        change_wound(fight, me, gravity, gravity - 1, maiming.MITIGATED)
        maiming.maim(fight, me, maiming.MITIGATED)
    elif gravity >= FATAL:
        drop(fight, me, DEAD, "body.wounds")
    else:
        if fight.laws.optional:
            maiming.risk(fight, me)
        settle(fight, me)


def _provoke(fight: Ars5Fight, me: Fighter) -> None:
    rage(fight, me, _WILLED_RAGE if number(me.action, "rage") else RAGE)


def rage(fight: Ars5Fight, me: Fighter, ease: int) -> None:
    if me.active and fight.scene.kind == "fight" and not me.has("berserk"):
        mods = (("Angry", me.profile.sheet.angry),)
        if stress_roll(fight, me, "berserk", mods, "virtues.berserk", ease, 0)[0] >= ease:
            fight.afflict(me, _BERSERK)


def calm(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    mods = (("Perception", me.profile.scores.trait["per"]), ("Angry", -me.profile.sheet.angry))
    if check(fight, me, "calm", mods, "virtues.berserk", _CALM_EASE):
        fight.relieve(me, "berserk", "is mastered")


def tire(
    fight: Ars5Fight, me: Fighter, levels: int, rule: str, by: str = "", long: bool = False
) -> None:
    """Lose Fatigue levels. Those past the last lengthen unconsciousness."""
    if levels > 0 and me.fatigue_levels and me.status != DEAD:
        lost = me.fatigue + levels
        state = me.profile.fatigue_name(lost)
        fight.emit(Tired(me.name, levels, fatigue_penalty(me, lost), rule, by, long, state))
        settle(fight, me)


def exert(fight: Ars5Fight, me: Fighter, action: Action, attacked: bool = False) -> None:
    """The Fatigue level goes once the turn is over, and only if the bonus is had."""
    if not (action.how and me.active):
        return
    if attacked and slug(word(action, "using")) == RESERVES:
        tally(fight, me, RESERVES_USED, 1)
        fatigue_roll(fight, me)
        fatigue_roll(fight, me)
    exerted = word(action, "exert")
    if exerted == "defense":
        guard = (("defense", me.arm().skill),)
        fight.afflict(me, Condition("on-guard", fight.world.round + 1, guard))
    if exerted == "defense" or (exerted == "attack" and attacked and not me.has("charging")):
        for member in me.party():
            tire(fight, member, 1, "combat.exertion")


def seize_up(fight: Ars5Fight, me: Fighter) -> None:
    """After a botch in combat, an arthritic limb is useless for a day."""
    if me.profile.virtues.has("arthritis") and not me.has("locked joint"):
        until = fight.world.round + SECONDS["day"] // ROUND_SECONDS
        fight.afflict(me, Condition("locked joint", until, (("attack", -6), ("defense", -6))))


def levels_left(me: Fighter) -> int:
    """Counting the one that leaves it unconscious."""
    return max(0, me.fatigue_levels - me.fatigue)


def fatigue_roll(fight: Ars5Fight, me: Fighter) -> None:
    """A failure costs one level, and a botch two."""
    if me.fatigue_levels and me.active:
        scores = me.profile.scores
        mods: Mods = (("Stamina", scores.trait["sta"]), ("Encumbrance", -scores.encumbrance))
        mods = hindered(me, mods + scores.virtues.mods("fatigue"), "fatigue")
        rolled, botches = roll(fight, me, "fatigue", mods, "fatigue.roll", _FATIGUE_EASE)
        if rolled < _FATIGUE_EASE:
            tire(fight, me, 2 if botches else 1, "fatigue.roll")


def settle(fight: Ars5Fight, me: Fighter) -> None:
    """Fall or rise, as wounds, fatigue, Might and Twilight now require."""
    if not me.is_present():
        return
    if me.might_score and not me.might():
        drop(fight, me, DEAD, "creatures.might")
    elif me.conditions and me.has("twilight"):
        drop(fight, me, "in Twilight", "magic.twilight")
    elif me.incapacitating_wounds:
        drop(fight, me, "incapacitated", "body.wounds")
    elif me.is_elemental() and me.wound_penalty and not me.pool():
        drop(fight, me, "incapacitated", "creatures.elementals")
    elif 0 < me.fatigue_levels <= me.fatigue:
        drop(fight, me, "unconscious", "fatigue.levels")
    elif me.conditions and me.has("knocked-out"):
        drop(fight, me, "unconscious", "optional.bruises")
    elif not me.active:
        fight.emit(Rose(me.name))


def drop(fight: Ars5Fight, me: Fighter, status: str, rule: str) -> None:
    fight.fell(me, status, rule)
    if me.vanguard is not None:
        groups.mend_ranks(fight, me.front())


def give_up(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    for member in me.party():
        drop(fight, member, "yielded", "fight.fleeing")
