"""The actions of casters, priests, psions, monks and creatures, and when the rules forbid them."""

from collections.abc import Mapping
from typing import Final

from certamen.core.choices import Detail, Verb, at_nearest, number, word
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.rules.ars4.combat.movement import stride
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.magic.psionics import CIRCLE, MIND_RANGE
from certamen.rules.ars4.magic.refusals import feat_of, lacking, out_of_range
from certamen.rules.ars4.sheet.profile import Profile
from certamen.rules.common.movement import in_range
from certamen.rules.common.refusals import not_a_foe

_MOST_PUSH: Final = 20


def _cannot(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    feat = feat_of(me, action)
    why = lacking(fight, me, feat) or out_of_range(fight, me, feat, action, stride(fight, me, feat))
    return why or (_bad_detail(fight, me, action, feat.level) if action.how else "")


def _bad_detail(fight: Ars4Fight, me: Fighter, action: Action, difficulty: int) -> str:
    for detail in ("passion", "despite"):
        if (passion := word(action, detail)) and slug(passion) not in me.profile.sheet.passions:
            return f"{me.name} has no Passion of {passion}"
    if number(action, "level", max(1, difficulty)) < max(1, difficulty):
        return f"its level is at least its difficulty of {difficulty}"
    most = me.body_levels - me.wounds if fight.laws.pushing_wounds else me.wounds
    if not 0 <= number(action, "push") <= min(most, _MOST_PUSH):
        return f"{me.name} can push by at most {min(most, _MOST_PUSH)}"
    return ""


def _feat_verb(name: str, summary: str, details: Mapping[str, Detail]) -> Verb:
    def repertoire(profile: Profile) -> list[str]:
        return profile.feat_names.get(name, [])

    def aim(profile: Profile, what: str) -> str:
        feat = profile.feat[name][what]
        if feat.range == "self" or feat.summons:
            return "me"
        if feat.hostile:
            return "thickest" if feat.radius else "nearest"
        return "weakest-ally" if feat.doses else "me"

    def blast(me: Fighter, action: Action) -> float:
        return feat_of(me, action).radius

    return Verb(
        name,
        summary,
        refusal=_cannot,
        repertoire=repertoire,
        needs_what=True,
        aim=aim,
        blast=blast,
        details=details,
    )


def _cannot_turn(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    return "" if me.profile.true_faith else f"{me.name} has no True Faith"


def _cannot_assail(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if why := not_a_foe(fight, me, action):
        return why
    target = fight.world.named[action.at]
    if not (me.profile.insight and target.profile.insight):
        return "psychic combat takes two with Insight"
    return "" if in_range(me, target, MIND_RANGE) else f"{target.name} is out of range"


def _cannot_converge(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    leader = fight.world.named.get(action.at)
    if leader is None or leader is me or leader.side != me.side or not leader.active:
        return "it needs an ally to lead it"
    if not (me.profile.convergence and leader.profile.convergence):
        return "both need Insight and a score in Convergence"
    return "" if in_range(me, leader, CIRCLE) else f"{leader.name} is out of range"


def _at_nearest_ally(profile: Profile, what: str) -> str:
    return "nearest-ally"


MAGIC_VERBS: Final = (
    _feat_verb("cast", "Cast an arcane spell.", {"spontaneous": bool}),
    _feat_verb("pray", "Employ a prayer.", {}),
    _feat_verb(
        "miracle",
        "Call for a miracle, with or despite a Passion.",
        {"passion": str, "despite": str},
    ),
    _feat_verb("use", "Use a psionic power, at up to `level`.", {"level": int, "push": int}),
    _feat_verb("perform", "Perform a martial arts manoeuvre.", {}),
    _feat_verb("unleash", "Use a creature's gift.", {}),
    Verb("turn", "Turn the undead nearby.", refusal=_cannot_turn),
    Verb("assail", "Attack a psion in psychic combat.", refusal=_cannot_assail, aim=at_nearest),
    Verb(
        "converge", "Join an ally's use of a power.", refusal=_cannot_converge, aim=_at_nearest_ally
    ),
)
