"""Weapons, shields, armour and damage tables, as people write them."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from certamen.core.forms import Count, Distance, Entry, Form, Score, Slug
from certamen.core.names import pick
from certamen.core.sheet import Several
from certamen.rules.riddle.combat.anatomy import FACE, HAND, PARTS
from certamen.rules.riddle.combat.wound_tables import Rows

TargetNumber = Annotated[int, Field(ge=2, le=100)]
_PARTS = [part.name for part in PARTS]
PartName = Annotated[str, AfterValidator(lambda name: pick("part of the body", name, _PARTS))]


class Row(Form):
    shock: Count = 0
    pain: Count = Field(default=0, description="Before Willpower is taken off.")
    blood_loss: Count = 0
    knockout: bool = Field(default=False, description="Calls for a Knockout roll.")


class Table(Entry):
    shelf: ClassVar[str] = "tables"

    levels: tuple[Row, Row, Row, Row, Row] = Field(description="Wounds of levels 1 to 5.")

    def rows(self) -> Rows:
        return tuple((row.shock, row.pain, row.blood_loss, row.knockout) for row in self.levels)


class Blow(Form):
    tn: TargetNumber
    damage: Score = Field(default=0, description="Added to Strength.")
    table: Table | None = Field(default=None, description="Default: that of the part struck.")


class Weapon(Entry):
    shelf: ClassVar[str] = "weapons"
    spellings: ClassVar[Mapping[str, str]] = {"dtn": "parry"}

    proficiency: Slug = Field(description="The proficiency that adds to its pool.")
    cut: Blow | None = Field(default=None, description="Such as `{tn: 6, damage: 1}`.")
    thrust: Blow | None = None
    bash: Blow | None = None
    shot: Blow | None = Field(default=None, description="Makes it a missile.")
    parry: TargetNumber | None = Field(default=None, description="Its DTN, if it can parry.")
    reach: float = Field(default=2.0, ge=1, le=100, description="In yards.")
    range: Distance = Field(default=10.0, ge=1, description="Yards for each +1 to a shot's TN.")
    preparation: int = Field(default=2, ge=1, le=1000, description="Seconds between shots.")
    shots: Count | None = Field(default=None, description="Default: enough.")
    strength: Count | None = Field(default=None, description="A bow's own, used for its damage.")
    kind: Slug = Field(default="weapon", description="The kind of harm, for wards.")

    @model_validator(mode="after")
    def _has_a_use(self) -> Self:
        if not (self.cut or self.thrust or self.bash or self.shot):
            raise ValueError("a weapon needs a cut, thrust, bash or shot, such as `cut: {tn: 6}`")
        return self


FIST = Weapon(name="fist", proficiency="brawling", bash=Blow(tn=5, damage=-2), reach=1)


class Shield(Entry):
    shelf: ClassVar[str] = "shields"
    spellings: ClassVar[Mapping[str, str]] = {"dtn": "block"}

    block: TargetNumber


class Armour(Entry):
    shelf: ClassVar[str] = "armour"

    protection: Count
    covers: Several[PartName] = Field(
        default=tuple(name for name in _PARTS if name not in (FACE.name, HAND.name)),
        description="Parts of the body. Default: all but the face and hand.",
    )
    heavy: bool = Field(default=False, description="Tires its wearer twice as fast.")


class Helm(Entry):
    shelf: ClassVar[str] = "helms"

    protection: Count
    covers: Several[PartName] = ("skull",)
