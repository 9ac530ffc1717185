"""Keeping hold of a spell that is being cast or maintained."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.table_events import Lapsed
from certamen.rules.d20.combat.body import disturb, tire
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import botches, check, d20
from certamen.rules.d20.events import Concentrated, Expended, StoppedCasting
from certamen.rules.d20.magic.casting import Casting, is_on_sheet
from certamen.rules.d20.magic.prepared import Prepared
from certamen.rules.d20.sheet.terms import DISTURBANCES, named, tens

_MASTERY: Final = 2
_SIMILARITY_DC: Final = 10
_DEFENSIVE_DC: Final = 15


def concentration_mods(me: Fighter) -> Mods:
    profile = me.profile
    mods = named(("Concentration", profile.skills.concentration), ("Con", profile.con))
    return mods + me.modifiers("concentration")


def defensive_dc(level: int) -> int:
    return _DEFENSIVE_DC + level // 10


def similarity(fight: D20Fight, me: Fighter, known: Prepared | None) -> Mods:
    """What a similar known spell adds to a spontaneous one, if it can be called to mind."""
    rule = "spontaneous.similarity"
    if known is None or not check(
        fight, me, "similarity", concentration_mods(me), rule, _SIMILARITY_DC
    ):
        return ()
    return named(("similarity", known.scope.level // 10))


def under_way(fight: D20Fight, me: Fighter, action: Action) -> Casting | None:
    """A casting that was begun earlier. It lapses if a game master has taken its spell or vis."""
    if is_on_sheet(me.profile, action):
        casting = Casting(me, action)
        if casting.pawns * casting.copies <= me.vis:
            return casting
    fight.emit(Lapsed(me.name, action))
    return None


def keeps_casting(fight: D20Fight, me: Fighter, casting: Casting) -> bool:
    """Roll against the worst disturbance so far, if there was one."""
    just_begun = me.casting_due - casting.rounds() + 1 == fight.world.round
    defensive = just_begun and number(casting.action, "defensively") > 0
    return _holds(fight, me, casting.prepared.name, casting.level, casting.mastered, defensive)


def keep_concentrating(fight: D20Fight, me: Fighter) -> None:
    """At the end of a round, for a spell that is maintained or still being cast."""
    if me.held:
        let_go(fight, me, "its caster is held")
    elif me.casting is None:
        _holds(fight, me, me.maintained or "the spell", me.maintained_level, False, False)
    elif (casting := under_way(fight, me, me.casting)) is not None:
        keeps_casting(fight, me, casting)


def let_go(fight: D20Fight, me: Fighter, why: str) -> None:
    """Lose the spell being cast, and any that is maintained. A power that is lost has been used."""
    action = me.casting
    if action is not None:
        fight.emit(StoppedCasting(me.name, action.what, why, "concentration.roll"))
        power = me.profile.powers.get(action.what) if action.do == "use" else None
        if power is not None and power.uses is not None:
            fight.emit(Expended(me.name, power.name, "powers"))
    fight.release(me, "lapses")


def _holds(
    fight: D20Fight, me: Fighter, spell: str, level: int, mastered: bool, defensive: bool
) -> bool:
    if me.dodging:
        disturb(fight, me, "dodging")
    if me.has("entangled"):
        disturb(fight, me, "jostled")
    if fight.laws.disturbance:
        disturb(fight, me, fight.laws.disturbance)
    how = me.disturbance
    dc = DISTURBANCES.get(how, 0)
    rule = "concentration.roll"
    if defensive and defensive_dc(level) > dc:
        how, dc, rule = "defensive", defensive_dc(level), "concentration.defensive"
    if not how:
        return True
    mods = concentration_mods(me) + named(("mastery", _MASTERY * mastered))
    face, result = d20(fight, me, "concentration", mods, rule, dc)
    botched = botches(fight, me, face, fight.laws.botch_dice - mastered)
    kept = result >= dc and not botched
    outcome = "kept" if kept else "botched" if botched else "lost"
    fight.emit(Concentrated(me.name, spell, how, outcome))
    if not kept:
        let_go(fight, me, "")
    if botched:
        tire(fight, me, tens(level), "concentration.botch")
    return kept
