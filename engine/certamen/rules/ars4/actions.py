"""What a combatant may choose to do in a fight. The round says in which phase each is played."""

from collections.abc import Callable

from certamen.core.choices import Detail, Verb, at_nearest
from certamen.core.events import Action
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.ars4.combat import melee, missiles, movement
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.laws import REACH
from certamen.rules.ars4.magic import casting, faith, psionics, refusals
from certamen.rules.ars4.sheet.profile import Profile
from certamen.rules.common.arts import read_arts
from certamen.rules.common.refusals import not_prone


def _spell_verb(
    name: str, summary: str, play: Callable[[Ars4Fight, Fighter, Action], None], **details: Detail
) -> Verb:
    return Verb(
        name,
        summary,
        refusal=refusals.cannot_cast,
        play=play,
        repertoire=lambda profile: list(profile.prepared.get(name, ())),
        needs_what=True,
        aim=lambda profile, what: _usual_target(profile, name, what),
        blast=lambda me, action: me.prepared(action).spread,
        details=details,
    )


def _usual_target(profile: Profile, verb: str, what: str) -> str:
    prepared = profile.prepared[verb][what]
    if prepared.range == "self" or prepared.summons:
        return "me"
    if prepared.hostile or prepared.placed:
        return "thickest" if prepared.spread else "nearest"
    return "weakest-ally" if prepared.has_doses else "me"


VERBS = (
    Verb(
        "attack",
        "Close with a foe and fight in melee.",
        refusal=melee.cannot_attack,
        repertoire=lambda profile: profile.melee_names,
        aim=at_nearest,
        reach=lambda me, action: REACH,
        details={"attacks": int, "disarm": bool},
    ),
    Verb(
        "shoot",
        "Shoot or throw, walking into range if need be.",
        refusal=missiles.cannot_shoot,
        play=missiles.shoot,
        repertoire=lambda profile: profile.missile_names,
        aim=at_nearest,
        reach=lambda me, action: missiles.missile(me, action).carry,
        details={"within": int},
    ),
    Verb(
        "move",
        "Go to a point or a combatant.",
        play=movement.move,
        aim=at_nearest,
        details={"gait": tuple(movement.GAITS)},
    ),
    Verb("stand", "Get up from prone.", refusal=not_prone, play=movement.stand),
    Verb("wait", "Do nothing but defend."),
    Verb("flee", "Run from the fight.", play=movement.run_away),
    Verb("yield", "Give up."),
    Verb("wound", "Add a winning margin to Damage.", moment="advantage"),
    Verb("carry", "Keep a winning margin for the next round.", moment="advantage"),
    Verb(
        "invoke",
        "Spend Confidence on a Passion.",
        repertoire=lambda profile: profile.passions,
        needs_what=True,
        moment="passion",
    ),
    Verb("keep-calm", "Save one's Confidence.", moment="passion"),
    _spell_verb("cast", "Cast an arcane spell.", casting.cast, spontaneous=bool),
    Verb(
        "improvise",
        "Cast a spell made up on the spot, such as `CrIg 10`. The game master rules what it does.",
        refusal=refusals.cannot_improvise,
        play=casting.cast,
        aim=at_nearest,
        names_anything=True,
        coins=lambda what: read_arts(what) is not None,
    ),
    _spell_verb("pray", "Employ a prayer.", casting.cast),
    _spell_verb(
        "miracle",
        "Call for a miracle, with or despite a Passion.",
        faith.call_miracle,
        passion=str,
        despite=str,
    ),
    _spell_verb("use", "Use a psionic power, at up to `level`.", psionics.use, level=int, push=int),
    _spell_verb("perform", "Perform a martial arts manoeuvre.", casting.cast),
    _spell_verb("unleash", "Use a creature's gift.", casting.unleash),
    Verb("turn", "Turn the undead nearby.", refusal=faith.cannot_turn, play=faith.turn_undead),
    Verb(
        "assail",
        "Attack a psion in psychic combat.",
        refusal=psionics.cannot_assail,
        play=psionics.assail,
        aim=at_nearest,
    ),
    Verb(
        "converge",
        "Join an ally's use of a power.",
        refusal=psionics.cannot_converge,
        aim=lambda profile, what: "nearest-ally",
    ),
    *FIELD_VERBS,
    *EFFECT_VERBS,
)
