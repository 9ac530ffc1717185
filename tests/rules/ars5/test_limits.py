"""What magic cannot touch, and what stops it."""

import pytest

import certamen
from tests.rules.ars5.cast import fighter, magus, rule, spell, summed, wounds

ARTS = dict.fromkeys(("Cr", "Mu", "Pe", "Re", "An", "Co", "Ig", "Me", "Te"), 20)


def cast(ring, known, *others, at="B", die=5, friends=(), **changes):
    """A Casting Total of 40 and the die."""
    caster = magus(arts=ARTS, spells=[known], **changes)
    fight = ring([caster, *friends], list(others)).rig("M", casting=die)
    name = known if isinstance(known, str) else known.get("name") or known["use"]
    return fight.play("M", cast=name, at=at)


@rule("magic.size")
@pytest.mark.parametrize(
    ("size", "steps", "dies"),
    [(1, 0, True), (2, 0, False), (4, 1, True), (5, 1, False), (5, 2, True)],
)
def test_corpus_works_up_to_size_one_and_three_more_a_magnitude(ring, size, steps, dies):
    grasp = {"use": "clenching-grasp-of-the-crushed-heart", "size_steps": steps}
    fight = cast(ring, grasp, fighter("B", size=size))
    assert (fight["B"].status == "dead") == dies
    assert ("B is too large for" in fight.narration()) != dies


@rule("magic.size")
@pytest.mark.parametrize(
    ("name", "body", "works"),
    [
        ("cripple-the-howling-wolf", "animal", False),
        ("weaver's-trap-of-webs", "animal", True),
        ("lifting-the-dangling-puppet", "human", False),
        ("the-call-to-slumber", "human", True),
        ("twist-of-the-tongue", "human", True),
        ("pilum-of-fire", "human", True),
    ],
)
def test_only_a_whole_body_that_is_worked_on_has_a_size(ring, name, body, works):
    fight = cast(ring, name, fighter("B", size=2, body=body))
    assert [spared.why for spared in fight.find("spared")] == ([] if works else ["large"])


@rule("magic.size")
def test_a_group_is_the_mass_of_ten(ring):
    wide = spell(technique="perdo", form="corpus", target="group", radius=50)
    fight = cast(ring, wide, fighter("B", size=3, count=3), at="B 1")
    assert len(fight.find("wounded")) == 2


@rule("magic.size")
def test_a_power_has_no_limit_of_size(ring):
    touch = {"name": "blight", "form": "corpus", "effects": {"wound": "light"}}
    fight = ring(fighter("A", might=5, powers=touch), fighter("B", size=9))
    assert fight.play("A", power="blight")["B"].light_wounds == 1


@rule("magic.wards")
@pytest.mark.parametrize(("harm", "hurts"), [(14, False), (15, True)])
def test_a_ward_keeps_off_any_weaker_fire(ring, harm, hurts):
    warded = fighter("B", conditions={"name": "ward", "ward": {"fire": 15}})
    fight = ring(magus(spells=spell(effects={"harm": harm})), warded)
    fight.rig("M", casting=5, damage=[1, 9] if hurts else []).rig("B", soak=[2] * hurts)
    assert any(wounds(fight.play("M", cast="bolt")["B"])) == hurts
    assert ("Bolt dies down at B's ward." in fight.narration()) != hurts


@rule("magic.effects")
@pytest.mark.parametrize(
    ("armour", "works"),
    [("none", True), ("full-metal-reinforced-leather", True), ("full-chain-mail", False)],
)
def test_the_silk_doublet_adds_nothing_to_metal(ring, armour, works):
    name = "doublet of impenetrable silk"
    fight = cast(ring, name, fighter("B"), friends=[fighter("A", armour=armour)], at="A")
    assert fight["A"].has(name) == works


@rule("magic.effects")
def test_no_spell_restores_fatigue(ring):
    fight = cast(ring, spell(effects={"tire": -2}), fighter("B"), at="M", fatigue=1)
    assert fight["M"].fatigue == 1


@rule("magic.ritual")
@pytest.mark.parametrize("scope", [{"duration": "year"}, {"target": "boundary"}])
def test_only_a_ritual_lasts_a_year_or_fills_a_boundary(ring, scope):
    fight = ring(magus(spells=spell(**scope), tactics={"cast": "bolt"}), fighter("B"), idle=False)
    fight.step_round().never("cast", spell="bolt")


def strike(ring, name, might):
    """The spell's Penetration is 25 for the Edge, and 30 for the Flame."""
    foe = fighter("B", might=might)
    fight = cast(ring, name, foe, friends=[fighter("A")], at="A")
    return fight.rig("A", attack=6).rig("B", defense=5).play("A", attack="B")


@rule("resistance.blows")
@pytest.mark.parametrize(
    ("name", "might", "damage"),
    [
        ("edge-of-the-razor", None, [8]),
        ("edge-of-the-razor", 24, [8]),
        ("edge-of-the-razor", 25, []),
        ("blade-of-the-virulent-flame", 29, [11]),
        ("blade-of-the-virulent-flame", 30, [6]),
    ],
)
def test_an_enchanted_blade_must_penetrate(ring, name, might, damage):
    assert [summed(hit.damage) for hit in strike(ring, name, might).find("wounded")] == damage


@rule("resistance.blows")
def test_a_fist_is_not_the_enchanted_blade(ring):
    fight = cast(ring, "edge-of-the-razor", fighter("B", might=99), friends=[fighter("A")], at="A")
    fight.rig("A", attack=[1, 9]).rig("B", defense=2).play("A", attack="B", with_="fist")
    assert summed(fight.happened("wounded").damage) == 6


@rule("resistance.blows")
@pytest.mark.parametrize(("might", "bites"), [(24, True), (25, False)])
def test_a_conjured_beast_must_penetrate(ring, might, bites):
    conjure = spell(form="animal", duration="sun", effects={"summon": "lion"})
    foe = fighter("B", might=might, defense=-50)
    fight = cast(ring, conjure, foe, at="M").play("M's lion", attack="B")
    assert fight.happened("opposed").through == bites
    assert bool(fight.find("wounded")) == bites


@rule("creatures.powers")
@pytest.mark.parametrize(("keys", "resisted"), [({}, False), ({"mundane": False}, True)])
def test_a_natural_venom_is_not_resisted_whoever_bears_it(ring, keys, resisted):
    serpent = fighter("A", attack=30, damage=-99, might=5, powers={"use": "adder-venom", **keys})
    fight = ring(serpent, magus(abilities={"parma": 5}, tactics="brace")).play("A", attack="M")
    assert bool(fight.find("opposed")) == resisted
    assert bool(fight.find("rolled", purpose="save")) != resisted


@rule("magic.mastery")
def test_every_copy_is_rolled_though_the_first_kills(ring):
    twice = spell(mastery=1, mastered="multiple-casting", effects={"wound": "fatal"})
    fight = ring(magus(spells=twice), [fighter("B"), fighter("C")]).rig("M", casting=[5, 5])
    fight.play("M", cast="bolt", at="B", copies=2)
    assert (len(fight.find("cast")), len(fight.find("wounded"))) == (2, 1)


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ({"duration": "year"}, "so it is a Ritual"),
        ({"effects": {"tire": -1}}, "restores no Fatigue"),
        ({"form": "corpus", "range": "personal"}, "needs more `size_steps`"),
    ],
)
def test_check_names_a_spell_that_asks_too_much(keys, remark):
    giant = magus(size=2, spells=spell(**keys))
    scenario = certamen.build({"rules": "ars5", "sides": {"a": giant, "b": "soldier"}})
    assert any(remark in str(note) for note in certamen.remarks(scenario))
