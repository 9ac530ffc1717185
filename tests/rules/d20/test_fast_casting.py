import pytest

from tests.rules.d20.support import afar, fatigue_dice, first, magus, mods, rule, second


def defender(total, **changes):
    """Has this total, before the −10, on a roll of 10."""
    return first(base_casting=total - 10, arts={"vim": 1}, **changes)


def readied(staged, caster, foes, face=10, options=None, **how):
    fight = staged(caster, foes, options=options or {})
    return fight.rig("A", casting=face).order("A", "fast-cast", **how)


def assailed(fight):
    """Four known foes attack, and then a hidden one; returns who got to roll."""
    for name in "BCDEH":
        fight.order(name, attack="A")
    return "".join(blow.who for blow in fight.step_round().find("attacked"))


MOB = [
    second(name, initiative=-30 * place, conditions=["hidden"] * (name == "H"))
    for place, name in enumerate("BCDEH")
]


@rule("fast.blows", "fast.terms")
@pytest.mark.parametrize(
    ("result", "unturned", "dice"),
    [(22, "BCDEH", 2), (23, "CDEH", 2), (33, "EH", 3), (43, "H", 4), (53, "", 5)],
)
def test_23_turns_one_attack_33_three_43_all_known_and_53_all(staged, result, unturned, dice):
    fight = readied(staged, defender(2 * result + 10), MOB)
    assert (assailed(fight), fatigue_dice(fight)) == (unturned, dice)


@rule("fast.roll", "fast.terms")
@pytest.mark.parametrize(
    ("total", "how", "result"),
    [
        (56, {}, 23),
        (55, {}, 22),
        (56, {"fatigue": False}, 9),
        (33, {"options": {"fast_cast": "undivided"}}, 23),
    ],
)
def test_10_comes_off_before_the_division(staged, total, how, result):
    fight = readied(staged, defender(total), second(), **how).play("B", "attack")
    assert fight.happened("fast_cast").result == result


@rule("fast.spells")
@pytest.mark.parametrize(("penetration", "harm"), [(6, 0), (7, 7)])
def test_23_stops_a_spell_whose_penetration_is_46_but_not_47(staged, penetration, harm):
    foe = magus(30, 40, name="B", initiative=0, at=[30, 0], skills={"penetration": penetration})
    fight = readied(staged, defender(56), foe).rig("B", casting=10).play("B", cast="bolt")
    assert 500 - fight["A"].hp == harm


@rule("fast.roll", "fast.terms")
def test_the_form_is_the_attacks_and_the_technique_the_best_that_defends(staged):
    arts = {"creo": 30, "rego": 4, "perdo": 6, "terram": 2, "herbam": 9}
    fight = readied(staged, first(arts=arts), second(weapons="club")).play("B", "attack")
    assert mods(fight, "A", "casting") == {"Perdo": 6, "Herbam": 9, "fast-casting": -10}


@rule("fast.roll", "spontaneous.similarity", "vis.power")
def test_a_fast_casting_takes_vis_and_a_similar_spell_like_any_other(staged):
    fight = readied(staged, magus(0, vis=1), second(), like="bolt", vis=1).rig("A", similarity=10)
    assert fight.play("B", "attack").roll("A", "casting").total == 10 + 10 + 6 - 10
    assert fight["A"].vis == 0


@rule("fast.roll", "botch.roll")
def test_a_fast_casting_has_four_botch_dice(staged):
    fight = readied(staged, defender(200), second(), face=1).rig("A", botch=[2, 3, 4, 1])
    fight.play("B", "attack").never("parried")


@rule("fast.roll")
def test_there_is_no_fast_casting_unless_readied_for_that_kind_of_attack(staged):
    fight = staged(defender(200), second()).play("B", "attack")
    fight.order("A", "fast-cast", against="spells").play("B", "attack").never("fast_cast")


@rule("fast.terms")
def test_a_defence_can_guard_an_ally_and_ends_at_the_casters_next_turn(staged):
    fight = readied(staged, [defender(200), afar("C")], afar(at=[35, 0]), at="C")
    fight.play("B", attack="C").play("B", attack="C")
    assert (len(fight.find("parried")), len(fight.find("attacked"))) == (1, 1)


def creature(kind, **keys):
    power = {"name": "breath", "kind": kind, "form": "ignem", "level": 50, "effects": {"harm": 7}}
    return afar(powers=power | keys)


@rule("fast.blows", "fast.terms", "powers")
@pytest.mark.parametrize("kind", ["su", "ex"])
@pytest.mark.parametrize(("result", "harm"), [(22, 7), (23, 0)])
def test_23_turns_breath_or_spit(staged, kind, result, harm):
    fight = readied(staged, defender(2 * result + 10), creature(kind)).play("B", use="breath")
    assert 500 - fight["A"].hp == harm


@rule("fast.terms")
def test_a_defence_against_breath_covers_only_the_one_guarded(staged):
    party = [defender(56), second("C")]
    fight = readied(staged, party, creature("su", target="group")).play("B", use="breath", at="A")
    assert (fight["A"].hp, fight["C"].hp) == (500, 493)


@rule("fast.blows", "fast.terms")
@pytest.mark.parametrize(("result", "harm"), [(52, 7), (53, 0)])
def test_53_raised_against_a_blow_stops_a_spell_too(staged, result, harm):
    foes = [second(), magus(200, name="C", initiative=0, at=[30, 0])]
    fight = readied(staged, defender(2 * result + 10), foes).rig("C", casting=10)
    assert 500 - fight.order("B", attack="A").play("C", cast="bolt")["A"].hp == harm


@rule("fast.blows", "fast.spells")
def test_53_raised_against_any_spell_stops_it_and_the_blows_that_follow(staged):
    foes = [second(initiative=0), magus(200, name="C", initiative=50, at=[30, 0])]
    fight = readied(staged, defender(116), foes).rig("C", casting=10)
    fight.order("C", cast="bolt").play("B", attack="A").never("attacked")
    assert fight["A"].hp == 500
