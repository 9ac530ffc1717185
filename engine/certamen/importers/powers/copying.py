"""Reads a power that stands for any spell of some Arts."""

import re

from certamen.importers import magic
from certamen.importers.powers.description import (
    FORM,
    TECHNIQUE,
    WHOLE_ART,
    Description,
    Sentence,
)
from certamen.importers.powers.phrases import captured, pattern, says, table
from certamen.importers.powers.sketch import Keys
from certamen.rules.common.arts import ARTS, FORMS, TECHNIQUES

_MAGNITUDE = 5
_ABBREVIATED = re.compile(rf"\b({TECHNIQUE})({FORM})(?![a-z])")


def copies_in(power: magic.Power, text: Description, form: str) -> Keys:
    """Its keys, if it is such a power."""
    words = table("copying")
    saying = next((s for s in text.sentences if _says_so(s, text)), None)
    by_name = power.varies and form and (text.focus or says(power.name.lower(), *words["names"]))
    if saying is None and not by_name:
        return {}
    saying = saying or Sentence("", "")
    arts = [art for art in ARTS if says(saying.plain or text.plain, f"{art}%")]
    arts += [
        WHOLE_ART[art.lower()] for pair in _ABBREVIATED.findall(saying.printed) for art in pair
    ]
    if form and form != "vim" and not {*arts} & {*FORMS}:
        arts.append(form)
    if {*arts} & {*TECHNIQUES} == {"intellego"}:
        return {"outside": True}
    keys = _limits(power, text)
    keys["copies"] = {"arts": list(dict.fromkeys(arts)), **keys["copies"]}
    if not saying.plain or says(saying.plain, *words["narrowed"]):
        limit = saying.printed or text.printed[:400]
        keys["omits"] = f"Its limits: it is given every spell of its Arts. {limit}".strip()
    return keys


def _says_so(sentence: Sentence, text: Description) -> bool:
    words = table("copying")
    denied = says(sentence.plain.partition(" any ")[0], "cannot|not|dispel%|immune|resist%|affect%")
    hermetic = says(text.plain, "hermetic|spells?|magnitudes?|levels?", *ARTS)
    return says(sentence.plain, *words["copies"]) and hermetic and not denied


def _limits(power: magic.Power, text: Description) -> Keys:
    """What each copy costs, and the highest level."""
    words = table("copying")
    copies: Keys = {}
    rest = text.plain
    if price := pattern(words["price"]).search(rest):
        points, steps = int(price[1] or 1), int(price[2] or 1)
        levels = steps * (1 if captured(price)[-1] == "level" else _MAGNITUDE)
        copies["levels_a_point"] = max(1, levels // max(1, points))
        rest = rest.replace(price[0], "")
    elif power.cost is None or (power.varies and not says(rest, "cost of N")):
        copies["levels_a_point"] = _MAGNITUDE
    if level := pattern(words["level"]).search(rest):
        copies["level"] = int(captured(level)[0])
    elif magnitude := pattern(words["magnitude"]).search(rest):
        copies["level"] = int(captured(magnitude)[0]) * _MAGNITUDE
    elif text.level:
        copies["level"] = text.level
    elif power.most:
        copies["level"] = power.most * copies.get("levels_a_point", _MAGNITUDE)
    elif not price or says(rest, words["might"]):
        return {"copies": copies, "per_might": {"level": 1}}
    return {"copies": copies}
