"""The keys of an effect that say what it does in the plainest ways, and when, where and to whom."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from certamen.core import limits
from certamen.core.errors import unknown
from certamen.core.forms import (
    Context,
    Coordinate,
    Count,
    Distance,
    Form,
    Loose,
    Score,
    Slug,
    Stat,
    Summoned,
    Tag,
    key_of,
)
from certamen.core.names import slug
from certamen.core.notation import parse_dice
from certamen.core.sheet import Words
from certamen.mechanics.effects.parts import ANYONE, Part

Amount = Annotated[str, AfterValidator(lambda text: str(parse_dice(text)))]
"""A number or dice notation; `parse_dice` reads it."""

ON_CASTING: Final = "cast"
ON_ENDING: Final = "end"
MOMENTS: Final = (
    *("round-start", "round-end", "hit", "struck", "harmed", "kill", "fall", ON_CASTING),
    *("move", "burnt", ON_ENDING),
)
Ending = Annotated[Literal["harmed", "attacks", "struck", "move", "caster-falls"], Loose]
_ALWAYS: Final = frozenset(
    ("harm", "kind", "heal", "tire", "modify", "ward", "bind", "inflict", "move", "dispel")
) | {"summon", "count"}
_SELDOM: Final = Part(
    ANYONE, states=["every:{}"], told={"every": "an escape every {} rounds".format}
)


class Basics(Form):
    harm: Amount | None = Field(default=None, description="Damage, as the rule set counts it.")
    kind: Slug = Field(default="", description="What the harm is made of, such as `fire`.")
    heal: Amount | None = Field(default=None, description="Harm undone, as the rule set counts it.")
    tire: Amount | None = Field(
        default=None, description="Fatigue inflicted; negative restores it."
    )
    modify: dict[Stat, Score] = Field(
        default={}, description="Bonuses and penalties while it lasts."
    )
    roll: dict[Stat, Amount] = Field(
        default={}, description="Bonuses that are rolled afresh for each blow that lands."
    )
    ward: dict[Slug, Count] = Field(
        default={}, description="Protection against kinds of harm, or `all`."
    )
    bind: bool = Field(default=False, description="The target cannot act while it lasts.")
    inflict: Tag = Field(default="", description="A named condition, such as `prone` or `routed`.")
    move: Coordinate = Field(
        default=0.0, description="Distance away from the caster; negative pulls."
    )
    dispel: bool = Field(default=False, description="Ends lasting magic of this level or lower.")
    summon: Summoned = Field(
        default="", description="A library combatant who joins the caster's side."
    )
    count: int = Field(default=1, ge=1, le=limits.COMBATANTS, description="How many are summoned.")

    only: Words[Slug] = Field(default=(), description="The kinds of creature that it works on.")
    spares: Words[Slug] = Field(default=(), description="Kinds that it does not work on.")
    largest: Score | None = Field(default=None, description="The greatest size that it works on.")
    standing_in: Annotated[Literal["firm", "rough", "mud", "water", "fire"], Loose] | None = Field(
        default=None, description="It works only on one who stands on such ground."
    )
    splash: Distance = Field(
        default=0.0,
        description="It spares the target, and works on others within this distance of it.",
    )
    save: Score | None = Field(
        default=None, description="The target rolls against this to avoid it."
    )
    if_saved: bool = Field(
        default=False, description="It acts on those who make its `save`, and on no others."
    )
    rounds: int | None = Field(
        default=None,
        ge=1,
        le=limits.ROUNDS,
        description="How long it lasts. Default: as long as its spell.",
    )
    ends: Words[Ending] = Field(default=(), description="What ends it early.")
    escape: Score | None = Field(default=None, description="A save, each round, that ends it.")
    stacks: bool = Field(default=False, description="It adds to another casting of itself.")

    on: Slug = Field(default="", description="It waits on the target, and acts at this moment.")
    when: Annotated[str, Field(max_length=limits.CONDITION_LENGTH)] = Field(
        default="", description="It acts, or its modifiers count, only if this holds."
    )
    each_round: bool = Field(default=False, description="It acts now, and in each later round.")
    after: int = Field(
        default=0,
        ge=0,
        le=limits.ROUNDS,
        description="It acts once, at the end of the round this many rounds from now.",
    )
    every: Annotated[int, _SELDOM] = Field(
        default=0,
        ge=0,
        le=limits.ROUNDS,
        description="With 2, what recurs (or an `escape`) comes only in every second round.",
    )
    at: Annotated[Literal["me", "other", "foe"], Loose] | None = Field(
        default=None, description="Whom a hook acts on: its bearer, the other party, or a foe."
    )
    radius: Distance = Field(
        default=0.0, description="A hook acts on all within this distance of its bearer."
    )
    affects: Annotated[Literal["foes", "allies", "others", "all"], Loose] | None = Field(
        default=None,
        description="Whom a `radius` or a zone acts on. Default: foes or allies; in a zone, all.",
    )
    weapon: Slug = Field(default="", description="A hook answers only blows of this weapon.")
    against: Slug = Field(
        default="",
        description="A modifier, a `deflect` or what is `on: struck` counts only against this "
        "weapon, or one of `wood` or `metal`.",
    )
    called: bool = Field(default=False, description="It counts only in an action `using` it.")
    uses: Count = Field(
        default=0, description="How often a hook or a `deflect` can act. Default: any number."
    )
    at_most: Score | None = Field(default=None, description="Caps the number that it is `on`.")

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        """`{on: defense, modify: -3}` is `{modify: {defense: -3}}`, or with dice, a `roll`."""
        if not isinstance(written, dict):
            return {written: True} if isinstance(written, str) else written
        keys = {key_of(key): key for key in written}
        amount = written.get(keys.get("modify"))
        if amount is None or isinstance(amount, dict | list) or "on" not in keys:
            return written
        if not isinstance(on := written[keys["on"]], str) or slug(on) in MOMENTS:
            raise ValueError("say which stat, as in `on: attack`, or in `modify: {attack: -3}`")
        rest = {key: value for key, value in written.items() if key_of(key) not in ("on", "modify")}
        return rest | {"roll" if "d" in str(amount).lower() else "modify": {on: amount}}

    @model_validator(mode="after")
    def _can_take_effect(self, info: ValidationInfo) -> Self:
        if info.context is None or self.model_fields_set <= _ALWAYS:
            return self
        given = self.given
        rules = info.context.rules
        if rules.arcana is None:
            own = {key for kind in type(self).__mro__ if _is_a_game_s(kind) for key in _own(kind)}
            if strange := given - _ALWAYS - own:
                raise ValueError(f"{rules.name} has no rule for `{min(strange)}`")
            return self
        for key in sorted(given & rules.arcana.lacks.keys()):
            raise ValueError(f"`{key}` means nothing in {rules.name}: {rules.arcana.lacks[key]}")
        for stat in sorted(self.roll.keys() - set(rules.arcana.rolled_stats)):
            raise ValueError(
                f"dice can modify {' and '.join(rules.arcana.rolled_stats)}, not {stat}"
            )
        numbers = rules.arcana.caps
        if self.at_most is not None and self.on not in numbers:
            raise ValueError(f"`at_most` is `on` {' or '.join(numbers) or 'nothing in this game'}")
        if self.at_most is None and self.on and self.on not in MOMENTS:
            if self.on in map(slug, rules.stats):
                raise ValueError(f"`on: {self.on}` needs a `modify`, such as -3")
            raise ValueError(unknown("moment", self.on, MOMENTS))
        self._insist_on_a_purpose()
        return self

    def _insist_on_a_purpose(self) -> None:
        given = self.given
        deflects = not given.isdisjoint(("deflect", "deflect_missiles"))
        if not self.on and (idle := given & {"at", "radius", "" if deflects else "uses"}):
            raise ValueError(f"`{min(idle)}` is for an effect that acts `on` some moment")
        if (self.weapon or self.called) and not (self.on or self.modify or self.roll):
            raise ValueError("`weapon` and `called` are for a modifier, or for what is `on: hit`")
        if self.against and not (deflects or self.modify or self.roll or self.on == "struck"):
            raise ValueError("`against` is for a modifier, a `deflect`, or what is `on: struck`")
        recurs = self.each_round or self.is_placed or self.on in ("round-start", "round-end")
        if self.every and not recurs and given.isdisjoint(("escape", "entangle", "grapple")):
            raise ValueError("`every` is for what comes each round, or for an `escape`")
        if self.splash and (self.waits or self.each_round or self.is_placed):
            raise ValueError("`splash` is for what acts at once; a hook has a `radius`")
        if self.if_saved and not self.save:
            raise ValueError("`if_saved` needs a `save` in the same effect, other than 0")
        if self.if_saved and (self.waits or self.each_round or self.is_placed or self.splash):
            raise ValueError("`if_saved` is for what acts on its target at once, and only once")
        if self.after and self.each_round:
            raise ValueError("`each_round` acts at once, and `after` waits; give one of them")
        if self.at == "other" and self.on in ("round-start", "round-end", ON_ENDING):
            raise ValueError(
                f"there is no other party on {self.on}; write `at: foe`, or a `radius`"
            )
        if self.on and self.each_round:
            raise ValueError("`each_round` acts at once, and `on` waits; give one of them")

    @cached_property
    def given(self) -> frozenset[str]:
        """The keys that do not have their defaults."""
        fields = type(self).model_fields
        return frozenset(k for k in self.model_fields_set if getattr(self, k) != fields[k].default)

    @cached_property
    def parts(self) -> tuple[tuple[str, Part], ...]:
        """The mechanisms that it has, each under its key."""
        fields = type(self).model_fields
        return tuple(
            (key, part)
            for key, field in fields.items()
            if key in self.given
            for part in field.metadata
            if isinstance(part, Part)
        )

    @cached_property
    def is_plain(self) -> bool:
        """It needs nothing but a game's own sums, as most do."""
        shared = self.given & Basics.model_fields.keys()
        return shared <= _ALWAYS and not self.parts and not self.is_placed

    @property
    def is_placed(self) -> bool:
        """It is laid on the field, and not on a target."""
        return False

    @cached_property
    def waits(self) -> bool:
        """It does nothing at once, but hangs on its target as a hook."""
        swayed = bool(self.modify and (self.when or self.weapon or self.called or self.against))
        return bool(self.on or self.roll) or swayed or self.is_delayed

    @cached_property
    def is_delayed(self) -> bool:
        """Its `after` runs from now, and not from when a hook or a zone acts."""
        return bool(self.after) and not (self.on or self.is_placed)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """With other values. A plain copy would keep all that has been worked out from the old."""
        return type(self).model_validate({**self.model_dump(exclude_defaults=True), **changes})

    @cached_property
    def as_hook(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def at_once(self) -> Self:
        """What it does when its hook acts, or its zone is entered."""
        kept = self.model_dump(exclude_defaults=True)
        for key in ("on", "when", "each_round", "at", "radius", "weapon", "called", "uses"):
            kept.pop(key, None)
        for key in ("zone", "wall", "blocks", "strength", "light", "fog", "ground"):
            kept.pop(key, None)
        for key in ("every", "against", "splash", *["after"] * self.is_delayed):
            kept.pop(key, None)
        return type(self).model_validate(kept)


def _is_a_game_s(kind: type) -> bool:
    return not kind.__module__.startswith(("certamen.mechanics", "certamen.core", "pydantic"))


def _own(kind: type) -> list[str]:
    return list(vars(kind).get("__annotations__", ()))
