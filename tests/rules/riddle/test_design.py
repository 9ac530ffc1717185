import pytest

import certamen
from certamen.testing import use
from tests.rules.riddle.people import (
    cast,
    formal,
    rule,
    sorcerer,
    spell,
    target_number,
    total,
    victim,
)

PILUM = "pilum-of-fire"


def begun(arena, written, me=None, line=None, **keys):
    fight = arena(sorcerer(written, **me or {}), victim(), idle=True, **keys)
    name = written if isinstance(written, str) else written.get("use") or written["name"]
    return fight, fight.attempt("A", cast=name, **line or {})


@rule("design.target-number")
@pytest.mark.parametrize(
    ("written", "line", "tn"),
    [
        (spell(target=1, range=0), {}, 2),
        *[(PILUM, {"level": level}, tn) for level, tn in [(1, 6), (3, 8), (4, 9), (5, 10)]],
        ("bind-wound", {}, 6),
        ("bleed", {}, 6),
        ("smack", {}, 6),
        ("mana-1", {}, 2),
        ("mana-2", {}, 3),
        *[("parma-magica", {"level": level}, 4 + level) for level in range(1, 6)],
        (spell(range="Bowshot", level=3), {}, 9),
        (spell(), {"target": "dozen", "range": "reach", "duration": "days"}, 12),
        (spell(), {"volume": 3}, 5),
    ],
)
def test_the_target_number_is_the_sum_of_the_parts(arena, written, line, tn):
    assert target_number(begun(arena, written, line=line)[0]) == tn


@rule("design.printed")
def test_the_pilum_can_be_made_to_pay_for_its_target_by_the_table(arena):
    assert target_number(begun(arena, PILUM, options={"printed_targets": False})[0]) == 9


@rule("design.scales")
@pytest.mark.parametrize(("ars", "level"), [(5, 1), (6, 2), (15, 2), (25, 3), (40, 4), (41, 5)])
def test_an_ars_magica_level_stands_for_an_effect_level(arena, ars, level):
    assert target_number(begun(arena, spell(level=None, ars_level=ars))[0]) == 3 + level


@rule("design.target-number")
@pytest.mark.parametrize(("volume", "yards"), [(1, 1), (2, 4), (3, 9), (4, 16), (5, 25)])
def test_a_volume_catches_all_within_its_radius(arena, volume, yards):
    foes = [victim("In", at=[yards, 50]), victim("Out", at=[yards + 0.5, 50])]
    fight = arena(sorcerer(spell(volume=volume, range=4, effects="harm")), foes, idle=True)
    assert [w.who for w in cast(fight, "spell", 1, to=[0, 50]).find("wounded")] == ["In"]


@rule("design.scales")
@pytest.mark.parametrize(("target", "count"), [("three", 3), ("handful", 6), ("dozen", 12)])
def test_counted_targets_spare_friends(arena, target, count):
    us = [sorcerer(spell(target=target, range=3, effects="harm")), victim("Friend")]
    fight = cast(arena(us, victim("Foe", count=14, at=[0, 3]), idle=True), "spell", 1)
    hit = [wound.who for wound in fight.find("wounded")]
    assert (len(hit), "Friend" in hit) == (count, False)


@rule("design.target-number")
def test_a_spell_has_a_target_or_a_volume_but_not_both(arena):
    with pytest.raises(certamen.BadInput, match="either a `target` or a `volume`"):
        begun(arena, spell(volume=1, target="other"))


@rule("design.cap")
@pytest.mark.parametrize(
    ("creo", "ignem", "level", "why"),
    [
        (3, 3, 1, ""),
        (3, 3, 2, "its TN of 7 is above Technique + Form, 6"),
        (3, 5, 3, ""),
        (3, 5, 4, "its TN of 9 is above Technique + Form, 8"),
        (0, 20, 1, "it needs a score in Creo"),
    ],
)
def test_the_target_number_is_capped_by_technique_and_form(arena, creo, ignem, level, why):
    _, refusal = begun(arena, PILUM, {"arts": {"Creo": creo, "Ignum": ignem}}, {"level": level})
    assert (refusal.why if refusal else "") == why


@rule("design.formal", "design.cap")
@pytest.mark.parametrize(("level", "tn"), [(4, 5), (5, 6)])
def test_formalising_brings_a_spell_within_reach(arena, level, tn):
    me = {"arts": {"creo": 3, "corporem": 3}}
    assert "above" in begun(arena, use("bind-wound", level=level), me)[1].why
    assert target_number(begun(arena, formal("bind-wound", level=level), me)[0]) == tn


@rule("design.formal")
def test_a_formalised_spell_is_fixed_unless_cast_spontaneously(arena):
    assert "is fixed" in begun(arena, formal(PILUM), line={"level": 1})[1].why
    assert target_number(begun(arena, formal(PILUM), line={"level": 1, "spontaneous": 1})[0]) == 6
    assert target_number(begun(arena, formal(PILUM), options={"formal_discount": 0})[0]) == 8


@rule("design.requisites")
def test_a_requisite_lowers_the_cap_and_nothing_else(arena):
    me = {"arts": {"muto": 5, "animal": 6, "corpus": 2}}
    assert begun(arena, "the-beast-remade", me)[1].why.endswith("Technique + Form, 7")
    claws = spell(technique="muto", form="animal", requisites="corpus", level=2, effects="harm")
    fight = cast(arena(sorcerer(claws, **me), victim(), idle=True), "spell", 1)
    assert ("highest Art", 6) in fight.happened("wounded").damage


@rule("design.aura")
@pytest.mark.parametrize(
    ("realm", "aura", "focus", "tn"),
    [
        ("magic", 3, False, 5),
        ("faerie", 3, False, 7),
        ("divine", 3, False, 11),
        ("infernal", 3, False, 11),
        ("magic", 0, True, 7),
    ],
)
def test_an_aura_or_a_focus_changes_the_target_number(arena, realm, aura, focus, tn):
    fight, _ = begun(arena, use(PILUM, focus=focus), setting={"aura": aura, "realm": realm})
    assert target_number(fight) == tn


@rule("design.cap")
def test_no_casting_is_easier_than_2(arena):
    assert begun(arena, formal("mana-1"))[0].roll("A", "casting").against == 2


@rule("design.mastery")
def test_mastery_halves_the_time_and_it_and_a_talisman_each_add_two_dice(arena):
    me = sorcerer(use(PILUM, mastered=True), items="staff-of-embers")
    fight = cast(arena(me, victim(), idle=True), PILUM, 1)
    assert fight.happened("began_casting").seconds == 4
    assert fight.happened("split").pool[1:] == (("mastery", 2), ("talisman", 2))


@rule("vis.casting")
@pytest.mark.parametrize(("line", "level", "dice"), [({"level": 4}, 4, 20), ({"vis": 1}, 3, 22)])
def test_a_pawn_raises_a_formal_spell_a_step_or_adds_two_dice(arena, line, level, dice):
    me = sorcerer(formal(PILUM), arts={"creo": 4, "ignem": 4}, vis={"ignem": 1})
    fight = cast(arena(me, victim(), idle=True), PILUM, 1, **line)
    assert (target_number(fight), fight.happened("cast").level, fight["A"].pawns) == (6, level, 0)
    assert total(fight.happened("split").pool) == dice


@rule("vis.casting")
def test_vis_must_be_of_the_spells_form_or_technique(arena):
    _, refusal = begun(arena, PILUM, {"vis": {"aquam": 5, "creo": 1}}, {"vis": 2})
    assert refusal.why == "it takes 2 of Ignem or Creo vis, and A has 1"


@rule("design.scales", "design.target-number")
@pytest.mark.parametrize(
    ("written", "line", "why"),
    [
        ("mana-1", {"duration": "months"}, "only a ritual lasts for months"),
        ("bind-wound", {"level": 1}, "it needs Effect Level 3 to work"),
        ("parma-magica", {"at": "B"}, "parma magica is cast only on oneself"),
        (PILUM, {"level": 6}, "a level or a volume is from 1 to 5"),
        (PILUM, {"vis": -1}, "cannot be negative"),
    ],
)
def test_a_casting_outside_the_scales_is_refused_with_its_reason(arena, written, line, why):
    assert why in begun(arena, written, line=line)[1].why


def test_two_spells_of_one_name_are_refused(arena):
    with pytest.raises(certamen.BadInput, match="two are named 'smack'"):
        arena(sorcerer("smack", formal("smack")), victim())


@rule("design.target-number")
def test_a_spell_that_binds_as_well_as_harms_is_not_cheapened_by_a_lower_level(arena):
    snare = spell(level=3, effects=["harm", "bind"])
    assert begun(arena, snare, line={"level": 1})[1].why == "it needs Effect Level 3 to work"


@rule("limits.reach")
def test_a_blast_at_any_distance_needs_someone_there_to_be_connected_to(arena):
    why = begun(arena, "conflagration", line={"range": "any", "to": [0, 5000]})[1].why
    assert "arcane connection" in why
