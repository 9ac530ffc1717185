"""The fifteen Hermetic Arts, under their names, old spellings and two-letter abbreviations."""

import re
from typing import Annotated

from pydantic import Field

from certamen.core import forms
from certamen.core.names import slug
from certamen.core.sheet import Several
from certamen.rules.common.terms import one_of

TECHNIQUES = ("creo", "intellego", "muto", "perdo", "rego")
FORMS = (
    "animal",
    "aquam",
    "auram",
    "corpus",
    "herbam",
    "ignem",
    "imaginem",
    "mentem",
    "terram",
    "vim",
)
ARTS = (*TECHNIQUES, *FORMS)

_SPELLINGS = {art[:2]: art for art in ARTS} | {
    "corporem": "corpus",
    "ignum": "ignem",
    "imagonem": "imaginem",
    "intéllego": "intellego",
}
_ARTS_AND_LEVEL = re.compile(r"([a-z]{2}|[a-z]+(?=-))-?([a-z]+)-?([1-9][0-9]{0,2})")

Technique = Annotated[str, one_of("Technique", TECHNIQUES, _SPELLINGS)]
Form = Annotated[str, one_of("Form", FORMS, _SPELLINGS)]
Art = Annotated[str, one_of("Art", ARTS, _SPELLINGS)]


def read_arts(name: str) -> tuple[str, str, int] | None:
    """The Technique, Form and level of `CrIg 10` or `Creo Ignem 10`."""
    found = _ARTS_AND_LEVEL.fullmatch(slug(name))
    if found is None:
        return None
    technique, form = (_SPELLINGS.get(art, art) for art in found.group(1, 2))
    return (technique, form, int(found[3])) if technique in TECHNIQUES and form in FORMS else None


def arts_title(name: str) -> str:
    """`Creo Ignem 10` for `crig-10`; nothing for any other sort of name."""
    arts = read_arts(name)
    return "" if arts is None else " ".join(map(str, arts)).title()


class Copies(forms.Form):
    """The library spells that a creature's power stands for."""

    arts: Several[Art] = Field(default=(), description="Techniques, Forms or both. Default: all.")
    level: int = Field(default=1000, ge=0, le=1000, description="The highest. Default: any.")

    def has_arts(self, technique: str, form: str) -> bool:
        wanted = [{*self.arts} & {*arts} for arts in (TECHNIQUES, FORMS)]
        return all(not some or some & {technique, form} for some in wanted)

    def covers(self, technique: str, form: str, level: int) -> bool:
        return level <= self.level and self.has_arts(technique, form)
