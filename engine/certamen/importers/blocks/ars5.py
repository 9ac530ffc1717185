"""A 5th edition stat block as a sheet."""

import re

from certamen.importers import ars5, gear, gifts
from certamen.importers.blocks import creature, values
from certamen.importers.blocks.items import enchantments_in
from certamen.importers.blocks.labels import Section
from certamen.importers.blocks.page import flat
from certamen.importers.blocks.reading import Reading
from certamen.importers.draft import Draft, Shelves, squashed
from certamen.importers.powers.entries import Scribe
from certamen.rules.ars5.sheet.terms import ABILITIES
from certamen.rules.ars5.sheet.virtue_names import understood

_ABILITIES = {key: key.replace("-", " ") + "s?" for key in ABILITIES} | {
    "brawl": "brawl(?:ing)?",
    "thrown-weapon": "throw(?:n|ing)(?: weapons?)?",
    "bows": "bows?",
    "parma-magica": "parma(?: magica)?",
}
_FROM_SMALL_TO_LARGE = re.compile(r"-\d+ to (?:Size )?\+\d")
_LOST_COMMA = re.compile(r"(?<=[a-z])\) (?=[A-Z][a-z])(?!Lore)")
_CORD = re.compile(r"\b(gold|silver|bronze)(?:en)?(?: cord)?:? \(?\+?([0-5])\b", re.IGNORECASE)
_WOUNDS = 4
_SIZE_0_RANGE = 5


def fill(reading: Reading, shelves: Shelves) -> None:
    draft = reading.draft
    nature = creature.clues(reading)
    equipment = reading.said("equipment")
    characteristics, nature.cunning = reading.characteristics()
    might, realm = reading.might()
    draft.put(characteristics=characteristics)
    _body(reading, nature.realm)
    soak, soak_text = reading.required("soak", "Stamina and armour give it")
    armour = gear.armour_in([soak_text, *reading.equipment()], shelves)
    encumbrance = [int(figure) for figure in reading.leading("encumbrance")]
    draft.put(soak=soak, armour=armour, encumbrance=next(iter(encumbrance), None if armour else 0))
    _standing(reading)

    if not nature.cunning:
        gifts.put_shapes(draft, ", ".join(map(reading.said, ("virtues", "abilities"))), shelves)
    written = [gifts.respelt(virtue) for virtue in _virtues(reading.listed("virtues"))]
    written = gifts.without_resistances(draft, written, reading.said("abilities"))
    abilities = reading.abilities(_ABILITIES)
    scores = {key: (ability.score, ability.bonus) for key, ability in abilities.items()}
    ars5.put_scores(draft, scores, reading.arts(), written)
    ars5.put_specialties(draft, {key: ability.specialty for key, ability in abilities.items()})
    hints = squashed(" ".join(written))
    ars5.put_arms(draft, {a: gear.weapon_of(a, shelves, hints) for a in draft.attacks}, shelves)
    ars5.count_endurance_once(draft)
    creature.put_nature(reading, nature, soak_text)
    creature.put_temper(reading)
    _cords(reading)

    scribe = Scribe(draft, shelves, reading.file)
    scribe.put_spells(reading.spells())
    draft.put(might=might, realm=None if might is None else realm)
    scribe.put_powers(reading.powers())
    scribe.put_enchantments(enchantments_in(equipment, draft, reading.file, shelves))
    draft.put(magic_resistance=reading.score(reading.one("resistance")))


def _virtues(text: str) -> list[str]:
    """One that is whole ends at its paragraph or bracket, even if no comma follows."""

    def ended(last: re.Match[str]) -> str:
        return f"{last[0]};" if understood(flat(last[0])) else last[0]

    text = re.sub(r"(?<![^,;\n])[^,;\n]{3,60}\n\n(?![(\[a-z])", ended, f"\n{text}")
    return values.items(_LOST_COMMA.sub("), ", text))


def _body(reading: Reading, realm: str) -> None:
    draft = reading.draft
    wounds = reading.one("wounds")
    ranges = values.wound_ranges(wounds.text if wounds else "")
    # Blocks sometimes lose their Size, but a Light Wound is from 1 to 5 + Size.
    light = next((top for _, top in ranges), None)
    implied = light - _SIZE_0_RANGE if light else 0
    size, text = reading.required("size", f"{implied} is used" + ", from the wounds" * bool(light))
    several = [low for low, _ in ranges].count(1) > 1
    if _FROM_SMALL_TO_LARGE.search(text):
        size = 0 if several else implied
        draft.forget("Size:")
        draft.note("Size", f"{size} is used, from: {text}")
    draft.put(size=implied if size is None else size)
    if wounds and not (several and size not in (None, implied)):
        draft.put(wound_ranges=_wounds(draft, wounds))
    printed = any(section.key == "fatigue" for section in reading.sections)
    fatigue = reading.track("fatigue")
    if realm and not printed:
        fatigue = []
        if realm != "faerie":  # No faerie tires.
            draft.note("Fatigue Levels", "not printed, so it is taken to have none")
    draft.put(fatigue_levels=fatigue, tireless=fatigue == [])


def _wounds(draft: Draft, section: Section) -> list[int]:
    """The top of each range, from Light to Incapacitating."""
    text = flat(section.text)
    if values.levels(text):
        draft.note(section.label, "these are 4th edition's; import it with --rules ars4")
        return []
    ranges = values.wound_ranges(text)[:_WOUNDS]
    tops = [top for _, top in ranges if top is not None]
    if len(tops) < _WOUNDS or tops != sorted(tops):
        draft.note(section.label, f"Size gives the ranges, not: {text}")
        return []
    if [low for low, _ in ranges] != [1, *(top + 1 for top in tops[:-1])]:
        draft.note(section.label, f"the top of each range is used, from: {text}")
    elif re.search(r"[a-z]{3}", re.sub(r"(?i)incapacit\w+|dead|light|medium|heavy", "", text)):
        draft.note(section.label, f"only the ranges are used, from: {text}")
    penalties = [-int(n) for n in re.findall(r"(?<![\d(])(\d\d?) ?\(\d", text)[:3]]
    if len(penalties) == len(ars5.USUAL_PENALTIES) and penalties != ars5.USUAL_PENALTIES:
        draft.put(wound_penalties=penalties)
    return tops


def _cords(reading: Reading) -> None:
    """Of the bond with a familiar, where the magus's own block has them."""
    if "arts" in reading.draft.keys:
        for metal, score in _CORD.findall(reading.said("cords")):
            key = f"{metal.lower().replace('gold', 'golden')}_cord"
            reading.draft.put(**{key: int(score) or None})


def _standing(reading: Reading) -> None:
    """Confidence, Faith and Warping: each is a score, and then points in brackets."""
    if confidence := [int(figure) for figure in reading.leading("confidence")]:
        reading.draft.put(
            confidence_score=confidence[0], confidence=next(iter(confidence[1:]), None)
        )
    pointed = reading.said("faith", "points")
    if faith := [int(figure) for figure in reading.leading("faith")]:
        reading.draft.put(faith=faith[0] if pointed else next(iter(faith[1:]), None))
    if warping := [int(figure) for figure in reading.leading("warping")]:
        points = 5 * warping[0] * (warping[0] + 1) // 2 + sum(warping[1:])
        reading.draft.put(warping=points or None)
