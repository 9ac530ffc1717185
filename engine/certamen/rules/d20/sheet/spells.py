"""Spells and creatures' powers, as people write them."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from certamen.core.forms import Count, Entry, Form, Loose, Score, Slug
from certamen.core.names import pick
from certamen.core.sheet import OneOrMore
from certamen.mechanics.effects.effect import Effect
from certamen.rules.common import arts
from certamen.rules.common.terms import one_of
from certamen.rules.d20.sheet.terms import DURATIONS, RANGES, TARGETS

HIGHEST_LEVEL = 1_000


def _with_slash(kind: str, known: Any) -> AfterValidator:
    """A label, and after a slash the higher one that raw vis buys."""

    def read(written: str) -> str:
        labels = [pick(kind, label, known) for label in written.split("/", 1)]
        if labels != [label for label in known if label in labels]:
            raise ValueError(f"the {kind} after the slash must be the greater of the two")
        return "/".join(labels)

    return AfterValidator(read)


Target = Annotated[str, one_of("target", TARGETS)]


class SpellEffect(Effect):
    startle: bool = Field(default=False, description="A sudden noise or flash.")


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
    effects: Annotated[tuple[SpellEffect, ...], OneOrMore] = Field(
        default=(), description="`tire` deals subdual damage."
    )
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
    keywords: Annotated[tuple[Slug, ...], OneOrMore] = Field(
        default=(), description="Affinities that cover it, besides its Arts."
    )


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
