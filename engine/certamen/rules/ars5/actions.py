"""What a combatant may choose to do."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from certamen.core.choices import Detail, Verb, at_nearest, word
from certamen.core.events import Action
from certamen.core.swathe import Blast
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.ars5.combat import attacks, body, brawling, groups, morale, movement, refusals
from certamen.rules.ars5.combat.brawling import MANEUVERS
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import GRAVITIES, REACH
from certamen.rules.ars5.magic import dismissing, duel, knacks, shapechanging, spontaneous
from certamen.rules.ars5.magic.casting import GESTURES, WORDS
from certamen.rules.ars5.magic.refusals import cannot_duel, cannot_lead, cannot_use
from certamen.rules.ars5.magic.turn import reach_of, take_turn
from certamen.rules.ars5.sheet.profile import Profile

_Play = Callable[[Ars5Fight, Fighter, Action], None]

_EFFORT: Final[dict[str, Detail]] = {"exert": ("attack", "defense"), "bonus": ("attack", "defense")}
_RECKLESS: Final[dict[str, Detail]] = {"reckless": bool}
_MANNER: Final[dict[str, Detail]] = {
    "words": tuple(WORDS),
    "gestures": tuple(GESTURES),
    "vis": int,
    "forceless": bool,
    "leprosy": GRAVITIES[1:],
}


def _exerting(strike: Callable[[Ars5Fight, Fighter, Action], bool]) -> _Play:
    """`strike` returns whether dice were rolled."""
    return lambda fight, me, action: body.exert(fight, me, action, strike(fight, me, action))


def _offensive(
    name: str,
    summary: str,
    play: _Play,
    repertoire: Callable[[Any], Sequence[str]] = lambda profile: (),
    refusal: Callable[[Any, Any, Action], str] = refusals.attack,
) -> Verb:
    return Verb(
        name,
        summary,
        refusal=refusal,
        play=play,
        repertoire=repertoire,
        needs_what=name == "maneuver",
        aim=at_nearest,
        reach=attacks.missile_reach if name == "shoot" else attacks.melee_reach,
        details={**_EFFORT, "rage": bool} if name == "attack" else _EFFORT,
    )


def _magical(name: str, summary: str, details: dict[str, Detail], moment: str = "action") -> Verb:
    def aim(profile: Profile, what: str) -> str:
        prepared = profile.find(name, what)
        if prepared is None or prepared.on_self:
            return "me"
        afar = prepared.placed and prepared.reach("firm") > REACH
        if not (prepared.hostile or afar) and prepared.effects:
            return "nearest-ally" if prepared.spell.is_a_swathe() else "me"
        return "thickest" if prepared.radius or prepared.zone else "nearest"

    def blast(me: Fighter, action: Action) -> Blast:
        prepared = me.profile.find(name, action.what)
        if prepared is None:
            return 0.0
        if not prepared.spell.is_a_swathe():
            return prepared.radius or prepared.zone
        reach = knacks.reach(me.profile.scores, prepared, word(action, "words", "firm"))
        return prepared.swathe(reach) or prepared.radius

    return Verb(
        name,
        summary,
        refusal=cannot_use,
        play=take_turn,
        repertoire=lambda profile: list(profile.repertoires[name]),
        needs_what=True,
        aim=aim,
        blast=blast,
        names_anything=name == "improvise",
        coins=lambda what: spontaneous.coined(what) is not None,
        reach=reach_of,
        details=details,
        moment=moment,
    )


def _attack(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """Most turns are spent so, and a plain function is quicker to call than `_exerting`'s."""
    if me.grappler is None:
        body.exert(fight, me, action, attacks.attack(fight, me, action))
    else:
        body.exert(fight, me, action, brawling.break_free(fight, me, action))


VERBS: Final = (
    _offensive(
        "attack",
        "Hurry to a foe and strike; or, if grappled, try to break free.",
        _attack,
        lambda profile: profile.melee_names,
    ),
    _offensive(
        "shoot",
        "Shoot or throw.",
        _exerting(attacks.shoot),
        lambda p: p.missile_names,
        refusals.shoot,
    ),
    _offensive(
        "scuffle",
        "Strike to knock out, by default with a sap or unarmed.",
        _exerting(brawling.scuffle),
        lambda profile: profile.melee_names,
    ),
    _offensive(
        "grapple",
        "Take hold of a foe, or tighten the hold.",
        _exerting(brawling.grapple),
        refusal=refusals.grapple,
    ),
    _offensive(
        "maneuver",
        f"One of {', '.join(MANEUVERS)}.",
        _exerting(brawling.maneuver),
        lambda p: list(MANEUVERS),
        refusals.maneuver,
    ),
    _offensive("split", "Break a group in two.", _exerting(brawling.split), refusal=refusals.split),
    Verb(
        "move",
        "Go to a point or a combatant, disengaging first.",
        refusal=refusals.move,
        play=movement.move,
        aim=at_nearest,
        details={"gait": tuple(movement.GAITS), **_RECKLESS},
    ),
    Verb(
        "disengage",
        "Leave the melee and fall back.",
        refusal=refusals.retreat,
        play=movement.withdraw,
        details=_RECKLESS,
    ),
    Verb(
        "flee",
        "Disengage and run from the fight.",
        refusal=refusals.retreat,
        play=movement.flee,
        details=_RECKLESS,
    ),
    Verb("yield", "Give up, or concede a certamen.", refusal=refusals.give_up, play=body.give_up),
    Verb(
        "wait",
        "Do nothing but defend.",
        refusal=refusals.exertion,
        play=body.exert,
        details={"exert": ("defense",)},
    ),
    Verb(
        "delay",
        "Choose again after another's turn, or last in the round.",
        refusal=refusals.delay,
        details={"after": str},
    ),
    Verb(
        "recover",
        "Get up, or pick up a dropped weapon.",
        refusal=refusals.recover,
        play=brawling.recover,
    ),
    Verb("regroup", "Form the group again.", refusal=refusals.regroup, play=groups.regroup),
    Verb("rally", "Bring a disordered group to order.", refusal=refusals.rally, play=morale.rally),
    Verb("calm", "Try to come out of a berserk rage.", refusal=refusals.calm, play=body.calm),
    _magical(
        "cast",
        "Cast a Formulaic spell, walking into range if need be.",
        {**_MANNER, "copies": int, "life_boost": int},
    ),
    _magical(
        "improvise",
        "Cast a Spontaneous spell: from the guidelines or `improvises`, or as `CrIg 10`.",
        {**_MANNER, "effortless": bool, "life_linked": int},
    ),
    _magical("power", "Use a creature's power, or one of the `enchantments`.", {}),
    Verb(
        "change",
        "Take the shape of a heartbeast or one of `shapes`; or go back to one's own.",
        refusal=shapechanging.cannot_change,
        play=shapechanging.change,
        repertoire=shapechanging.shapes_of,
        details={"strike": bool},
    ),
    Verb(
        "dismiss",
        "End a spell or power that one concentrates on, or that ends `at_will`.",
        refusal=dismissing.cannot_dismiss,
        play=dismissing.dismiss,
        repertoire=dismissing.dismissible,
        needs_what=True,
    ),
    Verb("duel", "Attack in certamen.", refusal=cannot_duel, play=duel.exchange, aim=at_nearest),
    _magical(
        "fast-cast",
        "Answer an attack with an improvised spell, or one mastered for it.",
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
        refusal=cannot_lead,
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
    *FIELD_VERBS,
    *EFFECT_VERBS,
)
