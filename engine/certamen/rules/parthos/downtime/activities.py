"""Between fights: teaching, rituals and rest."""

from typing import Final

from certamen.core import campaign, limits
from certamen.core.choices import Verb, at_nearest, number
from certamen.core.durations import SECONDS, parse_duration
from certamen.core.events import Action, Mods, Spent
from certamen.core.fight import total
from certamen.rules.parthos.actions import spell_names
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import BEST, check
from certamen.rules.parthos.events import Recovered, Taught
from certamen.rules.parthos.laws import ROUND_SECONDS
from certamen.rules.parthos.magic import casting
from certamen.rules.parthos.magic.cannibalizing import repay
from certamen.rules.parthos.magic.prepared import Prepared, caster_level, has_list
from certamen.rules.parthos.magic.working import Spellwork
from certamen.rules.parthos.sheet.profile import Profile
from certamen.rules.parthos.sheet.spells import Spell

_LEVEL_GAP: Final = 5
_OWN_LIST: Final = (("own list", -15),)
NEW_LIST_SILVER: Final = 750
SILVER_A_LEVEL: Final = 50
_LESSON: Final = 4 * SECONDS["hour"]
_MOST_DAYS: Final = limits.DICE_IN_A_ROLL


def _price(student: Fighter, spell: Spell) -> int:
    overhead = 0 if has_list(student.profile.sheet, spell.school) else NEW_LIST_SILVER
    return overhead + SILVER_A_LEVEL * spell.level


def _both_free(fight: ParthosFight, teacher: Fighter, student: Fighter) -> int:
    return max(campaign.now(fight, teacher), campaign.now(fight, student))


def _teachable(profile: Profile) -> list[str]:
    spells = (*profile.sheet.spells, *(profile.sheet.class_spells or ()))
    return [*dict.fromkeys(spell.name for spell in spells if spell.name in profile.spells)]


def _cannot_teach(fight: ParthosFight, me: Fighter, action: Action) -> str:
    if not action.at or action.at == me.name:
        return "it takes a student"
    if not 1 <= number(action, "days", 1) <= _MOST_DAYS:
        return f"`days` is from 1 to {_MOST_DAYS:,}"
    spell = me.profile.spells[action.what].spell
    student = fight.world.named[action.at]
    return _unqualified(me, spell) or _cannot_learn(student, spell, _both_free(fight, me, student))


def _unqualified(teacher: Fighter, spell: Spell) -> str:
    sheet = teacher.profile.sheet
    gaps = [item.level_gap for item in sheet.items if item.level_gap is not None]
    needed = spell.level + (0 if spell.invented else min(gaps, default=_LEVEL_GAP))
    level = caster_level(sheet, spell.school)
    if level < needed:
        return f"it takes level {needed} in {spell.school}, and {teacher.name} has {level}"
    return ""


def _cannot_learn(student: Fighter, spell: Spell, when: int) -> str:
    sheet = student.profile.sheet
    if not student.active:
        return f"{student.name} is {student.status}"
    prepared = student.profile.spells.get(spell.name)
    own = (*sheet.spells, *(sheet.class_spells or ()))
    if prepared and not prepared.barred and any(each.name == spell.name for each in own):
        return f"{student.name} knows it already"
    learned = 0
    for then, name, school, took in student.lessons:
        if name == spell.name and when - then < SECONDS["day"]:
            return f"{student.name} has tried once today"
        learned += took and school == spell.school and when - then < SECONDS["week"]
    quotas = [item.spells_a_week for item in sheet.items if item.spells_a_week is not None]
    if learned >= max(quotas, default=1):
        return f"{student.name} can learn no more {spell.school} this week"
    if spell.school == sheet.class_list:
        if total(Prepared(spell, sheet, False).aptitude) < BEST:
            return f"it is too far above {student.name}'s level to attempt"
    elif spell.level > max(sheet.level, caster_level(sheet, spell.school)):
        return f"{student.name} could not cast it until level {spell.level}"
    if (price := _price(student, spell)) > student.silver:
        return f"it costs {price} ss, and {student.name} has {student.silver}"
    return ""


def _teach(fight: ParthosFight, me: Fighter, action: Action) -> int:
    """A lesson a day, until it takes or the `days` run out."""
    spell = me.profile.spells[action.what].spell
    student = fight.world.named[action.at]
    when = first = _both_free(fight, me, student)
    for day in range(number(action, "days", 1)):
        when = first + day * SECONDS["day"]
        if _lesson(fight, me, student, spell, when):
            _learn(fight, student, spell)
            break
    _busy_until(fight, student, when + _LESSON)
    _busy_until(fight, me, when + _LESSON)
    return 0


def _busy_until(fight: ParthosFight, me: Fighter, end: int) -> None:
    """The time is spent here, so that what has fallen due is gone before the next activity."""
    fight.emit(Spent(me.name, end - campaign.now(fight, me)))
    repay(fight, me)


def _chance(me: Fighter, stat: str, score: int) -> Mods:
    sheet = me.profile.sheet
    aids = [(item.name, item.lesson_bonus) for item in sheet.items if item.lesson_bonus]
    return ((stat, score), ("MT/5", sheet.mt // 5), *aids)


def _lesson(fight: ParthosFight, me: Fighter, student: Fighter, spell: Spell, when: int) -> bool:
    teaching = _chance(me, "Will", me.profile.sheet.will)
    learning = _chance(student, "I.Q.", student.profile.sheet.iq)
    ease = _OWN_LIST if spell.school == me.profile.sheet.class_list else ()
    explained = check(fight, me, "teaching", teaching, "teaching.rolls", ease)
    grasped = check(fight, student, "learning", learning, "teaching.rolls")
    silver = _price(student, spell) if explained and grasped else 0
    lesson = (me.name, student.name, spell.name, spell.school, when)
    fight.emit(Taught(*lesson, teaching, learning, explained, grasped, silver))
    return explained and grasped


def _learn(fight: ParthosFight, student: Fighter, spell: Spell) -> None:
    sheet = student.profile.sheet
    if spell.school != sheet.class_list and spell.level > caster_level(sheet, spell.school):
        lists = sheet.lists | {spell.school: spell.level}
        campaign.revise(fight, student, "lists", lists, "teaching.lists")
    if all(own.name != spell.name for own in sheet.spells):
        written = spell.model_dump(mode="json", exclude_defaults=True)
        campaign.revise(fight, student, "spells.+", written, "teaching.lists")


def _cannot_perform(fight: ParthosFight, me: Fighter, action: Action) -> str:
    if not action.at:
        return "it needs a combatant as its target"
    if not (target := fight.world.named[action.at]).is_present():
        return f"{target.name} is {target.status}"
    return casting.unavailable(fight, me, me.profile.spells[action.what])


def _perform(fight: ParthosFight, me: Fighter, action: Action) -> int:
    """With time to gather them, range is no matter, and a helpful area holds the whole side."""
    prepared = me.profile.spells[action.what]
    seconds = parse_duration(prepared.spell.casting_time) if prepared.ritual else ROUND_SECONDS
    targets = [fight.world.named[action.at] if prepared.range else me]
    if prepared.area and not prepared.offensive:
        targets = [ally for ally in fight.world.side(me.side).members if ally.is_present()]
    # The whole scene is taken off every duration when it ends, so count from its start.
    start = fight.world.round + (me.busy + seconds) // ROUND_SECONDS
    casting.attempt(Spellwork(fight, me, prepared, start), targets, action.at)
    _busy_until(fight, me, campaign.now(fight, me) + seconds)
    return 0


def recover(fight: ParthosFight, me: Fighter, idle: int, seconds: int) -> None:
    options = fight.laws.options
    repay(fight, me)
    stamina = min(me.injury(), idle * options.stamina_a_day // SECONDS["day"])
    refilled = me.max_power * idle // (options.hours_to_refill * SECONDS["hour"])
    power = min(me.spent_power(), refilled)
    rest = min(me.rest_owed, idle // SECONDS["minute"])
    if stamina or power or rest:
        fight.emit(Recovered(me.name, "rest", stamina, power, rest))


def carried(fight: ParthosFight, me: Fighter) -> dict[str, int]:
    """A sheet may leave each of these to follow from the others, which a fight has changed."""
    own = {"stamina": me.stamina, "max_stamina": me.max_stamina}
    magic = {"power": me.power, "max_power": me.max_power}
    return own | magic if me.power or me.max_power else own


ACTIVITIES = (
    Verb(
        "teach",
        "Teach a spell to the student it is `at`, trying once a day for up to so many `days`.",
        refusal=_cannot_teach,
        repertoire=_teachable,
        needs_what=True,
        aim=at_nearest,
        details={"days": int},
        perform=_teach,
        lesson=("at", "who"),
    ),
    Verb(
        "perform",
        "Cast a ritual, or any other spell, at leisure.",
        refusal=_cannot_perform,
        repertoire=spell_names,
        needs_what=True,
        aim=lambda profile, what: "me",
        perform=_perform,
    ),
)
