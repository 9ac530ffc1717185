"""Advancement: raising an Art by book, region or research, and mastering and learning spells."""

from collections.abc import Sequence
from typing import Final, TypeVar

from certamen.core import campaign
from certamen.core.choices import number, word
from certamen.core.durations import SECONDS
from certamen.core.errors import unknown
from certamen.core.events import Action, Mods, Spent
from certamen.core.fight import total
from certamen.core.forms import Entry
from certamen.core.names import slug
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Paid, Studied

E = TypeVar("E", bound=Entry)

SEASON: Final[int] = SECONDS["season"]
_POINTS_PER_PROFICIENCY: Final = 2
_MOST_SEASONS: Final = 40


def _next_score(me: Fighter, art: str) -> int:
    return me.profile.sheet.arts.get(art, 0) + 1


def _sources(fight: RiddleFight, me: Fighter, art: str) -> list[tuple[str, int]]:
    """Books, of which only one may be the reader's own, and a region of power."""
    books = [book for book in me.profile.sheet.books if book.art == art]
    found = [(book.title or "book", book.score) for book in books if not book.own]
    found.append(("own book", max([0] + [book.score for book in books if book.own])))
    setting = fight.laws.setting
    found.append(("region of power", setting.aura if setting.realm == "magic" else 0))
    return found


def _score(fight: RiddleFight, me: Fighter, action: Action) -> Mods:
    """The best source. Research adds 1 for each other that is within MA of it."""
    sources = _sources(fight, me, action.what)
    if action.do == "research":
        sources.append(("vis source", me.profile.sheet.vis_sources.get(action.what, 0)))
    sources.sort(key=lambda source: -source[1])
    least = max(1, sources[0][1] - me.profile.sheet.attributes.mental_aptitude)
    others = sources[1:] if action.do == "research" else []
    return (sources[0],) + tuple([(name, 1) for name, score in others if score >= least])


def cannot_study(fight: RiddleFight, me: Fighter, action: Action) -> str:
    wanted = _next_score(me, action.what)
    score = total(_score(fight, me, action))
    if not 1 <= number(action, "seasons", 1) <= _MOST_SEASONS:
        return f"`seasons` is from 1 to {_MOST_SEASONS}"
    if score < wanted:
        return f"it takes a source of {wanted}, and the best to hand is {score}"
    points = me.art_points + _POINTS_PER_PROFICIENCY * me.experience
    if points < wanted and not me.profile.sheet.studies.get(action.what):
        return f"it costs {wanted} Art points, and {me.name}'s experience gives {points}"
    return ""


def study(fight: RiddleFight, me: Fighter, action: Action) -> int:
    """Pay, and then roll season by season until the target number is gone or time is up."""
    art = action.what
    wanted = _next_score(me, art)
    score = _score(fight, me, action)
    research = action.do == "research"
    rule = "study.research" if research else "study.book"
    if not research and score[0][0] == "region of power":
        rule = "study.region"
    under_way = left = me.profile.sheet.studies.get(art, 0)
    seasons = 0
    if not under_way:
        left = wanted
        _pay(fight, me, art, wanted)
    if research and not under_way:
        fight.emit(Studied(me.name, art, score, left, rule, True))
        seasons += 1
    dice = me.score(me.profile.sheet.attributes.mental_aptitude)
    dice += 1 if art in fight.laws.setting.aspects and fight.laws.aura < 0 else 0
    while left and seasons < number(action, "seasons", _MOST_SEASONS):
        left = max(0, left - successes(fight, me, dice, left, "study", rule))
        fight.emit(Studied(me.name, art, score, left, rule))
        seasons += 1
    fight.emit(Spent(me.name, seasons * SEASON))
    if left or under_way:
        campaign.revise(fight, me, f"studies.{art}", left, rule)
    if not left:
        campaign.revise(fight, me, f"arts.{art}", wanted, rule)
    if research and not left:
        campaign.revise(fight, me, "books.+", {"art": art, "score": wanted, "own": True}, rule)
    return 0


def _pay(fight: RiddleFight, me: Fighter, art: str, cost: int) -> None:
    experience = max(0, -(-(cost - me.art_points) // _POINTS_PER_PROFICIENCY))
    change = experience * _POINTS_PER_PROFICIENCY - cost
    fight.emit(Paid(me.name, f"{art.title()} {cost}", experience, change, "study.experience"))


def find(entries: Sequence[E], name: str) -> tuple[str, E | None]:
    """A spell or item of a sheet, and its place in a path; one that is not there goes at `+`."""
    found = ((str(n), entry) for n, entry in enumerate(entries) if slug(entry.name) == slug(name))
    return next(found, ("+", None))


def cannot_master(fight: RiddleFight, me: Fighter, action: Action) -> str:
    cost = fight.laws.options.mastery_cost
    if me.profile.grimoire.usual[action.what].spell.mastered:
        return "it is mastered already"
    return f"it costs {cost} experience" if me.experience < cost else ""


def master(fight: RiddleFight, me: Fighter, action: Action) -> int:
    place, _ = find(me.profile.sheet.spells, action.what)
    fight.emit(Paid(me.name, action.what, fight.laws.options.mastery_cost, 0, "study.mastery"))
    campaign.revise(fight, me, f"spells.{place}.mastered", True, "study.mastery")
    return SEASON


def cannot_learn(fight: RiddleFight, me: Fighter, action: Action) -> str:
    teacher = fight.world.named.get(word(action, "from"))
    if teacher is None or not teacher.active:
        return "say `from` whom, who must be present and well"
    formal = [spell.name for spell in teacher.profile.sheet.spells if spell.formal]
    if action.what not in map(slug, formal):
        return unknown(f"formalised spell of {teacher.name}", action.what, formal)
    _, known = find(me.profile.sheet.spells, action.what)
    return "it is known already" if known and known.formal else ""


def learn(fight: RiddleFight, me: Fighter, action: Action) -> int:
    """It takes the season of both, from when both are free."""
    teacher = fight.world.named[word(action, "from")]
    _, taught = find(teacher.profile.sheet.spells, action.what)
    assert taught is not None
    place, known = find(me.profile.sheet.spells, action.what)
    written = taught.model_dump(mode="json", exclude_defaults=True)
    written |= {key: getattr(known, key, False) for key in ("mastered", "focus")}
    campaign.revise(fight, me, f"spells.{place}", written, "study.learning")
    end = max(me.busy, teacher.busy) + SEASON
    fight.emit(Spent(teacher.name, end - teacher.busy))
    return end - me.busy
