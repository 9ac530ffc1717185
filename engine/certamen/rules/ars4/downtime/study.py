"""Spending experience, and learning from teachers and books."""

from certamen.core.campaign import revise
from certamen.core.choices import number, word
from certamen.core.durations import SECONDS
from certamen.core.errors import unknown
from certamen.core.events import Action
from certamen.core.names import slug
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.downtime.recovery import rest
from certamen.rules.ars4.events import Trained
from certamen.rules.ars4.sheet.character import Character
from certamen.rules.ars4.sheet.terms import (
    DISCIPLINES,
    OTHER_SKILLS,
    OTHER_TALENTS,
    SCHOOLS,
    SKILLS,
    TALENTS,
)
from certamen.rules.common.arts import FORMS, TECHNIQUES
from certamen.rules.common.characteristics import Characteristics
from certamen.rules.common.phrases import plain_name

_MOST_TAUGHT = 3
_MOST_STUDIED = 5
_NOT_ABILITIES = frozenset(
    (
        *("true-faith", "purity", "insight", "confidence", "might", "size"),
        *Characteristics.model_fields,
        *Characteristics.spellings,
        *Characteristics().model_dump(),
        *TECHNIQUES,
        *FORMS,
        *DISCIPLINES,
    )
)
_FIRST_LEVEL = {
    "Talent": "a Talent cannot be learned",
    "Skill": "a new Skill needs a teacher",
    "Knowledge": "a new Knowledge needs a teacher or a book",
}


def pyramid(score: int) -> int:
    """The Skill Point Costs chart: 1, 3, 6, 10…, and as much back for a negative score."""
    return score * (abs(score) + 1) // 2


def ability(sheet: Character, name: str) -> tuple[str, str, int] | None:
    """An Ability's kind, its path on the sheet, and its score."""
    for kind, shelf, names in (
        ("Skill", "abilities", SKILLS),
        ("Talent", "abilities", TALENTS),
        ("Talent", "talents", sheet.talents),
        ("Skill", "skills", sheet.skills),
        ("Knowledge", "knowledges", sheet.knowledges),
        ("Skill", "styles", SCHOOLS),
        ("Talent", "talents", OTHER_TALENTS),
        ("Skill", "skills", OTHER_SKILLS),
    ):
        if name in names:
            return kind, f"{shelf}.{name}", getattr(sheet, shelf).get(name, 0)
    powers = (power for power in sheet.powers if slug(power.name) == name)
    return next((("Power", f"powers.{name}.score", power.score) for power in powers), None)


def _teacher(fight: Ars4Fight, action: Action) -> Fighter | None:
    wanted = slug(word(action, "from"))
    return next((one for one in fight.world.combatants if slug(one.name) == wanted), None)


def _subject(fight: Ars4Fight, me: Fighter, action: Action) -> tuple[str, str, int]:
    """What is to be improved. One that the sheet lacks is the teacher's kind, or a Knowledge."""
    teacher = _teacher(fight, action)
    taught = teacher and ability(teacher.sheet, action.what)
    new = (*taught[:2], 0) if taught else ("Knowledge", f"knowledges.{action.what}", 0)
    return ability(me.sheet, action.what) or new


def _price(score: int, levels: int) -> int:
    return pyramid(score + levels) - pyramid(score)


def cannot_improve(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    sheet: Character = me.sheet
    if not (found := ability(sheet, action.what)):
        known = [*SKILLS, *TALENTS, *sheet.talents, *sheet.skills, *sheet.knowledges]
        known += [slug(power.name) for power in sheet.powers]
        return f"experience raises only Abilities and powers: {unknown('one', action.what, known)}"
    for power in sheet.powers:
        if slug(power.name) == action.what and power.discipline not in sheet.disciplines:
            return f"{me.name} has no access to {power.discipline}"
    kind, _, score = found
    if not score and kind in _FIRST_LEVEL:
        return f"{me.name} has no {plain_name(action.what)}, and {_FIRST_LEVEL[kind]}"
    levels = number(action, "levels", 1)
    return _too_dear(me, _price(score, levels)) if levels > 0 else "it takes at least one level"


def _too_dear(me: Fighter, price: int) -> str:
    why = f"it costs {price} experience, and {me.name} has {me.experience}"
    return why if price > me.experience else ""


def improve(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    _, _, score = _subject(fight, me, action)
    levels = number(action, "levels", 1)
    _gain(fight, me, action, levels, _price(score, levels), "growth.experience")
    return 0


def _gain(fight: Ars4Fight, me: Fighter, action: Action, levels: int, cost: int, rule: str) -> None:
    _, path, score = _subject(fight, me, action)
    teacher = _teacher(fight, action)
    fight.emit(Trained(me.name, action.what, levels, cost, rule, teacher.name if teacher else ""))
    revise(fight, me, path, score + levels, rule)


def _levels_offered(fight: Ars4Fight, action: Action, kind: str, score: int) -> int:
    """The source's score over the pupil's. Only a teacher is a source for a Skill."""
    teacher = _teacher(fight, action)
    known = teacher and ability(teacher.sheet, action.what)
    source = known[2] if known else 0 if kind == "Skill" else number(action, "source")
    levels = min(source // max(1, score), _MOST_TAUGHT if kind == "Skill" else _MOST_STUDIED)
    return min(levels, source - score) if fight.laws.options.learning == "up-to-source" else levels


def _is_no_ability(me: Fighter, name: str) -> bool:
    """Whether the name is that of some other score, or of a spell, so not of a new Knowledge."""
    sheet: Character = me.sheet
    spells = [slug(prepared.name) for prepared in me.profile.spells]
    other = name in _NOT_ABILITIES or name in [*sheet.spheres, *sheet.passions, *spells]
    return other and ability(sheet, name) is None


def cannot_learn(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    teacher = _teacher(fight, action)
    if word(action, "from") and (teacher is None or not teacher.active or teacher is me):
        return f"{word(action, 'from')} is not there to teach"
    if _is_no_ability(me, action.what):
        return f"{plain_name(action.what)} is not an Ability, so it cannot be learned"
    kind, _, score = _subject(fight, me, action)
    if kind in ("Talent", "Power"):
        advice = "; `improve` it with experience" if score or kind == "Power" else ""
        return f"a {kind} cannot be learned or taught{advice}"
    if kind == "Skill" and teacher is None:
        return "a Skill needs a teacher"
    if _levels_offered(fight, action, kind, score) < 1:
        return f"the source has nothing to teach {me.name}"
    return _too_dear(me, pyramid(1)) if kind == "Skill" else ""


def learn(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    """A Skill costs the chart's price for the levels gained, so the pupil takes what he can."""
    kind, _, score = _subject(fight, me, action)
    levels = _levels_offered(fight, action, kind, score)
    if kind == "Skill":
        levels = max(n for n in range(levels + 1) if pyramid(n) <= me.experience)
        _gain(fight, me, action, levels, pyramid(levels), "growth.skills")
    else:
        _gain(fight, me, action, levels, 0, "growth.knowledges")
    seconds = number(action, "for", SECONDS["season"])
    rest(fight, me, seconds, seconds, 0)  # Study is ordinary activity.
    return seconds


def cannot_buy(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if not me.profile.insight:
        return f"{me.name} has no Insight"
    if action.what in me.sheet.disciplines:
        return f"{me.name} has it already"
    return _too_dear(me, fight.laws.options.discipline_cost)


def buy(fight: Ars4Fight, me: Fighter, action: Action) -> int:
    rule = "growth.disciplines"
    fight.emit(Trained(me.name, action.what, 1, fight.laws.options.discipline_cost, rule))
    revise(fight, me, "disciplines.+", action.what, rule)
    return 0
