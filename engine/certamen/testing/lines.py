"""The `expect:` lines of a scenario, read into claims that can be tested."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Final, Generic, Self, TypedDict, TypeVar

from pydantic import Field, model_validator

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.forms import Chance, Form, Name, key_of
from certamen.odds.questions import Amount, Dies, Falls, Question, Subject, Wins
from certamen.scenario.checks.lexicon import Lexicon
from certamen.scenario.files.document import Document, Where
from certamen.scenario.library import Library
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate

BoundT = TypeVar("BoundT", bound=float)

_MEASURES: Final = ("wins", "falls", "dies", "chance", "average")
_ABSOLUTES: Final = ("always", "never")
_NAMED: Final[dict[str, type[Question]]] = {
    "wins": Wins,
    "falls": Falls,
    "dies": Dies,
    "average": Amount,
}
_MOST_FIGHTS: Final = 10_000
_FIGHTS_FOR_ABSOLUTES: Final = 1_000


class Line(Form, Generic[BoundT]):
    """One thing to measure with its bounds, or one thing that is always or never so."""

    wins: Name | None = Field(default=None, description="The chance that this side wins.")
    falls: Name | None = Field(
        default=None,
        description="The chance that this combatant, or one of a group, falls.",
    )
    dies: Name | None = Field(default=None, description="The same, for dying.")
    chance: Any = Field(
        default=None, description="The chance that a condition holds at the end, or of an event."
    )
    average: Any = Field(
        default=None,
        description="The mean of `rounds`, or of a track at the end, such as `Grog.wounds`.",
    )
    between: tuple[BoundT, BoundT] | None = Field(default=None, description="Both bounds.")
    at_least: BoundT | None = Field(default=None, description="The lower bound.")
    at_most: BoundT | None = Field(default=None, description="The upper bound.")
    always: Any = Field(
        default=None,
        description="A condition that holds as every fight ends, or an event in every fight.",
    )
    never: Any = Field(
        default=None,
        description="A condition that may not hold after any phase, or an event in no fight.",
    )
    fights: int | None = Field(
        default=None,
        ge=1,
        le=limits.FIGHTS,
        description="The most to play: 10,000, or 1,000 for `always` and `never`.",
    )
    error: Chance = Field(default=0.001, description="The greatest chance of a wrong verdict.")
    about: str = Field(default="", description="The test's name.")

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in _MEASURES + _ABSOLUTES if getattr(self, kind) is not None]

    @model_validator(mode="after")
    def _one_claim(self) -> Self:
        if len(self.kinds) != 1:
            raise ValueError(f"a line has exactly one of {', '.join(_MEASURES + _ABSOLUTES)}")
        ends = self.at_least is not None or self.at_most is not None
        if self.kinds[0] in _ABSOLUTES and (ends or self.between):
            raise ValueError(f"`{self.kinds[0]}` takes no bounds; write `chance` instead")
        if self.kinds[0] in _MEASURES and ends == bool(self.between):
            raise ValueError("give `between: [LOW, HIGH]`, or else `at_least` or `at_most`")
        if not 0 < self.error < 0.5:
            raise ValueError("'error' should be above 0 and under 50%")
        return self


class LineKeys(TypedDict, total=False):
    """A `Line` as keywords. A bound may be a percentage, such as `"60%"`."""

    wins: str
    falls: str
    dies: str
    chance: Subject
    average: Subject
    between: Sequence[float | str]
    at_least: float | str
    at_most: float | str
    always: Subject
    never: Subject
    fights: int
    error: float | str
    about: str


@dataclass(frozen=True)
class Claim:
    """That the mean of a value, which each fight gives, is from `low` to `high`."""

    label: str
    kind: str
    question: Question
    """Its answer is the value; yes is 1."""
    low: float
    high: float
    top: int | None
    """The value is from 0 to this. A track has no such limit that is known beforehand."""
    fights: int
    error: float
    line: int

    @property
    def absolute(self) -> bool:
        return self.kind in _ABSOLUTES


def read_claims(scenario: Scenario) -> tuple[list[Claim], list[Problem]]:
    """A scenario's sound `expect:` lines, and the problems in the others. No lines is a problem."""
    if not scenario.form.expect:
        advice = "there is nothing to test; add `expect:` lines such as {wins: SIDE, at_least: 60%}"
        return [], [scenario.source.problem((), advice)]
    found: list[Claim] = []
    problems: list[Problem] = []
    for index, line in enumerate(scenario.form.expect):
        try:
            found.append(read_claim(line, scenario, scenario.source, ("expect", index)))
        except BadInput as error:
            problems += error.problems
    return found, problems


def claims(scenario: Scenario, *, required: bool = False) -> list[Claim]:
    found, problems = read_claims(scenario)
    if problems and (required or scenario.form.expect):
        raise BadInput(*problems)
    return found


def read_claim(
    written: Mapping[str, Any], scenario: Scenario, source: Document, where: Where = ()
) -> Claim:
    averages = "average" in map(key_of, written)
    model: Any = Line[float] if averages else Line[Chance]
    line = validate(model, dict(written), Library(scenario.rules), source, where)
    assert line is not None
    kind, lexicon = line.kinds[0], Lexicon.of(scenario)
    question = _NAMED.get(kind, Question)(getattr(line, kind), ever=kind == "never")
    top = None if averages else 1
    if key_of(line.average) in ("round", "rounds"):
        top = int(lexicon.bounds("round")[1]) or 1
    try:
        question.test(lexicon)
        low, high = _bounds(line, top)
    except ValueError as error:
        raise BadInput(source.problem(where, str(error))) from None
    fights = line.fights or (_FIGHTS_FOR_ABSOLUTES if kind in _ABSOLUTES else _MOST_FIGHTS)
    label = line.about or _label(line, scenario)
    number = source.problem(where, "").line
    return Claim(label, kind, question, low, high, top, fights, line.error, number)


def _bounds(line: Line[float], top: int | None) -> tuple[float, float]:
    if line.kinds[0] in _ABSOLUTES:
        return (0, 0) if line.always is None else (1, 1)
    least, most = (-inf, inf) if top is None else (0, top)
    low, high = line.between or (
        least if line.at_least is None else line.at_least,
        most if line.at_most is None else line.at_most,
    )
    if low > high:
        raise ValueError(f"the lower bound, {low:g}, is above the upper, {high:g}")
    if low == high:
        raise ValueError("no sample shows an exact value; leave room, or use `always` or `never`")
    if low <= least and high >= most:
        raise ValueError(f"this cannot fail: the value is always from {least:g} to {most:g}")
    return low, high


def _label(line: Line[float], scenario: Scenario) -> str:
    """Such as `covenant wins at least 60%`."""
    kind = line.kinds[0]
    subject = Question(getattr(line, kind))
    if kind in _ABSOLUTES:
        return f"{kind} {subject}"
    what = {"chance": f"chance of {subject}", "average": f"average {subject}"}
    several = kind in ("falls", "dies") and len(scenario.words.meant(str(subject))) > 1
    named = f"{'one of ' * several}{subject} {kind}"
    scale, unit = (1, "") if kind == "average" else (100, "%")
    low, high = (
        None if end is None else f"{end * scale:g}{unit}"
        for end in line.between or (line.at_least, line.at_most)
    )
    bounds = f"at least {low}" if low else f"at most {high}"
    bounds = f"between {low} and {high}" if low and high else bounds
    return f"{what.get(kind, named)} {bounds}"
