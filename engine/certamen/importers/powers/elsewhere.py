"""Reads `As Thorn Lash`, where that is in no library, but is described in the same file."""

from dataclasses import replace

from certamen.importers.blocks.definitions import Definitions
from certamen.importers.draft import Shelves, squashed
from certamen.importers.powers.description import Description, described
from certamen.importers.powers.library import cued_titles, names_on


def with_its_model(
    text: Description, name: str, shelves: Shelves, file: Definitions
) -> Description:
    """Its own words and terms come first, so they win. Two versions of a model settle nothing."""
    for opening in text.sentences[:1]:
        if any(names_on(shelves, on).named_in(opening.printed) for on in ("spells", "powers")):
            break
        for title in cued_titles(opening.printed):
            texts = {one.text for one in file.of(title, loosely=False)}
            models = [described(one, title) for one in texts]
            if len(models) == 1 and squashed(title) != squashed(name):
                sentences = [*text.sentences, *models[0].sentences]
                parameters = models[0].parameters | text.parameters
                return replace(
                    text, sentences=sentences, parameters=parameters, own=len(text.sentences)
                )
    return text
