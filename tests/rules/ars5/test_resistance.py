import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds


def bolt(ring, target, caster=None, die=5, at=None, **keys):
    fight = ring(caster or magus(), target, **keys).rig("M", casting=die)
    return fight.play("M", cast="bolt", **({"at": at} if at else {}))


def resistance(fight):
    return summed(fight.happened("opposed").resistance)


@rule("resistance.penetration")
@pytest.mark.parametrize(
    ("level", "target", "hurt"),
    [
        (30, {}, 1),
        (30, {"arts": {"vim": 0}}, 0),
        (25, {"magic_resistance": 0}, 0),
        (24, {"magic_resistance": 0}, 1),
    ],
)
def test_penetration_must_exceed_resistance_and_zero_is_better_than_none(ring, level, target, hurt):
    assert (
        bolt(ring, fighter("T", **target), magus(spells=[spell(level=level)]))["T"].light_wounds
        == hurt
    )


@rule("resistance.penetration")
@pytest.mark.parametrize(
    ("virtue", "penetration"), [("puissant-penetration", 10), ("weak-magic", 4)]
)
def test_virtues_change_penetration(ring, virtue, penetration):
    fight = bolt(ring, magus("T"), magus(abilities={"penetration": 3}, virtues=virtue))
    assert summed(fight.happened("opposed").penetration) == penetration


@rule("resistance.penetration")
def test_a_forceless_spell_penetrates_nothing(ring):
    fight = (
        ring(magus(), magus("T", arts={"vim": 0}))
        .rig("M", casting=9)
        .play("M", cast="bolt", forceless=True)
    )
    assert not fight.happened("opposed").through


@rule("resistance.parma", "magic.auras")
@pytest.mark.parametrize(
    ("changes", "setting", "expected"),
    [
        ({}, {}, 25),
        ({"virtues": "Puissant Parma Magica"}, {}, 35),
        ({"specialties": {"parma": "ignem"}}, {"aura": 4}, 34),
        ({"virtues": "Flawed Parma Magica (Ignem)"}, {}, 17),
        ({"spells": [spell(mastery=1, mastered="magic-resistance")]}, {}, 50),
        ({"might": 20}, {}, 25),
        ({}, {"aura": 9, "realm": "divine"}, 0),
    ],
)
def test_a_magus_resists_with_the_form_and_five_times_parma(ring, changes, setting, expected):
    caster = magus(spells=[spell(level=1, requisites="aquam", casting=50)])
    fight = bolt(
        ring,
        magus("T", abilities={"parma": 3}, tactics="brace", **changes),
        caster,
        setting=setting,
    )
    assert resistance(fight) == expected


@rule("resistance.sharing")
@pytest.mark.parametrize(("target", "expected"), [("T", 20), ("Grog", 10)])
def test_shared_parma_counts_three_lower_for_all(ring, target, expected):
    side = [magus("T", abilities={"parma": 5}, shares_parma="Grog"), fighter("Grog")]
    assert resistance(bolt(ring, side, at=target)) == expected


@rule("resistance.friends")
def test_a_friend_lets_help_through_his_parma(ring):
    side = [
        magus(spells=[spell(effects={"modify": {"soak": 3}})]),
        magus("T", abilities={"parma": 9}),
    ]
    assert bolt(ring, fighter("B"), side, at="T")["T"].has("bolt")


@rule("creatures.might")
def test_might_resists_with_its_realms_aura_and_can_be_stripped_away(ring):
    oblivion = {"use": "demon's eternal oblivion", "name": "bolt", "level": 5, "casting": 50}
    fight = bolt(ring, "warrior-demon", magus(spells=[oblivion]), setting={"aura": 4})
    assert (resistance(fight), fight["warrior demon"].might_lost) == (6, 5)
    assert fight.rig("M", casting=5).play("M", cast="bolt")["warrior demon"].dead


@rule("creatures.powers")
def test_a_power_costs_might_and_penetrates_by_what_is_left_of_the_score(ring):
    gaze = {"name": "gaze", "cost": 2, "form": "mentem", "effects": {"tire": 1}}
    imp = fighter(
        "Imp",
        might=15,
        might_spent=12,
        realm="infernal",
        powers=[gaze],
        abilities={"penetration": 2},
    )
    fight = ring(imp, magus(), setting={"aura": 3}).play("Imp", power="gaze")
    assert summed(fight.happened("opposed").penetration) == 15 - 10 + 2 - 3
    assert "1 left" in fight.attempt("Imp", power="gaze").why


@rule("creatures.powers")
@pytest.mark.parametrize(
    ("armour", "poisoned"), [("partial-heavy-leather", 1), ("partial-leather-scale", 0)]
)
def test_venom_needs_an_advantage_above_protection(ring, armour, poisoned):
    fight = ring("adder", fighter("B", defense=5, armour=armour)).rig("adder", attack=5)
    fight.rig("B", defense=5, save=[5] * poisoned).play("adder", "attack")
    assert fight["B"].light_wounds == poisoned


@rule("magic.damage")
def test_spell_damage_rolls_a_die_on_both_sides(ring):
    fight = (
        ring(use("tremere", confidence=0), fighter("B"))
        .rig("tremere", casting=9, damage=4)
        .rig("B", soak=3)
    )
    assert wounds(fight.play("tremere", cast="pilum of fire")["B"]) == (0, 0, 1, 0)


@rule("magic.damage", "body.form-bonus")
def test_soak_against_a_spell_takes_the_form_bonus_and_wards_but_no_penalty(ring):
    ward = {"name": "ward", "ward": {"fire": 15}, "modify": {"attack": 0}}
    target = magus("T", arts={"ignem": 1}, heavy_wounds=1, conditions=ward)
    fight = bolt(ring, target, magus(spells=[spell(effects={"harm": 15, "kind": "fire"})]))
    assert summed(fight.roll("T", "soak").mods) == 16


@rule("magic.aiming")
@pytest.mark.parametrize(("die", "hurt"), [(6, 1), (5, 0)])
def test_an_aimed_spell_must_beat_the_defense_and_ignores_resistance(ring, die, hurt):
    stone = spell(aimed=True, increment=20, size_steps=1)
    caster = magus(spells=[stone], characteristics={"per": 2}, abilities={"finesse": 5})
    fight = (
        ring(caster, fighter("B", might=99), distance=30)
        .rig("M", casting=5, aiming=die)
        .rig("B", defense=5)
    )
    assert fight.play("M", cast="bolt")["B"].light_wounds == hurt


@rule("magic.effects")
def test_an_area_strikes_all_in_it_but_the_unfit_and_the_immune(ring):
    blast = spell(radius=9, only="human", effects={"wound": "light", "kind": "fire"})
    foes = [
        fighter("B"),
        fighter("C"),
        fighter("Wolf", body="animal"),
        fighter("D", virtues="Greater Immunity (Fire)"),
    ]
    fight = bolt(ring, foes, magus(spells=[blast]))
    assert [wound.who for wound in fight.find("wounded")] == ["B", "C"]
    assert [spared.why for spared in fight.find("spared")] == ["unfit", "immune"]


@rule("magic.effects")
@pytest.mark.parametrize(("die", "bonus"), [(8, 45), (9, 30)])
def test_one_save_avoids_each_effect_whose_ease_it_reaches(ring, die, bonus):
    fight = ring("dragon", fighter("B")).rig("B", save=die).play("dragon", power="fiery breath")
    assert mods(fight, "dragon", "damage") == {"fiery breath": bonus}


@rule("magic.effects")
def test_a_lingering_effect_strikes_on_each_of_its_victims_turns_for_a_diameter(ring):
    coat = spell(duration="diameter", effects={"harm": 0, "each_round": True})
    fight = bolt(ring, first("B", soak=5000), magus(spells=[coat])).step_round(25)
    assert len(fight.find("wounded")) == 21


@rule("magic.effects", "combat.helpless")
def test_a_sleeper_does_nothing_until_wounded(ring):
    slumber = {"use": "the-call-to-slumber", "name": "bolt", "casting": 20}
    fight = bolt(ring, fighter("B"), [magus(spells=[slumber]), first(damage=-6)])
    assert fight["B"].has("asleep")
    assert not fight.rig("A", attack=5).play("A", "attack")["B"].has("asleep")


@rule("magic.effects")
def test_the_bound_may_struggle_free(ring):
    fight = bolt(ring, first("B"), magus(spells=[spell(escape=9, save_with="str", effects="bind")]))
    assert fight.rig("B", save=8).step_round()["B"].has("bolt")
    assert not fight.rig("B", save=9).step_round()["B"].has("bolt")


@rule("magic.effects")
@pytest.mark.parametrize(("die", "gone"), [(5, True), (4, False)])
def test_dispelling_must_double_the_level(ring, die, gone):
    warded = magus(
        "T",
        spells=[
            spell(
                "ward", level=10, range="personal", duration="sun", effects={"modify": {"soak": 1}}
            )
        ],
    )
    fight = (
        ring(magus(spells=[spell(level=15, casting=50, effects="dispel")]), warded)
        .rig("T", casting=5)
        .play("T", cast="ward")
    )
    assert fight.rig("M", casting=5, dispelling=die).play("M", cast="bolt")["T"].has("ward") != gone


def duel(ring, a, b):
    duellists = [
        {"name": n, "arts": {"creo": 10, "ignem": 4}, **more} for n, more in (("A", a), ("B", b))
    ]
    return ring(*duellists, setting={"certamen": ["Cr", "Ig"]})


@rule("certamen.arts")
def test_vis_adds_two_for_one_round_and_a_focus_doubles_the_lower_art(ring):
    fight = duel(
        ring,
        {"vis": {"ignem": 9}, "virtues": "Minor Magical Focus (certamen)"},
        {"characteristics": {"sta": 99}},
    )
    fight.order("A", **{"lead-with": "ignem", "attack_vis": 4}).play("A", "duel")
    assert (mods(fight, "A", "attack"), fight["A"].pawns) == (
        {"Presence": 0, "Ignem": 8, "vis": 8},
        5,
    )
    assert mods(fight.play("A", "duel"), "A", "attack") == {"Presence": 0, "Creo": 10}


@rule("certamen.victory")
def test_the_victors_free_spell_passes_parma_but_not_the_form(ring):
    victor = {
        "spells": [spell(level=5)],
        "tactics": {"punish": "bolt"},
        "characteristics": {"int": 50},
    }
    fight = (
        duel(ring, victor, {"abilities": {"parma": 9}, "fatigue": 4})
        .rig("A", attack=9, casting=5)
        .rig("B", defense=2)
    )
    fight.play("A", "duel")
    assert (resistance(fight), fight["B"].light_wounds, fight["B"].status) == (4, 1, "unconscious")


@rule("certamen.victory", "combat.helpless")
def test_a_duellist_has_no_defense_against_a_blow_and_may_lose_concentration(ring):
    fight = ring(
        [magus("A"), first("Grog", damage=-12)], magus("B"), setting={"certamen": "Creo Ignem"}
    )
    fight.order("Grog", "attack").rig("Grog", attack=5).rig("B", concentration=9).play(
        "B", duel="A"
    )
    assert (fight.happened("struck").advantage, fight["B"].status) == (15, "yielded")
