import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds


def cast(ring, caster, die=5, target=None, verb="cast", **line):
    keys = {key: line.pop(key) for key in ("setting", "options", "distance") if key in line}
    fight = ring(caster, target or fighter("B"), **keys)
    return fight.rig("M", casting=die).play("M", **{verb: "bolt"}, **line)


def total(fight):
    return fight.happened("cast").total


@rule("magic.formulaic")
@pytest.mark.parametrize(
    ("level", "outcome", "fatigue"),
    [(25, "cast", 0), (26, "cast", 1), (35, "cast", 1), (36, "failed", 1)],
)
def test_a_formulaic_spell_works_up_to_ten_short_at_the_cost_of_a_level(
    ring, level, outcome, fatigue
):
    fight = cast(ring, magus(spells=[spell(level=level)]))
    assert (fight.happened("cast").outcome, fight["M"].fatigue) == (outcome, fatigue)
    assert fight["B"].light_wounds == (outcome == "cast")


@rule("magic.formulaic", "combat.encumbrance")
def test_casting_takes_stamina_encumbrance_and_penalties_but_not_its_own_fatigue(ring):
    weary = magus(
        characteristics={"sta": 2}, load=3, fatigue=2, light_wounds=1, spells=[spell(level=30)]
    )
    fight = cast(ring, weary)
    assert (total(fight), fight["M"].fatigue) == (20 + 2 - 2 - 1 - 1 + 5, 3)


@rule("magic.formulaic", "magic.requisites")
@pytest.mark.parametrize(
    ("template", "name", "printed"),
    [
        ("flambeau", "pilum of fire", 41),
        ("tremere", "pilum of fire", 16),
        ("bonisagus", "the incantation of lightning", 24),
        ("bjornaer", "the wound that weeps", 12),
        ("merinita", "the call to slumber", 9),
    ],
)
def test_a_template_has_the_casting_total_that_the_book_prints(ring, template, name, printed):
    fight = ring(template, fighter("B")).play(template, cast=name)
    assert summed(fight.roll(template, "casting").mods) == printed


@rule("magic.requisites")
@pytest.mark.parametrize(
    ("changes", "virtues", "expected"),
    [
        ({"requisites": "rego"}, [], 4 + 10 + 5),
        ({"requisites": "aquam"}, [], 25),
        ({"requisites": ["rego", "herbam"], "focus": True}, [], 4 + 0 + 0 + 5),
        ({"requisites": "rego", "focus": True}, [], 4 + 10 + 4 + 5),
        ({"requisites": "aquam"}, ["Deficient Form (Aquam)"], 12),
        ({}, ["Puissant Ignem", "Method Caster"], 31),
        ({"casting": 7}, ["Puissant Ignem"], 12),
    ],
)
def test_requisites_focus_and_virtues_shape_the_total(ring, changes, virtues, expected):
    arts = {"creo": 10, "ignem": 10, "rego": 4, "aquam": 15}
    assert (
        total(cast(ring, magus(arts=arts, spells=[spell(**changes)], virtues=virtues))) == expected
    )


@rule("magic.spontaneous")
@pytest.mark.parametrize(("level", "outcome"), [(12, "cast"), (13, "failed")])
def test_fatiguing_spontaneous_magic_halves_the_roll_and_must_reach_the_level(ring, level, outcome):
    fight = cast(ring, magus(improvises=[spell(level=level)]), verb="improvise")
    assert (total(fight), fight.happened("cast").outcome, fight["M"].fatigue) == (12, outcome, 1)


@rule("magic.spontaneous")
def test_effortless_spontaneous_magic_is_a_fifth_with_no_die_and_no_fatigue(ring):
    fight = ring(magus(improvises=[spell(level=4)]), fighter("B")).play(
        "M", improvise="bolt", effortless=True
    )
    assert (total(fight), fight["M"].fatigue, fight.find("rolled", purpose="casting")) == (4, 0, [])


@rule("magic.auras", "magic.botches")
@pytest.mark.parametrize(
    ("realm", "regio", "modifier", "botch_dice"),
    [
        ("magic", False, 3, 1),
        ("faerie", False, 1, 4),
        ("infernal", True, -3, 7),
        ("divine", False, -9, 4),
    ],
)
def test_an_aura_changes_the_score_and_a_foreign_one_adds_botch_dice(
    ring, realm, regio, modifier, botch_dice
):
    fight = cast(ring, magus(), 0, setting={"aura": 3, "realm": realm, "regio": regio})
    assert (mods(fight, "M", "casting")["aura"], len(fight.roll("M", "botch").faces)) == (
        modifier,
        botch_dice,
    )


@rule("magic.vis")
def test_each_pawn_adds_two_and_a_botch_die_and_is_spent(ring):
    fight = cast(ring, magus(vis={"creo": 2, "ignem": 1, "vim": 9}), 0, vis=3)
    assert (mods(fight, "M", "casting")["vis"], len(fight.roll("M", "botch").faces)) == (6, 4)
    assert fight["M"].pawns == 9
    assert "can use 0 pawns" in fight.attempt("M", cast="bolt", vis=1).why


@rule("magic.vis")
def test_no_more_pawns_can_be_used_than_the_art(ring):
    assert (
        "can use 10 pawns"
        in ring(magus(vis={"ignem": 30}), fighter("B")).attempt("M", cast="bolt", vis=11).why
    )


@rule("magic.words")
@pytest.mark.parametrize(
    ("words", "gestures", "virtues", "modifier"),
    [
        ("loud", "exaggerated", [], 2),
        ("quiet", "subtle", [], -7),
        ("none", "exaggerated", [], -9),
        ("none", "none", ["quiet-magic", "subtle-magic"], -5),
        ("quiet", "bold", ["Quiet Magic (x2)"], 0),
        ("none", "none", ["deft-ignem"], 0),
    ],
)
def test_words_and_gestures_change_the_score(ring, words, gestures, virtues, modifier):
    caster = magus(spells=[spell(range="sight")], virtues=virtues)
    assert total(cast(ring, caster, words=words, gestures=gestures)) == 25 + modifier


@rule("magic.words", "magic.concentration")
@pytest.mark.parametrize(
    ("distance", "words", "walks", "casts"),
    [(15, "firm", 0, 1), (50, "loud", 0, 1), (20, "firm", 1, 1), (50, "firm", 0, 0)],
)
def test_a_caster_walks_into_voice_range_or_spends_the_turn_hurrying(
    ring, distance, words, walks, casts
):
    fight = ring(magus(), fighter("B"), distance=distance).play("M", cast="bolt", words=words)
    assert (
        len(fight.find("rolled", purpose="concentration", against=3)),
        len(fight.find("cast")),
    ) == (walks, casts)


@rule("magic.concentration")
@pytest.mark.parametrize(("attack", "ease"), [(-50, 12), (4, 15)])
def test_a_distracted_caster_loses_the_spell_and_risks_an_extra_botch_die(ring, attack, ease):
    fight = ring(magus(), first(attack=attack, damage=0)).order("A", "attack").rig("A", attack=5)
    fight.rig("M", defense=5, concentration=9, casting=0, botch=[3, 3]).play("M", cast="bolt")
    assert (fight.roll("M", "concentration").against, fight.happened("cast").outcome) == (
        ease,
        "distracted",
    )


@rule("magic.concentration")
def test_keeping_a_spell_up_is_three_easier_and_failing_ends_it(ring):
    hold = spell(duration="concentration", effects="bind")
    fight = ring(magus(spells=[hold]), [fighter("B"), first(attack=-50)]).rig(
        "M", casting=5, concentration=[9, 8]
    )
    fight.play("M", cast="bolt", at="B")
    assert fight.play("A", "attack")["B"].has("bolt")
    assert not fight.play("A", "attack")["B"].has("bolt")


@rule("magic.mastery")
def test_mastery_adds_to_casting_and_takes_off_botch_dice(ring):
    fight = cast(ring, magus(spells=[spell(mastery=2)], golden_cord=1), 0, setting={"hazards": 3})
    assert (mods(fight, "M", "casting")["Mastery"], len(fight.roll("M", "botch").faces)) == (2, 1)


@rule("magic.mastery")
def test_each_copy_of_a_multiple_casting_is_rolled_and_paid_for_afterwards(ring):
    caster = magus(spells=[spell(level=30, mastery=2, mastered="multiple-casting")], fatigue=1)
    fight = cast(ring, caster, [8, 2, 2], copies=3)
    assert [c.total for c in fight.find("cast")] == [30, 24, 24]
    assert (fight["B"].light_wounds, fight["M"].fatigue) == (3, 3)
    assert "1 to 3 copies" in fight.attempt("M", cast="bolt", copies=4).why


@rule("magic.botches")
@pytest.mark.parametrize(("option", "hurt"), [("fizzle", 0), ("backfire", 1)])
def test_a_botch_makes_the_total_zero_and_warps(ring, option, hurt):
    fight = ring(magus(), fighter("B"), options={"spell_botch": option}).rig(
        "M", casting=0, botch=0
    )
    fight.play("M", cast="bolt").never("rolled", purpose="avoidance")
    assert (total(fight), fight["M"].warping, fight["M"].light_wounds, fight["B"].light_wounds) == (
        0,
        1,
        hurt,
        0,
    )


def prone_to_twilight(ring, warping, **changes):
    sheet = magus(virtues="twilight-prone", warping=warping, **changes)
    return ring([sheet, fighter("Ally")], fighter("B")).rig("M", casting=0, botch=0)


@rule("magic.twilight")
def test_avoiding_twilight_takes_twenty_rounds(ring):
    fight = (
        prone_to_twilight(ring, 0)
        .rig("M", avoidance=9, twilight=2)
        .play("M", cast="bolt")
        .step_round(21)
    )
    assert len(fight.find("chose", who="M", moment="action")) == 2


@rule("magic.twilight")
@pytest.mark.parametrize(
    ("warping", "die", "seconds"), [(140, 8, 86_400), (0, 9, 0), (275, 2, None)]
)
def test_comprehension_shortens_twilight_a_step_for_each_point(ring, warping, die, seconds):
    fight = prone_to_twilight(ring, warping, characteristics={"int": 4}, tactics="enter-twilight")
    fight.rig("M", comprehension=die, twilight=2).play("M", cast="bolt")
    assert (fight.happened("twilit").seconds, fight["M"].active) == (seconds, seconds == 0)


@rule("virtues.magic")
def test_life_boost_adds_five_a_level_and_wounds_past_the_last(ring):
    fight = ring(magus(virtues="life-boost", fatigue=1), fighter("B")).rig(
        "M", casting=5, damage=5, soak=4
    )
    fight.play("M", cast="bolt", life_boost=5)
    assert (total(fight), fight["M"].status, wounds(fight["M"])) == (
        50,
        "unconscious",
        (0, 1, 0, 0),
    )


@rule("magic.fast-casting")
def test_fast_casts_get_slower_by_six_and_a_failure_ends_the_rounds_casting(ring):
    swift = magus(
        spells=[spell(level=5, mastery=1, mastered="fast-casting")], tactics={"fast-cast": "bolt"}
    )
    foes = [
        fighter(name, init=init, attack=-50, at=[0, 1])
        for name, init in zip("BCD", (2, 1, 0), strict=True)
    ]
    fight = ring(swift | {"conditions": {"name": "slow", "modify": {"initiative": -99}}}, foes)
    for name in "BCD":
        fight.rig(name, initiative=2).order(name, "attack")
    fight.rig("M", speed=[4, 9, 9], casting=[0, 5], botch=[3, 3])
    assert "already failed" in fight.attempt("M", cast="bolt").why
    assert [(r.total, r.against) for r in fight.find("rolled", purpose="speed")] == [
        (4, 4),
        (3, 3),
        (-3, 2),
    ]
    assert mods(fight, "M", "casting")["fast"] == -10


@rule("magic.fast-casting")
@pytest.mark.parametrize(("die", "hurt"), [(8, 0), (7, 1)])
def test_a_fast_defense_of_half_the_level_protects(ring, die, hurt):
    target = magus("T", arts={"perdo": 22}, tactics="counter", characteristics={"qik": 1})
    fight = ring(magus(), target).rig("M", initiative=2, casting=5).rig("T", speed=9, casting=die)
    assert fight.play("M", cast="bolt")["T"].light_wounds == hurt


@rule("magic.fast-casting")
def test_the_form_of_a_power_must_first_be_worked_out(ring):
    fight = ring(use("dragon", confidence=0), magus(tactics="counter")).rig("M", awareness=4)
    fight.play("dragon", power="fiery breath").never("hastened")
    assert fight.roll("M", "awareness").against == 15 - 10


@rule("magic.parrying")
def test_a_fast_defense_of_level_ten_turns_a_blow(ring):
    fight = ring(fighter("A"), magus(arts={"rego": 15, "terram": 10}, tactics="counter"))
    fight.rig("A", initiative=2).rig("M", speed=2, casting=5).play("A", "attack").never("struck")
    assert fight["M"].fatigue == 1
