"""The evidence that some magic has no part in a fight. Without any, it is only unread."""

from certamen.importers.powers.description import Description, plainly
from certamen.importers.powers.phrases import says, table
from certamen.importers.powers.sketch import Subject


def is_outside(subject: Subject, text: Description) -> bool:
    evidence, words = table("evidence"), f"{plainly(subject.name)}. {text.plain}"
    if text.ritual and not subject.is_a_power:
        return True  # It takes a quarter of an hour at least.
    if text.technique == "intellego":
        return not says(words, *evidence["piercing"])
    return (text.ritual or says(text.plain, *evidence["peaceable"])) and not is_warlike(words)


def is_warlike(words: str) -> bool:
    return says(words, *table("evidence")["warlike"])
