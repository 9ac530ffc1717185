"""Characters of our own, written as the books and Foundry write theirs."""

import json
from dataclasses import astuple

import certamen
from tests.support import write

REEVE = """\
### Osric the Reeve

A hard man, who has kept the ford for twenty years.

**Characteristics:** Int –1, Per +1, Pre 0, Com –2, Str +2, Sta +1, Dex +1, Qik –1

**Size:** 0 **Age:** 41 (41)

**Confidence Score:** 1 (3)

**Virtues and Flaws:** Covenfolk; Tough, Puissant Single Weapon; Dark Secret

**Personality Traits:** Stubborn +3, Loyal +1

**Combat:**

*Dodge:* Init –2, Attack n/a, Defense +2, Damage n/a

*Long sword and round shield:* Init 0, Attack +12, Defense +9, Damage +8

*Short bow:* Init –3, Attack +7, Defense +2, Damage +8

**Soak:** +6 (partial heavy leather)

**Fatigue Levels:** OK, 0, –1, –3, –5, Unconscious

**Wound Penalties:** –1 (1–5), –3 (6–10), –5 (11–15), Incapacitated (16–20), Dead (21+)

**Abilities:** Awareness 2 (at night), Bows 3 (hunting), Brawl 3 (knife), Craft: Bows 5 (yew), \
Single Weapon 4+2 (long sword)

**Encumbrance:** 1 (3)
"""

OGRE = """\
## Fen Ogre

**Characteristics:** Cun –2, Per 0, Str +7, Sta +5, Dex –1, Qik –3

**Faerie Might:** 15

**Size:** +2

| Weapon/Attack | Init | Atk | Dfn | Dam | Fat |
|---|---|---|---|---|---|
| Brawling (fist) | +2 | +3 | –1 | +9 | +9 |
| Tree & Round Shield | +5 | +6 | +3 | +15 | +8 |
| Sling | –1 | +2 | n/a | +12 | +7 |

**Soak:** +13

**Fatigue levels:** OK, 0/0, –1/–1, –3, –5, Unconscious

**Body levels:** OK, 0, 0, 0, –1, –3, –5, Incapacitated

**Abilities:** Brawling (Fist) 3, Thrown Weapon (Sling) 1
"""

BLOCKS = {"ars4": OGRE, "ars5": REEVE}
BITE, CLAW = ("Bite", 2, 10, -1, 3), ("Claw", 0, 8, 9, 5)
CLAW_LINE = "Claw: Init 0, Attack +8, Defense +9, Damage +5"
HEADER = "Weapon/Attack Init Atk Dfn Dam Fat\n"


def read_all(text, rules="ars5"):
    return certamen.import_file(write("pasted.txt", text), rules).combatants


def read(text, rules="ars5"):
    (combatant,) = read_all(text, rules)
    return combatant


def block(combat, rules="ars5"):
    return read(f"Characteristics: Str 0, Sta 0, Dex 0, Qik 0\nSize: 0\n{combat}\nSoak: 0", rules)


def reeve(old, new):
    assert old in REEVE
    return read(REEVE.replace(old, new))


def lines(combatant):
    """Each attack as (name, Init, Attack, Defense, Damage)."""
    return [astuple(line)[:5] for line in combatant.attacks]


def lists(combatant, words):
    return any(words in text for text in combatant.unread)


def item(kind, name, *effects, **system):
    return {"_id": name, "type": kind, "name": name, "system": system, "effects": list(effects)}


def weapon(name, init, atk, dfn, dam, key="singleWeapon", **system):
    system = {"ability": {"key": key}, "equipped": True, **system}
    return item("weapon", name, init=init, atk=atk, dfn=dfn, dam=dam, **system)


def effect(key, value, mode="add", **rest):
    """As Foundry 14 writes one."""
    change = {"key": f"system.{key}", "type": mode, "value": value}
    return {"name": "Charm", "system": {"changes": [change]}, **rest}


def actor(*items, kind="player", effects=(), **system):
    """Strength +1, Stamina +2, Dexterity +3, Quickness +1 and Single Weapon 4."""
    scores = {"str": 1, "sta": 2, "dex": 3, "qik": 1, "int": 1, "cun": -2}
    return {
        "name": "Aldith",
        "type": kind,
        "system": {"characteristics": {k: {"value": v} for k, v in scores.items()}, **system},
        "items": [item("ability", "Single Weapon", key="singleWeapon", xp=50), *items],
        "effects": list(effects),
    }


def read_actor(*items, **keys):
    return read(json.dumps(actor(*items, **keys)))
