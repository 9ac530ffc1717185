from fractions import Fraction
from math import floor

import pytest

from tests.rules.ars4.figures import dummy, magus, psion, rule, total

POWERS = [
    "arcane",
    "divine",
    "true-faith",
    "psionics",
    "purity",
    "faerie",
    "inner-planar",
    "outer-planar",
]
PRINTED = """
    --   --   --   -1   -1/5 -1/2 +1/5 -1/5
    --   --   --   -1   -1/5 -1/2 --   +1/5
    +1/5 +1/5 --   --   --   --   -1/5 --
    --   --   -1/5 --   --   -1   --   --
    --   --   --   --   --   --   --   +1/2
    +1/5 +1/5 -1/5 -1/2 --   --   +1/2 -1/2
    +1/5 -1/5 --   --   --   -1/5 --   --
    +1/5 +1/5 --   --   --   --   --   --
"""
TABLE = {
    (offence, defence): Fraction(cell.replace("--", "0"))
    for offence, row in zip(POWERS, PRINTED.strip().splitlines(), strict=True)
    for defence, cell in zip(POWERS, row.split(), strict=True)
}
HEX = {"name": "hex", "effects": {"modify": {"attack": -1}}}
ATTACKERS = {
    "arcane": (magus(), {"cast": "bolt"}, {"casting": 9}),
    "divine": (
        {"spheres": {"war": 9}, "prayers": HEX | {"level": 0, "sphere": "war"}},
        {"pray": "hex"},
        {"prayer": 9},
    ),
    "true-faith": ({"true_faith": 5, "miracles": HEX}, {"miracle": "hex"}, {"miracle": 2}),
    "psionics": (psion(), {"use": "shove"}, {"power": 9}),
    "purity": (
        {"purity": 5, "manoeuvres": HEX | {"level": 0, "characteristic": "dex", "mystic": True}},
        {"perform": "hex"},
        {"manoeuvre": 9},
    ),
    **{
        realm: ({"might": 9, "realm": realm, "gifts": HEX}, {"unleash": "hex"}, {})
        for realm in POWERS[5:]
    },
}


def opposed(arena, offence, target, rigged=(), **keys):
    sheet, order, dice = ATTACKERS[offence]
    fight = arena({"name": "A", "at": [0, 0], **sheet}, dummy([0, 2], **target), idle=True, **keys)
    return fight.rig("A", **dice).rig("B", **dict(rigged)).play("A", **order).find("opposed")


@rule("resistance.table")
def test_the_table_has_64_cells_of_which_26_are_filled_and_none_on_the_diagonal():
    assert (len(TABLE), sum(map(bool, TABLE.values()))) == (64, 26)
    assert not any(TABLE[power, power] for power in POWERS)


@rule("resistance.table", "resistance.reading")
@pytest.mark.parametrize(("offence", "defence"), TABLE)
def test_each_cell_comes_off_the_defence(arena, offence, defence):
    [event] = opposed(arena, offence, {"resistance": {defence: 23}})
    assert total(event.resistance) == floor(23 * (1 - TABLE[offence, defence]))


@rule("resistance.reading")
@pytest.mark.parametrize(
    ("offence", "defence", "result"),
    [
        ("arcane", "psionics", 40),
        ("arcane", "faerie", 30),
        ("arcane", "purity", 24),
        ("arcane", "inner-planar", 16),
        ("purity", "outer-planar", 10),
        ("psionics", "arcane", 20),
    ],
)
def test_a_defence_of_twenty(arena, offence, defence, result):
    assert total(opposed(arena, offence, {"resistance": {defence: 20}})[0].resistance) == result


@rule("resistance.reading")
@pytest.mark.parametrize(
    ("options", "totals"),
    [({"table_favours": "defender"}, (32, 10)), ({"table_scales": "attack"}, (16, 20))],
)
def test_the_table_can_be_read_other_ways(arena, options, totals):
    [event] = opposed(arena, "arcane", {"resistance": {"faerie": 20}}, options=options)
    assert (total(event.penetration), total(event.resistance)) == totals


@rule("resistance")
@pytest.mark.parametrize(("die", "held"), [(7, False), (8, True)])
def test_a_magus_resists_with_parma_times_five_form_and_a_die_and_loses_ties(arena, die, held):
    target = {"abilities": {"parma": 4}, "arts": {"ignem": 5, "vim": 30}, "might": 10}
    [event] = opposed(arena, "arcane", target, {"resistance": die})
    assert (total(event.resistance), event.held) == (25 + die, held)


@rule("resistance")
def test_any_one_defence_is_enough(arena):
    events = opposed(
        arena,
        "arcane",
        {"abilities": {"faith": 1}, "might": 30, "realm": "faerie"},
        {"resistance": 2},
    )
    assert [(e.power, total(e.resistance), e.held) for e in events] == [
        ("divine", 7, False),
        ("faerie", 45, True),
    ]


@rule("resistance")
def test_help_is_not_resisted(arena):
    fight = arena(
        [magus({"effects": {"heal": 1}}), dummy(name="C", might=99, wounds=1)], dummy(), idle=True
    )
    assert fight.rig("A", casting=9).play("A", cast="bolt", at="C")["C"].wounds == 0


@rule("purity.resisting", "dice.quality")
@pytest.mark.parametrize(
    ("faces", "held"), [([3], True), ([4], False), ([0], False), ([1, 2], False)]
)
def test_purity_resists_on_a_quality_die_below_it(arena, faces, held):
    assert opposed(arena, "psionics", {"purity": 4}, {"purity": faces})[0].held == held


@rule("purity.resisting")
def test_rolling_under_may_include_the_score(arena):
    assert opposed(
        arena, "psionics", {"purity": 4}, {"purity": 4}, options={"roll_under": "at or below"}
    )[0].held


@rule("purity.resisting", "dice.quality")
@pytest.mark.parametrize(
    ("score", "percent"), [(2, 0), (3, 10), (4, 20), (5, 31), (6, 41), (7, 52)]
)
def test_the_chance_to_resist_by_purity(arena, score, percent):
    rolls = [[face] for face in range(2, 11)] + [[1, face] for face in range(2, 11)]
    held = [
        faces
        for faces in rolls
        if opposed(arena, "psionics", {"purity": score}, {"purity": faces})[0].held
    ]
    assert sum(10 ** (2 - len(faces)) for faces in held) == percent


@rule("purity.manoeuvres")
@pytest.mark.parametrize(("die", "works"), [(5, True), (4, False)])
def test_purity_and_a_characteristic_must_reach_a_manoeuvre_s_level(arena, die, works):
    monk = {"name": "A", "purity": 4, "characteristics": {"qik": 3}, "manoeuvres": "leg sweep"}
    fight = (
        arena(monk, dummy(might=99), idle=True)
        .rig("A", manoeuvre=die)
        .play("A", perform="leg sweep")
    )
    assert fight["B"].has("prone") == works
    fight.never("struck")
