"""What a weapon is made of, as far as its name tells."""

import re
from typing import Final

from certamen.core.names import slug

_WOODEN: Final = re.compile(r"club|staff|stave|cudgel|stick|branch|javelin|arrow|(?<!el)bow")
_HAFTED: Final = re.compile(r"spear|lance|pike|pole|halberd|axe|hatchet|mace|flail|hammer|scythe")
_BLADED: Final = re.compile(r"sword|blade|dagger|knife|rapier|scimitar|falchion|sabre|gauntlet")


def is_of(weapon: str, stuff: str) -> bool:
    """Whether it strikes with `wood` or with `metal`, has a wooden `haft`, or is so named."""
    name = slug(weapon)
    if stuff == "wood":
        return bool(_WOODEN.search(name))
    if stuff in ("metal", "haft"):
        return bool(_HAFTED.search(name) or (_BLADED if stuff == "metal" else _WOODEN).search(name))
    return name == stuff
