import pytest

from tests.rules.d20.support import afar, fatigue_dice, first, magus, mods, outcome, rule, spell

RITUAL = {"ritual": True}
SCHOLAR = {
    "base_casting": 5,
    "arts": {"Cr": 7, "ignem": 9, "rego": 20},
    "abilities": {"con": 14, "int": 16},
    "skills": {"concentration": 8},
}
ARTS = {"BCB": 5, "Creo": 7, "Ignem": 9}


def cast(staged, caster, face=10, setting=None, **how):
    fight = staged(caster, afar(), setting=setting or {})
    return fight.rig("A", casting=face).play("A", cast="bolt", **how)


def improvise(staged, caster, face=10, **how):
    return staged(caster, afar()).rig("A", casting=face).play("A", improvise="bolt", **how)


def idea(bonus, level, **changes):
    return magus(bonus, level, shelf="spontaneous", **changes)


@rule("formulaic.total")
def test_a_formulaic_total_adds_bcb_arts_and_con(staged):
    assert mods(cast(staged, magus(**SCHOLAR)), "A", "casting") == ARTS | {"Con": 2}


@rule("formulaic.result")
@pytest.mark.parametrize(
    ("total", "result", "dice"),
    [(60, "success", 0), (59, "success", 6), (40, "success", 6), (39, "failure", 6)],
)
def test_a_formulaic_spell_works_up_to_20_short_but_tires(staged, total, result, dice):
    fight = cast(staged, magus(total - 10))
    assert (outcome(fight), fatigue_dice(fight)) == (result, dice)
    assert fight["B"].harm_taken == (7 if result == "success" else 0)


@rule("formulaic.result")
def test_a_spell_takes_effect_even_if_it_drops_its_caster(staged):
    fight = cast(staged, magus(40, hp=5))
    assert (fight["A"].status, fight["B"].harm_taken) == ("unconscious", 7)


@rule("spells.tens")
@pytest.mark.parametrize(("level", "dice"), [(9, 1), (19, 1), (63, 6)])
def test_per_ten_levels_rounds_down_but_never_to_nothing(staged, level, dice):
    assert fatigue_dice(cast(staged, magus(level - 11, level))) == dice


@rule("ritual.total")
def test_a_ritual_adds_ranks_in_concentration(downtime):
    fight = downtime(magus(bolt=RITUAL, **SCHOLAR), {"perform": "bolt", "at": "A"})
    assert mods(fight, "A", "casting") == ARTS | {"Con": 2, "Concentration": 8}


@rule("ritual.result")
@pytest.mark.parametrize(
    ("total", "result", "dice"),
    [(60, "success", 6), (59, "success", 12), (40, "success", 12), (39, "failure", 12)],
)
def test_a_ritual_always_tires_and_doubly_if_short(downtime, total, result, dice):
    caster = magus(total - 10, bolt=RITUAL)
    fight = downtime(caster, {"perform": "bolt", "at": "A"}, dice={"casting": 10})
    assert (outcome(fight), fatigue_dice(fight)) == (result, dice)


@rule("text.result")
@pytest.mark.parametrize("ritual", [False, True])
@pytest.mark.parametrize(("total", "dice"), [(60, 0), (59, 6), (50, 6), (49, 12), (35, 18)])
def test_a_text_always_works_and_tires_for_each_10_short(downtime, ritual, total, dice):
    caster = magus(total - 10, bolt={"ritual": ritual}, shelf="texts")
    fight = downtime(caster, {"perform": "bolt", "at": "A"}, dice={"casting": 10})
    assert (outcome(fight), fatigue_dice(fight)) == ("success", dice)


@rule("text.result")
@pytest.mark.parametrize(("hp", "result"), [(6, "success"), (5, "failure")])
def test_a_text_fails_if_its_reader_does_not_stay_conscious(staged, hp, result):
    fight = staged(magus(0, 11, shelf="texts", hp=hp), afar()).rig("A", casting=10, fatigue=6)
    assert outcome(fight.play("A", cast="bolt")) == result


@rule("casting.time")
@pytest.mark.parametrize(
    ("caster", "rounds"),
    [(magus(level=63, shelf="texts"), 6), (magus(level=13, bolt=RITUAL), 150)],
)
def test_a_long_casting_goes_off_in_its_last_round(staged, caster, rounds):
    fight = staged(caster, afar(), max_rounds=200).play("A", cast="bolt")
    fight.step_round(rounds - 2).never("cast")
    fight.step_round().happened("cast")


@rule("casting.time")
def test_a_known_spell_is_read_from_its_text_only_when_asked(staged):
    caster = magus(texts=[spell()])
    assert cast(staged, caster).happened("began_casting").rounds == 1
    assert cast(staged, caster, [], text=True).happened("began_casting").rounds == 6


@rule("spells.range")
def test_a_caster_walks_into_range_and_loses_a_spell_whose_target_leaves_it(staged):
    fight = staged(magus(level=20, shelf="texts"), afar(at=[60, 0]))
    fight.order("B", "move", to=[200, 0]).play("A", cast="bolt").step_round()
    assert fight["A"].x == 15
    assert "out of range" in fight.happened("stopped_casting").why
    fight.never("cast")


@rule("spontaneous.total")
def test_a_spontaneous_total_adds_int_and_not_con(staged):
    assert mods(improvise(staged, idea(0, 60, **SCHOLAR)), "A", "casting") == ARTS | {"Int": 3}


@rule("spontaneous.result")
@pytest.mark.parametrize(
    ("tradition", "fatigue", "level", "tires"),
    [
        ("hermetic", False, 9, False),
        ("hermetic", True, 23, True),
        ("mercurian", True, 9, True),
        ("mercurian", False, 9, True),
        ("Díedne", True, 23, False),
        ("faerie-raised", False, 23, False),
    ],
)
def test_a_spontaneous_total_of_47_is_divided_by_5_or_2(staged, tradition, fatigue, level, tires):
    for wanted, result in ((level, "success"), (level + 1, "failure")):
        fight = improvise(staged, idea(37, wanted, feats={"tradition": tradition}), fatigue=fatigue)
        assert (fight.happened("cast").result, outcome(fight)) == (level, result)
        assert bool(fatigue_dice(fight)) == tires


@rule("spontaneous.declared")
def test_fatigue_is_paid_on_the_level_declared_even_in_failure(staged):
    fight = improvise(staged, idea(0, 43))
    assert (outcome(fight), fatigue_dice(fight)) == ("failure", 4)


@rule("spontaneous.similarity")
@pytest.mark.parametrize(("face", "bonus"), [(10, {"similarity": 6}), (9, {})])
def test_a_similar_spell_adds_a_tenth_of_its_level_on_a_roll_of_10(staged, face, bonus):
    fight = staged(idea(0, 5, spells=spell(63, name="Great Bolt")), afar())
    fight.rig("A", similarity=face).play("A", improvise="bolt", like="great bolt")
    assert mods(fight, "A", "casting") == bonus


@rule("feats.memory")
def test_magical_memory_adds_6_after_a_minute(staged):
    fight = staged(idea(0, 5, feats={"magical_memory": True}), afar())
    fight.play("A", improvise="bolt", contemplate=True).step_round(9).never("cast")
    assert mods(fight.step_round(), "A", "casting") == {"Magical Memory": 6}


@rule("spells.design")
@pytest.mark.parametrize(
    ("design", "level"),
    [
        ({"range": "far"}, 33),
        ({"range": "reach"}, 13),
        ({"duration": "sun"}, 43),
        ({"target": "group", "range": "far"}, 43),
    ],
)
def test_each_step_of_design_is_10_levels(staged, design, level):
    assert improvise(staged, idea(0, 23), **design).happened("cast").level == level
    assert cast(staged, magus(0, 23, {"redesign": design})).happened("cast").level == level


@rule("spells.design")
def test_design_stops_at_level_1(staged):
    assert improvise(staged, idea(0, 13), range="touch").happened("cast").level == 1


@rule("casting.voice")
@pytest.mark.parametrize(
    ("voice", "gestures", "bonus"),
    [
        ("booming", "bold", 2),
        ("firm", "bold", 0),
        ("soft", "bold", -10),
        ("none", "bold", -20),
        ("firm", "vigorous", 2),
        ("firm", "subtle", -4),
        ("firm", "none", -10),
        ("none", "none", -30),
    ],
)
def test_voice_and_gestures_change_the_total(staged, voice, gestures, bonus):
    assert (
        cast(staged, magus(), voice=voice, gestures=gestures).happened("cast").total == 60 + bonus
    )


@rule("casting.voice")
def test_the_silenced_and_pinioned_have_neither(staged):
    fight = cast(staged, magus(conditions=["silenced", "pinioned"]), voice="booming")
    assert fight.happened("cast").total == 30


@rule("casting.foci", "casting.armour", "feats.bonuses", "formulaic.total")
@pytest.mark.parametrize(
    ("sheet", "formulaic", "spontaneous"),
    [
        ({"foci": {"bolt": 3}}, 6, 6),
        ({"armour": "chainmail", "shield": "small-shield"}, -6, -6),
        ({"armour": {"name": "coat", "bonus": 1, "check_penalty": 1}, "load": "medium"}, -3, -3),
        ({"feats": {"magical_affinity": {"ignem": 4, "light": 2, "aquam": 9}}}, 4, 4),
        ({"feats": {"magical_affinity": {"light": 2}}}, 2, 2),
        ({"feats": {"cyclic_magic": {"night": -6, "day": 6}}}, -6, -6),
        ({"feats": {"special_circumstances": {"storm": "+6", "sea": 3}}}, 6, 6),
        ({"feats": {"method_caster": 6}}, 6, 0),
        ({"skills": {"faerie_magic": 5}}, 5, 0),
    ],
)
def test_foci_armour_and_feats_add_to_the_totals_they_fit(staged, sheet, formulaic, spontaneous):
    caster = magus(50, 9, {"faerie": True, "keywords": "light"}, **sheet)
    for verb, bonus in (("cast", formulaic), ("improvise", spontaneous)):
        fight = staged(caster, afar(), setting={"circumstances": ["night", "storm"]})
        fight.rig("A", casting=10).play("A", verb, with_="bolt")
        assert fight.happened("cast").total == 60 + bonus


@rule("vis.power")
def test_each_pawn_adds_10_before_any_division(staged):
    fight = improvise(staged, idea(0, 15, vis=3), vis=2)
    assert (fight.happened("cast").result, fight["A"].vis) == (15, 1)


@rule("vis.boost", "spells.tens")
def test_six_pawns_boost_the_range_of_level_63_and_add_nothing(staged):
    fight = staged(magus(level=63, bolt={"range": "Near/Far"}, vis=7), afar(at=[150, 0]))
    fight.rig("A", casting=13).play("A", cast="bolt", boost="range")
    assert (fight["A"].vis, fight["A"].x, fight["B"].harm_taken) == (1, 0, 7)
    assert (fight.happened("cast").total, fight.happened("cast").level) == (63, 63)


@rule("vis.boost", "spells.scope")
def test_vis_boosts_a_duration_to_the_label_after_the_slash(staged):
    caster = magus(bolt={"duration": "diameter/sun", "effects": "bind"}, vis=6)
    assert cast(staged, caster)["B"].conditions[0].until == 20
    assert cast(staged, caster, boost="duration")["B"].conditions[0].until == 12 * 600


@rule("feats.life-boost")
def test_life_boost_twice_is_40_for_12d6_subdual_or_6d6_hit_points(staged):
    caster = magus(20, 63, feats={"life_boost": True})
    tiring = cast(staged, caster, life_boost=2)
    assert (tiring.happened("cast").total, fatigue_dice(tiring), tiring["A"].hp) == (70, 12, 500)
    bloody = staged(caster, afar()).rig("A", casting=10, blood=[2] * 6)
    bloody.play("A", cast="bolt", life_boost=2, blood=True)
    assert (bloody["A"].hp, bloody["A"].subdual) == (488, 0)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ({"cast": "bolt", "vis": 1}, "it takes 1 vis, and A has 0"),
        ({"cast": "bolt", "vis": -1}, "at least 0"),
        ({"cast": "bolt", "boost": "range"}, "cannot extend"),
        ({"cast": "bolt", "copies": 2}, "only a mastered spell"),
        ({"cast": "bolt", "targets": 2}, "a copy of its own"),
        ({"cast": "bolt", "life_boost": 1}, "lacks the Life Boost feat"),
        ({"cast": "bolt", "text": True}, "no text"),
        ({"cast": "bolt", "at": [3, 3]}, "needs a combatant"),
        ({"improvise": "bolt", "contemplate": True}, "lacks the Magical Memory feat"),
        ({"improvise": "bolt", "like": "toad"}, "does not know toad"),
        ({"improvise": "bolt", "range": "personal"}, "personal range"),
        ({"improvise": "rite"}, "cannot be improvised"),
        ({"ready": "B", "with_": "rite"}, "too long"),
        ({"do": "lower-parma"}, "no Parma"),
        ({"fast-cast": "B"}, "an ally"),
        ({"aid": "B"}, "not dying"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_the_reason(staged, line, why):
    caster = first(spells=[spell(), spell(name="rite", ritual=True)])
    assert why in staged(caster, afar()).attempt("A", **line).why
