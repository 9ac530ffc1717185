"""How high a spell a power can dispel. Where that is rolled, the rules add its user's Might."""

from certamen.importers.powers.description import Description
from certamen.importers.powers.figures import MAGNITUDE
from certamen.importers.powers.phrases import captured, pattern, says, table
from certamen.importers.powers.sketch import Keys, without


def scope_of(text: Description, might: int, usual: Keys) -> Keys:
    """Its keys, if a level is printed. The `usual` scope is that of a spell which it is like."""
    words = table("copying")
    level = pattern(words["dispels"]).search(text.plain)
    magnitude = pattern(words["magnitude"]).search(text.plain)
    if not (said := level or magnitude):
        return {}
    highest = int(captured(said)[0]) * (1 if level else MAGNITUDE)
    before, after = text.plain[: said.start()], text.plain[said.end() :]
    scope = {key: usual[key] for key in ("arts", "parma") if key in usual}
    if usual and says(before, "(at|as an?|of) $"):
        plus = usual.get("plus", 0) + highest - might
        return {"works_on": without(usual, "up_to") | {"plus": plus}}
    highest -= says(before[-30:] + said[0], "(less|lower) th[ae]n(?! or)|below")
    if says(after[:30], r"^\s?(\+|plus) ~die"):
        return {"works_on": scope | {"plus": highest - might}}
    return {"works_on": scope | {"up_to": highest}}
