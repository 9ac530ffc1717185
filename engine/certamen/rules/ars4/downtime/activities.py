"""Between fights: experience, teaching and study, rest and healing."""

from datetime import timedelta
from typing import Any

from certamen.core.campaign import revise
from certamen.core.choices import Verb, number, word
from certamen.core.durations import SECONDS
from certamen.core.errors import unknown
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.styles import SCHOOLS
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Rested, Trained
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.spells import DISCIPLINES
from certamen.rules.ars4.sheet.terms import SKILLS, TALENTS

_MOST_TAUGHT = 3
_MOST_STUDIED = 5
_A_BREATHER = 10 * SECONDS["minute"]
_MENDING = {0: "day", -1: "week", -3: "month", -5: "season"}


def pyramid(score: int) -> int:
    """The Skill Point Costs chart: 1, 3, 6, 10…, and as much back for a negative score."""
    return score * (abs(score) + 1) // 2


def _ability(sheet: Character, name: str) -> tuple[str, str, int] | None:
    """An Ability's kind, its path on the sheet, and its score."""
    if name in (*SKILLS, *TALENTS):
        return (
            "Skill" if name in SKILLS else "Talent",
            f"abilities.{name}",
            sheet.abilities.get(name, 0),
        )
    for kind, shelf in (("Talent", "talents"), ("Skill", "skills"), ("Knowledge", "knowledges")):
        if name in getattr(sheet, shelf):
            return kind, f"{shelf}.{name}", getattr(sheet, shelf)[name]
    if name in SCHOOLS:
        return "Skill", f"styles.{name}", sheet.styles.get(name, 0)
    for power in sheet.powers:
        if slug(power.name) == name:
            return "Power", f"powers.{name}.score", power.score
    return None


def _teacher(fight: Ars4Fight, action: Action) -> Fighter | None:
    wanted = slug(word(action, "from"))
    return next((one for one in fight.world.combatants if slug(one.name) == wanted), None)


def _subject(fight: Ars4Fight, me: Fighter, action: Action) -> tuple[str, str, int]:
    """What is to be improved. One that the sheet lacks is the teacher's kind, or a Knowledge."""
    teacher = _teacher(fight, action)
    taught = teacher and _ability(teacher.sheet, action.what)
    new = (*taught[:2], 0) if taught else ("Knowledge", f"knowledges.{action.what}", 0)
    return _ability(me.sheet, action.what) or new


def _price(score: int, levels: int) -> int:
    return pyramid(score + levels) - pyramid(score)


def _cannot_improve(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    sheet: Character = me.sheet
    if not (found := _ability(sheet, action.what)):
        known = [*SKILLS, *TALENTS, *sheet.talents, *sheet.skills, *sheet.knowledges]
        return f"experience raises only Abilities and powers: {unknown('one', action.what, known)}"
    for power in sheet.powers:
        if slug(power.name) == action.what and power.discipline not in sheet.disciplines:
            return f"{me.name} has no access to {power.discipline}"
    levels = number(action, "levels", 1)
    return _too_dear(me, _price(found[2], levels)) if levels > 0 else "it takes at least one level"


def _too_dear(me: Fighter, price: int) -> str:
    return (
        f"it costs {price} experience, and {me.name} has {me.experience}"
        if price > me.experience
        else ""
    )


def _improve(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    _, path, score = _subject(fight, me, action)
    levels = number(action, "levels", 1)
    _gain(fight, me, action, path, score, levels, _price(score, levels), "growth.experience")
    return 0


def _gain(
    fight: Ars4Fight,
    me: Fighter,
    action: Action,
    path: str,
    score: int,
    levels: int,
    price: int,
    rule: str,
) -> None:
    teacher = _teacher(fight, action)
    fight.emit(Trained(me.name, action.what, levels, price, rule, teacher.name if teacher else ""))
    if levels:
        revise(fight, me, path, score + levels, rule)


def _source(fight: Ars4Fight, action: Action) -> int:
    teacher = _teacher(fight, action)
    known = teacher and _ability(teacher.sheet, action.what)
    return known[2] if known else number(action, "source")


def _cannot_learn(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    teacher = _teacher(fight, action)
    if word(action, "from") and (teacher is None or not teacher.active or teacher is me):
        return f"{word(action, 'from')} is not there to teach"
    kind, _, score = _subject(fight, me, action)
    if kind in ("Talent", "Power"):
        return f"a {kind} cannot be learned or taught; `improve` it with experience"
    if kind == "Skill" and teacher is None:
        return "a Skill needs a teacher"
    return "" if _source(fight, action) > score else f"the source has nothing to teach {me.name}"


def _learn(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    """The source's score over the pupil's, in levels. A Skill costs the chart's price for them."""
    kind, path, score = _subject(fight, me, action)
    source = _source(fight, action)
    levels = min(
        source // max(1, score), source - score, _MOST_TAUGHT if kind == "Skill" else _MOST_STUDIED
    )
    if kind == "Skill":
        levels = max(n for n in range(levels + 1) if pyramid(n) <= me.experience)
        _gain(fight, me, action, path, score, levels, pyramid(levels), "growth.skills")
    else:
        _gain(fight, me, action, path, score, levels, 0, "growth.knowledges")
    seconds = number(action, "for", SECONDS["season"])
    _rest(fight, me, seconds, seconds, 0)  # Study is ordinary activity.
    return seconds


def _cannot_buy(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if not me.profile.insight:
        return f"{me.name} has no Insight"
    if action.what in me.sheet.disciplines:
        return f"{me.name} has it already"
    return _too_dear(me, fight.laws.options.discipline_cost)


def _buy(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    rule = "growth.disciplines"
    fight.emit(Trained(me.name, action.what, 1, fight.laws.options.discipline_cost, rule))
    revise(fight, me, "disciplines.+", action.what, rule)
    return 0


def _sleep(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    seconds = number(action, "for", 8 * SECONDS["hour"])
    _rest(fight, me, seconds, seconds * (SECONDS["day"] // SECONDS["hour"]), 0)
    return seconds


def _toil(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    return number(action, "for", SECONDS["day"])


def recover(fight: Ars4Fight, me: Fighter, idle: int, elapsed: int) -> None:
    _rest(fight, me, idle, idle, elapsed)


def _rest(fight: Ars4Fight, me: Fighter, resting: int, calm: int, mending: int) -> None:
    """`calm` is in seconds of ordinary activity, of which a day restores Focus in Reserve."""
    reserve, calm = divmod(me.calm + calm * me.profile.focus, SECONDS["day"])
    reserve = min(reserve, max(0, me.full_reserve - me.reserve))
    healed, mended = _healing(me, me.mended + mending)
    whole_day = mending >= SECONDS["day"]
    might = max(0, me.might - me.might_pool) if whole_day else 0
    confidence = max(0, me.full_confidence - me.confidence) if whole_day else 0
    calm = calm if me.reserve + reserve < me.full_reserve else 0
    if reserve or might or confidence or (calm, mended) != (me.calm, me.mended):
        fight.emit(Rested(me.name, reserve, might, confidence, calm, mended))
    body.restore(fight, me, healed, resting // _A_BREATHER, "recovery.body")


def _healing(me: Fighter, seconds: int) -> tuple[int, int]:
    """Body levels healed, the worst first, and the time left over toward the next."""
    penalties = me.profile.wound_penalties
    for healed, level in enumerate(range(me.wounds, 0, -1)):
        penalty = penalties[level] if level < len(penalties) else min(_MENDING)
        needed = SECONDS[_MENDING[min(step for step in _MENDING if step >= penalty)]]
        if seconds < needed:
            return healed, seconds
        seconds -= needed
    return me.wounds, 0


def carried(fight: Ars4Fight, me: Fighter) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    if me.confidence < me.full_confidence:
        changed["full_confidence"] = me.full_confidence
    if me.used_up:
        stock = me.sheet.materials.items()
        changed["materials"] = {name: count - me.used_up.count(name) for name, count in stock}
    return changed


ACTIVITIES = (
    Verb(
        "improve",
        "Raise an Ability or a power with experience.",
        refusal=_cannot_improve,
        perform=_improve,
        names_anything=True,
        details={"levels": int},
    ),
    Verb(
        "learn",
        "Learn `from` a teacher, or from a book whose score is `source`.",
        refusal=_cannot_learn,
        perform=_learn,
        lesson=("who", "from"),
        names_anything=True,
        details={"from": str, "source": int, "for": timedelta},
    ),
    Verb(
        "buy",
        "Buy access to a psionic discipline.",
        refusal=_cannot_buy,
        perform=_buy,
        repertoire=lambda profile: DISCIPLINES,
        needs_what=True,
    ),
    Verb("sleep", "Sleep; by default for 8 hours.", perform=_sleep, details={"for": timedelta}),
    Verb("meditate", "As `sleep`.", perform=_sleep, details={"for": timedelta}),
    Verb(
        "toil",
        "Work hard, regaining no Reserve or Fatigue levels.",
        perform=_toil,
        details={"for": timedelta},
    ),
)
