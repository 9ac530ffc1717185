"""The keys of a scenario file, for any rule set's sheet, options and setting."""

from functools import cache
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AfterValidator, Field, JsonValue, model_validator

from certamen.core import limits
from certamen.core.durations import parse_duration, spell_duration
from certamen.core.forms import Distance, Form, Name
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import OneOrMore, Sheet
from certamen.rules import DEFAULT

SheetT = TypeVar("SheetT", bound=Sheet)
OptionsT = TypeVar("OptionsT", bound=Form)
SettingT = TypeVar("SettingT", bound=Form)

Names = Annotated[tuple[Name, ...], OneOrMore]
Test = Annotated[str, Field(max_length=limits.CONDITION_LENGTH)]
Duration = Annotated[str, AfterValidator(lambda text: spell_duration(parse_duration(text)))]


class TriggerForm(Form, Generic[SheetT]):
    """Fires once, between phases, when `when` first holds."""

    when: Test
    say: str = Field(default="", description="A line for the narration.")
    join: dict[Name, Annotated[tuple[SheetT, ...], OneOrMore]] = Field(
        default={}, description="Newcomers, by side."
    )
    rout: Names = Field(default=(), description="Sides or combatants that turn and flee.")
    yields: Names = Field(
        default=(), alias="yield", description="Sides or combatants that give up."
    )


class Objective(Form):
    """A way to win other than being the last side standing."""

    wins: Name
    when: Test


class SceneForm(Form, Generic[SheetT, SettingT]):
    """One scene of a campaign: `fight: {SIDE: newcomers}`, or `downtime: HOW LONG`."""

    title: str = ""
    setting: SettingT | None = Field(
        default=None, description="Replaces the scenario's, for this scene."
    )
    fight: dict[Name, Annotated[tuple[SheetT, ...], OneOrMore]] | None = Field(
        default=None, max_length=limits.SIDES, description="Those who join for this fight, by side."
    )
    max_rounds: int | None = Field(default=None, ge=1, le=limits.ROUNDS)
    distance: Distance | None = None
    surprised: Names = ()
    triggers: Annotated[tuple[TriggerForm[SheetT], ...], OneOrMore] = ()
    victory: Annotated[tuple[Objective, ...], OneOrMore] = ()
    downtime: Duration | None = Field(default=None, description="Such as `8 hours` or `2 seasons`.")
    activities: Annotated[tuple[dict[str, JsonValue], ...], OneOrMore] = Field(
        default=(), description="Lines such as `{who: Bob, study: creo}`, in order."
    )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        resting = self.downtime is not None or self.activities
        fighting = self.triggers or self.victory or self.surprised or self.fight is not None
        if bool(resting) == bool(fighting):
            raise ValueError("a scene is either a `fight`, or `downtime` with its `activities`")
        return self


class ScenarioForm(Form, Generic[SheetT, OptionsT, SettingT]):
    """A fight: who is in it, where, and under which rules."""

    title: str = Field(default="", description="Heads the narration.")
    about: str = Field(default="", description="A note for readers.")
    rules: str = Field(default=DEFAULT, description="The rule set.")
    seed: int | None = Field(
        default=None, ge=0, le=limits.SEED, description="Default: a new one each run."
    )
    max_rounds: int = Field(default=50, ge=1, le=limits.ROUNDS, description="Then it is a draw.")
    distance: Distance | None = Field(
        default=None, description="Between sides that are not placed."
    )
    options: OptionsT = Field(default={}, validate_default=True, description="Rulings to change.")
    setting: SettingT = Field(
        default={}, validate_default=True, description="Light, ground, aura and the like."
    )
    surprised: Names = Field(
        default=(), description="Sides or combatants that lose the first round."
    )
    sides: dict[Name, Annotated[tuple[SheetT, ...], OneOrMore]] = Field(
        max_length=limits.SIDES, description="Each side's combatants."
    )
    triggers: Annotated[tuple[TriggerForm[SheetT], ...], OneOrMore] = ()
    victory: Annotated[tuple[Objective, ...], OneOrMore] = ()
    scenes: Annotated[tuple[SceneForm[SheetT, SettingT], ...], OneOrMore] = Field(
        default=(),
        max_length=limits.SCENES,
        description="Makes it a campaign, whose cast is `sides`.",
    )
    expect: Annotated[tuple[dict[str, JsonValue], ...], OneOrMore] = Field(
        default=(), description="What `certamen test` checks."
    )
    include: Annotated[tuple[str, ...], OneOrMore] = Field(
        default=(), description="Library files, relative to this one."
    )
    library: dict[str, JsonValue] = Field(default={}, description="This scenario's own templates.")


AnyScenarioForm = ScenarioForm[Any, Any, Any]


@cache
def scenario_form(rules: RuleSet) -> type[AnyScenarioForm]:
    """The scenario model of one rule set."""
    generic: Any = ScenarioForm
    model: type[AnyScenarioForm] = generic[rules.sheet, rules.options, rules.setting]
    return model
