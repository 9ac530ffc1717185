"""Spells and creatures' powers, as people write them."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo

from certamen.core.forms import Context, Count, Entry, Form, Loose, Score, Slug
from certamen.core.names import pick
from certamen.core.sheet import Several
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import FOE, SWAYING
from certamen.rules.common import arts
from certamen.rules.common.terms import one_of
from certamen.rules.d20.sheet.terms import DURATIONS, RANGES, TARGETS

HIGHEST_LEVEL = 1_000
_SAVES = {
    "will": {*SWAYING, "bind"},
    "reflex": {"entangle", "grapple", "knock_down", "disarm"},
}


def _with_slash(kind: str, known: Any) -> AfterValidator:
    """A label, and after a slash the higher one that raw vis buys."""

    def read(written: str) -> str:
        labels = [pick(kind, label, known) for label in written.split("/", 1)]
        if labels != [label for label in known if label in labels]:
            raise ValueError(f"the {kind} after the slash must be the greater of the two")
        return "/".join(labels)

    return AfterValidator(read)


Target = Annotated[str, one_of("target", TARGETS)]


def usual_save(effect: Effect) -> str:
    """The save that its mechanisms call for, if any."""
    return next((save for save, keys in _SAVES.items() if keys & effect.given), "")


class SpellEffect(Effect):
    startle: bool = Field(default=False, description="A sudden noise or flash.")

    @cached_property
    def is_hostile(self) -> bool:
        hinders = self.is_plain and min(self.modify.values(), default=0) < 0
        hides = self.inflict == "hidden" and self.harm is None
        return self.startle or self.dispel or hinders or (self.used_on == FOE and not hides)

    @cached_property
    def without_the_fall(self) -> Self:
        fall = {"knock_down", "inflict"} if self.inflict == "prone" else {"knock_down"}
        return self.model_validate(self.model_dump(exclude_defaults=True, exclude=fall))


class Design(Form):
    range: Annotated[str, one_of("range", RANGES)] | None = None
    duration: Annotated[str, one_of("duration", DURATIONS)] | None = None
    target: Target | None = None


class MagicForm(Entry):
    """What spells and powers have in common."""

    form: arts.Form
    level: int = Field(ge=1, le=HIGHEST_LEVEL, description="On the d20 scale.")
    range: Annotated[str, _with_slash("range", RANGES)] = Field(
        default="near", description="`near/far` can be boosted to far with vis."
    )
    duration: Annotated[str, _with_slash("duration", DURATIONS)] = Field(
        default="momentary", description="`sun/moon` can be boosted to moon with vis."
    )
    target: Target = Field(default="individual", description="Anything larger is an area.")
    effects: Several[SpellEffect] = Field(default=(), description="`tire` deals subdual damage.")
    save: Annotated[Literal["none", "fortitude", "reflex", "will"], Loose] = "none"
    on_save: Annotated[Literal["negates", "half"], Loose] = "negates"
    aimed: bool = Field(default=False, description="It needs a targeting roll.")
    faerie: bool = Field(default=False, description="Faerie Magic helps to cast and to resist it.")
    resistible: bool | None = Field(
        default=None, description="Overrules whether Parma Magica and Might apply."
    )


class Spell(MagicForm):
    shelf: ClassVar[str] = "spells"

    technique: arts.Technique
    ritual: bool = False
    redesign: Design | None = Field(
        default=None, description="Another `range`, `duration` or `target`; the level follows."
    )
    like: Slug = Field(default="", description="A known spell that is similar, for improvising.")
    keywords: Several[Slug] = Field(
        default=(), description="Affinities that cover it, besides its Arts."
    )


class Copies(arts.Copies):
    def spells(self, context: Context) -> list[Spell]:
        """The effects of the rest are not read, lest what they summon be brought in."""
        names = context.names("spells")
        bare = [Spell.model_validate({"use": n, "effects": []}, context=context) for n in names]
        fitting = [name for name, spell in zip(names, bare, strict=True) if self._covers(spell)]
        return [Spell.model_validate(name, context=context) for name in fitting]

    def _covers(self, spell: Spell) -> bool:
        return self.covers(spell.technique, spell.form, spell.level) and not spell.ritual


class Power(MagicForm):
    shelf: ClassVar[str] = "powers"

    kind: Annotated[Literal["sp", "su", "ex"], Loose] = Field(
        default="sp", description="Spell-like, supernatural or extraordinary."
    )
    bonus: Score | None = Field(
        default=None, description="Added to d20 for its casting total. Default: twice Might."
    )
    dc: Count | None = Field(default=None, description="A printed save DC.")
    uses: Count | None = Field(default=None, description="A fight. Default: at will.")
    copies: Copies | None = Field(
        default=None, description="It stands for every library spell of some `arts`, to a `level`."
    )

    @classmethod
    def prepare(cls, written: Any, context: Context | None) -> Any:
        written = super().prepare(written, context)
        if isinstance(written, dict) and written.get("copies"):
            if idle := written.keys() & MagicForm.model_fields.keys() - {"name", "about"}:
                raise ValueError(f"a power that `copies` spells takes its `{min(idle)}` from each")
            return {"name": "copies", "form": "vim", "level": 1} | written
        return written


def with_copies(powers: tuple[Power, ...], info: ValidationInfo) -> tuple[Power, ...]:
    """Each power that `copies` gives way to one for each of its spells."""
    if info.context is None or not any(power.copies for power in powers):
        return powers
    found: list[Power] = []
    for power in powers:
        if power.copies is None:
            found.append(power)
        elif copied := power.copies.spells(info.context):
            found += [_copy(power, spell) for spell in copied]
        else:
            raise ValueError("`copies` finds no library spell of those Arts and that level")
    return tuple(found)


def _copy(power: Power, spell: Spell) -> Power:
    keys = {key: getattr(spell, key) for key in MagicForm.model_fields}
    return power.model_copy(update=keys | {"copies": None})
