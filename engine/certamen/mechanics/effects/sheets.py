"""The keys of a sheet that are made of effects. A rule set's sheet subclasses `Creature`."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, Json, TypeAdapter, ValidationError, ValidationInfo, model_validator

from certamen.core import limits
from certamen.core.condition_index import values_of
from certamen.core.forms import Context, Count, Distance, Entry, Form, Name, Score, Summoned, key_of
from certamen.core.sheet import Several, Sheet
from certamen.mechanics.effects.effect import Effect

Effects = Annotated[Several[Effect], Field(max_length=limits.EFFECTS)]


class _OfEffects(Entry):
    """The keys of a single effect may be written as its own."""

    effects: Effects = ()

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return cls._gathered(super().prepare(cls._gathered(written), context))

    @classmethod
    def _gathered(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        own = {*cls.model_fields, "use"}
        loose = {key: value for key, value in written.items() if key_of(key) not in own}
        if not loose or "effects" in map(key_of, written):
            return written
        return {key: value for key, value in written.items() if key not in loose} | {
            "effects": loose
        }


class Quality(_OfEffects):
    """A Virtue, a Flaw, or a quality of a creature or its gear. It is no magic, and never ends."""

    shelf: ClassVar[str] = "qualities"

    @model_validator(mode="after")
    def _waits_or_lasts(self) -> Self:
        for effect in self.effects:
            instant = effect.harm or effect.heal or effect.tire or effect.move or effect.dispel
            instant = instant or effect.summon or any(part.now for _, part in effect.parts)
            if effect.is_placed:
                raise ValueError("only a spell or a device can lay a `zone` or a `wall`")
            if (instant or effect.save) and not (effect.on or effect.each_round or effect.after):
                raise ValueError("say when this happens, as in `on: hit` or `on: round-start`")
            if effect.when and not (effect.waits or effect.each_round):
                raise ValueError("`when` is for a `modify`, or for what happens `on` some moment")
        if not self.effects:
            raise ValueError(f"{self.name} does nothing; give it an effect, such as `modify`")
        return self


class HouseRule(Quality):
    """A quality that everyone has, or those `who` are named."""

    shelf: ClassVar[str] = "house_rules"

    who: Several[Name] = Field(default=(), description="Sides or combatants. Default: everyone.")


class Device(_OfEffects):
    """A magical item. To `activate` it takes an action, and no roll."""

    shelf: ClassVar[str] = "devices"

    uses_a_day: Count | None = Field(default=None, description="Default: any number.")
    range: Distance = Field(
        default=0.0, description="How far it reaches. At 0 it works on its bearer."
    )
    area: Distance = Field(default=0.0, description="It works on all within this radius.")
    level: int = Field(
        default=1, ge=1, le=limits.SCORE, description="Its level against dispelling."
    )
    force: Score = Field(default=0, description="Its penetration against resistance to magic.")
    lasts: int | None = Field(
        default=None, ge=1, le=limits.ROUNDS, description="In rounds. Default: all fight."
    )


class AlreadyCast(Form):
    name: Name
    by: str = Field(default="", description="Who cast it. Default: the combatant itself.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        return {"name": written} if isinstance(written, str) else written


class Creature(Sheet):
    qualities: Several[Quality] = Field(default=(), max_length=limits.EFFECTS)
    devices: Several[Device] = Field(default=(), max_length=limits.EFFECTS)
    already_cast: Several[AlreadyCast] = Field(
        default=(), description="Spells that are on it as the fight begins."
    )
    mount: Summoned = Field(default="", description="A library combatant that it rides.")
    familiar: Summoned = Field(default="", description="One that fights beside it.")

    @model_validator(mode="after")
    def _calls_for_its_creatures(self, info: ValidationInfo) -> Self:
        """A survivor may be in another's shape, or under a spell that has yet to summon one."""
        context: Context | None = info.context
        for condition in self.conditions if context and context.rules.arcana else ():
            assert context is not None
            for shape in values_of(condition, "shape"):
                context.summon(shape)
            if hooks := condition.lingering.get("hooks"):
                _read_hooks(condition.name, hooks, context)
        return self

    def all_qualities(self) -> list[Quality]:
        """A rule set adds those of its Virtues and gear."""
        return [*self.qualities]

    def has_a_mount(self) -> bool:
        """A survivor's is an entry of its own, to which a condition ties it."""
        return bool(self.mount) or any(one.name == "mounted" for one in self.conditions)

    def constant_magic(self) -> list[str]:
        """The names of its own magic that is always on it, with no need of `already_cast`."""
        return []


def _read_hooks(name: str, hooks: object, context: Context) -> None:
    texts: Any = list[Json[context.rules.arcana.effect]]  # type: ignore[name-defined]
    try:
        TypeAdapter(texts).validate_python(hooks, context=context)
    except ValidationError as error:
        why = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise ValueError(f"what lingers of {name} cannot work here: {why}") from None


def of_weapon(quality: Quality, weapon: str) -> Quality:
    """A quality of a weapon: it counts only in that weapon's blows."""
    effects = tuple(effect.changed({"weapon": weapon}) for effect in quality.effects)
    return quality.model_copy(update={"effects": effects})


SHELVES = (Quality, HouseRule, Device)
