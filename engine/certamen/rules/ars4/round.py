"""The seven phases, and the opening in which everyone rolls Initiative and declares."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.events import Action, Condition
from certamen.core.round import Round
from certamen.core.turns import Turns
from certamen.rules.ars4.combat import body, melee, missiles
from certamen.rules.ars4.combat import movement as engagement
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Impassioned, Readied
from certamen.rules.ars4.magic import casting, concentration, psionics
from certamen.rules.ars4.tactics import choices as tactics
from certamen.rules.common.initiative import announce, ranked
from certamen.rules.common.movement import give_up
from certamen.rules.common.stress import stress_roll

ACTION: Final = Moment("action", tactics.default_action)
PASSION: Final = Moment("passion", tactics.default_passion)

_ACTED_IN: Final = {
    **dict.fromkeys(("use", "assail", "converge"), "psionics"),
    **dict.fromkeys(("move", "flee", "disengage"), "movement"),
    **dict.fromkeys(("attack", "perform"), "melee"),
    "shoot": "second-missiles",
}


def _open(fight: Ars4Fight) -> None:
    world = fight.world
    standing = [me for me in world.combatants if me.active]
    for me in standing:
        if me.confidence > 0 and me.profile.passions and not me.held and not me.has("impassioned"):
            _invoke_passion(fight, me, fight.choose(me, PASSION))
    if world.round_of_scene() == 1 or not fight.laws.initiative_once:
        totals = [_initiative(fight, me) for me in standing]
        announce(fight, ranked(fight, standing, totals, _initiative))


def _initiative(fight: Ars4Fight, me: Fighter) -> int:
    mods = me.arm().init_mods + body.penalties(me)
    if me.conditions:
        mods += me.modifiers("initiative")
    return stress_roll(fight, me, "initiative", mods, "initiative", None, fight.laws.botch_dice)[0]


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
        usual = tactics.melee_arm(me) if verb == "attack" else me.profile.missiles[0]
        weapon = action.what or usual.name
        if weapon != me.arm().name:
            fight.emit(Readied(me.name, weapon))


def _melee(fight: Ars4Fight) -> None:
    casting.manoeuvres(fight, ACTION)
    melee.melee_phase(fight)


def _magic(fight: Ars4Fight) -> None:
    casting.magic_phase(fight, ACTION)


def _fatigue(fight: Ars4Fight) -> None:
    body.fatigue_phase(fight)
    concentration.maintain(fight)


ROUND: Final = Round(
    {
        "psionics": psionics.psionics_phase,
        "movement": engagement.movement_phase,
        "first-missiles": missiles.first_missiles,
        "melee": _melee,
        "second-missiles": missiles.second_missiles,
        "magic": _magic,
        "fatigue": _fatigue,
    },
    Turns(ACTION, _declare, before=_open),
    lambda action: _ACTED_IN.get(action.do, "magic"),
)
