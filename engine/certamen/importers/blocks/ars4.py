"""A 4th edition stat block as a sheet."""

import re
from typing import Any

from certamen.importers import gear, magic, virtues
from certamen.importers.blocks import values
from certamen.importers.blocks.reading import Reading
from certamen.importers.draft import Draft, Shelves, Totals, squashed
from certamen.importers.powers.description import WHOLE_ART
from certamen.importers.powers.library import names_on

_ABILITIES = {
    "brawling": "brawl(?:ing)?",
    "shield-and-weapon": "shield ?(?:and|&|/) ?weapons?|weapons? ?(?:and|&|/) ?shield",
    "single-weapon": "single weapons?",
    "two-weapons": "two weapons?",
    "great-weapon": "great weapons?",
    "chain-weapon": "chain weapons?",
    "longshaft-weapon": "long ?shaft(?: weapons?)?",
    "thrown-weapon": "throw(?:n|ing)(?: weapons?)?",
    "bows": "bows?",
    "crossbows": "crossbows?",
    "parma-magica": "parma(?: magica)?",
    "penetration": "penetration",
    "finesse": "finesse",
    "concentration": "concentration",
}
_VIRTUES = {"subtlemagic": "subtle-magic", "silentmagic": "silent-magic"}
_TOUGH = 3


def fill(reading: Reading, shelves: Shelves) -> None:
    draft = reading.draft
    draft.put(characteristics=reading.characteristics()[0])
    draft.put(size=reading.required("size", "0 is used")[0] or 0)
    soak, soak_text = reading.required("soak", "Stamina, Size and armour give it")
    armour = gear.armour_in([soak_text, *reading.equipment()], shelves)
    draft.put(soak=soak, armour=armour, encumbrance=_first(reading.leading("encumbrance")) or 0)
    _levels(reading)

    abilities = reading.abilities(_ABILITIES)
    written = values.items(reading.listed("virtues"))
    draft.put(
        abilities={key: ability.score + ability.bonus for key, ability in abilities.items()},
        virtues=virtues.sort(
            draft, written, lambda name: _VIRTUES.get(squashed(name), ""), virtues.is_harmless
        ),
        toughness=_TOUGH if any(re.match(r"Tough\b", name) for name in written) else None,
        confidence=_first(reading.leading("confidence")),
    )
    _arms(draft, abilities, reading.score(reading.one("fatigue")), shelves)
    _magic(reading, shelves)


def _first(figures: list[float]) -> float | None:
    return next((int(n) if n.is_integer() else n for n in figures), None)


def _levels(reading: Reading) -> None:
    if fifth := reading.one("wounds", r"\(1(?: ?- ?\d+)?\)"):
        reading.draft.note(fifth.label, "these are 5th edition's; import it with --rules ars5")
    fatigue = reading.track("fatigue")
    body = reading.track("wounds")
    reading.draft.put(body_levels=body, fatigue_levels=fatigue, tireless=fatigue == [])


def _arms(
    draft: Draft, abilities: dict[str, values.Ability], fatigue: int | None, shelves: Shelves
) -> None:
    """`fatigue` is the one total that some books print in place of a column."""
    attacks, weapons, specialties = [], [], []
    lines = [line for line in gear.usable(draft) if _strikes(draft, line)]
    shields = {line: gear.named_in(line.name, "shields", shelves) for line in lines}
    shield = next((names[0] for names in shields.values() if names), None)
    for line in lines:
        weapon = gear.weapon_of(line, shelves)
        entry = gear.attack_entry(draft, line, weapon)
        if fatigue is not None:
            entry.setdefault("fatigue", fatigue)
        if line.defense is None and "range" not in entry:
            draft.note(line.name, "it has no Defense, so it is taken to be a missile")
        if shields[line]:
            entry["cover"] = int(shelves.expand("shields", {"use": shields[line][0]})["defense"])
        attacks.append(entry)
        skill = "shield-and-weapon" if shields[line] else weapon.get("skill", "")
        if _can_be_proofed(line, weapon, shield, shields[line]) and skill in abilities:
            weapons.append({"use": weapon["use"], "name": line.name})
            if gear.covers(abilities[skill].specialty, line.name):
                specialties.append(line.name)
    draft.put(attacks=attacks, weapons=weapons, shield=shield, specialties=specialties)


def _strikes(draft: Draft, line: Totals) -> bool:
    if line.attack is None or line.damage is None:
        draft.note(line.name, "a line with no Attack or no Damage")
    return line.attack is not None and line.damage is not None


def _can_be_proofed(
    line: Totals, weapon: dict[str, Any], shield: str | None, named: list[str]
) -> bool:
    """Only by a row from the books, and with the one shield that a sheet can have."""
    if not weapon or weapon.get("about") == "ours":
        return False
    if weapon["skill"] == "single-weapon" and (shield or "shield" in squashed(line.name)):
        return shield in named
    return not named


def _magic(reading: Reading, shelves: Shelves) -> None:
    draft = reading.draft
    might, realm = reading.might()
    arts = {art: sum(pair) for art, pair in reading.arts().items()}
    draft.put(might=might or None, realm=realm if might else None, arts=arts)
    spells = {squashed(spell.name): _spell(spell, shelves) for spell in reading.spells()}
    gifts = {squashed(power.name): _gift(power) for power in reading.powers()}
    draft.put(spells=list(spells.values()), gifts=list(gifts.values()))


def _spell(spell: magic.Spell, shelves: Shelves) -> str | dict[str, Any]:
    """The library's, unless it has other Arts or another level: that is another spell."""
    names = names_on(shelves, "spells")
    arts = {"technique": WHOLE_ART[spell.technique], "form": WHOLE_ART[spell.form]}
    row = names.entry(use) if (use := names.find(spell.name)) else {}
    same = [str(row.get(key))[:2].lower() for key in arts] == [spell.technique, spell.form]
    if same and str(row.get("level")) == str(spell.level):
        return use
    return {"name": spell.name, **arts, "level": spell.level or 0}


def _gift(power: magic.Power) -> dict[str, Any]:
    """Its prose is not read, since the 4th edition's numbers are not this rule set's."""
    return {"name": power.name, "cost": power.cost or 0, "about": power.prose[:600]}
