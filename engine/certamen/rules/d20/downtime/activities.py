"""Between fights: rituals, mastering spells, and healing."""

from datetime import timedelta

from certamen.core import campaign
from certamen.core.choices import Verb, number
from certamen.core.durations import SECONDS
from certamen.core.events import Action
from certamen.rules.d20.actions import FORMULAIC, SPONTANEOUS, magic_verb
from certamen.rules.d20.combat import body
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import Mastered, Rested
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.release import release
from certamen.rules.d20.sheet.terms import ROUND_SECONDS, WAKING, XP_A_LEVEL


def _perform(fight: D20Fight, me: Fighter, action: Action) -> int:
    """The dying do not wait for a long casting to end."""
    casting = Casting(me, action, calm=True)
    for ally in fight.world.side(me.side).members:
        _tend(fight, ally, casting.rounds() - 1)
    release(fight, casting)
    fight.release(me, "lapses")
    return casting.rounds() * ROUND_SECONDS


def _mastery_cost(me: Fighter, spell: str) -> int:
    return XP_A_LEVEL * me.profile.spells[spell].scope.level


def _cannot_master(fight: D20Fight, me: Fighter, action: Action) -> str:
    cost = _mastery_cost(me, action.what)
    limit = fight.laws.mastery_limit
    if action.what in me.profile.mastered:
        return f"{me.name} has already mastered it"
    if cost > me.xp:
        return f"it costs {cost:,} XP, and {me.name} has {me.xp:,}"
    if limit is not None and me.xp_spent + cost > limit:
        return f"it costs {cost:,} XP, and only {limit - me.xp_spent:,} more may be spent here"
    return ""


def _master(fight: D20Fight, me: Fighter, action: Action) -> int:
    fight.emit(Mastered(me.name, action.what, _mastery_cost(me, action.what)))
    campaign.revise(fight, me, "mastered.+", action.what, "mastery.cost")
    return number(action, "takes")


def recover(fight: D20Fight, me: Fighter, idle: int, seconds: int) -> None:
    """Rest heals a point of subdual damage an hour, and a hit point a night, for each level."""
    _tend(fight, me, seconds // ROUND_SECONDS)
    if me.status == body.DYING or not me.is_present() or idle <= 0:
        return
    if me.subdual or me.hp < me.max_hp:
        before, after = me.rested, me.rested + idle
        hours = after // SECONDS["hour"] - before // SECONDS["hour"]
        nights = (after + WAKING) // SECONDS["day"] - (before + WAKING) // SECONDS["day"]
        level = me.profile.sheet.level
        fight.emit(Rested(me.name, idle))
        body.heal(fight, me, nights * level, hours * level, "recovery")


def _tend(fight: D20Fight, me: Fighter, rounds: int) -> None:
    """The dying go on dying, while the best healer still standing tries first aid each round."""
    if me.status != body.DYING:
        return
    allies = [ally for ally in fight.world.allies(me) if not ally.held]
    healer = max(allies, key=lambda a: a.profile.skills.heal + a.profile.wis, default=None)
    while rounds > 0 and me.status == body.DYING:
        rounds -= 1
        if healer is not None:
            body.give_first_aid(fight, healer, me)
        if me.status == body.DYING:
            body.linger(fight, me)


ACTIVITIES = (
    magic_verb(
        "perform",
        "Cast a ritual or any other spell at leisure: known, from a text, or spontaneous.",
        {**FORMULAIC, "spontaneous": bool, **SPONTANEOUS},
        _perform,
    ),
    Verb(
        "master",
        "Spend experience to master a known spell.",
        refusal=_cannot_master,
        repertoire=lambda profile: list(profile.spells),
        needs_what=True,
        details={"takes": timedelta},
        perform=_master,
    ),
)
