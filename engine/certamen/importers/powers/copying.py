"""Reads a power that stands for any spell of some Arts."""

import re

from certamen.importers import magic
from certamen.importers.draft import Shelves
from certamen.importers.powers.description import (
    FORM,
    OPENING,
    TECHNIQUE,
    WHOLE_ART,
    Description,
    Sentence,
    plainly,
)
from certamen.importers.powers.figures import MAGNITUDE, levels
from certamen.importers.powers.phrases import captured, meanings, pattern, says, table
from certamen.importers.powers.sketch import Keys, given
from certamen.rules.ars5.sheet.spells import Copies
from certamen.rules.common.arts import ARTS, FORMS, TECHNIQUES

_ELEMENTAL = ("aquam", "auram", "herbam", "ignem", "terram")
_USUAL_LEVEL = 15
"""Where the highest is its Might, that is seldom less."""
_ABBREVIATED = re.compile(rf"\b({TECHNIQUE})({FORM})(?![a-z])")


def copies_in(power: magic.Power, text: Description, form: str, shelves: Shelves) -> Keys:
    """Its keys, if it says that it is such a power."""
    saying = next((s for s in text.sentences[:OPENING] if _says_so(s, text)), None)
    if saying is None or (text.base and text.level and not (power.varies or text.focus)):
        return {}  # With a design of its own, it is one effect.
    if says(saying.plain, table("copying")["other magic"]):
        return {"about": text.printed[:400]}
    arts = [WHOLE_ART[art.lower()] for two in _ABBREVIATED.findall(saying.printed) for art in two]
    keys = _of_arts(power, text, [*_arts_in(saying.plain), *arts], form)
    if "copies" not in keys:
        return keys
    others = [s.printed for s in text.sentences if says(s.plain, table("copying")["unplayed"])]
    if narrowing := pattern(table("copying")["narrowed"]).search(saying.plain):
        if named := _theme(saying.plain[narrowing.start() :], keys["copies"], shelves):
            keys["copies"]["named"] = named
            keys["about"] = "The spells of its kind are told by their names."
        else:
            others = [f"It is given every spell of its Arts, though: {saying.printed}"]
    return keys | given(omits=" ".join(others))


def _theme(words: str, written: Keys, shelves: Shelves) -> list[str]:
    """The words in the names of its spells, if the library has any such that it could copy."""
    named = list(dict.fromkeys(" ".join(meanings("themes", words)).split()))
    copies = Copies.model_validate(written | {"named": named, "level": 0})
    highest = written.get("level", _USUAL_LEVEL)
    rows = (
        shelves.glance("spells", n) for n in shelves.names("spells") if copies.is_of_its_theme(n)
    )
    apt = (
        row for row in rows if row.get("effects") and int(row.get("level", highest + 1)) <= highest
    )
    return named if any(copies.has_arts(row["technique"], row["form"]) for row in apt) else []


def mastery_in(power: magic.Power, text: Description, form: str) -> Keys:
    """Those of one that has many effects, or rules an element, and says no more of them."""
    words = table("copying")
    if form and power.varies and (text.focus or says(power.name.lower(), *words["names"])):
        arts = _arts_in(text.plain)
    elif form in _ELEMENTAL and says(text.plain[:200], *words["mastery"]):
        arts = ["rego"]
    else:
        return {}
    limits = f"Whatever limits it has: it is given every spell of its Arts. {text.printed[:400]}"
    keys = _of_arts(power, text, arts, form)
    return keys if "about" in keys else keys | {"omits": limits.strip()}


def _arts_in(words: str) -> list[str]:
    return [art for art in ARTS if says(words, f"{art}%")]


def _of_arts(power: magic.Power, text: Description, arts: list[str], form: str) -> Keys:
    if form and form != "vim" and not {*arts} & {*FORMS}:
        arts = [*arts, form]
    if {*arts} & {*TECHNIQUES} == {"intellego"}:
        return {"outside": True}
    is_hermetic = arts or text.focus or says(text.plain, "hermetic|spells?|magic%")
    is_boundless = not (arts or power.varies or says(text.plain, "level|magnitude|might"))
    is_boundless = is_boundless or not is_hermetic
    if is_boundless or not (keys := _limits(power, text)):
        return {"about": text.printed[:400]}
    return keys | {"copies": {"arts": list(dict.fromkeys(arts)), **keys["copies"]}}


def _says_so(sentence: Sentence, text: Description) -> bool:
    words = table("copying")
    denied = says(sentence.plain.partition(" any ")[0], "cannot|not|dispel%|immune|resist%|affect%")
    hermetic = says(text.plain, "hermetic|spells?|magnitudes?|levels?", *ARTS)
    return says(sentence.plain, *words["copies"]) and hermetic and not denied


def _limits(power: magic.Power, text: Description) -> Keys:
    """What each copy costs, and the highest level. Nothing, if the rules cannot hold those."""
    words = table("copying")
    if says(text.plain, words["scaled"]):
        return {}
    copies: Keys = {}
    rest = f"{text.plain} {plainly(power.rate)}"
    if price := pattern(words["price"]).search(rest):
        points, steps = int(price[1] or 1), int(price[2] or 1)
        bought = levels(steps, captured(price)[-1])
        if not points or bought % points:
            return {}
        copies["levels_a_point"] = bought // points
        rest = rest.replace(price[0], "")
    elif yielded := pattern(words["yield"]).search(rest):
        copies["levels_a_point"] = levels(int(yielded[1]), yielded[2])
        rest = rest.replace(yielded[0], "")
    elif divided := pattern(words["divided"]).search(rest):
        copies["levels_a_point"] = levels(int(divided[2]), divided[1])
        rest = rest.replace(divided[0], "")
    elif power.varies and says(rest, words["other price"]):
        return {}
    elif power.cost is None or (power.varies and not says(rest, "cost of N")):
        copies["levels_a_point"] = MAGNITUDE
    if level := pattern(words["level"]).search(rest):
        copies["level"] = int(captured(level)[0])
    elif magnitude := pattern(words["magnitude"]).search(rest):
        copies["level"] = int(captured(magnitude)[0]) * MAGNITUDE
    elif text.level:
        copies["level"] = text.level
    elif power.most:
        copies["level"] = power.most * copies.get("levels_a_point", MAGNITUDE)
    elif not price or says(rest, words["might"]):
        return {"copies": copies, "per_might": {"level": 1}}
    return {"copies": copies}
