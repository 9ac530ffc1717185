"""A spell that is made up on the spot, and named by its list and level, as in `sorcery 3`."""

import re
from functools import lru_cache
from typing import Final

from certamen.core.names import slug
from certamen.rules.parthos.sheet.spells import Spell

ADVICE: Final = "name a list and a level, as in sorcery 3"
_POINTS_A_LEVEL: Final = 2
_NAME: Final = re.compile(r"([a-z][a-z-]{0,40}?)-?([1-9][0-9]?)")


@lru_cache(maxsize=1024)
def improvised(name: str, offensive: bool = False) -> Spell | None:
    match = _NAME.fullmatch(slug(name))
    if match is None:
        return None
    return Spell.model_validate(
        {
            "name": f"{match[1].replace('-', ' ')} {match[2]}",
            "list": match[1],
            "level": match[2],
            "cost": _POINTS_A_LEVEL * int(match[2]),
            "save": "negates" if offensive else "none",
        }
    )
