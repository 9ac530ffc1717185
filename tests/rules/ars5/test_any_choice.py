"""Whatever combatants choose, a fight ends, can be told, and passes the audit."""

import os
from random import Random

import pytest

import certamen
from certamen import rules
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
