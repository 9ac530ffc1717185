"""The keys of a scenario file, for any rule set's sheet, options and setting."""

from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, Field, JsonValue, create_model, model_validator

from certamen.core import limits
from certamen.core.durations import parse_duration, spell_duration
from certamen.core.field.layout import DoorState
from certamen.core.forms import Distance, Form, Loose, Name
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import OneOrMore, Several, Sheet, Spot
from certamen.mechanics.effects.sheets import HouseRule
from certamen.rules import DEFAULT
from certamen.scenario.field.forms import FieldForm

FormT = TypeVar("FormT", bound=Form)

Names = Several[Name]
Sides = dict[Name, Several[Sheet]]
Test = Annotated[str, Field(max_length=limits.CONDITION_LENGTH)]
Duration = Annotated[str, AfterValidator(lambda text: spell_duration(parse_duration(text)))]


class TriggerForm(Form):
    """Fires once, between phases, when `when` first holds."""

    when: Test = Field(description="The condition that sets it off.")
    say: str = Field(default="", description="A line for the narration.")
    join: Sides = Field(default={}, description="Newcomers, by side.")
    rout: Names = Field(default=(), description="Sides or combatants that turn and flee.")
    yields: Names = Field(
        default=(), alias="yield", description="Sides or combatants that give up."
    )
    doors: dict[Name, Annotated[DoorState, Loose]] = Field(
        default={}, description="The new state of each door that it names."
    )


class Objective(Form):
    """A way to win other than being the last side standing."""

    wins: Name
    when: Test


class SceneForm(Form):
    """One scene of a campaign: `fight: {SIDE: newcomers}`, or `downtime: HOW LONG`."""

    title: str = ""
    setting: Any = Field(default=None, description="Replaces the scenario's, for this scene.")
    fight: Sides | None = Field(
        default=None, max_length=limits.SIDES, description="Those who join for this fight, by side."
    )
    field: FieldForm | None = Field(
        default=None, description="Replaces the scenario's, for this scene."
    )
    at: dict[Name, Spot] = Field(
        default={}, description="Where sides and combatants from earlier scenes stand."
    )
    max_rounds: int | None = Field(default=None, ge=1, le=limits.ROUNDS)
    distance: Distance | None = None
    surprised: Names = ()
    triggers: Several[TriggerForm] = ()
    victory: Several[Objective] = ()
    downtime: Duration | None = Field(default=None, description="Such as `8 hours` or `2 seasons`.")
    activities: Several[dict[str, JsonValue]] = Field(
        default=(), description="Lines such as `{who: Bob, study: creo}`, in order."
    )

    @property
    def is_downtime(self) -> bool:
        return self.downtime is not None or bool(self.activities)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        fighting = self.triggers or self.victory or self.surprised or self.fight is not None
        if self.is_downtime == bool(fighting or self.at or self.field is not None):
            raise ValueError("a scene is either a `fight`, or `downtime` with its `activities`")
        return self


class ScenarioForm(Form):
    """A fight: who is in it, where, and under which rules."""

    title: str = Field(default="", description="The heading of the story.")
    about: str = Field(default="", description="A note for readers.")
    rules: str = Field(default=DEFAULT, description="The rule set.")
    seed: int | None = Field(
        default=None,
        ge=0,
        le=limits.SEED,
        description="Decides the dice. Default: a new one each run.",
    )
    max_rounds: int = Field(
        default=50, ge=1, le=limits.ROUNDS, description="After this round, the fight is a draw."
    )
    distance: Distance | None = Field(
        default=None, description="How far apart sides start, if they have no `at`."
    )
    options: Any = Field(
        default={}, validate_default=True, description="Optional rules and rulings to change."
    )
    setting: Any = Field(
        default={}, validate_default=True, description="Light, ground, aura and the like."
    )
    field: FieldForm | None = Field(
        default=None, description="Walls, doors and ground. Default: open plane."
    )
    house_rules: Several[HouseRule] = Field(
        default=(), max_length=limits.EFFECTS, description="Your own rules, written as effects."
    )
    surprised: Names = Field(
        default=(), description="Sides or combatants that lose the first round."
    )
    sides: Sides = Field(max_length=limits.SIDES, description="Each side's combatants.")
    triggers: Several[TriggerForm] = Field(
        default=(), description="What happens in mid-fight, and when."
    )
    victory: Several[Objective] = Field(default=(), description="Other ways to win.")
    scenes: Several[SceneForm] = Field(
        default=(),
        max_length=limits.SCENES,
        description="Makes it a campaign, whose cast is `sides`.",
    )
    expect: Several[dict[str, JsonValue]] = Field(
        default=(), description="What `certamen test` checks."
    )
    include: Several[str] = Field(default=(), description="Library files, relative to this one.")
    library: dict[str, JsonValue] = Field(default={}, description="This scenario's own templates.")


@cache
def scenario_form(rules: RuleSet) -> type[ScenarioForm]:
    """The scenario model of one rule set. Generic models would each be built twice, and slowly."""
    many: Any = tuple
    table: Any = dict
    sides = table[Name, Annotated[many[rules.sheet, ...], OneOrMore]]
    triggers = many[_narrowed(TriggerForm, join=sides), ...]
    scene = _narrowed(
        SceneForm, setting=rules.setting | None, fight=sides | None, triggers=triggers
    )
    parts = {"options": rules.options, "setting": rules.setting, "scenes": many[scene, ...]}
    return _narrowed(ScenarioForm, sides=sides, triggers=triggers, **parts)


def _narrowed(form: type[FormT], **types: Any) -> type[FormT]:
    """A form with other types for some keys, which keep their defaults and checks."""
    fields: dict[str, Any] = {key: (kind, form.model_fields[key]) for key, kind in types.items()}
    return create_model(form.__name__, __base__=form, __doc__=form.__doc__, **fields)
