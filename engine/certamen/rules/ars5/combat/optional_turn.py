"""A turn under the optional rules: what may come before the action, and what follows from it."""

from certamen.core.choices import number, word
from certamen.core.combatant import QUALITY
from certamen.core.events import Action, Condition, Event
from certamen.rules.ars5.combat import attacks, breakage, horses, morale
from certamen.rules.ars5.combat.charging import CHARGING
from certamen.rules.ars5.combat.defense import RECKLESS
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Disengaged, Shot, Struck, Wounded


def arrive(fight: Ars5Fight, me: Fighter) -> None:
    options, surprised = fight.laws.options, me.has("surprised")
    arm = me.arm()
    drawn = arm.range > 0 and not arm.reload and "bow" in arm.name.lower()
    if options.ready_missiles and drawn and not surprised:
        fight.afflict(me, Condition("nocked", fight.world.round, tags=(QUALITY,)))
    if options.group_morale and surprised:
        morale.roll_morale(fight, me, morale.HARD)


def play(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    options, start = fight.laws.options, len(fight.events)
    vanguards = (
        [one for one in fight.world.combatants if one.members] if options.group_morale else []
    )
    groups = [(one.members, morale.leader_of(one), _are_all_hurt(one)) for one in vanguards]
    if number(action, "reckless"):
        _turn_tail(fight, me)
    if me.can_act():
        fight.carry_out(me, action)
    if action.do == "shoot" and me.has("nocked"):
        _shoot_again(fight, me, action)
    events = fight.events[start:]
    worst: dict[str, int] = {}
    for event in events:
        if isinstance(event, Wounded) and options.wounded_horses:
            worst[event.who] = max(event.amount, worst.get(event.who, 0))
        elif isinstance(event, Struck) and options.clash_of_weapons and _is_a_tie(event):
            breakage.clash(fight, fight.world.named[event.who], fight.world.named[event.target])
    for name, gravity in worst.items():
        horses.after_wound(fight, fight.world.named[name], gravity)
    for members, leader, were_hurt in groups:
        if members[0].members:
            _try_group(fight, members[0], were_hurt, me, events)
        elif not (members[0].can_act() and leader.can_act()):
            morale.after_a_loss(fight, members, leader)


def _is_a_tie(blow: Struck) -> bool:
    return blow.advantage == 0 and blow.manner == "attack" and not blow.helpless


def _turn_tail(fight: Ars5Fight, me: Fighter) -> None:
    if pressing := me.pressed_by():
        fight.afflict(me, Condition(RECKLESS))
        for foe in pressing:
            if me.active and foe.can_act():
                attacks.extra_blow(fight, foe, me)
        fight.relieve(me, RECKLESS, "ends")
        if me.active:
            fight.emit(Disengaged(me.name))


def _shoot_again(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    fight.relieve(me, "nocked", "is spent")
    verb = fight.setup.rules.verb["shoot"]
    if me.can_act() and not word(action, "exert") and not verb.refusal(fight, me, action):
        attacks.shoot(fight, me, action)


def _are_all_hurt(vanguard: Fighter) -> bool:
    return all(member.wound_penalty >= 3 for member in vanguard.members)


def _try_group(
    fight: Ars5Fight, vanguard: Fighter, were_hurt: bool, actor: Fighter, events: list[Event]
) -> None:
    """One roll, for the worst that the turn has brought."""
    names = [member.name for member in vanguard.members]
    wounded = any(isinstance(e, Wounded) and e.amount > 0 and e.who in names for e in events)
    shot = any(isinstance(e, Shot) and e.target in names for e in events)
    charged = actor.has(CHARGING) and actor.opponent is vanguard
    strength = len(actor.party()) * (2 if actor.rides() else 1) if charged else 0
    if actor is vanguard:
        if any(isinstance(e, Disengaged) and e.who == actor.name and not e.by for e in events):
            morale.roll_discipline(fight, vanguard, morale.HARD)
        elif word(actor.action, "gait") == "run":
            morale.roll_discipline(fight, vanguard, morale.FAIR)
    elif strength >= 2 * len(names) or (_are_all_hurt(vanguard) and not were_hurt):
        morale.roll_morale(fight, vanguard, morale.HARD)
    elif strength >= len(names) or (shot and wounded and not vanguard.profile.missiles):
        morale.roll_morale(fight, vanguard, morale.FAIR)
