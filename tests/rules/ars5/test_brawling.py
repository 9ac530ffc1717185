import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, mods, rule, summed, wounds


def brawler(name="A", **changes):
    """Attack and Defense 10 with its bare hands, and first to act."""
    return {
        "name": name,
        "abilities": {"brawl": 10},
        "conditions": {"name": "keen", "modify": {"initiative": 999}},
        **changes,
    }


@rule("combat.scuffles")
@pytest.mark.parametrize(
    ("past_soak", "levels", "hurt"),
    [
        (0, 0, (0, 0)),
        (5, 1, (0, 0)),
        (6, 2, (0, 0)),
        (11, 2, (1, 0)),
        (16, 3, (1, 0)),
        (21, 5, (0, 1)),
    ],
)
def test_a_scuffle_trades_wounds_for_fatigue(ring, past_soak, levels, hurt):
    fight = ring(brawler(), fighter("B", soak=1 - past_soak)).rig("A", attack=6).rig("B", defense=5)
    fight.play("A", "scuffle")
    assert (fight["B"].fatigue, wounds(fight["B"])[:2]) == (levels, hurt)


@rule("combat.scuffles")
def test_a_real_weapon_scuffles_at_minus_three_and_without_its_damage(ring):
    fight = ring(use("soldier", name="A"), fighter("B", defense=-50, soak=500)).play(
        "A", "scuffle", with_="axe"
    )
    assert summed(fight.roll("A", "attack").mods) == 9
    assert dict(fight.happened("wounded").damage)["Damage"] == 1


@rule("combat.grappling")
def test_a_grapple_builds_up_and_is_worn_down_and_breaking_it_wounds(ring):
    fight = (
        ring(brawler(), fighter("B"))
        .rig("A", attack=[7, 8], defense=[5, 5])
        .rig("B", defense=[5, 5], attack=[8, 7])
    )
    assert "held by A" in fight.order("A", "grapple").attempt("B", "flee").why
    fight.order("A", "grapple").play("B", "attack").play("B", "attack")
    assert [hold.strength for hold in fight.find("gripped")] == [2, 5, 2, 0]
    assert (wounds(fight["A"]), wounds(fight["B"])) == ((1, 0, 0, 0), (0, 0, 0, 0))


@rule("combat.grappling")
def test_a_grappler_who_strikes_lets_go_but_a_bear_mauls_what_it_holds(ring):
    victim = fighter("B", defense=-50, soak=500)
    assert (
        ring(brawler(), victim)
        .play("A", "grapple")
        .play("A", "attack")
        .happened("gripped")
        .strength
        == 0
    )
    fight = ring(use("bear", confidence=0), victim).play("bear", "grapple").play("bear", "attack")
    assert mods(fight, "bear", "attack")["grip"] == fight.happened("gripped").strength > 0


@rule("combat.maneuvers")
@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(
    ("maneuver", "needed", "state"),
    [
        ("trip", 3, "prone"),
        ("snatch", 6, "robbed"),
        ("disarm", 9, "disarmed"),
        ("wrest", 12, "weaponless"),
    ],
)
def test_a_maneuver_needs_its_advantage(ring, maneuver, needed, state, short):
    fight = (
        ring(brawler(), fighter("B", defense=10 - needed + short))
        .rig("A", attack=5)
        .rig("B", defense=5)
    )
    assert fight.play("A", maneuver=maneuver)["B"].has(state) == (not short)


@rule("combat.setbacks")
@pytest.mark.parametrize("state", ["prone", "disarmed"])
def test_the_prone_and_the_disarmed_defend_with_brawl_until_they_recover(ring, state):
    fight = ring(first(attack=-50), use("soldier", name="B", conditions=state))
    assert fight.order("A", "attack").attempt("B", "attack", with_="axe")
    assert mods(fight, "B", "defense") == {"Defense": 6}
    fight.play("B", "recover").play("B", "attack", with_="axe")
