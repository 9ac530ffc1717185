"""What a combatant may choose to do."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from certamen.core.choices import Detail, Verb, at_nearest
from certamen.core.events import Action
from certamen.rules.ars5.combat import refusals
from certamen.rules.ars5.combat.brawling import MANEUVERS
from certamen.rules.ars5.combat.movement import GAITS
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.magic import duel
from certamen.rules.ars5.magic.casting import GESTURES, WORDS
from certamen.rules.ars5.magic.turn import prepared_for

_EFFORT: Final[dict[str, Detail]] = {"exert": ("attack", "defense"), "bonus": ("attack", "defense")}
_MANNER: Final[dict[str, Detail]] = {
    "words": tuple(WORDS),
    "gestures": tuple(GESTURES),
    "vis": int,
    "forceless": bool,
}


def _melee_names(profile: Any) -> Sequence[str]:
    names: list[str] = profile.melee_names
    return names


def _offensive(
    name: str,
    summary: str,
    repertoire: Callable[[Any], Sequence[str]],
    refusal: Callable[[Any, Any, Action], str] = refusals.attack,
    details: dict[str, Detail] = _EFFORT,
) -> Verb:
    return Verb(
        name,
        summary,
        refusal=refusal,
        repertoire=repertoire,
        needs_what=name == "maneuver",
        aim=at_nearest,
        details=details,
    )


def _magical(
    name: str,
    summary: str,
    repertoire: Callable[[Any], Sequence[str]],
    details: dict[str, Detail],
    moment: str = "action",
) -> Verb:
    def aim(profile: Any, what: str) -> str:
        prepared = prepared_for(profile, name, what)
        if not prepared.hostile or prepared.magic.range == "personal":
            return "me"
        return "thickest" if prepared.radius else "nearest"

    def blast(me: Fighter, action: Action) -> float:
        return prepared_for(me.profile, name, action.what).radius

    return Verb(
        name,
        summary,
        refusal=refusals.use_magic,
        repertoire=repertoire,
        needs_what=True,
        aim=aim,
        blast=blast,
        details=details,
        moment=moment,
    )


VERBS: Final = (
    _offensive(
        "attack",
        "Hurry to a foe and strike; or, if grappled, try to break free.",
        _melee_names,
        details={**_EFFORT, "rage": bool},
    ),
    _offensive("shoot", "Shoot or throw.", lambda profile: profile.missile_names, refusals.shoot),
    _offensive("scuffle", "Strike to knock out, by default unarmed.", _melee_names),
    _offensive("grapple", "Take hold of a foe, or tighten the hold.", lambda profile: ()),
    _offensive("maneuver", f"One of {', '.join(MANEUVERS)}.", lambda profile: list(MANEUVERS)),
    _offensive("split", "Break a group in two.", lambda profile: (), refusals.split),
    Verb(
        "move",
        "Go to a point or a combatant, disengaging first.",
        refusal=refusals.move,
        aim=at_nearest,
        details={"gait": tuple(GAITS)},
    ),
    Verb("disengage", "Leave the melee and fall back.", refusal=refusals.retreat),
    Verb("flee", "Disengage and run from the fight.", refusal=refusals.retreat),
    Verb("yield", "Give up, or concede a certamen.", refusal=refusals.hold_back),
    Verb("wait", "Do nothing but defend.", refusal=refusals.wait, details={"exert": ("defense",)}),
    Verb(
        "delay",
        "Choose again after another's turn, or last in the round.",
        refusal=refusals.delay,
        details={"after": str},
    ),
    Verb("recover", "Get up, or pick up a dropped weapon.", refusal=refusals.recover),
    Verb("regroup", "Form the group again.", refusal=refusals.regroup),
    Verb("calm", "Try to come out of a berserk rage.", refusal=refusals.calm),
    _magical(
        "cast",
        "Cast a Formulaic spell, walking into range if need be.",
        lambda profile: list(profile.spells),
        {**_MANNER, "copies": int, "life_boost": int},
    ),
    _magical(
        "improvise",
        "Cast a Spontaneous spell from `improvises`.",
        lambda profile: list(profile.improvised),
        {**_MANNER, "effortless": bool},
    ),
    _magical("power", "Use a creature's power.", lambda profile: list(profile.powers), {}),
    Verb("duel", "Attack in certamen.", refusal=refusals.certamen, aim=at_nearest),
    _magical(
        "fast-cast",
        "Answer an attack with an improvised spell, or one mastered for it.",
        lambda profile: list(profile.hasty),
        {},
        "reaction",
    ),
    Verb("counter", "Turn an attack aside with a fast-cast defense.", moment="reaction"),
    Verb("brace", "Let an attack come.", moment="reaction"),
    Verb(
        "spend-confidence",
        "Add 3 a point to the roll just made; by default, as few as will help.",
        refusal=refusals.spend_confidence,
        details={"points": int},
        moment="confidence",
    ),
    Verb("keep-confidence", "Let the roll stand.", moment="confidence"),
    Verb("resist-twilight", "Try to avoid Twilight.", moment="twilight"),
    Verb("enter-twilight", "Go into Twilight at once.", moment="twilight"),
    Verb(
        "lead-with",
        "Attack with this Art for the round, and defend with the other.",
        refusal=refusals.take_stance,
        repertoire=lambda profile: profile.contest,
        needs_what=True,
        details={"attack_vis": int, "defense_vis": int},
        moment="certamen",
    ),
    Verb(
        "punish",
        "Cast the free spell on one who has lost consciousness in certamen.",
        repertoire=duel.free_spells,
        needs_what=True,
        moment="victory",
    ),
    Verb("spare", "Forgo the free spell.", moment="victory"),
)
