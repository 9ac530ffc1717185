import json

import pytest

import certamen
from tests.importers.samples import (
    actor,
    effect,
    item,
    lines,
    lists,
    read,
    read_actor,
    read_all,
    weapon,
)

AXE = weapon("Axe", 1, 4, 0, 6, load=1)
SHIELD = weapon("Round Shield", 0, 0, 2, 0, load=2, ability="")
MAIL = item("armor", "Mail", prot=6, load=4, equipped=True)


def test_totals_come_from_scores_and_gear_and_not_from_stored_totals():
    aldith = read_actor(AXE, SHIELD, MAIL, vitals={"soa": {"value": 99}, "siz": {"value": 1}})
    # Load 7 is Burden 3, less Strength 1.
    assert lines(aldith) == [("Axe and Round Shield", 0, 11, 7, 7)]
    assert (aldith.size, aldith.soak, aldith.unread) == (1, 8, [])


@pytest.mark.parametrize(
    "ability", [{"key": "single-weapon"}, "Single Weapon", "", {"id": "Single Weapon"}]
)
def test_a_weapon_names_its_ability_by_key_by_id_or_not_at_all(ability):
    assert lines(read_actor(weapon("Axe", 1, 4, 0, 6, ability=ability))) == [("Axe", 2, 11, 5, 7)]


def test_an_ability_that_its_owner_lacks_is_listed():
    aldith = read_actor(weapon("Maul", 0, 6, 0, 12, "greatWeapon"))
    assert lines(aldith) == [("Maul", 1, 9, 1, 13)]
    assert lists(aldith, "great-weapon")


@pytest.mark.parametrize(
    ("specialty", "expert", "attack"),
    [("", True, 7), ("claws", False, 7), ("claws", True, 7), ("bite", False, 6)],
)
def test_a_specialty_adds_one_by_its_flag_or_its_words(specialty, expert, attack):
    brawl = item("ability", "Brawl", key="brawl", xp=30, speciality=specialty)
    claws = weapon("Large Claws", 0, 0, 0, 0, "brawl", weaponExpert=expert)
    assert read_actor(brawl, claws).attacks[0].attack == attack


def test_a_horse_adds_ride_up_to_three():
    ride = item("ability", "Ride", key="ride", xp=75)
    lance = weapon("Lance", 2, 4, 0, 5, horse=True)
    assert lines(read_actor(ride, lance)) == [("Lance (mounted)", 3, 14, 8, 6)]


def test_the_load_out_overrules_the_equipped_flags():
    mace = weapon("Mace", 1, 3, 0, 8, equipped=False)
    aldith = read_actor(
        AXE, mace, MAIL, combatPreps={"current": "a", "list": {"a": {"ids": ["Mace"]}}}
    )
    assert ([line.name for line in aldith.attacks], aldith.soak) == (["Mace", "Axe"], 2)
    assert lists(aldith, "not equipped, so not counted: Mail")


@pytest.mark.parametrize(
    "large",
    [
        effect("vitals.siz.value", 2),
        {"changes": [{"key": "system.vitals.siz.value", "mode": 2, "value": "+2"}]},
        {"changes": [{"key": "system.vitals.siz.value", "mode": 5, "value": "2"}]},
    ],
)
def test_both_formats_of_effect_apply_from_an_item_or_the_actor(large):
    assert read_actor(item("virtue", "Huge", large)).size == read_actor(effects=[large]).size == 2


@pytest.mark.parametrize(
    "idle", [{"disabled": True}, {"transfer": False}, {"duration": {"expired": True}}]
)
def test_an_idle_effect_does_nothing(idle):
    assert read_actor(item("virtue", "Huge", effect("vitals.siz.value", 2, **idle))).size == 0


def test_an_effect_that_was_copied_onto_its_owner_applies_once():
    copy = effect("vitals.siz.value", 2, origin="Actor.x.Item.Huge")
    assert (
        read_actor(item("virtue", "Huge", effect("vitals.siz.value", 2)), effects=[copy]).size == 2
    )


@pytest.mark.parametrize(
    ("change", "score"),
    [
        (("xpCoeff", 1.5, "multiply"), 5),
        (("xpMod", 24), 4),
        (("xpMod", 25), 5),
        (("bonus", 2), 6),
        (("upgrade", 7, "upgrade"), 7),
        (("upgrade", 3, "upgrade"), 4),
    ],
)
def test_an_ability_is_its_experience_after_effects(change, score):
    key, *rest = change
    aldith = read_actor(effects=[effect(f"bonuses.skills.singleWeapon.{key}", *rest)])
    assert aldith.entry["abilities"]["single-weapon"] == score


def test_only_a_magus_has_arts_and_half_a_point_rounds_up():
    keys = {"arts": {"forms": {"ig": {"xp": 3}, "te": {"xp": 54}}}}
    keys["effects"] = [effect("arts.forms.ig.xpCoeff", 1.85, "multiply")]
    arts = read_actor(charType={"value": "magus"}, **keys).entry["arts"]
    assert (arts["ignem"], arts["terram"]) == (3, 9)
    assert "arts" not in read_actor(charType={"value": "grog"}, **keys).entry


@pytest.mark.parametrize(("base", "level"), [(2, 4), (4, 10), (10, 20)])
def test_a_spells_level_is_worked_out_from_its_parts(base, level):
    parts = {
        "technique": "cr",
        "form": "ig",
        "range": "voice",
        "duration": "moment",
        "target": "ind",
    }
    spell = item(
        "spell", "Spark", baseLevel=base, xp=15, **{k: {"value": v} for k, v in parts.items()}
    )
    aldith = read_actor(spell)
    assert [(s["level"], s["mastery"]) for s in aldith.entry["spells"]] == [(level, 2)]
    assert lists(aldith, "spells with no known effect: Spark")


def test_a_beast_has_cunning_and_the_fatigue_levels_that_effects_give():
    entry = read_actor(kind="beast", effects=[effect("fatigue.winded.amount", 1)]).entry
    assert (entry["characteristics"]["int"], entry["fatigue_levels"]) == (-2, [0, 0, -1, -3, -5])


def test_wounds_fatigue_and_spent_might_carry_over():
    wounds = [item("wound", "Cut", gravity=gravity) for gravity in ("light", "light", "healthy")]
    might = {"might": {"value": 10, "points": 6}, "realms": {"faeric": {"aligned": True}}}
    entry = read_actor(*wounds, fatigueCurrent=2, **might).entry
    assert [entry[k] for k in ("light_wounds", "fatigue", "might_spent", "realm")] == [
        2,
        2,
        4,
        "faerie",
    ]


def test_powers_and_enchantments_are_read_and_unknown_effects_are_listed():
    parts = {
        "technique": "cr",
        "form": "ig",
        "range": "voice",
        "duration": "moment",
        "target": "ind",
    }
    spark = {key: {"value": value} for key, value in parts.items()}
    spark |= {"baseLevel": 4, "description": "It does +5 damage."}
    spark |= {"penetration": 12, "effectfrequency": "3"}
    aldith = read_actor(
        item("power", "Breath", description="<p>It does +15&nbsp;damage.</p>", cost=2),
        item("item", "Wand", enchantments={"effects": [{"name": "Spark", "system": spark}]}),
        item("item", "Amulet", effect("bonuses.resistance.ig", 5)),
    )
    assert aldith.entry["powers"][0]["effects"] == {"harm": 15}
    (wand,) = aldith.entry["enchantments"]
    assert (wand["item"], wand["penetration"], wand["uses_a_day"]) == ("Wand", 12, 6)
    assert (wand["level"], wand["effects"]) == (10, {"harm": 5})
    assert lists(aldith, "Amulet: changes bonuses.resistance.ig")


def test_a_file_may_hold_a_list_of_actors():
    assert [c.name for c in read_all(json.dumps([actor(), actor()]))] == ["Aldith", "Aldith (2)"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"name": "Aldith",\n"type"}', "pasted.txt:2: not valid JSON"),
        ('{"type": "covenant", "system": {}}', "its type is 'covenant'"),
        ('{"data": {"characteristics": {"sta": {"value": 1}}}}', "Foundry 9 or earlier"),
        (json.dumps(actor(weapon("Axe", 1, "lots", 0, 6))), "Axe: system.atk should be a number"),
    ],
)
def test_what_is_no_sound_actor_is_refused_and_never_a_blank_sheet(text, message):
    with pytest.raises(certamen.BadInput, match=message):
        read(text)


def test_an_actor_is_fifth_edition():
    with pytest.raises(certamen.BadInput, match="import them under ars5"):
        read(json.dumps(actor()), "ars4")


def test_a_blank_characteristic_is_listed():
    aldith = actor()
    aldith["system"]["characteristics"]["str"]["value"] = None
    assert lists(read(json.dumps(aldith)), "taken as 0: Str")


def test_a_blank_size_is_listed():
    assert lists(read_actor(vitals={"siz": {"value": None}}), "Size: blank")


@pytest.mark.parametrize(
    ("specialty", "attack"),
    [("shield, round", 12), ("axe & shield", 12), ("mace or axe", 12), ("ax", 11), ("mace", 11)],
)
def test_a_specialty_names_the_gear_in_whole_words_in_any_order(specialty, attack):
    aldith = actor(AXE, SHIELD)
    aldith["items"][0]["system"]["speciality"] = specialty
    assert read(json.dumps(aldith)).attacks[0].attack == attack


def test_what_is_carried_only_to_defend_is_a_shield_whatever_its_name():
    assert lines(read_actor(AXE, {**SHIELD, "name": "Kite"})) == [("Axe and Kite", 1, 11, 7, 7)]


def test_the_only_weapon_in_hand_is_used_with_the_shield_in_hand():
    spear = weapon("Spear", 0, 0, 0, 0, "greatWeapon")
    assert [line.name for line in read_actor(spear, SHIELD).attacks] == ["Spear and Round Shield"]
    assert read_actor(spear, AXE, SHIELD).attacks[0].name == "Spear"


def test_a_natural_weapon_with_no_ability_uses_brawl():
    brawl = item("ability", "Brawl", key="brawl", xp=30)
    maw = weapon("Maw", 0, 0, 0, 0, ability="", naturalWeapon=True)
    assert lines(read_actor(brawl, maw)) == [("Maw", 1, 6, 4, 1)]


def test_damage_in_a_weapons_description_is_listed():
    brand = weapon("Brand", 0, 0, 0, 0, description="<p>Burns for +5 damage.</p>")
    assert lists(read_actor(brand), "Brand: Burns for +5 damage.")


def test_enduring_constitution_counts_once():
    eased = [effect(f"penalties.wounds.{wound}", 1) for wound in ("light", "medium", "heavy")]
    aldith = read_actor(item("virtue", "Enduring Constitution", *eased)).entry
    assert "enduring-constitution" in aldith["virtues"]
    assert "wound_penalties" not in aldith


def test_vis_is_kept():
    old, new = item("vis", "Ash", art="ig", pawns=2), item("vis", "Coal", art="ig", quantity=3)
    assert read_actor(old, new, item("vis", "Dust", art="vi", quantity=0)).entry["vis"] == {
        "ignem": 5
    }
