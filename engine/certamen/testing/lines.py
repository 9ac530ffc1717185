"""The `expect:` lines of a scenario, read into claims that can be tested."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.forms import Chance, Form, Loose, Name, key_of
from certamen.odds.questions import Dies, Falls, Question, Wins
from certamen.scenario.document import Document, Where
from certamen.scenario.library import Library
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate

BoundT = TypeVar("BoundT", bound=float)

_MEASURES: Final = ("wins", "falls", "dies", "chance", "average")
_ABSOLUTES: Final = ("always", "never")
_NAMED: Final[dict[str, type[Question]]] = {"wins": Wins, "falls": Falls, "dies": Dies}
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
    average: Annotated[Literal["rounds"], Loose] | None = Field(
        default=None, description="The mean length of the fight."
    )
    between: tuple[BoundT, BoundT] | None = Field(default=None, description="Both bounds.")
    at_least: BoundT | None = Field(default=None, description="The lower bound.")
    at_most: BoundT | None = Field(default=None, description="The upper bound.")
    always: Any = Field(
        default=None, description="A condition that holds as every fight ends, or an event in each."
    )
    never: Any = Field(
        default=None, description="A condition that holds after no phase, or an event in no fight."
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


@dataclass(frozen=True)
class Claim:
    """That the mean of a value, which each fight puts from 0 to `top`, is from `low` to `high`."""

    label: str
    kind: str
    question: Question | None
    """The value is 1 where it holds. None stands for the number of rounds."""
    low: float
    high: float
    top: int
    fights: int
    error: float
    line: int

    @property
    def absolute(self) -> bool:
        return self.kind in _ABSOLUTES


def claims(scenario: Scenario) -> list[Claim]:
    """A scenario's `expect:` lines; or every problem in them, each with its line."""
    found: list[Claim] = []
    problems: list[Problem] = []
    for index, line in enumerate(scenario.form.expect):
        try:
            found.append(read_claim(line, scenario, scenario.source, ("expect", index)))
        except BadInput as error:
            problems += error.problems
    if problems:
        raise BadInput(*problems)
    return found


def read_claim(
    written: Mapping[str, Any], scenario: Scenario, source: Document, where: Where = ()
) -> Claim:
    averages = "average" in map(key_of, written)
    model: Any = Line[Annotated[float, Field(ge=0)]] if averages else Line[Chance]
    line = validate(model, dict(written), Library(scenario.rules), source, where)
    assert line is not None
    kind = line.kinds[0]
    top = _most_rounds(scenario) if averages else 1
    try:
        question = None if averages else _question(kind, getattr(line, kind), scenario)
        low, high = _bounds(line, top)
    except ValueError as error:
        raise BadInput(source.problem(where, str(error))) from None
    fights = line.fights or (_FIGHTS_FOR_ABSOLUTES if kind in _ABSOLUTES else _MOST_FIGHTS)
    label = line.about or _label(line, scenario)
    number = source.problem(where, "").line
    return Claim(label, kind, question, low, high, top, fights, line.error, number)


def _most_rounds(scenario: Scenario) -> int:
    scenes = scenario.setup.scenes or [scenario.setup.first]
    return max(1, sum(scene.max_rounds for scene in scenes if scene.kind == "fight"))


def _question(kind: str, subject: Any, scenario: Scenario) -> Question:
    question = _NAMED.get(kind, Question)(subject, ever=kind == "never")
    question.test(scenario.words)
    return question


def _bounds(line: Line[float], top: int) -> tuple[float, float]:
    if line.kinds[0] in _ABSOLUTES:
        return (0, 0) if line.always is None else (1, 1)
    most = top if line.at_most is None else line.at_most
    low, high = line.between or (line.at_least or 0, most)
    if low > high:
        raise ValueError(f"the lower bound, {low:g}, is above the upper, {high:g}")
    if low == high:
        raise ValueError("no sample shows an exact value; leave room, or use `always` or `never`")
    return low, high


def _label(line: Line[float], scenario: Scenario) -> str:
    """Such as `covenant wins at least 60%`."""
    kind = line.kinds[0]
    subject = Question(getattr(line, kind))
    if kind in _ABSOLUTES:
        return f"{kind} {subject}"
    what = {"chance": f"chance of {subject}", "average": "average rounds"}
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
