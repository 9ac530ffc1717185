import pytest

import certamen
from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, mods, rule, summed


def line_of(ring, entry, verb="attack", weapon=None):
    """Initiative, Attack, Defense, Damage and Soak, as a round of fighting shows them."""
    fight = ring(
        {**entry, "name": "X", "confidence": 0}, fighter("B", -1000, 1000, -1000, -1000, soak=5000)
    )
    fight.order("X", verb, **({"with_": weapon} if weapon else {})).play("B", "attack")
    rolled = [
        summed(fight.roll("X", purpose).mods) for purpose in ("initiative", "attack", "defense")
    ]
    damage = dict(fight.happened("wounded", who="B").damage)["Damage"]
    return (*rolled, damage, dict(fight.happened("wounded", who="X").soak)["Soak"])


@rule("combat.totals", "virtues.bonuses")
@pytest.mark.parametrize(
    ("template", "printed"),
    [
        ("soldier", (0, 12, 11, 7, 8)),
        ("grizzled-veteran", (-1, 15, 14, 6, 8)),
        ("specialist", (1, 17, 15, 8, 9)),
        ("tough-guy", (-1, 10, 10, 7, 13)),
        ("knight", (2, 14, 14, 7, 10)),
        ("ghostly-knight", (2, 14, 14, 8, 10)),
        ("valkyrie", (2, 16, 12, 6, 9)),
        ("rogue", (4, 7, 7, -1, 0)),
        ("adder", (3, 8, 7, -7, 2)),
        ("bear", (0, 13, 9, 10, 10)),
        ("bull", (0, 8, 3, 7, 8)),
        ("cat", (3, 8, 10, -5, 1)),
        ("destrier", (1, 7, 5, 7, 3)),
        ("hound", (2, 8, 7, 1, 2)),
        ("lion", (1, 15, 12, 10, 8)),
        ("stag", (4, 7, 8, 5, 2)),
        ("wolf", (2, 11, 9, 0, 4)),
    ],
)
def test_a_template_has_the_totals_that_the_book_prints(ring, template, printed):
    assert line_of(ring, use(template)) == printed


@rule("combat.mounted")
def test_a_rider_adds_ride_up_to_three(ring):
    assert line_of(ring, use("mounted-knight"), weapon="great sword")[1:4] == (16, 13, 10)


@rule("combat.mounted", "combat.totals")
@pytest.mark.parametrize(
    ("weapon", "why"), [("lance", "horseback"), ("warhammer", "Strength of 2")]
)
def test_a_weapon_needs_its_horse_and_its_strength(ring, weapon, why):
    fight = ring(use("soldier", name="A", weapons=[weapon]), fighter("B"))
    assert why in fight.attempt("A", "attack", with_=weapon).why


@rule("combat.encumbrance")
@pytest.mark.parametrize(
    ("load", "strength", "encumbrance"), [(9, 0, 3), (10, 0, 4), (3, -2, 2), (3, 1, 1), (3, 3, 0)]
)
def test_encumbrance_is_burden_less_strength_and_spares_attack_and_defense(
    ring, load, strength, encumbrance
):
    sheet = {"characteristics": {"str": strength}, "abilities": {"brawl": 0}}
    sheet["armour"] = {"name": "coat", "protection": 1, "load": load}
    assert line_of(ring, sheet)[:3] == (-encumbrance, 0, 0)


@rule("combat.encumbrance")
def test_a_load_that_is_mostly_baggage_hinders_attack_and_defense(ring):
    assert line_of(ring, {"load": 6, "abilities": {"brawl": 0}})[:3] == (-3, -3, -3)


@rule("virtues.bonuses")
@pytest.mark.parametrize(("flaw", "penalty"), [("lame", -1), ("hobbled", -6)])
def test_bad_legs_slow_initiative(ring, flaw, penalty):
    assert line_of(ring, {"virtues": flaw})[0] == penalty


@rule("combat.grappling")
def test_a_beast_holds_nothing_more_than_a_size_larger(ring):
    fight = ring(use("bear", name="A"), fighter("B", size=4))
    assert "too large" in fight.attempt("A", "grapple").why


@rule("combat.weapons")
def test_one_defends_with_the_weapon_last_used_and_a_shield_needs_a_free_hand(ring):
    assert line_of(ring, use("knight"), weapon="great sword")[1:4] == (13, 10, 10)


@rule("combat.printed")
def test_printed_totals_stand_and_check_says_where_they_differ(ring):
    line = {"name": "Axe & Heater Shield", "init": 0, "attack": "+13", "defense": 11, "damage": 7}
    grog = use("soldier", attacks=[line], soak=9, encumbrance=1, wound_ranges=[5, 10, 16, 20])
    assert line_of(ring, grog) == (0, 13, 11, 7, 9)
    fight = certamen.build({"rules": "ars5", "sides": {"a": [grog], "b": ["soldier"]}})
    assert fight.rules.remarks(fight.squads[0].sheet, fight.setup.first.laws) == [
        "Axe & Heater Shield: init is printed +0; the formula gives +2",
        "Axe & Heater Shield: attack is printed +13; the formula gives +12",
        "Soak is printed +9; the formula gives +8",
        "Encumbrance is printed +1; the formula gives +3",
        "wound ranges end at [5, 10, 16, 20]; Size +0 gives [5, 10, 15, 20]",
    ]


@rule("combat.printed")
@pytest.mark.parametrize(("mounted", "attack"), [(True, 17), (False, 14)])
def test_a_mounted_line_is_used_only_on_horseback_and_a_berserk_one_only_by_name(
    ring, mounted, attack
):
    names = {"Sword (mounted)": 17, "Sword (on foot)": 14, "Sword (berserk)": 19}
    lines = [
        {"name": name, "attack": total, "defense": 0, "damage": 0} for name, total in names.items()
    ]
    assert (
        line_of(ring, {"attacks": lines, "mounted": mounted, "abilities": {"ride": 5}})[1] == attack
    )


@rule("virtues.bonuses")
def test_virtues_are_read_as_books_spell_them(ring):
    virtues = ["Puissant Ability (Single Weapon)", "Tough", "Missing Eye", "Covenfolk"]
    assert line_of(ring, use("soldier", virtues=virtues)) == (0, 13, 13, 7, 11)


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    ("virtue", "penalties"), [("enduring-constitution", (-3, -2)), ("low-tolerance", (-5, -4))]
)
def test_endurance_moves_both_penalties_by_one(ring, virtue, penalties):
    fight = ring(first(virtues=virtue, light_wounds=1, medium_wounds=1, fatigue=3), fighter("B"))
    rolled = mods(fight.play("A", "attack"), "A", "attack")
    assert (rolled["wounds"], rolled["fatigue"]) == penalties


@rule("virtues.bonuses")
def test_a_lessened_penalty_never_becomes_a_bonus(ring):
    fight = ring(first(virtues="enduring-constitution", fatigue=1), fighter("B")).play(
        "A", "attack"
    )
    assert mods(fight, "A", "attack") == {"Attack": 10}


@rule("virtues.bonuses")
@pytest.mark.parametrize(("beast", "levels"), [("wolf", 7), ("boar", 8), ("lion", 6), ("adder", 4)])
def test_a_beasts_qualities_give_the_fatigue_levels_that_the_book_prints(ring, beast, levels):
    assert ring(beast, "soldier").step_round()[beast].fatigue_levels == levels
