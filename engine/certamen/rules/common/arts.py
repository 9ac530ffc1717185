"""The fifteen Hermetic Arts, under their names, old spellings and two-letter abbreviations."""

from typing import Annotated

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


Technique = Annotated[str, one_of("Technique", TECHNIQUES, _SPELLINGS)]
Form = Annotated[str, one_of("Form", FORMS, _SPELLINGS)]
Art = Annotated[str, one_of("Art", ARTS, _SPELLINGS)]
