"""The evidence that some magic has no part in a fight. Without any, it is only unread."""

from certamen.importers.powers.description import Description, plainly
from certamen.importers.powers.phrases import says, table


def is_outside(name: str, text: Description) -> bool:
    evidence, words = table("evidence"), f"{plainly(name)}. {text.plain}"
    if text.technique == "intellego":
        return not says(words, *evidence["piercing"])
    return says(text.plain, *evidence["peaceable"]) and not says(words, *evidence["warlike"])
