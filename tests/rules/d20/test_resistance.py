import pytest

import certamen
from certamen.testing import use
from tests.rules.d20.support import afar, first, magus, mods, rule, second

PARMA = {"skills": {"parma_magica": 3}, "arts": {"ignem": 5, "aquam": 20}}
TOAD = "transformation-of-the-ravenous-beast-to-the-torpid-toad"


def power(kind, **changes):
    keys = {"name": "gaze", "kind": kind, "form": "ignem", "level": 30, "effects": {"harm": 7}}
    return first(powers=keys | changes, might=5)


@rule("resistance.parma")
@pytest.mark.parametrize(("penetration", "harm"), [(5, 0), (6, 7)])
def test_parma_resists_when_it_equals_the_total_plus_penetration(staged, penetration, harm):
    fight = staged(magus(30, 40, skills={"penetration": penetration}), afar(**PARMA))
    fight.rig("A", casting=10).rig("B", resistance=10).play("A", cast="bolt")
    assert (fight.roll("B", "resistance").total, fight["B"].harm_taken) == (45, harm)


@rule("resistance.might")
@pytest.mark.parametrize(("total", "harm"), [(50, 0), (51, 7)])
def test_might_counts_twice_over(staged, total, harm):
    fight = staged(magus(total - 10, 40), afar(might=20))
    fight.rig("A", casting=10).rig("B", resistance=10).play("A", cast="bolt")
    assert fight["B"].harm_taken == harm


@rule("resistance.which", "resistance.might")
@pytest.mark.parametrize(("might", "defence"), [(14, {"Parma Magica": 30}), (16, {"Might": 32})])
def test_parma_and_might_do_not_add_up(staged, might, defence):
    fight = staged(magus(100), afar(might=might, **PARMA)).play("A", cast="bolt")
    assert mods(fight, "B", "resistance") == defence | {"Ignem": 5}


@rule("resistance.which")
def test_a_form_alone_gives_no_roll(staged):
    fight = staged(magus(100), afar(arts={"ignem": 200})).play("A", cast="bolt")
    assert fight["B"].harm_taken == 7


@rule("resistance.which")
def test_a_spontaneous_spell_penetrates_with_its_undivided_total(staged):
    fight = staged(magus(37, 20, shelf="spontaneous"), afar(**PARMA))
    fight.rig("A", casting=10).play("A", improvise="bolt")
    assert fight.roll("B", "resistance").against == 47


@rule("resistance.parma")
@pytest.mark.parametrize(("faerie", "total"), [(True, 24), (False, 20)])
def test_faerie_magic_helps_only_against_faerie_spells(staged, faerie, total):
    target = afar(skills={"parma": 1, "faerie_magic": 4})
    fight = staged(magus(100, bolt={"faerie": faerie}), target).rig("B", resistance=10)
    assert fight.play("A", cast="bolt").roll("B", "resistance").total == total


@rule("resistance.kinds")
@pytest.mark.parametrize("defence", [{"might": 50}, {"skills": {"parma": 10}}])
@pytest.mark.parametrize(
    ("kind", "overruled", "harm"),
    [("Sp", None, 0), ("Su", None, 7), ("Ex", None, 7), ("Su", True, 0), ("Sp", False, 7)],
)
def test_only_spell_like_abilities_are_resisted(staged, defence, kind, overruled, harm):
    fight = staged(power(kind, resistible=overruled), afar(**defence)).play("A", use="gaze")
    assert fight["B"].harm_taken == harm


@rule("powers")
def test_a_power_rolls_twice_might_never_tires_and_runs_out(staged):
    fight = staged(power("sp", uses=1), afar()).rig("A", casting=1).play("A", use="gaze")
    assert (fight.happened("cast").total, fight["A"].subdual, fight["B"].harm_taken) == (11, 0, 7)
    assert "no use of gaze left" in fight.attempt("A", use="gaze").why


@rule("powers")
@pytest.mark.parametrize(("kind", "attacks"), [("sp", 1), ("su", 0)])
def test_only_a_spell_like_power_provokes(staged, kind, attacks):
    fight = staged(power(kind), second()).step_round().play("A", use="gaze", step=False)
    assert len(fight.find("provoked")) == attacks


@rule("resistance.lowering", "resistance.which")
def test_a_friends_healing_needs_the_parma_down_and_it_returns_next_turn(staged):
    healer = magus(40, 30, {"effects": {"heal": 5}}, initiative=0)
    fight = staged([healer, second(hp=10, max_hp=30, skills={"parma": 9})], afar("C"))
    fight.rig("A", casting=[10] * 3)
    assert fight.play("A", cast="bolt", at="B")["B"].hp == 10
    assert fight.order("B", "lower-parma").play("A", cast="bolt", at="B")["B"].hp == 15
    assert fight.play("A", cast="bolt", at="B")["B"].hp == 15


@rule("resistance.lowering")
def test_the_form_bonus_alone_can_be_lowered_and_kept_down_for_free(staged):
    fight = staged(magus(100), afar(initiative=200, **PARMA)).play("B", "lower-parma", part="form")
    fight.order("B", "keep-parma-down").order("B", "move", to=[20, 0]).play("A", cast="bolt")
    assert (mods(fight, "B", "resistance"), fight["B"].x) == ({"Parma Magica": 30}, 20)


@rule("saves.dc", "saves.roll")
@pytest.mark.parametrize(("variant", "dc"), [("ten", 19), ("spell-roll", 23)])
def test_the_bull_saves_against_the_torpid_toad_at_dc_19(staged, variant, dc):
    farve = first(base_casting=60, abilities={"int": 16}, spells=TOAD)
    for face, held in ((dc - 7, False), (dc - 8, True)):
        fight = staged(farve, use("bull", name="B"), options={"save_dc": variant})
        fight.rig("A", casting=14).rig("B", save=face).play("A", cast=TOAD)
        assert (fight.roll("B", "save").against, fight["B"].has(TOAD)) == (dc, held)


@rule("saves.roll")
@pytest.mark.parametrize(
    ("save", "bonus"),
    [
        ("fortitude", {"base save": 1, "Con": 4}),
        ("reflex", {"base save": 2, "Dex": 5}),
        ("will", {"base save": 3, "Wis": -1}),
    ],
)
def test_a_save_adds_its_ability_and_may_halve_the_damage(staged, save, bonus):
    saver = afar(saves={"fort": 1, "ref": 2, "will": 3}, abilities={"con": 18, "dex": 20, "wis": 9})
    fight = staged(magus(100, bolt={"save": save, "on_save": "half"}), saver).rig("B", save=20)
    assert (mods(fight.play("A", cast="bolt"), "B", "save"), fight["B"].harm_taken) == (bonus, 3)


def test_the_odds_of_piercing_a_parma_agree_with_the_count_of_faces():
    """With equal bonuses the caster must roll the higher: 190 of 400 pairs."""
    caster = magus(50, 10, mastered="bolt", tactics={"cast": "bolt"})
    target = afar(skills={"parma": 5}, hp=1, tactics="wait")
    duel = {"rules": "d20", "max_rounds": 1, "sides": {"red": caster, "blue": target}}
    odds = certamen.estimate(certamen.build(duel), fights=2000, seed=1, workers=1).as_json()
    assert odds["sides"]["red"]["low"] < 190 / 400 < odds["sides"]["red"]["high"]
