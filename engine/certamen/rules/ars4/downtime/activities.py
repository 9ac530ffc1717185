"""What a combatant may choose to do between fights."""

from datetime import timedelta

from certamen.core.choices import Verb
from certamen.rules.ars4.downtime import recovery, study
from certamen.rules.ars4.sheet.terms import DISCIPLINES

ACTIVITIES = (
    Verb(
        "improve",
        "Raise an Ability or a power with experience.",
        refusal=study.cannot_improve,
        perform=study.improve,
        names_anything=True,
        details={"levels": int},
    ),
    Verb(
        "learn",
        "Learn `from` a teacher, or from a book whose score is `source`.",
        refusal=study.cannot_learn,
        perform=study.learn,
        lesson=("who", "from"),
        names_anything=True,
        details={"from": str, "source": int, "for": timedelta},
    ),
    Verb(
        "buy",
        "Buy access to a psionic discipline.",
        refusal=study.cannot_buy,
        perform=study.buy,
        repertoire=lambda profile: DISCIPLINES,
        needs_what=True,
    ),
    Verb(
        "sleep",
        "Sleep; by default for 8 hours.",
        perform=recovery.sleep,
        details={"for": timedelta},
    ),
    Verb("meditate", "As `sleep`.", perform=recovery.sleep, details={"for": timedelta}),
    Verb(
        "toil",
        "Work hard, regaining no Reserve or Fatigue levels.",
        perform=recovery.toil,
        details={"for": timedelta},
    ),
)
