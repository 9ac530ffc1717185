"""Finds which of a creature's attacks brings a power, such as a venom."""

from certamen.importers.draft import Draft, words_of
from certamen.importers.powers.description import Description
from certamen.importers.powers.phrases import meanings, says


def weapon_named(name: str, text: Description, draft: Draft) -> str:
    """A word of the one attack that it speaks of, if there are others; or else ""."""
    said = meanings("weapons", f"{name.lower()}. {text.plain}")
    if len(said) != 1 or says(text.plain, "touch%|weapons?|any (attack|blow|hit)"):
        return ""
    lines = [words_of(line.name) for line in draft.attacks if line.attack is not None]
    own = [[word for word in line if meanings("weapons", word) == said] for line in lines]
    words = {word for line in own for word in line}
    return words.pop() if len(words) == 1 and not all(own) else ""
