"""Virtues and Flaws that have a rule of their own, by the book's numbers."""

import pytest

import certamen
from certamen.rules.ars5.sheet.virtues import needs_no_mention, understood
from certamen.scenario.checks.remarks import remarks
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds


def demon(might=20, **keys):
    curse = {"name": "curse", "form": "corpus", "effects": {"wound": "light"}}
    return first("D", might=might, realm="infernal", powers=curse, **keys)


def botch_dice(fight, who):
    return len(fight.roll(who, "botch").faces)


def resisted(fight):
    return summed(fight.find("opposed")[-1].resistance)


@pytest.mark.parametrize(
    ("written", "known"),
    [
        ("Ferocity (when injured)", "ferocity-when-injured"),
        ("Potent Magic (Major, fire)", "major-potent-magic-fire"),
        ("Cautious with Single Weapon", "cautious-with-single-weapon"),
        ("Minor Virtue: Long–Winded", "long-winded"),
        ("Selfconfident", "self-confident"),
        ("Cyclic Magic (positive): by day", "cyclic-magic-positive-by-day"),
        ("Fury (when insulted)", ""),
        ("Cautious with Guile", ""),
    ],
)
def test_a_virtue_is_known_as_the_books_print_it(written, known):
    assert understood(written) == known
    assert understood(known) == known


def test_only_what_could_matter_needs_a_mention():
    idle = ["Hermetic Magus", "Affinity with Creo", "Driven (Minor)", "Improved Soak x3"]
    assert all(map(needs_no_mention, idle))
    assert not any(
        map(needs_no_mention, ["Flashbacks", "Chaotic Magic", "Sovereign Ward", "Greatcoat"])
    )


@rule("virtues.faith")
@pytest.mark.parametrize(
    ("virtues", "resistance", "points"),
    [
        (["True Faith"], 10, 1),
        (["Powerful Relic"], 30, 3),
        (["True Faith", "Relic"], 10, 1),
        (["Commanding Aura (archbishop)", "Relic"], 20, 1),
    ],
)
def test_faith_resists_magic(ring, virtues, resistance, points):
    fight = ring(magus(), fighter("B", virtues=virtues)).rig("M", casting=5)
    fight.play("M", cast="bolt")
    assert resisted(fight) == resistance
    fight = ring(first(virtues=virtues, damage=15), fighter("B"))
    fight.rig("A", attack=2).rig("B", defense=9).play("A", attack="B")
    assert [spent.faith for spent in fight.find("emboldened")] == [3] * (points == 3)


@rule("virtues.faith")
def test_faith_is_spent_as_confidence_is_and_stays_spent(ring):
    friar = fighter("B", virtues="true-faith", confidence=1)
    fight = ring(first(damage=6), {**friar, "tactics": {"do": "spend-confidence", "points": 2}})
    fight.rig("A", attack=8).rig("B", defense=5).play("A", attack="B")
    assert (fight["B"].confidence, wounds(fight["B"])) == (0, (0, 0, 0, 0))
    assert "B spends 1 Confidence and 1 Faith on the defense roll." in fight.narration()
    assert (
        len(fight.rig("A", attack=6).rig("B", defense=5).play("A", attack="B").find("emboldened"))
        == 1
    )


@rule("virtues.faith")
@pytest.mark.parametrize(("might", "strikes"), [(10, False), (11, True)])
def test_a_relic_keeps_off_a_demon_of_no_greater_might(arena, might, strikes):
    fight = arena(demon(might), fighter("B", virtues="relic", tactics="wait"), distance=2)
    fight.step_round(2)
    assert bool(fight.find("struck") or fight.find("unleashed")) == strikes


@rule("virtues.circumstances")
@pytest.mark.parametrize(
    ("virtue", "circumstance", "total"),
    [
        ("Special Circumstances (during storms)", "storm", 28),
        ("Special Circumstances (during storms)", "winter", 25),
        ("Cyclic Magic (negative, winter)", "winter", 22),
        ("Deleterious Circumstances (when wet)", "wet", 12),
        ("Ways of the Forest", "forest", 28),
        ("Nocturnal", "nocturnal", 24),
    ],
)
def test_some_virtues_wait_on_the_setting(ring, virtue, circumstance, total):
    fight = ring(magus(virtues=virtue), fighter("B"), setting={"circumstances": circumstance})
    assert fight.rig("M", casting=5).play("M", cast="bolt").find("cast")[0].total == total


@rule("virtues.circumstances")
def test_weak_magic_resistance_leaves_the_level_in_the_penetration(ring):
    weak = magus("B", virtues="Weak Magic Resistance (when wet)", tactics="brace")
    fight = ring(magus(), weak, setting={"circumstances": "wet"}).rig("M", casting=5)
    assert summed(fight.play("M", cast="bolt").find("opposed")[0].penetration) == 25


@rule("virtues.circumstances")
@pytest.mark.parametrize(("hurt", "left"), [(0, 3), (1, 2)])
def test_ferocity_gives_three_points_to_spend_when_it_is_roused(ring, hurt, left):
    bear = first(virtues="Ferocity (when injured)", light_wounds=hurt, damage=15)
    fight = ring(bear, fighter("B")).rig("A", attack=5).rig("B", defense=5).play("A", attack="B")
    assert fight["A"].confidence == left


def test_printed_confidence_stands(ring):
    fight = ring(
        fighter("A", virtues="self-confident"), first("B", virtues="ferocity", confidence=0)
    )
    assert (fight.step_round()["A"].confidence, fight["B"].confidence) == (5, 0)


@rule("virtues.life-linked")
@pytest.mark.parametrize(
    ("declared", "fatigue", "hurt"), [(1, 3, (0, 0)), (32, 5, (0, 0)), (40, 5, (0, 1))]
)
def test_life_makes_up_what_a_spontaneous_spell_lacks(ring, declared, fatigue, hurt):
    """The roll comes to 12. Four more levels of Fatigue buy 20, and the other 8 wound."""
    maga = magus(virtues="life-linked-spontaneous-magic", spells=[], improvises=spell())
    fight = ring(maga, fighter("B")).rig("M", casting=4)
    fight.play("M", improvise="bolt", life_linked=declared)
    assert fight.find("cast")[0].total == max(20, declared)
    assert (fight["M"].fatigue, wounds(fight["M"])[:2]) == (fatigue, hurt)
    assert fight["B"].light_wounds == 1


@rule("virtues.variants")
def test_a_flexible_magus_reaches_further_for_a_magnitude(arena):
    maga = magus(virtues="flexible-formulaic-magic", arts={"creo": 20, "ignem": 20})
    foe, options = fighter("B", tactics="wait"), {"improvising": False}
    fight = arena(maga, foe, distance=200, options=options).step_round()
    cast = fight.find("cast")[0]
    assert (cast.spell, cast.level) == ("bolt at sight range", 25)


@rule("virtues.variants")
def test_a_boosted_spell_costs_a_pawn_and_keeps_its_level(ring):
    fight = ring(magus(virtues="boosted-magic", vis={"ignem": 1}), fighter("B"), distance=200)
    fight.rig("M", casting=5).play("M", cast="bolt at sight range boosted")
    assert (fight.find("cast")[0].level, fight["M"].pawns, fight["B"].light_wounds) == (20, 0, 1)


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ({"virtues": "Major Potent Magic (Ignem)"}, 31),
        ({"virtues": "Minor Potent Magic (volcanoes)", "potent_in": "bolt"}, 28),
        ({"virtues": "Major Potent Magic (Ignem)", "spells": spell(casting=26)}, 31),
        ({"virtues": "afflicted-tongue"}, 23),
        ({"virtues": "short-ranged-magic"}, 12),
    ],
)
def test_casting_totals(ring, keys, total):
    fight = ring(magus(**keys), fighter("B")).rig("M", casting=5).play("M", cast="bolt")
    assert fight.find("cast")[0].total == total


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    ("virtue", "dice"), [("deaf", 3), ("weird-magic", 2), ("susceptibility-to-divine-power", 1)]
)
def test_botch_dice_of_a_spell(ring, virtue, dice):
    fight = ring(magus(virtues=virtue), fighter("B")).rig("M", casting=10).play("M", cast="bolt")
    assert botch_dice(fight, "M") == dice


@rule("virtues.bonuses")
def test_the_mute_cast_without_words_and_the_handless_without_gestures(arena):
    touch = spell(range="sight", level=5)
    fight = arena(magus(virtues=["mute", "no-hands"], spells=touch), fighter("B")).step_round()
    felt = mods(fight, "M", "casting")
    assert (felt["words"], felt["gestures"]) == (-10, -5)


@rule("virtues.bonuses")
def test_the_blind_cannot_shoot_or_aim_but_sense_a_target(ring):
    blind = magus(virtues="blind", weapons="sling", spells=[spell(), spell("dart", aimed=True)])
    fight = ring(blind, fighter("B"), distance=10).rig("M", casting=5)
    assert "nothing left to shoot" in fight.attempt("M", shoot="B").why
    assert "the sight to aim" in fight.attempt("M", cast="dart").why
    assert fight.play("M", cast="bolt")["B"].light_wounds == 1


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    "flaw", ["unstructured-caster", "suppressed-gift", "Incompatible Arts (MuAn and CrIg)"]
)
def test_some_flaws_forbid_a_spell(ring, flaw):
    assert "lacks" in ring(magus(virtues=flaw), fighter("B")).attempt("M", cast="bolt").why


@rule("virtues.bonuses")
def test_mythic_blood_spares_the_fatigue_of_a_near_miss(ring):
    fight = ring(magus(virtues="mythic-blood", spells=spell(level=35)), fighter("B"))
    fight.rig("M", casting=[5, 4])
    assert [fight.play("M", cast="bolt")["M"].fatigue for _ in range(2)] == [0, 1]


@rule("virtues.bonuses")
def test_disorientating_magic_costs_the_next_turn(arena):
    fight = arena(magus(virtues="disorientating-magic"), fighter("B", tactics="wait"))
    assert len(fight.rig("M", casting=[5] * 2).step_round(4).find("cast")) == 2


@rule("virtues.bonuses")
def test_the_cautious_roll_two_botch_dice_fewer_and_the_careless_always_botch(ring):
    skill = {"abilities": {"single-weapon": 3}}
    careful = first(virtues="Cautious with Single Weapon", **skill)
    careless = fighter("B", virtues="Careless with Single Weapon", **skill)
    fight = ring(careful, careless, setting={"hazards": 2})
    fight.rig("A", attack=10, botch=5).rig("B", defense=10, botch=[5] * 3).play("A", attack="B")
    assert (botch_dice(fight, "A"), fight.find("struck")[0].advantage) == (1, 10)


@rule("virtues.bonuses")
def test_the_evil_eye_adds_a_botch_die_for_those_with_no_resistance(ring):
    fight = ring(first(), fighter("B", virtues="evil-eye"))
    fight.rig("A", attack=10).rig("B", defense=10).play("A", attack="B")
    assert (botch_dice(fight, "A"), botch_dice(fight, "B")) == (2, 1)


@rule("virtues.bonuses")
@pytest.mark.parametrize(
    ("virtue", "effect", "bonus"),
    [
        ("strong-willed", "fear", 3),
        ("strong-willed", "knock_down", 0),
        ("perfect-balance", "knock_down", 6),
        ("luck", "sleep", 1),
    ],
)
def test_virtues_help_a_save(ring, virtue, effect, bonus):
    fight = ring(magus(spells=spell(save=9, effects=effect)), fighter("B", virtues=virtue))
    fight.rig("M", casting=5).play("M", cast="bolt")
    assert summed(fight.roll("B", "save").mods) == bonus


@rule("virtues.bonuses")
def test_a_wound_may_put_the_furious_in_a_rage(ring):
    fight = ring(first(), fighter("B", virtues="Fury (when wounded)"))
    fight.rig("A", attack=6).rig("B", defense=5, save=[2, 2]).play("A", attack="B")
    assert fight["B"].has("enraged")


@rule("virtues.bonuses")
def test_an_immunity_takes_in_each_hazard_that_it_names(ring):
    salamander = fighter("B", virtues="Greater Immunity to Flame and Heat")
    fight = ring(magus(spells=spell(effects={"harm": 30})), salamander).rig("M", casting=5)
    assert fight.play("M", cast="bolt").find("spared")[0].why == "immune"


@rule("virtues.resistance")
@pytest.mark.parametrize(
    ("flaw", "resistance"),
    [
        ("susceptibility-to-infernal-power", 12),
        ("susceptibility-to-faerie-power", 25),
        ("magic-sensitivity", 21),
    ],
)
def test_flaws_lower_magic_resistance(ring, flaw, resistance):
    skills = {"parma-magica": 5, "magic-sensitivity": 4}
    fight = ring(demon(), magus(virtues=flaw, abilities=skills, tactics="brace"))
    assert resisted(fight.play("D", power="curse")) == resistance


@rule("virtues.resistance")
def test_the_susceptible_feel_an_aura(ring):
    holy = {"aura": 2, "realm": "divine"}
    fight = ring(magus(virtues="susceptibility-to-divine-power"), fighter("B"), setting=holy)
    fight.rig("M", casting=10, botch=[5] * 5).play("M", cast="bolt")
    assert (fight.find("cast")[0].total, botch_dice(fight, "M")) == (8, 5)
    unholy = {"aura": 4, "realm": "infernal"}
    fight = ring(magus(virtues="susceptibility-to-infernal-power"), fighter("B"), setting=unholy)
    assert "The aura sickens M (−1)." in fight.rig("M", save=3).step_round().narration()


@rule("virtues.death-prophecy")
def test_no_wound_kills_one_whose_death_is_foretold(ring):
    fight = ring(first(damage=99), fighter("B", virtues="death-prophecy"))
    fight.rig("A", attack=9).rig("B", defense=2).play("A", attack="B")
    assert fight["B"].status == "incapacitated"


def test_check_says_which_circumstance_is_wanting():
    sides = {"a": magus(virtues="Special Circumstances (storms)"), "b": fighter("B")}
    scenario = certamen.build(
        {"rules": "ars5", "sides": sides, "setting": {"circumstances": "fog"}}
    )
    found = " ".join(map(str, remarks(scenario)))
    assert "Special Circumstances (storms) counts only if" in found
    assert "`setting.circumstances` has no effect" in found


@rule("virtues.addiction")
def test_an_addict_casts_again_until_he_masters_the_urge(arena):
    addict = magus(virtues="magic-addiction", tactics=[{"cast": "bolt", "round": 1}, "wait"])
    fight = arena(addict, fighter("B", tactics="wait"), distance=10)
    fight.rig("M", casting=[5, 5], test=[9, 7]).step_round(4)
    assert [one.passed for one in fight.find("tested")] == [False, True]


@rule("virtues.leprosy")
def test_a_leper_magus_buys_six_pawns_with_a_medium_wound(ring):
    fight = ring(magus(virtues="leper-magus"), fighter("B")).rig("M", casting=5)
    fight.play("M", cast="bolt", leprosy="medium")
    assert (fight.find("cast")[0].total, wounds(fight["M"])) == (37, (0, 1, 0, 0))


@rule("virtues.bonuses")
def test_reserves_of_strength_add_three_once_for_two_fatigue_rolls(ring):
    fight = ring(first(virtues="reserves-of-strength"), fighter("B", soak=50))
    fight.rig("A", attack=6, fatigue=[2, 2]).rig("B", defense=5)
    fight.play("A", attack="B", using="reserves of strength")
    assert (summed(fight.find("wounded")[0].damage), fight["A"].fatigue) == (5 + 1 + 3, 2)
    assert "no reserves" in fight.attempt("A", attack="B", using="reserves of strength").why


@rule("virtues.bonuses")
def test_a_botch_locks_an_arthritic_joint(ring):
    fight = ring(first(virtues="arthritis"), fighter("B")).rig("A", attack=[10, 5], botch=10)
    fight.play("A", attack="B").play("A", attack="B")
    assert mods(fight, "A", "attack")["locked joint"] == -6


@rule("virtues.bonuses")
@pytest.mark.parametrize(("die", "afraid"), [(5, True), (6, False)])
def test_a_frightful_presence_adds_its_presence_to_three(ring, die, afraid):
    ghoul = first(virtues="frightful-presence", characteristics={"pre": -3})
    fight = ring(ghoul, fighter("B")).rig("B", save=die).play("A", power="frightful presence")
    assert fight["B"].has("routed") == afraid


@rule("virtues.bonuses")
def test_a_ripper_spends_a_fatigue_level_to_gut_a_beast(ring):
    fight = ring(first(virtues="ripper"), "wolf").play("A", power="ripper")
    assert (fight["A"].fatigue, fight["wolf"].status) == (1, "incapacitated")
