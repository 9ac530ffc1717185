"""Virtues and standard powers that stat blocks name, played through the engine."""

import pytest

import certamen
from tests.importers.test_powers import BEAST
from tests.rules.ars5.cast import fighter, first, wounds


def imported(tmp_path, lines):
    path = tmp_path / "beast.txt"
    path.write_text(BEAST.replace("Powers:", lines))
    (beast,) = certamen.import_file(path, "ars5").combatants
    return beast


@pytest.mark.parametrize(
    ("printed", "virtue"),
    [
        ("Lesser Malediction (Susceptibility to Sunlight)", "susceptibility-to-sunlight"),
        ("Minor Virtue (Lesser Immunity to lightning)", "lesser-immunity-lightning"),
        ("Way of the Dunes", "ways-of-the-dunes"),
        ("Poor Eyesight House Virtue", "poor-eyesight"),
        ("Immune to Bashing Weapons", "immune-to-bashing-weapons"),
    ],
)
def test_a_virtue_is_known_in_its_wrapping(tmp_path, printed, virtue):
    beast = imported(tmp_path, f"Virtues and Flaws: {printed}")
    assert (beast.entry["virtues"], beast.unread) == ([virtue], [])


@pytest.mark.parametrize(("weapon", "hurt"), [("mace", False), ("long sword", True)])
def test_one_who_is_immune_to_bashing_can_still_be_cut(ring, weapon, hurt):
    line = {"name": weapon, "init": 0, "attack": 20, "defense": 0, "damage": 0}
    straw = fighter(
        "B", defense=0, wound_ranges=[50, 60, 70, 80], virtues="immune-to-bashing-weapons"
    )
    fight = ring(first(attacks=[line]), straw)
    assert any(wounds(fight.play("A", attack="B")["B"])) == hurt


@pytest.mark.parametrize(("kind", "light"), [("fire", 0), ("cold", 0), ("acid", 1)])
def test_ignem_resistance_is_added_to_soak_against_fire_and_cold(ring, tmp_path, kind, light):
    lines = "Virtues and Flaws: Ignem Resistance\nAbilities: Ignem Resistance 4 (embers)"
    beast = imported(tmp_path, lines)
    assert beast.unread == []
    blast = {"name": "blast", "mundane": True, "effects": {"harm": 11, "kind": kind}}
    fight = ring(first(might=5, powers=[blast]), beast.entry | {"name": "B"})
    fight.rig("A", damage=[5]).rig("B", soak=[5]).play("A", power="blast", at="B")
    assert wounds(fight["B"])[0] == light


def test_terram_resistance_is_against_metal(tmp_path):
    (quality,) = imported(tmp_path, "Abilities: Terram Resistance 3 (spears)").entry["qualities"]
    assert (quality["modify"], quality["against"]) == ({"soak": 3}, "metal")


def test_prey_s_vigor_restores_every_fatigue_level(ring, tmp_path):
    text = "Prey's Vigor, 1 point, Init +8, Corpus: A person regains all Fatigue levels."
    powers = imported(tmp_path, f"Powers:\n{text}").entry["powers"]
    fight = ring([first(might=9, powers=powers), fighter("C", fatigue=4)], fighter("B"))
    assert fight.play("A", power="prey's vigor", at="C")["C"].fatigue == 0


def test_adhere_holds_its_victim(ring):
    fight = ring(first(might=9, powers="adhere"), fighter("B")).play("A", power="adhere", at="B")
    assert fight["B"].has("rooted")
