"""What a 5th edition block says of the kind of creature that it is, and of its temper."""

import re

from certamen.core.names import slug
from certamen.importers import ars5
from certamen.importers.blocks import values
from certamen.importers.blocks.page import flat
from certamen.importers.blocks.reading import Reading, realm_of
from certamen.importers.nature import SUBJECT, Nature
from certamen.rules.common.arts import FORMS

_NO_BODY = re.compile(
    r"non-?physical|insubstantial|incorporeal|immaterial|intangible|never materiali", re.IGNORECASE
)
_SHRUGS_OFF = re.compile(
    r"immune to (?:all )?(?:physical|normal|mundane) (?:weap|attack|dam)", re.IGNORECASE
)
_OF_A_BODY = ("Soak", "Wound Penalties", "Fatigue", "Size", "Combat: no", "Characteristics with no")
_TRAINED = re.compile(
    r"\b(?<!may )(?<!can )(?<!to )(?<!not )(?:fights?|acts?|forms?|are) (?:\w+ ){0,3}trained group"
)
"""Of what they do, and not of what they might if they had a leader."""
_TRAIT = re.compile(rf"([A-Za-z][A-Za-z -]*?) ?(?:\([^()]*\) ?)?({values.NUMBER})")


def clues(reading: Reading) -> Nature:
    """Gathered before their sections are taken."""
    might = next((section for section in reading.sections if section.key == "might"), None)
    said = re.search(r"\(\W?(\w+)", might.text[:30].lower()) if might else None
    athletics = re.search(r"Athletics[ \d+]*\(([^()]*)", reading.said("abilities"))
    ages = re.match(r"\d+ ?\(\d+\)", reading.said("lead", "age"))
    words = reading.said("soak") + reading.said("combat") + " ".join(reading.draft.unread)
    return Nature(
        reading.draft.name,
        realm=realm_of(might) if might else "",
        form=next((form for form in FORMS if said and said[1] in (form, form[:2])), ""),
        virtues=reading.said("virtues"),
        looks=reading.said("closing", "appearance"),
        story=flat(reading.prose[0]),
        athletics=athletics[1] if athletics else "",
        mortal=bool(ages),
        bodiless=bool(_NO_BODY.search(words)),
    )


def put_nature(reading: Reading, nature: Nature, soak: str) -> None:
    """`soak` is that section's text."""
    draft = reading.draft
    said, nature.bodiless = nature.bodiless, False
    if not {"soak", "wound_ranges"} & {*draft.keys} and not soak.lower().startswith("var"):
        unbuilt = "str" not in draft.keys.get("characteristics", {}) and not draft.attacks
        airy = nature.form in ("mentem", "imaginem", "vim") and (
            not draft.attacks or "spirit" in nature.looks
        )
        signs = unbuilt or airy or soak.startswith("n/a") or _NO_BODY.search(reading.said("powers"))
        nature.bodiless = said or bool(nature.realm and (signs or nature.is_a_spirit()))
    if nature.bodiless:
        draft.forget(*_OF_A_BODY)
        draft.note(SUBJECT, "it has no Soak or wounds, so it is taken to have no body")
        draft.put(tireless=True)
    elif _SHRUGS_OFF.search(soak):
        if len(re.findall(values.NUMBER, soak)) == 1:
            draft.forget("Soak")
        draft.add("qualities", {"name": "immune to weapons", "immune": "weapons"})
    nature.put_on(draft)


def put_temper(reading: Reading) -> None:
    """Its Personality Traits, and whether it has trained with its fellows."""
    traits = _TRAIT.findall(reading.said("personality")[:500])
    ars5.put_personality(reading.draft, {name: values.number(score) for name, score in traits})
    prose = " ".join([*reading.prose, *reading.draft.unread, *(s.text for s in reading.sections)])
    if _TRAINED.search(" ".join(prose.lower().split())):
        reading.draft.put(trained=True, group=slug(reading.draft.name) or "group")
