"""Enchantments, talismans, familiars and heartbeasts."""

import pytest

from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed

WAND = spell("wand", penetration=11, uses_a_day=2)


@rule("bonds.enchantments")
def test_an_enchantment_needs_no_roll_and_runs_out(arena):
    bearer, foe = first(damage=-99, enchantments=WAND), fighter("B", might=10, tactics="wait")
    fight = arena(bearer, foe, distance=10).step_round(4)
    assert (len(fight.find("unleashed")), fight["B"].light_wounds) == (2, 2)
    assert summed(fight.find("opposed")[0].penetration) == 11
    fight.never("cast")


@rule("bonds.enchantments")
def test_an_enchantment_may_hold_a_spell_of_the_library(ring):
    wand = {"use": "pilum-of-fire", "name": "wand"}
    fight = ring(first(enchantments=wand), fighter("B")).play("A", power="wand")
    assert mods(fight, "A", "damage") == {"wand": 15}


@rule("bonds.enchantments")
def test_a_constant_enchantment_is_on_from_the_start(ring):
    belt = spell("belt", range="personal", constant=True, effects={"modify": {"soak": 4}})
    fight = ring(first(), fighter("B", enchantments=belt)).rig("A", attack=9).rig("B", defense=2)
    assert summed(fight.play("A", attack="B").find("wounded")[0].soak) == 9


@rule("bonds.talisman")
def test_a_talisman_touches_for_its_magus_and_adds_its_best_attunement(ring):
    attuned = [{"bonus": 4, "to": "ignem"}, {"bonus": 3, "to": "bolt"}, {"bonus": 9, "to": "vim"}]
    staff = {"name": "staff", "reach": 2, "attunements": attuned}
    fight = ring(magus(talisman=staff, spells=spell(range="touch")), fighter("B"), distance=4)
    fight.rig("M", casting=5).play("M", cast="bolt").never("moved")
    assert (fight.find("cast")[0].total, fight["B"].light_wounds) == (29, 1)


@rule("bonds.familiar")
@pytest.mark.parametrize(("hazards", "dice"), [(3, 2), (0, 1)])
def test_the_golden_cord_leaves_the_last_botch_die(ring, hazards, dice):
    fight = ring(magus(golden_cord=2), fighter("B"), setting={"hazards": hazards})
    fight.rig("M", casting=10).play("M", cast="bolt")
    assert len(fight.roll("M", "botch").faces) == dice


@rule("bonds.familiar")
@pytest.mark.parametrize(("printed", "soak"), [({}, 2), ({"soak": 7}, 7)])
def test_the_bronze_cord_is_in_a_printed_soak_already(ring, printed, soak):
    fight = ring(first(), magus(bronze_cord=2, tactics="brace", **printed))
    fight.rig("A", attack=2).rig("M", defense=9).play("A", attack="M")
    assert summed(fight.find("wounded")[0].soak) == soak


@rule("bonds.familiar")
def test_the_silver_cord_steadies_the_mind(ring):
    dread = spell(save=9, level=5, effects="fear")
    fight = ring(magus(spells=dread), magus("B", silver_cord=3, tactics="brace"))
    fight.rig("M", casting=9).play("M", cast="bolt")
    assert mods(fight, "B", "save")["silver cord"] == 3


@rule("bonds.familiar")
def test_magus_and_familiar_share_their_resistance(ring):
    owl = {"combatants": {"owl": {"use": "falcon", "flies": False, "might": 4}}}
    maga = magus("B", familiar="owl", arts={"ignem": 9}, tactics="brace")
    spells = [spell(range="sight"), spell("gust", form="auram", range="sight", level=5)]
    fight = ring(magus(spells=spells), maga, library=owl).rig("M", casting=[5, 5])
    fight.play("M", cast="bolt", at="B's owl").play("M", cast="gust", at="B")
    assert [summed(one.resistance) for one in fight.find("opposed")] == [9, 4]


@rule("bonds.familiar")
def test_a_power_of_the_bond_reaches_only_the_familiar(ring):
    hide = spell("hide", range="touch", bond=True, effects={"modify": {"soak": 3}})
    fight = ring(magus(familiar="wolf", enchantments=hide), fighter("B")).step_round()
    assert "only its familiar" in fight.attempt("M", power="hide", at="B").why
    assert fight.play("M", power="hide", at="M's wolf")["M's wolf"].has("hide")


@rule("bonds.heartbeast")
def test_a_heartbeast_s_blows_meet_no_resistance(ring):
    fight = ring(magus(heartbeast="wolf"), fighter("B", might=50, soak=0))
    fight.play("M", "change").rig("M", attack=9).rig("B", defense=2).play("M", attack="B")
    assert fight["B"].harm_taken > 0
    fight.never("opposed")
    assert "cannot speak" in fight.attempt("M", cast="bolt").why
    assert fight.play("M", "change").find("shaped")[-1].shape == ""


@rule("bonds.heartbeast")
@pytest.mark.parametrize(
    ("keys", "forms"),
    [
        ({"heartbeast": "wolf"}, {"animal"}),
        ({"shapes": "wolf"}, {"animal", "corpus", "mentem"}),
        ({"shapes": "wolf", "virtues": "lycanthrope"}, {"animal", "corpus"}),
    ],
)
def test_which_forms_work_on_one_who_has_changed(ring, keys, forms):
    every = {"animal", "corpus", "mentem"}
    spells = [spell(form, technique="perdo", form=form, level=1) for form in sorted(every)]
    fight = ring(magus(spells=spells), fighter("B", changed=True, **keys)).rig("M", casting=[5] * 3)
    for form in sorted(every):
        fight.play("M", cast=form)
    assert {wound.magic for wound in fight.find("wounded")} == forms


@rule("bonds.heartbeast")
@pytest.mark.parametrize(("die", "shape"), [(4, "toad"), (5, "")])
def test_a_bjornaer_throws_off_a_forced_shape(ring, die, shape):
    """Against 3 + the fourth magnitude, with a Heartbeast of 2."""
    curse = spell(technique="muto", form="corpus", casting=40, effects={"transform": "toad"})
    bjornaer = magus("B", heartbeast="wolf", abilities={"heartbeast": 2}, tactics="brace")
    fight = ring(magus(spells=curse), bjornaer).rig("M", casting=5).play("M", cast="bolt")
    assert fight.rig("B", heartbeast=die).play("B", "change").find("shaped")[-1].shape == shape
