"""The rulebook's worked examples, with its dice."""

import pytest

from tests.rules.ars5.cast import fighter, magus, rule, spell, summed, wounds


def totals(fight, who, purpose):
    return [roll.total for roll in fight.find("rolled", who=who, purpose=purpose)]


@rule("combat.initiative")
def test_initiative_ties(ring):
    fight = ring([fighter(name) for name in "FDB"], [fighter(name) for name in "ECA"])
    dice = {"A": [1, 5], "B": [6], "C": [4, 1, 6], "D": [4, 4], "E": [4, 0], "F": [2]}
    for name, faces in dice.items():
        fight.rig(name, initiative=faces)
    fight.rig("E", botch=5).step_round(3)
    (order,) = fight.find("ranked")
    assert (order.names, order.totals) == (tuple("ABCDEF"), (10, 6, 4, 4, 4, 2))


@rule("combat.attack", "body.wounds")
def test_ignatio_against_polandrus(arena):
    ignatio = fighter("Ignatio", 1, 12, 11, 7, soak=11)
    fight = arena(ignatio, fighter("Polandrus", 18, 11, 9, 8, soak=6, size=-1), distance=2)
    fight.rig("Ignatio", initiative=2, defense=[6, 7], attack=[0, 6], botch=4)
    fight.rig("Polandrus", initiative=6, attack=[5, 6], defense=[0, 2], botch=1).step_round(2)
    assert fight.happened("ranked").totals == (24, 3)
    assert (totals(fight, "Polandrus", "attack"), totals(fight, "Ignatio", "defense")) == (
        [16, 16],
        [17, 18],
    )
    assert (totals(fight, "Ignatio", "attack"), totals(fight, "Polandrus", "defense")) == (
        [12, 18],
        [9, 10],
    )
    assert [summed(w.damage) - summed(w.soak) for w in fight.find("wounded")] == [4, 9]
    assert (wounds(fight["Polandrus"]), fight["Polandrus"].wound_penalty) == ((1, 0, 1, 0), 6)


def patrol(prefix, tactics, **changes):
    def grog(name, line, soak, weapon, leadership):
        abilities = {"single-weapon": weapon, "leadership": leadership}
        more = {"soak": soak, "abilities": abilities, "group": "patrol", "tactics": tactics}
        return fighter(prefix + name, *line, **more, **changes)

    return [
        grog("Gerard", (0, 10, 9, 10), 6, 6, 2),
        grog("Ignatio", (1, 12, 11, 7), 11, 6, 2),
        grog("Paul", (2, 8, 6, 7), 9, 5, 3),
    ]


@rule("groups.forming", "groups.trained", "groups.damage", "combat.disengaging")
def test_three_grogs_against_their_faerie_doubles(arena):
    flight = [{"do": "flee", "when": "me.wound_penalty >= 8"}, "attack"]
    fight = arena(patrol("", "attack", trained=True), patrol("Faerie ", flight), distance=2)
    fight.rig("Ignatio", initiative=[0, 8], botch=5, attack=[4, 2, 5, 2, 3, 5, 6], defense=[2, 3])
    fight.rig("Faerie Ignatio", initiative=[0, 4], botch=[5, 5], attack=[2, 4])
    fight.rig("Faerie Ignatio", defense=[1, 6, 2, 2, 1, 3, 9, 0, 6]).run()
    assert fight.happened("grouped", who="Ignatio").leader == "Paul"
    assert totals(fight, "Ignatio", "attack") == [25, 23, 26, 23, 24, 26, 27]
    assert totals(fight, "Faerie Ignatio", "defense") == [23, 13, 10, 9, 12, 3, 6]
    assert (totals(fight, "Faerie Ignatio", "attack"), totals(fight, "Ignatio", "defense")) == (
        [14, 13],
        [13, 14],
    )
    assert [blow.advantage for blow in fight.find("struck", who="Ignatio")] == [2, 10, 16, 12, 21]
    assert [wounds(faerie) for faerie in fight.world if faerie.side == "blue"] == [(0, 2, 1, 1)] * 3
    assert (fight.winner, fight.world.round) == ("red", 5)


@rule("resistance.penetration")
@pytest.mark.parametrize(
    ("links", "mastery", "penetration"),
    [
        ([], 0, 20),
        (["fixed"], 0, 36),
        (["fixed", "daily horoscope"], 0, 40),
        (["fixed", "daily horoscope"], 1, 46),
    ],
)
def test_mari_against_the_dragon(ring, links, mastery, penetration):
    agony = {"use": "agony-of-the-beast", "mastery": mastery, "mastered": ["penetration"] * mastery}
    mari = magus("Mari", arts={"perdo": 13 - mastery, "animal": 12}, spells=[agony])
    mari |= {"abilities": {"penetration": 3}, "specialties": {"penetration": "perdo"}}
    fight = ring(mari | {"connections": {"dragon": links} if links else {}}, "dragon")
    fight.rig("Mari", casting=6).play("Mari", cast="agony of the beast")
    assert summed(fight.happened("opposed").penetration) == penetration


@rule("certamen.arts", "certamen.exchange", "certamen.victory")
def test_moratamis_against_carolus(arena):
    def duellist(name, traits, parma, penetration, arts, tactics):
        characteristics = dict(zip(("int", "per", "pre", "sta", "qik"), traits, strict=True))
        abilities = {"finesse": 2, "parma": parma, "penetration": penetration}
        return {
            "name": name,
            "characteristics": characteristics,
            "abilities": abilities,
            "arts": arts,
            "tactics": tactics,
        }

    plan = [
        {"lead-with": "rego", "round": 2},
        {"lead-with": "terram"},
        {"do": "yield", "when": "me.fatigue == 4"},
    ]
    m = duellist("M", (2, 3, 2, 1, -1), 5, 3, {"Re": 8, "Te": 0}, plan)
    c = duellist("C", (2, -1, -1, 1, 0), 3, 1, {"Re": 7, "Te": 6}, [])
    fight = arena(m, c, setting={"certamen": "Rego Terram"})
    # The book gives no dice for round 5, in which nothing happens.
    fight.rig(
        "M", initiative=2, attack=[5, 2, 7, 5, 2, 7], defense=[7, 0, 8, 6, 9, 4, 0], botch=[5, 5]
    )
    fight.rig(
        "C",
        initiative=5,
        attack=[1, 6, 1, 5, 1, 0, 6, 2, 9, 1, 5],
        defense=[2, 6, 4, 0, 9, 6],
        botch=5,
    )
    assert fight.run().happened("ranked").totals == (7, 3)
    assert totals(fight, "C", "attack") == [18, 16, 26, 12, 8, 15, 16]
    assert totals(fight, "M", "defense") == [18, 3, 18, 14, 17, 12, 8]
    assert (totals(fight, "M", "attack"), totals(fight, "C", "defense")) == (
        [7, 11, 6, 4, 1, 6],
        [7, 11, 9, 5, 14, 11],
    )
    assert [(t.amount, t.penalty) for t in fight.find("tired")] == [(2, -1), (1, -3), (1, -5)]
    # It prints the last margin as 2, where its rules give 8 + 3 − 6.
    last = fight.happened("duelled")
    assert (summed(last.weakening) - summed(last.resistance), fight["M"].status) == (5, "yielded")


@rule("magic.twilight", "magic.botches")
def test_darius_enters_twilight(ring):
    darius = magus("D", characteristics={"int": 3}, abilities={"concentration": 3}, warping=105)
    darius |= {
        "arts": {"creo": 10, "ignem": 10, "vim": 6},
        "spells": [spell(level=1)],
        "tireless": True,
    }
    fight = ring(darius, fighter("B"), setting={"aura": 4, "realm": "faerie"})
    fight.rig(
        "D",
        casting=0,
        botch=[0, 0, 5, 5, 5],
        avoidance=6,
        twilight=[0, 5],
        comprehension=7,
        warping=1,
    )
    fight.play("D", cast="bolt")
    assert (totals(fight, "D", "avoidance"), totals(fight, "D", "comprehension")) == ([11], [10])
    assert totals(fight, "D", "twilight") == [12, 11]
    assert (
        "enters Twilight for 1 season, and cannot grasp it, losing 6 experience"
        in fight.narration()
    )
    assert (fight["D"].warping, fight["D"].status) == (108, "in Twilight")
