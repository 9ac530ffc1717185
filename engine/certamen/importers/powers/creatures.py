"""Finds the library's creature that a power summons, or into which it changes someone."""

import re
from collections.abc import Collection

_NEAREST = {
    "adder": "snake serpent viper cobra asp",
    "courser": "horse stallion mare steed",
    "hound": "dog mastiff",
    "raven": "bird crow magpie swan dove goose duck seagull",
    "falcon": "hawk eagle owl vulture",
    "stag": "deer hart doe",
    "wolf": "hyena jackal fox",
    "lion": "leopard panther tiger lioness",
    "bull": "ox aurochs",
    "toad": "frog mouse rat fish hare rabbit lizard newt crab salmon",
    "pig": "swine sheep goat donkey ass mule ape monkey gazelle cow",
    "walking-corpse": "corpse cadaver skeleton dead",
    "warrior-demon": "demon",
}
_STAND_INS = {kind: use for use, kinds in _NEAREST.items() for kind in kinds.split()}
_SYNONYMS = ("horse", "stallion", "mare", "steed", "dog", "crow", "hawk", "deer", "hart", "corpse")
_ANY_BEAST = {"shape": "wolf", "summon": "wolf", "transform": "pig"}
_ENDS_A_NAME = re.compile(
    r",| (?:to|that|which|who|with|from|for|in|at|and|as|by|until|when|of|out|between|it|he|she)\b"
)


def creature_named(words: str, purpose: str, library: Collection[str]) -> tuple[str, bool]:
    """The library's name or "", and whether that is the very creature."""
    choices = _ENDS_A_NAME.split(words)[0].split(" or ")
    for noun in (_singular(choice.split()[-1]) for choice in choices if choice.split()):
        if noun in library:
            return noun, True
        if noun in _STAND_INS:
            return _STAND_INS[noun], noun in _SYNONYMS
        if noun in ("animal", "beast"):
            return _ANY_BEAST[purpose], False
    return "", False


def _singular(word: str) -> str:
    return re.sub(r"ves$", "f", word) if word.endswith("ves") else re.sub(r"(?<!s)s$", "", word)
