"""The seven phases, and the opening in which everyone rolls Initiative and declares."""

from typing import Final

from certamen.core.awaiting import goes_on
from certamen.core.choices import Moment
from certamen.core.events import Action, Condition
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.ars4.combat import body, melee, movement
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Impassioned, Readied
from certamen.rules.ars4.magic import casting, concentration
from certamen.rules.ars4.magic.refusals import is_spoilt
from certamen.rules.ars4.tactics import reactions
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import give_up
from certamen.tactics.planning import planner

ACTION: Final = Moment("action", planner.choose)
SECOND_THOUGHT: Final = Moment("action", reactions.second_thought)
PASSION: Final = Moment("passion", reactions.strongest_passion)

_PSIONICS: Final = ("use", "assail", "converge")
_MOVEMENT: Final = ("move", "flee", "stand", *[verb.name for verb in FIELD_VERBS])
_MAGIC: Final = ("cast", "improvise", "pray", "miracle", "unleash", "turn", "activate", "search")
_ACTED_IN: Final = {
    **dict.fromkeys(_PSIONICS, "psionics"),
    **dict.fromkeys(_MOVEMENT, "movement"),
    **dict.fromkeys(("attack", "perform"), "melee"),
    "shoot": "second-missiles",
}
"""The last phase in which a verb does anything. For the rest, that is the magic phase."""


def _open(fight: Ars4Fight) -> None:
    world = fight.world
    standing = [me for me in world.combatants if me.active]
    for me in standing:
        if me.conditions:
            melee.take_up_weapon(fight, me)
        if me.confidence > 0 and me.profile.passions and not me.held and not me.has("impassioned"):
            _invoke_passion(fight, me, fight.choose(me, PASSION))
    once = fight.laws.initiative_once and not any(me.has("fresh-initiative") for me in standing)
    if world.round_of_scene() == 1 or not once:
        totals = [_initiative(fight, me) for me in standing]
        announce(fight, ranked(fight, standing, totals, _initiative))


def _initiative(fight: Ars4Fight, me: Fighter) -> int:
    mods = me.arm().init_mods + body.penalties(me)
    if me.conditions:
        mods += me.modifiers("initiative")
    return stress(fight, me, "initiative", mods, "initiative")[0]


def _invoke_passion(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    if action.do == "invoke":
        fight.emit(Impassioned(me.name, action.what))
        score = me.profile.sheet.passions[action.what]
        fight.afflict(me, Condition(action.what, None, (("rolls", score),), ("impassioned",)))


def _declare(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    verb = action.do
    if verb == "yield":
        give_up(fight, me)
    elif verb in ("attack", "shoot"):
        usual = me.melee_arm() if verb == "attack" else me.profile.missiles[0]
        weapon = action.what or usual.name
        if weapon != me.arm().name:
            fight.emit(Readied(me.name, weapon))


def _psionics(fight: Ars4Fight) -> None:
    for me in fight.world.order:
        if me.profile.insight and me.doing in _PSIONICS and me.can_act():
            fight.carry_out(me, me.action)


def _movement(fight: Ars4Fight) -> None:
    for me in fight.world.order:
        if me.can_act():
            verb = me.doing
            if verb == "attack":
                movement.close_in(fight, me, me.action)
            elif verb in _MOVEMENT:
                if verb != "fly" or movement.breaks_free(fight, me):
                    fight.carry_out(me, me.action)
            else:
                movement.approach(fight, me, me.action)


def _first_missiles(fight: Ars4Fight) -> None:
    for me in fight.world.order:
        if me.profile.missiles and me.doing == "shoot":
            fight.carry_out(me, me.action)


def _melee(fight: Ars4Fight) -> None:
    """A manoeuvre takes the place of a blow, and comes before the round's blows."""
    for me in fight.world.order:
        if me.profile.spells and me.doing == "perform" and me.can_act():
            _attempt(fight, me, ("perform",))
    melee.exchange_blows(fight)


def _second_missiles(fight: Ars4Fight) -> None:
    """Only a fast weapon shoots again, and not once its owner is engaged."""
    for me in fight.world.order:
        if me.profile.missiles and me.doing == "shoot" and me.arm().fast and not me.engaged:
            fight.carry_out(me, me.action)


def _magic(fight: Ars4Fight) -> None:
    casters = [me for me in fight.world.order if me.doing in _MAGIC and me.active]
    if len(casters) > 1:
        casters.sort(key=casting.haste)
    for me in casters:
        if me.can_act() and goes_on(fight):
            _attempt(fight, me, _MAGIC)


def _attempt(fight: Ars4Fight, me: Fighter, verbs: tuple[str, ...]) -> None:
    """One whose spell has been spoilt thinks again, and may still do what this phase is for."""
    action = me.action
    if not me.under_orders and is_spoilt(fight, me, action):
        action = fight.choose(me, SECOND_THOUGHT)
    if action.do in verbs:
        fight.carry_out(me, action)


def _fatigue(fight: Ars4Fight) -> None:
    body.fatigue_phase(fight)
    concentration.maintain(fight)


ROUND: Final = Round(
    {
        "psionics": _psionics,
        "movement": _movement,
        "first-missiles": _first_missiles,
        "melee": _melee,
        "second-missiles": _second_missiles,
        "magic": _magic,
        "fatigue": _fatigue,
    },
    Turns(ACTION, _declare, before=_open),
    lambda action: _ACTED_IN.get(action.do, "magic"),
)
