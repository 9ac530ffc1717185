"""What kind of creature one is, which decides the Forms, wards and powers that work on it.

No stat block says so in one place, so it is told from several, the surest first.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from certamen.importers.draft import Draft

SUBJECT = "What it is"

_BY_VIRTUE = {
    "human": r"magic(?:al)? human|humanoid faerie|human form|hybrid form",
    "animal": r"magic(?:al)? animal|faerie beast|corrupt(?:ed)? beast",
    "other": r"magic(?:al)? thing",
}
_BY_FORM = {"corpus": "human", "animal": "animal"}
_GHOST = r"ghost(?:ly)?|spect(?:re|er|ral)|wraith|shade|phantom|apparition|dibbuk"
_BY_NAME = {
    "undead": rf"{_GHOST}|revenant|skelet(?:on|al)|zombie|corpse|vampire|draugr?|wight|mummy"
    "|undead|(?:walking|restless) dead",
    "spirit": rf"{_GHOST}|spirit|daimon|jinn[ia]?|genius|saint",
    "elemental": "elemental",
    "dragon": "dragon|draconic|drake|wyrm|wyvern|lindwurm|orm",
    "giant": r"(?:giant(?:ess)?|troll|ogre)(?=s?\b(?! (?!of|and|the)\w))",
}
_SPECIES = {"wolf": "wol(?:f|ves)", "serpent": "serpent|snake|adder|asp|viper"}
_MINDLESS = {
    "corpse": "revenant|skelet(?:on|al)|zombie|corpse|(?:walking|restless) dead",
    "plant": "tree|oak|yew|willow|vine|plant|mandrake",
    "construct": "statue|golem|automaton",
}
_WARDED_FORMS = ("aquam", "auram", "herbam", "ignem", "terram")
_ELEMENTS = {"terram": "earth", "aquam": "water", "auram": "air", "ignem": "fire"}
_FLIER = (
    "bat|bird|crow|dove|eagle|(?:gyr)?falcon|gr[iy](?:ffin|ffon|phon)|hawk|magpie|owl|raven|swan"
    "|vulture|wasp|bee|wyvern"
)
_SHAPES = {
    "human": "a human's",
    "animal": "an animal's",
    "other": "neither a human's nor an animal's",
}


@dataclass
class Nature:
    """The clues."""

    name: str
    realm: str = ""
    """Empty if it has no Might."""
    form: str = ""
    """Of its Might."""
    cunning: bool = False
    virtues: str = ""
    looks: str = ""
    story: str = ""
    """What introduces it."""
    athletics: str = ""
    """Its specialty in that Ability."""
    mortal: bool = False
    """Whether it ages."""
    bodiless: bool = False

    def put_on(self, draft: Draft) -> None:
        body, guessed_from = self._body(draft)
        if guessed_from:
            draft.note(SUBJECT, f"its body is taken to be {_SHAPES[body]}, {guessed_from}")
        kinds = list(dict.fromkeys(self._kinds(body)))
        if kinds and body == "human" and (self.mortal or {*kinds} <= {"giant", *_WARDED_FORMS}):
            kinds.insert(0, "human")
        draft.put(body=None if body == "human" else body, kinds=kinds, flies=self._flies(body))
        if self.bodiless:
            draft.add("qualities", "incorporeal")
            draft.add("qualities", {"name": "no flesh to wound", "immune": "harm"})
        elif "elemental" in kinds and body == "other" and self.form in _ELEMENTS:
            draft.add("qualities", f"body-of-{_ELEMENTS[self.form]}")
            draft.note(SUBJECT, "it is taken to mind as few weapons as the core book's elementals")

    def is_a_spirit(self) -> bool:
        said = _says(_BY_NAME["spirit"], self._itself())
        return (
            said
            or _says("magic(?:al)? spirit|daimon|intangible flesh", self.virtues)
            or self._is_a_ghost()
        )

    def _is_a_ghost(self) -> bool:
        described = self.form == "mentem" and _says(_GHOST, self.story[:300] + self.looks[:300])
        return (
            bool(self.realm)
            and self.realm != "faerie"
            and (described or _says(_GHOST, self._itself()))
        )

    def _itself(self) -> str:
        """The part of its name that says what it is: not the wolves of `Lord of Wolves`."""
        return re.sub(r"(?i) of [^,(]*", "", self.name)

    def _glimpse(self) -> str:
        """The first sentence about it, without asides and the `giant` of `giant rat`."""
        return re.sub(r"\(.*?\)|giant |\.\s.*", "", (self.looks or self.story)[:250])

    def _body(self, draft: Draft) -> tuple[str, str]:
        """Its body; and, if that is a guess, from what."""
        if self.bodiless or self._is_a_ghost():
            return "other", ""
        said = [
            (m.start(), k)
            for k, v in _BY_VIRTUE.items()
            if (m := re.search(v, self.virtues, re.IGNORECASE))
        ]
        if said:
            return min(said)[1], ""
        if self.form in _BY_FORM:
            return _BY_FORM[self.form], ""
        named = _bodies(self._itself())
        if not self.realm:
            dead = _says(_MINDLESS["corpse"], self.name)
            return ("animal" if self.cunning and not dead else "human"), ""
        if named:
            return named[-1], ""
        if seen := _bodies(self._glimpse()):
            return seen[0], "from its description"
        if self.cunning:
            return "animal", "since it has Cunning"
        armed = {"single-weapon", "great-weapon", "bows"} & {*draft.keys.get("abilities", ())}
        lines = " ".join(line.name for line in draft.attacks)
        if armed or _says("fist|punch|dagger|knife|club", lines):
            return "human", "from how it fights"
        if _says("bite|claw|fang|teeth|talon|hooves|horn", lines):
            return "animal", "from how it fights"
        return ("human" if _says("s?he|his|her", self.looks) else "other"), "for want of any sign"

    def _kinds(self, body: str) -> Iterator[str]:
        name = self._itself()
        named = [kind for kind, words in _BY_NAME.items() if _says(words, name)]
        if body == "animal":
            seen = name if _bodies(name) else self._glimpse()[:60]
            yield from (kind for kind, words in _SPECIES.items() if _says(words, seen))
        if not (self.realm or self.bodiless):
            return  # `Otto the Giant` is only a large man.
        ghost = self._is_a_ghost()
        if self.realm == "faerie":
            yield "faerie"
        elif self.realm == "infernal" and not (ghost or self.mortal or "undead" in named):
            yield from ["demon"] * (not _says(r"corrupt(?:ed)? beast", self.virtues))
        elif self.realm == "divine" and not (self.mortal or self.cunning or self.is_a_spirit()):
            yield "angel"
        if self.realm != "faerie":
            yield from ["undead"] * (ghost or "undead" in named)
        # A spirit that has taken a body of flesh is within reach of Corpus.
        yield from ["spirit"] * (self.bodiless or (self.is_a_spirit() and body != "human"))
        yield from (kind for kind in named if kind in ("elemental", "dragon", "giant"))
        mindless = [
            kind for kind, words in _MINDLESS.items() if self.cunning and _says(words, name)
        ]
        yield from mindless + ["mindless"] * ("corpse" in mindless)
        yield from [self.form] * (self.form in _WARDED_FORMS)

    def _flies(self, body: str) -> bool:
        if self.bodiless or _says(
            r"flightless|wingless|vestigial|(?:cannot|can't|not) fly", self.looks
        ):
            return False
        skilled = _says("fl(?:ying|ight)", self.athletics) or _says(
            "fl[iy]er|hovering", self.virtues
        )
        winged = _says(_FLIER, self._itself()) or _says(r"\w*winged|wing", self.looks[:300])
        return skilled or (body == "animal" and winged)


def _says(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})s?\b", text, re.IGNORECASE))


def _bodies(text: str) -> list[str]:
    """The bodies that a text's words tell of, in their order."""
    return [str(word.lastgroup) for word in _body_words().finditer(text)]


@cache
def _body_words() -> re.Pattern[str]:
    lists = YAML(typ="safe").load(files(__package__).joinpath("kinds.yaml").read_text("utf-8"))
    groups = (f"(?P<{body}>{words.replace(', ', '|')})" for body, words in lists.items())
    return re.compile(rf"\b(?:{'|'.join(groups)})s?\b(?!'|-)", re.IGNORECASE)
