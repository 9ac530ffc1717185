"""Why the rules forbid a piece of magic, or "" if they allow it."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.magic.casting import Casting, cannot_see, is_on_sheet, repertoire
from certamen.rules.d20.magic.prepared import raises

MOST_COPIES: Final = 100
_LEAST: Final = {"vis": 0, "life_boost": 0, "copies": 1, "targets": 1}
_ONLY_FORMULAIC: Final = ["text", "life_boost", "blood"]
_ONLY_SPONTANEOUS: Final = ["fatigue", "range", "duration", "target", "like", "contemplate"]


def cannot_lower_parma(fight: D20Fight, me: Fighter, action: Action) -> str:
    return "" if me.profile.parma else f"{me.name} has no Parma Magica"


def cannot_fast_cast(fight: D20Fight, me: Fighter, action: Action) -> str:
    if not me.profile.magus:
        return f"{me.name} knows no Arts"
    if not action.at or fight.world.named[action.at].side != me.side:
        return "it guards the caster or an ally"
    return _too_few(action) or _unlike(me, action) or _short_of_vis(me, number(action, "vis"))


def cannot_cast(fight: D20Fight, me: Fighter, action: Action) -> str:
    """For `cast`, `improvise`, `use` and `perform`."""
    if not is_on_sheet(me.profile, action):
        if action.do == "improvise":
            return f"{me.name} does not know {action.what}; name Arts and a level, as in CrIg 30"
        return f"{me.name} has no text of {action.what}"
    if action.what not in repertoire(me.profile, action.do) and not me.profile.magus:
        return f"{me.name} knows no Arts"
    casting = Casting(me, action)
    if not me.has_left(action.what, casting.prepared.uses):
        return f"{me.name} has no use of {action.what} left"
    return (
        _too_few(action)
        or _lacks_the_knack(me, action, casting)
        or _cannot_boost(action, casting)
        or _short_of_vis(me, casting.pawns * casting.copies)
        or _wrong_target(fight, me, action, casting)
    )


def _too_few(action: Action) -> str:
    for detail, least in _LEAST.items():
        if number(action, detail, least) < least:
            return f"`{detail}` is at least {least}"
    return ""


def _short_of_vis(me: Fighter, pawns: int) -> str:
    return f"it takes {pawns} vis, and {me.name} has {me.vis}" if pawns > me.vis else ""


def _lacks_the_knack(me: Fighter, action: Action, casting: Casting) -> str:
    feats = me.profile.feats
    if casting.spontaneous and casting.prepared.kind == "ritual":
        return "a ritual cannot be improvised"
    for detail, _ in action.how:
        if detail in (_ONLY_FORMULAIC if casting.spontaneous else _ONLY_SPONTANEOUS):
            return f"`{detail}` is not for a {casting.manner} spell"
    if casting.copies > 1 and not casting.mastered:
        return "only a mastered spell can be cast several times at once"
    if casting.copies > MOST_COPIES:
        return f"the limit is {MOST_COPIES} copies"
    if number(action, "targets", 1) > casting.copies:
        return "each target needs a copy of its own"
    if casting.life_boosts and not feats.life_boost:
        return f"{me.name} lacks the Life Boost feat"
    if number(action, "contemplate") and not feats.magical_memory:
        return f"{me.name} lacks the Magical Memory feat"
    return _unlike(me, action)


def _unlike(me: Fighter, action: Action) -> str:
    like = word(action, "like")
    return f"{me.name} does not know {like}" if like and slug(like) not in me.profile.spells else ""


def _cannot_boost(action: Action, casting: Casting) -> str:
    boost = word(action, "boost")
    prepared = casting.prepared
    range_ = word(action, "range", prepared.scope.range)
    duration = word(action, "duration", prepared.scope.duration)
    if boost in ("range", "both") and not raises(range_, prepared.boosted_range):
        return f"vis cannot extend the range of {prepared.name}"
    if boost in ("duration", "both") and not raises(duration, prepared.boosted_duration):
        return f"vis cannot extend the duration of {prepared.name}"
    return ""


def _wrong_target(fight: D20Fight, me: Fighter, action: Action, casting: Casting) -> str:
    if casting.carries:
        return ""
    if action.do == "perform" and casting.prepared.placed:
        return "a zone or a wall needs a fight to be laid in"
    if not casting.scope.reach and action.at != me.name:
        return f"{action.what} has personal range"
    if not action.at:
        placed = (casting.scope.radius > 0 or casting.prepared.placed) and casting.copies == 1
        return "" if placed else "it needs a combatant as its target"
    target = fight.world.named[action.at]
    if cannot_see(fight, me, target, casting.prepared, casting.scope):
        return f"{me.name} cannot see {target.name}"
    return "" if casting.can_affect(target) else f"{target.name} is out of the fight"
