"""What the book adds to the effects that every game has."""

import pytest

import certamen
from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed


def cast(ring, written, target, caster=None, at="T"):
    """With a Casting Total of 55."""
    known = {"use": written} if isinstance(written, str) else written
    caster = magus(spells=[known | {"name": "it", "casting": 50}], **(caster or {}))
    return ring(caster, target).rig("M", casting=5).play("M", cast="it", at=at)


@rule("magic.forms")
@pytest.mark.parametrize(
    ("arts", "target", "works"),
    [
        ({"form": "corpus"}, {}, True),
        ({"form": "corpus"}, {"body": "animal"}, False),
        ({"form": "corpus"}, {"kinds": "spirit"}, False),
        ({"form": "corpus", "requisites": "animal"}, {"body": "animal"}, True),
        ({"form": "animal"}, {}, False),
        ({"form": "mentem"}, {"body": "animal"}, False),
        ({"form": "mentem"}, {"body": "animal", "might": 1}, True),
        ({"form": "terram"}, {"body": "animal"}, True),
    ],
    ids=str,
)
def test_a_form_works_only_on_what_it_governs(ring, arts, target, works):
    fight = cast(ring, spell(technique="rego", effects="bind", **arts), fighter("T", **target))
    assert fight["T"].has("it") == works


@rule("resistance.wards")
@pytest.mark.parametrize("zone", [{}, {"zone": 1}], ids=str)
@pytest.mark.parametrize(
    ("level", "might", "held"), [(20, 20, True), (20, 21, False), (30, 24, True), (30, 25, False)]
)
def test_a_ward_needs_both_level_and_penetration(ring, zone, level, might, held):
    ward = spell(level=level, range="touch", effects={"repel": "infernal", **zone})
    fight = cast(ring, ward, fighter("T", might=might, realm="infernal"), at="M")
    said = fight.find("spared", why="mighty") or fight.find("opposed", through=False)
    assert bool(said) != held
    if held:
        with pytest.raises(AssertionError, match="keeps T off"):
            fight.play("T", attack="M")
    else:
        assert fight.play("T", attack="M").happened("struck")


@rule("resistance.blows")
@pytest.mark.parametrize("name", ["veil-of-invisibility", "shape-of-the-woodland-prowler"])
@pytest.mark.parametrize(("parma", "hurt"), [(1, True), (9, False)])
def test_the_blows_of_one_whom_magic_has_changed_must_penetrate(ring, name, parma, hurt):
    veiled = magus(spells=[{"use": name, "casting": 40}], already_cast=name, confidence=0)
    victim = magus("T", abilities={"parma": parma}, soak=-9, tactics="brace")
    fight = ring(veiled, victim).rig("M", attack=9).rig("T", defense=2).play("M", attack="T")
    assert fight.happened("opposed", rule="resistance.blows").through == hurt
    assert bool(fight.find("wounded", who="T")) == hurt


@rule("resistance.blows")
def test_an_invisible_archers_arrows_are_not_resisted(ring):
    veil = {"name": "veil-of-invisibility", "by": "M"}
    archer = use("hunter", name="A", already_cast=veil)
    fight = ring([archer, magus(spells=[veil["name"]])], fighter("T", might=50, defense=-9))
    fight.rig("A", attack=9).rig("T", defense=2).play("A", shoot="T")
    assert fight.find("wounded", who="T")
    assert not fight.find("opposed")


@rule("resistance.lasting")
@pytest.mark.parametrize(("might", "burnt"), [(34, True), (35, False)])
def test_a_zone_penetrates_in_each_round_as_it_was_cast(ring, might, burnt):
    cloud = spell(effects={"zone": 1, "wound": "light"})
    fight = cast(ring, cloud, fighter("T", might=might)).step_round(2)
    assert {summed(e.penetration) for e in fight.find("opposed", who="T")} == {35}
    assert (fight["T"].light_wounds > 1) == burnt


@rule("resistance.lasting", "resistance.formless")
@pytest.mark.parametrize(("kind", "through"), [("fire", False), ("acid", True)])
def test_a_device_penetrates_with_its_force(ring, kind, through):
    wand = {"name": "wand", "range": 9, "force": 10, "harm": 5, "kind": kind}
    fight = ring(first(devices=wand), magus("T")).play("A", activate="wand", at="T")
    assert fight.happened("opposed").through == through


@rule("magic.spontaneous")
@pytest.mark.parametrize("written", ["CrIg 10", "Creo Ignem 10", "crig10"])
def test_a_spell_is_made_up_on_the_spot(ring, written):
    fight = ring(magus(tactics={"improvise": written}), fighter("T", might=1))
    fight.rig("M", casting=4).play("M", improvise=written, at="T")
    assert (fight.happened("cast").total, fight["M"].fatigue) == (12, 1)
    assert summed(fight.happened("opposed").penetration) == 2
    assert fight.happened("unruled").name == "Creo Ignem 10"


def test_a_misspelt_improvisation_is_refused_as_the_scenario_loads(ring):
    with pytest.raises(certamen.BadInput, match="crxx-10"):
        ring(magus(tactics={"improvise": "CrXx 10"}), "soldier")


def test_a_spell_with_no_effects_awaits_a_ruling(ring):
    assert cast(ring, spell(effects=[]), fighter("T")).happened("unruled").target == "T"


@rule("magic.twilight")
def test_warping_threatens_only_a_magus_with_twilight(ring):
    grog, rival = (cast(ring, "the-enigma's-gift", t) for t in (fighter("T"), magus("T")))
    assert grog["T"].warping == 4
    assert not grog.find("rolled", purpose="avoidance")
    assert rival.find("rolled", purpose="avoidance")


@rule("magic.shapes")
def test_a_shape_keeps_the_parma_and_loses_the_voice(ring):
    fight = cast(ring, "curse-of-circe", magus("T", abilities={"parma": 2}))
    assert fight.happened("shaped").shape == "pig"
    with pytest.raises(AssertionError, match="cannot speak"):
        fight.play("T", cast="bolt", at="M")
    fight = cast(
        ring, "curse-of-circe", magus("T", abilities={"parma": 2}), {"improvises": spell(level=1)}
    )
    fight.rig("M", casting=5).play("M", improvise="bolt", at="T")
    assert summed(fight.find("opposed")[-1].resistance) == 10 + 10


@rule("magic.shapes")
def test_size_changes_the_wound_ranges(ring):
    small = {"name": "small", "size": -2}
    fight = ring(first(), fighter("T", qualities=small, defense=8))
    fight.rig("A", attack=6).rig("T", defense=2).play("A", attack="T")
    assert (fight.happened("struck").advantage, fight["T"].medium_wounds) == (4, 1)


@rule("creatures.powers")
def test_a_power_copies_the_spells_of_some_arts(ring):
    copies = {"arts": ["creo", "ignem"], "level": 20, "levels_a_point": 5}
    drake = first(might=30, powers={"name": "fire", "copies": copies})
    fight = ring(drake, fighter("T")).play("A", power="pilum-of-fire", at="T")
    assert fight["A"].might_spent == 4
    with pytest.raises(certamen.BadInput, match="abysmal"):
        ring(drake | {"tactics": {"power": "ball-of-abysmal-flame"}}, "soldier")


@rule("virtues.bonuses")
def test_a_troupes_virtue_is_named_beside_the_books_and_stays_with_the_log(ring):
    virtues = {"iron-hide": {"adds": {"soak": 2}}, "keen": {"modify": {"attack": 1}}}
    victim = use("soldier", name="T", virtues=["Iron Hide x2", "Tough"])
    fight = ring(first(virtues="keen", attack=30), victim, library={"virtues": virtues})
    fight.rig("A", attack=5).rig("T", defense=2).play("A", attack="T")
    assert mods(fight, "A", "attack")["keen"] == 1
    assert summed(fight.happened("wounded").soak) == 8 + 4 + 3
    assert certamen.audit(certamen.Encounter(fight.scenario, 1).run().save()).passed


def test_a_weapons_quality_counts_in_its_blows_alone(ring):
    def damage(weapon):
        jaws = [{"use": "teeth", "qualities": "crushing-jaws"}, "claws"]
        fight = ring(use("wolf", name="A", weapons=jaws), fighter("T", defense=-9))
        fight.rig("A", attack=5).play("A", attack="T", **{"with": weapon})
        return dict(fight.happened("wounded").damage).get("crushing jaws")

    assert (damage("teeth"), damage("claws")) == (3, None)


@rule("combat.horses")
def test_the_unhorsed_lose_their_riding_bonus(ring):
    wand = {"name": "wand", "range": 9, "kill": True}
    fight = ring(first(devices=wand), use("mounted-knight", name="K"))
    fight.play("A", activate="wand", at="K's destrier").play("A", attack="K")
    assert mods(fight, "K", "defense")["unhorsed"] == -3


@rule("combat.setbacks")
def test_the_entangled_fight_at_a_penalty(ring):
    fight = ring(first(), fighter("T", conditions="entangled")).play("A", attack="T")
    assert mods(fight, "T", "defense")["entangled"] == -3


def test_the_charmed_leave_their_group_and_their_ward(ring):
    band = [fighter(name, group="band", defends="W") for name in "TU"] + [fighter("W")]
    fight = cast(ring, spell(effects="charm"), band).play("T", attack="W")
    assert fight.find("scattered")
    assert [event.who for event in fight.find("interposed")] == ["U"]


def test_house_rules_cap_the_die_and_the_advantage(ring):
    caps = [
        {"name": f"cap on {on}", "on": on, "at_most": n}
        for on, n in (("dice", 12), ("advantage", 4))
    ]
    fight = ring(first(), fighter("T"), house_rules=caps)
    fight.rig("A", attack=[1, 9]).rig("T", defense=2).play("A", attack="T")
    assert mods(fight, "A", "attack")["cap on dice"] == -6
    assert (fight.happened("capped").was, fight.happened("struck").advantage) == (10, 4)


def test_a_house_rule_rolls_initiative_in_each_round(ring):
    fresh = {"name": "fresh", "reroll": "initiative"}
    fight = ring(fighter("A"), fighter("T"), house_rules=fresh)
    fight.rig("A", initiative=[9, 2]).rig("T", initiative=[2, 9]).step_round(2)
    assert [event.names for event in fight.find("ranked")] == [("A", "T"), ("T", "A")]


def test_a_dodge_that_takes_the_edge_off_is_told_as_such(ring):
    fight = ring("dragon", fighter("T")).rig("T", save=9).play("dragon", power="fiery-breath")
    assert "T escapes the worst of fiery breath." in fight.narration()
