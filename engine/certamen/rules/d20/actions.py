"""What a combatant may choose to do."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from certamen.core.choices import Detail, Verb, at_nearest, number
from certamen.core.events import Action
from certamen.rules.common.refusals import not_a_foe, not_prone
from certamen.rules.d20.combat import refusals
from certamen.rules.d20.combat.movement import GAITS
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.magic.casting import Casting, repertoire
from certamen.rules.d20.magic.fast_casting import DEFENSIVE_TECHNIQUES
from certamen.rules.d20.sheet.profile import Profile
from certamen.rules.d20.sheet.terms import DURATIONS, GESTURES, RANGES, TARGETS, VOICES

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
_UNDER_THREAT: Final[dict[str, Detail]] = {"dodge": bool, "step": bool}


def magic_verb(
    name: str,
    summary: str,
    details: Mapping[str, Detail],
    perform: Callable[[Any, Any, Action], int] | None = None,
) -> Verb:
    def aim(profile: Profile, what: str) -> str:
        magic = repertoire(profile, name).get(what)
        if magic is not None and (magic.helpful or not magic.scope.reach):
            return "me"
        return "thickest" if magic is not None and magic.scope.radius else "nearest"

    return Verb(
        name,
        summary,
        refusal=refusals.cannot_cast,
        repertoire=lambda profile: list(repertoire(profile, name)),
        needs_what=True,
        aim=aim,
        blast=_blast,
        details=details,
        perform=perform,
    )


def _blast(me: Fighter, action: Action) -> float:
    known = not number(action, "text") or action.what in me.profile.texts
    return Casting(me, action).scope.radius if known else 0.0


VERBS: Final = (
    Verb(
        "attack",
        "Close with a foe, charging if there is room, and strike.",
        refusal=not_a_foe,
        repertoire=lambda profile: [arm.name for arm in profile.melee],
        aim=at_nearest,
        details={"charge": bool, "subdue": bool},
    ),
    Verb(
        "finish",
        "Deal a helpless foe a coup de grace.",
        refusal=refusals.cannot_finish,
        aim=at_nearest,
    ),
    Verb(
        "shoot",
        "Shoot or throw, moving into range if need be.",
        refusal=refusals.cannot_shoot,
        repertoire=lambda profile: [arm.name for arm in profile.missiles],
        aim=at_nearest,
        details={"step": bool},
    ),
    magic_verb(
        "cast",
        "Cast a formulaic spell or a ritual, known or from a text.",
        {**FORMULAIC, "copies": int, "targets": int, **_UNDER_THREAT},
    ),
    magic_verb("improvise", "Cast a spontaneous spell.", {**SPONTANEOUS, **_UNDER_THREAT}),
    magic_verb("use", "Use a creature's power.", _UNDER_THREAT),
    Verb(
        "fast-cast",
        "Stand ready to defend oneself, or an ally, with a fast-cast spell.",
        refusal=refusals.cannot_fast_cast,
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
        repertoire=lambda profile: [*profile.arms, *profile.spells],
        aim=at_nearest,
        details={"for": ("casting", "attack", "approach")},
    ),
    Verb(
        "lower-parma",
        "Lower one's Parma Magica, or only its Form bonus.",
        refusal=refusals.cannot_lower_parma,
        details={"part": ("whole", "form")},
    ),
    Verb("aid", "Give first aid to one who is dying.", refusal=refusals.cannot_aid, aim=at_nearest),
    Verb("move", "Go to a point or a combatant.", aim=at_nearest, details={"gait": tuple(GAITS)}),
    Verb("stand", "Get up from prone.", refusal=not_prone),
    Verb("wait", "Do nothing, or go on casting or maintaining a spell."),
    Verb("flee", "Run from the fight."),
    Verb("yield", "Give up."),
    Verb("keep-parma-down", "Keep a lowered Parma down, as a free action.", moment="parma"),
    Verb("raise-parma", "Let a lowered Parma return.", moment="parma"),
)
