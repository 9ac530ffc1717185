"""The optional rules for the Morale and Discipline of groups."""

from typing import Final

from certamen.core.events import Action, Condition, Mods
from certamen.mechanics.effects.parts import MINDLESS
from certamen.rules.ars5.combat import body, groups
from certamen.rules.ars5.combat.groups import DISORDERED
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import passes
from certamen.rules.ars5.events import Tested

RULE: Final = "optional.morale"
FAIR: Final = 6
HARD: Final = 9


def leader_of(vanguard: Fighter) -> Fighter:
    return vanguard.leader or max(vanguard.party(), key=groups.leadership)


def _holds(fight: Ars5Fight, vanguard: Fighter, test: str, ease: int) -> bool:
    leader = leader_of(vanguard)
    scores = leader.profile.scores
    mods: Mods = ("Presence", scores.trait["pre"]), ("Leadership", groups.leadership(leader))
    return passes(fight, leader, test, mods + scores.virtues.mods("morale"), RULE, ease)


def roll_morale(fight: Ars5Fight, vanguard: Fighter, ease: int) -> None:
    if _can_waver(vanguard) and not _holds(fight, vanguard, "morale", ease):
        _waver(fight, vanguard)


def _can_waver(vanguard: Fighter) -> bool:
    mindless = any(vanguard.counts_as(kind) for kind in MINDLESS)
    return len(vanguard.members) > 0 and not (mindless or vanguard.has("routed"))


def _waver(fight: Ars5Fight, vanguard: Fighter) -> None:
    state = Condition("routed") if vanguard.has(DISORDERED) else Condition(DISORDERED, uses=1)
    for member in vanguard.party():
        fight.afflict(member, state)


def roll_discipline(fight: Ars5Fight, vanguard: Fighter, ease: int) -> None:
    if _can_waver(vanguard) and not _holds(fight, vanguard, "discipline", ease):
        failures = 2 if vanguard.has(DISORDERED) else 1
        for member in vanguard.party():
            fight.afflict(member, Condition(DISORDERED, uses=failures))


def after_a_loss(fight: Ars5Fight, members: tuple[Fighter, ...], leader: Fighter) -> None:
    """A group that has lost its vanguard or leader closes up. With no leader its Morale fails."""
    left = [me for me in members if me.can_act() and me.vanguard is None and not me.has("routed")]
    if len(left) > 1:
        groups.form(fight, left)
        vanguard = left[0].front()
        if leader in left:
            roll_morale(fight, vanguard, HARD)
        elif _can_waver(vanguard):
            fight.emit(Tested(vanguard.name, "morale", False, RULE))
            _waver(fight, vanguard)


def rally(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    party = me.party()
    hurt = len([one for one in party if any(one.wounds()[body.LIGHT :])])
    ease = (HARD if me.pressed_by() else 3) + (3 if 2 * hurt >= len(party) else 1 if hurt else 0)
    if _holds(fight, me, "rally", ease):
        for member in party:
            fight.relieve(member, DISORDERED, "ends")
