import pytest

import certamen
from certamen import rules
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.parthos.people import brute, cast, hold, mage, rounds, spell


def choice(arena, *sides):
    return arena(*sides).step_round().happened("chose", who="Mage", moment="action").action


FAR = brute(at=[80, 0], tactics="wait")


def test_a_mage_blasts_a_crowd_but_never_a_friend(arena):
    caster = mage(spell(effects={"harm": 8}), spell("blast", area=10))
    crowd = [FAR, brute("Other", at=[85, 0])]
    assert choice(arena, caster, crowd).what == "blast"
    assert choice(arena, [caster, brute("Friend", at=[82, 0])], crowd).what == "bolt"


def test_a_mage_with_a_foe_in_reach_prefers_a_cantrip(arena):
    caster = mage(spell(), spell("snap", type="cantrip", effects={"harm": 5}))
    assert [choice(arena, caster, foe).what for foe in (FAR, brute())] == ["bolt", "snap"]


def test_a_mage_does_not_throw_fire_at_the_fireproof(arena):
    caster = mage(spell(effects={"harm": 9, "kind": "fire"}), spell("dart"))
    assert choice(arena, caster, FAR | {"wards": {"fire": 9}}).what == "dart"


@pytest.mark.parametrize(("stamina", "verb"), [(30, "cannibalize"), (18, "move")])
def test_a_mage_short_of_points_borrows_only_what_she_can_spare(arena, stamina, verb):
    assert choice(arena, mage(power=8, stamina=stamina), FAR | {"max_stamina": 20}).do == verb


@pytest.mark.parametrize(("ma", "wanted"), [(100, "great"), (60, "bolt")])
def test_a_mage_casts_above_level_only_when_it_pays(arena, ma, wanted):
    great = spell("great", level=6, effects={"harm": 20})
    assert choice(arena, mage(spell(), great, ma=ma), FAR | {"max_stamina": 60}).what == wanted


def test_a_spell_centred_on_its_caster_takes_no_other_target(arena):
    fight = arena(mage(spell(range=0, effects={"heal": 3})), FAR, idle=True)
    assert fight.attempt("Mage", cast="bolt", at="Brute").why == "it is centred on its caster"


def test_a_healer_raises_a_fallen_friend(arena):
    healer = mage(spell(), spell("mend", effects={"heal": 10}))
    assert choice(arena, [healer, brute("Friend", stamina=0)], FAR).at == "Friend"


def test_a_mage_dispels_a_hold_on_a_friend(arena):
    friends = [mage(spell("free", effects="dispel"), name="Ally"), FAR]
    fight = cast(
        arena(mage(hold(), tactics="wait"), friends).order("Ally", "wait"), "hold", at="Brute"
    )
    fight.rig("Ally", casting=50).step_round()
    assert fight.happened("condition_ended", who="Brute").why == "is dispelled"


def test_a_mage_sustains_a_hold_on_a_foe(arena):
    fight = arena(mage(hold()), FAR).rig("Mage", casting=50)
    assert rounds(fight, 6).happened("sustained").spell == "hold"


@pytest.mark.parametrize("name", Library(rules.load("parthos")).names("spells"))
def test_every_library_spell_changes_something_in_a_fight_that_passes_the_audit(arena, name):
    caster = mage(use(name, list="sorcery", type="normal"), level=20, stamina=5)
    rival = mage(hold(), name="Rival", save=0, at=[20, 0])
    fight = arena([caster, brute("Friend")], rival, idle=True, max_rounds=2)
    fight.rig("Rival", casting=50).play("Rival", cast="hold", at="Friend")
    cast(fight, name, **({"at": "Friend"} if name == "dispel" else {}))
    changes = ("wounded", "recovered", "drained", "moved", "condition_began", "condition_ended")
    assert sum(len(fight.find(kind)) for kind in changes) > 1  # The hold is the first.
    assert certamen.audit(fight.save("fight.jsonl")).passed


@pytest.mark.parametrize(("feet", "verb"), [(65, "attack"), (70, "move")])
def test_a_fighter_runs_toward_a_foe_who_is_a_long_way_off(arena, feet, verb):
    assert choice(arena, mage(spells=[]), brute(at=[feet, 0])).do == verb


def test_an_enchanter_does_not_free_one_thrall_to_make_another(arena):
    foes = [brute(name, at=[40, y], tactics="wait") for name, y in (("One", 0), ("Two", 9))]
    fights = [arena(use("enchanter", at=[0, 0]), foes, seed=n).step_round(3) for n in range(20)]
    assert any(fight.find("turned") for fight in fights)
    assert not any(fight.find("condition_ended", why="is cast anew") for fight in fights)
