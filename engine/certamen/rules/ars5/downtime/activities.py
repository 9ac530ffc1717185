"""What a character may do between fights."""

from datetime import timedelta

from certamen.core.choices import Verb, number
from certamen.core.durations import SECONDS
from certamen.core.events import Action, Condition
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.laws import ROUND_SECONDS
from certamen.rules.ars5.magic.casting import chosen
from certamen.rules.ars5.magic.refusals import cannot_use
from certamen.rules.ars5.magic.spellwork import work

_PER_MAGNITUDE = 15 * SECONDS["minute"]

EFFORTS = {"study": 6, "travel": 6, "lab-work": 3, "labour": 1, "forced-march": 1}
"""The Wound Penalty at which each is too much."""


def _perform(fight: Ars5Fight, me: Fighter, action: Action) -> int:
    """A Ritual or a ceremony takes a quarter of an hour a magnitude; another spell, a round."""
    casting = chosen(fight, me, action)
    fatigue, wounds = me.fatigue, me.wound_penalty
    work(casting, action)
    if me.active and (wounds >= EFFORTS["study"] or me.fatigue > fatigue) and wounds:
        recovery.strain(fight, me)
    return _PER_MAGNITUDE * casting.prepared.magnitude() if casting.ceremonial else ROUND_SECONDS


def _cannot_perform(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    prepared = me.profile.magic[action.what]
    if number(action, "ceremonial") and not prepared.ritual:
        if prepared.kind == "cast" and "ceremonial-casting" not in prepared.mastered:
            return f"{me.name} has not mastered {prepared.name} for ceremonial casting"
        if not {"artes-liberales", "philosophiae"} & me.profile.sheet.abilities.keys():
            return "a ceremony needs Artes Liberales or Philosophiae"
    return cannot_use(fight, me, action)


def _tend(fight: Ars5Fight, me: Fighter, action: Action) -> int:
    patient = fight.world.named[action.at]
    skill = me.profile.scores.ability("chirurgy")
    earlier = patient.condition("tended")
    if earlier is None or earlier.level < skill:
        fight.afflict(patient, Condition("tended", by=me.name, level=skill))
    return 0


def _cannot_tend(fight: Ars5Fight, me: Fighter, action: Action) -> str:
    if not me.profile.scores.ability("chirurgy"):
        return f"{me.name} knows no Chirurgy"
    patient = fight.world.named.get(action.at)
    if patient is None or patient is me:
        return "a medic tends someone else"
    return f"{patient.name} is dead" if patient.status == "dead" else ""


def _undertake(fight: Ars5Fight, me: Fighter, action: Action) -> int:
    seconds = number(action, "for", SECONDS["day"])
    if me.wound_penalty >= EFFORTS[action.what]:
        recovery.strain(fight, me)
    if action.what == "forced-march":
        days = -(-seconds // SECONDS["day"])
        body.tire(fight, me, min(days, body.levels_left(me)), "fatigue.long-term", long=True)
    return seconds


def carried(fight: Ars5Fight, me: Fighter) -> dict[str, dict[str, int]]:
    """The vis that is left."""
    return {"vis": {art: me.vis(art) for art in me.profile.sheet.vis}} if me.vis_spent else {}


def _at_me(profile: object, what: str) -> str:
    return "me"


ACTIVITIES = (
    Verb(
        "perform",
        "Cast in calm: a Ritual, any spell known, or an improvised one.",
        refusal=_cannot_perform,
        repertoire=lambda profile: [*profile.spells, *profile.improvised],
        needs_what=True,
        aim=_at_me,
        details={"vis": int, "ceremonial": bool, "effortless": bool, "life_boost": int},
        perform=_perform,
    ),
    Verb(
        "tend",
        "Add Chirurgy to another's Recovery rolls.",
        refusal=_cannot_tend,
        aim=_at_me,
        perform=_tend,
    ),
    Verb(
        "undertake",
        f"Spend time, by default a day, on {', '.join(EFFORTS)}.",
        repertoire=lambda profile: [*EFFORTS],
        needs_what=True,
        details={"for": timedelta},
        perform=_undertake,
    ),
)
