"""What a combatant may choose to do in a fight, and when the rules forbid it."""

from certamen.core.choices import Verb, at_nearest
from certamen.core.events import Action
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.common.refusals import not_a_foe
from certamen.rules.parthos.combat import attacks
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.magic.cannibalizing import cannibalize, cannot_cannibalize
from certamen.rules.parthos.magic.casting import cannot_cast, take_turn
from certamen.rules.parthos.magic.improvising import improvised
from certamen.rules.parthos.magic.sustaining import cannot_sustain
from certamen.rules.parthos.sheet.profile import Profile


def _cannot_shoot(fight: ParthosFight, me: Fighter, action: Action) -> str:
    if not me.profile.missiles or me.has("weaponless"):
        return f"{me.name} has nothing to shoot"
    return "a foe is too close" if attacks.is_engaged(fight, me) else not_a_foe(fight, me, action)


def _usual_target(profile: Profile, what: str) -> str:
    prepared = profile.spells.get(what)
    if prepared is None or not (prepared.offensive or prepared.placed) or not prepared.range:
        return "me"
    return "thickest" if prepared.area else "nearest"


def _blast(me: Fighter, action: Action) -> float:
    prepared = me.profile.spells.get(action.what)
    return 0.0 if prepared is None else prepared.area


def spell_names(profile: Profile) -> list[str]:
    return list(profile.spells)


VERBS = (
    Verb(
        "attack",
        "Close with a foe, and strike if it is within reach.",
        refusal=not_a_foe,
        play=attacks.attack,
        repertoire=lambda profile: [arm.name for arm in profile.melee],
        aim=at_nearest,
        reach=attacks.reach_of,
    ),
    Verb(
        "shoot",
        "Shoot or throw, walking into range if need be.",
        refusal=_cannot_shoot,
        play=attacks.attack,
        repertoire=lambda profile: [arm.name for arm in profile.missiles],
        aim=at_nearest,
        reach=attacks.reach_of,
    ),
    Verb(
        "cast",
        "Cast a spell. A `careful` caster holds back a blast that would now catch a friend.",
        refusal=cannot_cast,
        play=take_turn,
        repertoire=spell_names,
        needs_what=True,
        aim=_usual_target,
        blast=_blast,
        details={"careful": bool},
    ),
    Verb(
        "improvise",
        "Cast a spell made up on the spot, as `sorcery 3`. The game master rules what it does.",
        refusal=cannot_cast,
        play=take_turn,
        names_anything=True,
        coins=lambda what: improvised(what) is not None,
        aim=at_nearest,
    ),
    Verb(
        "cannibalize",
        "Borrow Stamina for so many Power `points`.",
        refusal=cannot_cannibalize,
        play=cannibalize,
        details={"points": int},
    ),
    Verb("move", "Run to a point or a combatant.", play=attacks.run, aim=at_nearest),
    *FIELD_VERBS,
    *EFFECT_VERBS,
    Verb("wait", "Do nothing."),
    Verb("flee", "Run from the fight.", play=attacks.run_away),
    Verb("yield", "Give up."),
    Verb(
        "sustain",
        "Pay to keep up a spell that runs out this round.",
        refusal=cannot_sustain,
        repertoire=lambda profile: [k.name for k in profile.sustainable],
        needs_what=True,
        moment="sustain",
    ),
    Verb("let-lapse", "Sustain nothing more this round.", moment="sustain"),
)
