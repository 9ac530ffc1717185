"""A spell that is made up on the spot, and named by its Arts and level, as in `CrIg 3`."""

import re
from functools import lru_cache
from typing import Final

from certamen.rules.common.arts import FORMS, TECHNIQUES
from certamen.rules.riddle.magic.scales import TOP_LEVEL
from certamen.rules.riddle.sheet.spells import Spell

ADVICE: Final = "name a Technique, a Form and a level, as in CrIg 3"
_NAME: Final = re.compile(r"([a-z]{2})(?:[a-z]*-)?([a-z]{2})[a-z]*-?([1-9][0-9]{0,2})")


@lru_cache(maxsize=1024)
def improvised(name: str, projected: bool) -> Spell | None:
    """At another within 20 yards, for an instant. A level above 5 is one of Ars Magica's."""
    match = _NAME.fullmatch(name)
    if match is None:
        return None
    arts = [art for art in TECHNIQUES if art[:2] == match[1]]
    arts += [art for art in FORMS if art[:2] == match[2]]
    if len(arts) < 2:
        return None
    level = int(match[3])
    return Spell.model_validate(
        {
            "name": f"{arts[0].title()} {arts[1].title()} {level}",
            "technique": arts[0],
            "form": arts[1],
            "level" if level <= TOP_LEVEL else "ars_level": level,
            "target": "other",
            "range": "distance",
            "projected": projected,
        }
    )
