"""A spell that is made up on the spot, and named by its Arts and level, as in `CrIg 3`."""

from functools import lru_cache
from typing import Final

from certamen.rules.common.arts import arts_title, read_arts
from certamen.rules.riddle.magic.scales import TOP_LEVEL
from certamen.rules.riddle.sheet.spells import Spell

ADVICE: Final = "name a Technique, a Form and a level, as in CrIg 3"


@lru_cache(maxsize=1024)
def improvised(name: str, projected: bool) -> Spell | None:
    """At another within 20 yards, for an instant. A level above 5 is one of Ars Magica's."""
    arts = read_arts(name)
    if arts is None:
        return None
    level = arts[2]
    return Spell.model_validate(
        {
            "name": arts_title(name),
            "technique": arts[0],
            "form": arts[1],
            "level" if level <= TOP_LEVEL else "ars_level": level,
            "target": "other",
            "range": "distance",
            "projected": projected,
        }
    )
