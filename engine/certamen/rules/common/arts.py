"""The fifteen Hermetic Arts, under their names, old spellings and two-letter abbreviations."""

from typing import Annotated

from pydantic import AfterValidator

from certamen.core.names import pick, slug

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


def _one_of(kind: str, names: tuple[str, ...]) -> AfterValidator:
    def known(word: str) -> str:
        return pick(kind, _SPELLINGS.get(slug(word), word), names)

    return AfterValidator(known)


Technique = Annotated[str, _one_of("Technique", TECHNIQUES)]
Form = Annotated[str, _one_of("Form", FORMS)]
Art = Annotated[str, _one_of("Art", ARTS)]
