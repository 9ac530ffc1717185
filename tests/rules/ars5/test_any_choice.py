"""Whatever combatants choose, a fight ends, can be told, and passes the audit."""

import os
from random import Random

import pytest

import certamen
from certamen import rules
from certamen.log.viewing.past import Past
from certamen.rules.ars5.sheet.options import LordsOfMen
from certamen.rules.ars5.sheet.virtues import BONUSES, SPECIAL
from certamen.scenario.library import Library

RULES = rules.load("ars5")
LIBRARY = Library(RULES)
SPELLS = LIBRARY.names("spells")
PLAIN = ("attack", "shoot", "scuffle", "grapple", "split", "move", "disengage", "flee", "delay")
REACTIONS = ("counter", "enter-twilight", "spend-confidence", "recover", "regroup", "calm", "duel")


def line(pick, spells):
    chosen = pick.choice(
        [
            {"do": pick.choice(PLAIN)},
            {"do": pick.choice(REACTIONS)},
            {"maneuver": pick.choice(["trip", "disarm", "wrest"]), "exert": "defense"},
            {"cast": pick.choice(spells), "vis": pick.choice([0, 3]), "gestures": "none"},
            {
                "improvise": pick.choice(spells),
                "at": pick.choice(["me", "nearest", "weakest-ally"]),
            },
            {"fast-cast": "the crystal dart"},
        ]
        if spells
        else [{"do": pick.choice(PLAIN + REACTIONS)}, {"maneuver": "trip"}]
    )
    return chosen | {"round": pick.sample(range(1, 9), 4)}


def entry(pick, name, friend):
    spells = pick.sample(SPELLS, 4) if pick.random() < 0.5 else []
    sheet = {"use": pick.choice(LIBRARY.names("combatants")), "name": name, "ready": ""}
    sheet |= {"count": pick.randint(1, 3), "tactics": [line(pick, spells) for _ in range(5)]}
    if spells:
        arts = dict.fromkeys(("Cr", "Mu", "Pe", "Re", "Co", "Ig", "Te", "Me", "Vi"), 22)
        sheet |= {"spells": spells, "improvises": [*spells, "the-crystal-dart"], "arts": arts}
        sheet |= {"vis": {"Cr": 4, "Pe": 4}, "shares_parma": friend}
    extras = [{"group": "g", "trained": True}, {"defends": friend}, {"medium_wounds": 1}]
    return sheet | pick.choice(extras) | pick.choice(extras)


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMPLES", "25"))))
def test_a_fight_of_arbitrary_tactics(seed):
    pick = Random(seed)
    sides = {s: [entry(pick, f"{s}x", f"{s}y"), entry(pick, f"{s}y", f"{s}x")] for s in "ab"}
    setting = {"hazards": pick.choice([0, 12]), "certamen": pick.choice([None, None, "Cr Ig"])}
    scenes = [{"fight": {"b": sides.pop("b")}}, {"downtime": "9 days"}, {"fight": {"c": "bear"}}]
    keys = {"sides": sides, "setting": setting, "scenes": scenes, "distance": pick.choice([2, 30])}
    fight = certamen.Encounter(certamen.build({"rules": "ars5", "max_rounds": 8, **keys}), seed)
    assert fight.run().narration()
    assert certamen.audit(fight.save("fight.jsonl")).passed


GIFTS = (
    {"do": "change"},
    {"do": "change", "strike": True},
    {"do": "rally"},
    {"do": "flee", "reckless": True},
    {"do": "grapple"},
    {"do": "scuffle"},
    {"maneuver": "tackle"},
    {"maneuver": "pin"},
    {"maneuver": "unseat"},
    {"improvise": "PeCo 20", "life_linked": 45},
    {"power": "wand"},
)


def gifted(pick, name, friend):
    use = pick.choice(["soldier", "hunter", "mounted-knight", "flambeau", "wolf", "infernal-wolf"])
    virtues = [*pick.sample([*BONUSES, *SPECIAL], 8), "life-linked-spontaneous-magic"]
    lines = [line | {"round": pick.sample(range(1, 9), 3)} for line in pick.sample(GIFTS, 4)]
    wand = {"use": "pilum-of-fire", "name": "wand", "uses_a_day": 1}
    sheet = {"use": use, "name": name, "virtues": virtues, "tactics": lines, "enchantments": wand}
    extras = [{"group": "g", "count": 3}, {"defends": friend}, {"familiar": "cat"}]
    return sheet | pick.choice(extras) | pick.choice([{"heartbeast": "bear"}, {"shapes": "wolf"}])


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMPLES", "12"))))
def test_a_fight_of_arbitrary_virtues_options_and_perils(seed):
    pick = Random(seed)
    sides = {s: [gifted(pick, f"{s}x", f"{s}y"), gifted(pick, f"{s}y", f"{s}x")] for s in "ab"}
    options = {option: pick.random() < 0.7 for option in LordsOfMen.model_fields}
    setting = {"perils": pick.sample(LIBRARY.names("perils"), pick.randint(0, 2)), "aura": 2}
    setting |= {"realm": pick.choice(["faerie", "divine"]), "circumstances": ["magic", "angel"]}
    scenes = [{"fight": {"b": sides.pop("b")}}, {"downtime": "9 days"}, {"fight": {"c": "bear"}}]
    keys = {"sides": sides, "setting": setting, "scenes": scenes, "distance": pick.choice([2, 30])}
    scenario = certamen.build({"rules": "ars5", "max_rounds": 12, "options": options, **keys})
    fight = certamen.Encounter(scenario, seed).run()
    assert fight.narration()
    assert certamen.audit(fight.save("fight.jsonl")).passed
    past = Past(RULES, scenario.resolved)
    for number, event in enumerate(fight.events, 1):
        RULES.apply(past.world, event)
        for found in past.work_out(number, event, past.world):
            assert not found.field or found.result == found.logged(event), event
