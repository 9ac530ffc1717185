"""What `check` points out: spells that a sheet cannot cast, and what is idle."""

from typing import Final

from certamen.core.idle import Idle, Need, in_downtime
from certamen.rules.parthos.laws import Laws
from certamen.rules.parthos.sheet.character import Character
from certamen.rules.parthos.sheet.profile import Profile


def remarks(sheet: Character, laws: Laws) -> list[str]:
    spells = Profile(sheet, laws).spells.values()
    return [
        f"cannot cast {prepared.name}: {prepared.barred}" for prepared in spells if prepared.barred
    ]


IDLE: Final = Idle(
    needs=(
        Need(
            "options.interruption options.catastrophe options.bc10 options.bc4 ma",
            "spells",
            lambda s, o: s.spells or s.scrolls or s.class_spells or o.has_downtime,
        ),
        in_downtime("options.stamina_a_day options.hours_to_refill will iq items silver"),
    ),
    never_refused=("attack",),
    lasting_refusals=(
        "has nothing to shoot",
        "a ritual takes",
        "centred on its caster",
        "say how many",
        "it takes a student",
        "is from 1 to",
        "knows it already",
    ),
)
