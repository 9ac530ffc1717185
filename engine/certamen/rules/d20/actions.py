"""What a combatant may choose to do."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any, Final

from certamen.core.choices import Detail, Verb, at_nearest
from certamen.core.events import Action
from certamen.core.space import FAR
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.common.movement import give_up
from certamen.rules.common.refusals import not_a_foe, not_prone
from certamen.rules.d20.combat import attacks, body, movement, refusals
from certamen.rules.d20.combat.reactions import provoke
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import Readied
from certamen.rules.d20.magic.casting import Casting, is_on_sheet, repertoire
from certamen.rules.d20.magic.casting_time import begin_casting
from certamen.rules.d20.magic.fast_casting import DEFENSIVE_TECHNIQUES
from certamen.rules.d20.magic.prepared import made_up
from certamen.rules.d20.magic.refusals import cannot_cast, cannot_fast_cast, cannot_lower_parma
from certamen.rules.d20.magic.resistance import lower_parma
from certamen.rules.d20.sheet.profile import Profile
from certamen.rules.d20.sheet.terms import DURATIONS, GESTURES, RANGES, STEP, TARGETS, VOICES

_BOOSTS: Final = ("range", "duration", "both")
_ANY_CASTING: Final[dict[str, Detail]] = {
    "vis": int,
    "voice": tuple(VOICES),
    "gestures": tuple(GESTURES),
}
FORMULAIC: Final[dict[str, Detail]] = {
    **_ANY_CASTING,
    "boost": _BOOSTS,
    "text": bool,
    "life_boost": int,
    "blood": bool,
}
SPONTANEOUS: Final[dict[str, Detail]] = {
    **_ANY_CASTING,
    "fatigue": bool,
    "range": tuple(RANGES),
    "duration": tuple(DURATIONS),
    "target": tuple(TARGETS),
    "boost": _BOOSTS,
    "like": str,
    "contemplate": bool,
}
_UNDER_THREAT: Final[dict[str, Detail]] = {
    "dodge": bool,
    "step": bool,
    "defensively": bool,
    "rise": bool,
}


def magic_verb(
    name: str,
    summary: str,
    details: Mapping[str, Detail],
    perform: Callable[[Any, Any, Action], int] | None = None,
) -> Verb:
    def aim(profile: Profile, what: str) -> str:
        prepared = repertoire(profile, name).get(what)
        if prepared is not None and (prepared.helpful or not prepared.scope.reach):
            return "me"
        return (
            "thickest"
            if prepared is not None and (prepared.scope.radius or prepared.zone)
            else "nearest"
        )

    return Verb(
        name,
        summary,
        refusal=cannot_cast,
        play=begin_casting,
        repertoire=lambda profile: list(repertoire(profile, name)),
        needs_what=True,
        names_anything=name == "improvise",
        coins=lambda what: made_up(what) is not None,
        aim=aim,
        blast=_blast,
        reach=_range,
        details=details,
        perform=perform,
    )


def _blast(me: Fighter, action: Action) -> float:
    if not is_on_sheet(me.profile, action):
        return 0.0
    casting = Casting(me, action)
    return max(casting.scope.radius, casting.prepared.zone)


def _range(me: Fighter, action: Action) -> float:
    if not is_on_sheet(me.profile, action):
        return 0.0
    casting = Casting(me, action)
    if casting.carries and action.to is not None:
        return inf
    return FAR if casting.carries else casting.scope.reach


def _bowshot(me: Fighter, action: Action) -> float:
    arm = attacks.missile_for(me, action)
    return 0.0 if arm is None else arm.reach


def _stand_ready(fight: D20Fight, me: Fighter, action: Action) -> None:
    fight.emit(Readied(me.name, action))


def _aid(fight: D20Fight, me: Fighter, action: Action) -> None:
    patient = fight.world.named[action.at]
    arrived = movement.close_in(fight, me, patient.x, patient.y, STEP, patient.name)
    if arrived and provoke(fight, me):
        body.give_first_aid(fight, me, patient)
        body.strain(fight, me)


VERBS: Final = (
    Verb(
        "attack",
        "Close with a foe, charging if there is room, and strike.",
        refusal=not_a_foe,
        play=attacks.attack,
        reach=lambda me, action: attacks.melee_for(me, action).reach,
        repertoire=lambda profile: [arm.name for arm in profile.melee],
        aim=at_nearest,
        details=dict.fromkeys(("charge", "step", "subdue", "defensively", "rise"), bool),
    ),
    Verb(
        "finish",
        "Deal a helpless foe a coup de grace.",
        refusal=refusals.cannot_finish,
        play=attacks.finish_off,
        reach=lambda me, action: me.profile.melee[0].reach,
        aim=at_nearest,
    ),
    Verb(
        "shoot",
        "Shoot or throw, moving into range if need be.",
        refusal=refusals.cannot_shoot,
        play=attacks.shoot,
        reach=_bowshot,
        repertoire=lambda profile: [arm.name for arm in profile.missiles],
        aim=at_nearest,
        details={"step": bool, "defensively": bool, "rise": bool},
    ),
    Verb(
        "trip",
        "Close with a foe, and pull it off its feet.",
        refusal=refusals.cannot_trip,
        play=attacks.trip,
        reach=lambda me, action: me.profile.fists.reach,
        aim=at_nearest,
    ),
    Verb("defend", "Total defence: +4 AC until one's next turn.", play=attacks.defend),
    magic_verb(
        "cast",
        "Cast a formulaic spell or a ritual, known or from a text.",
        {**FORMULAIC, "copies": int, "targets": int, **_UNDER_THREAT},
    ),
    magic_verb(
        "improvise",
        "Cast a spontaneous spell: one from the sheet, or any, as `CrIg 30`.",
        {**SPONTANEOUS, **_UNDER_THREAT},
    ),
    magic_verb("use", "Use a creature's power.", _UNDER_THREAT),
    Verb(
        "fast-cast",
        "Stand ready to defend oneself, or an ally, with a fast-cast spell.",
        refusal=cannot_fast_cast,
        play=_stand_ready,
        aim=lambda profile, what: "me",
        details={
            **_ANY_CASTING,
            "fatigue": bool,
            "like": str,
            "technique": DEFENSIVE_TECHNIQUES,
            "against": ("spells", "blows"),
        },
    ),
    Verb(
        "ready",
        "Hold a weapon or a known spell for the moment that a foe acts.",
        refusal=refusals.cannot_ready,
        play=_stand_ready,
        repertoire=lambda profile: [*profile.arms, *profile.spells],
        aim=at_nearest,
        details={"for": ("casting", "attack", "approach")},
    ),
    Verb(
        "lower-parma",
        "Lower one's Parma Magica, or only its Form bonus.",
        refusal=cannot_lower_parma,
        play=lower_parma,
        details={"part": ("whole", "form")},
    ),
    Verb(
        "aid",
        "Give first aid to one who is dying.",
        refusal=refusals.cannot_aid,
        play=_aid,
        reach=lambda me, action: STEP,
        aim=at_nearest,
    ),
    Verb(
        "move",
        "Go to a point or a combatant.",
        play=movement.move,
        aim=at_nearest,
        details={"gait": tuple(movement.GAITS)},
    ),
    *FIELD_VERBS,
    *EFFECT_VERBS,
    Verb("stand", "Get up from prone.", refusal=not_prone, play=movement.stand),
    Verb("wait", "Do nothing, or go on casting or maintaining a spell."),
    Verb("flee", "Run from the fight.", play=movement.flee),
    Verb("yield", "Give up.", play=lambda fight, me, action: give_up(fight, me)),
    Verb("keep-parma-down", "Keep a lowered Parma down, as a free action.", moment="parma"),
    Verb("raise-parma", "Let a lowered Parma return.", moment="parma"),
)
