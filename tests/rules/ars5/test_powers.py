"""Each power of the library does something, and those that grow or have a rule follow the book."""

import pytest

import certamen
from certamen import rules
from certamen.scenario.library import Library
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds

LIBRARY = Library(rules.load("ars5"))
ENTRIES = {name: LIBRARY.expand("powers", {"use": name}) for name in LIBRARY.names("powers")}
ACTIVE = [name for name, entry in ENTRIES.items() if not entry.get("outside")]
KINDS = ["human", "wolf", "serpent", "magic", "faerie", "infernal"]
FEEBLE = dict.fromkeys(("int", "sta", "str", "qik"), -99)


def creature(*powers, might=50, **changes):
    return first("C", might=might, powers=list(powers), **changes)


def powers_of(sheet):
    scenario = certamen.build({"rules": "ars5", "sides": {"a": sheet, "b": fighter("B")}})
    return scenario.setup.recruits[sheet["name"]].profile.powers


def state(fight):
    """All that a power could change, but for the Might that it costs."""
    return [
        (one.name, one.status, one.x, one.y, one.conditions, one.wound_penalty)
        + (one.fatigue, one.might_lost)
        for one in fight.world.combatants
    ]


@pytest.mark.parametrize("name", ENTRIES)
def test_a_power_either_has_effects_or_is_outside_a_fight(name):
    entry = ENTRIES[name]
    assert bool(entry.get("effects") or entry.get("copies")) != bool(entry.get("outside"))


def victim(name, power):
    """Of any kind that the power may ask for, helpless, and sure to fail every roll."""
    kinds = ["divine"] if name == "divine-direction" else KINDS
    ill = {"name": "ill", "holds": True, "modify": {"save": -99}, "level": 1}
    foe = fighter("T", kinds=kinds, size=-1, soak=-9, characteristics=FEEBLE, conditions=ill)
    foe |= {
        "wound_ranges": [50, 60, 70, 80],
        "body": "animal" if "animal" in power.governs else "human",
    }
    return foe | ({"might": 1} if any(effect.strip for effect in power.effects) else {})


def changes_a_fight(ring, name, power):
    line = {"name": power.spell.weapon or "sword", "init": 1000, "attack": 100, "damage": -1000}
    hurt = {"attacks": [line], "heavy_wounds": 1, "abilities": {"finesse": 50}}
    hurt["conditions"] = [ill for effect in power.effects for ill in effect.cures[:1]]
    used, unused = [ring(creature(*has, **hurt), victim(name, power)) for has in ([name], [])]
    if power.with_attack or any(effect.on == "hit" for effect in power.effects):
        return state(used.play("C", attack="T")) != state(unused.play("C", attack="T"))
    if power.constant:
        return bool(used.step_round().find("condition_began", who="C") or used.find("moved"))
    used.play("C", power=power.name, at="T" if power.hostile and not power.on_self else "C")
    return state(used) != state(unused.step_round())


@rule("creatures.powers")
@pytest.mark.parametrize("name", ACTIVE)
def test_every_power_changes_a_fight(ring, name):
    """Of one that copies spells, one copy will do: spells have their own tests."""
    powers = sorted(powers_of(creature(name)).values(), key=lambda power: not power.harms)
    assert any(
        changes_a_fight(ring, name, power)
        for power in powers
        if power.effects and power.spell.needs in (None, "corpse")
    )


@rule("creatures.constant")
@pytest.mark.parametrize(("might", "cost"), [(5, 1), (10, 1), (15, 2), (30, 3)])
def test_coagulation_costs_a_point_for_ten_might_and_takes_a_round_for_each(ring, might, cost):
    demon = creature("coagulation", might=might, conditions="incorporeal")
    fight = ring(demon, fighter("T")).play("C", power="coagulation").step_round(might - 1)
    assert (fight["C"].might_spent, fight["C"].has("incorporeal")) == (cost, True)
    assert not fight.step_round()["C"].has("incorporeal")


def test_a_printed_cost_stands():
    assert powers_of(creature({"use": "coagulation", "cost": 3}))["coagulation"].cost == 3


def test_a_focus_power_copies_spells_no_higher_than_the_might():
    costs = [power.cost for power in powers_of(creature("crafter-of-fire", might=20)).values()]
    assert max(costs) == 4


@rule("creatures.powers")
def test_smite_evil_strips_ten_might_for_each_point(ring):
    demon = fighter("T", might=34, realm="infernal")
    fight = ring(creature("smite-evil"), demon).play("C", power="smite evil for 3", at="T")
    assert (fight["C"].might_spent, fight["T"].might_lost) == (3, 30)
    assert summed(fight.happened("opposed").penetration) == 35


@rule("creatures.powers")
@pytest.mark.parametrize(("ready", "init"), [("bolt", 3 - 2), ("bolt for 3", 3 - 6)])
def test_a_power_may_be_slower_for_each_point_spent(ring, ready, init):
    bolt = {"name": "bolt", "cost": 1, "init": 3, "slowed": 2, "effects": {"harm": 5}}
    caster = fighter("C", might=20, powers=[bolt | {"per_point": {"harm": 5}}], ready=ready)
    assert sum(mods(ring(caster, fighter("T")).step_round(), "C", "initiative").values()) == init


@pytest.mark.parametrize("key", ["per_might", "per_point"])
def test_a_power_cannot_gain_what_it_has_not(key):
    with pytest.raises(certamen.BadInput, match="no effect of bolt has a number `strip`"):
        powers_of(creature({"name": "bolt", "effects": {"harm": 5}, key: {"strip": 1}}))


@rule("creatures.constant")
def test_a_spirit_begins_without_a_body_unless_it_can_take_one(ring):
    assert ring(creature("incorporeal"), fighter("T")).step_round()["C"].has("incorporeal")
    veiled = creature("incorporeal", "donning-the-corporeal-veil")
    assert not ring(veiled, fighter("T")).step_round()["C"].has("incorporeal")


@rule("creatures.constant")
def test_a_fire_elemental_burns_for_its_might_whoever_strikes_it(ring):
    fight = ring(first(attack=100, damage=-200), fighter("C", might=12, powers="burn"))
    assert summed(fight.play("A", attack="C").roll("C", "damage").mods) == 12


@rule("creatures.demons")
@pytest.mark.parametrize(("level", "held"), [(29, False), (30, True)])
def test_a_recalcitrant_demon_of_might_20_needs_a_ward_of_level_30(ring, level, held):
    ward = spell(level=level, casting=90, range="touch", effects={"repel": "infernal"})
    demon = fighter("T", might=20, realm="infernal", powers="recalcitrance")
    fight = ring(magus(spells=[ward]), demon).play("M", cast="bolt", at="M")
    if held:
        with pytest.raises(AssertionError, match="keeps T off"):
            fight.play("T", attack="M")
    else:
        assert fight.play("T", attack="M").happened("struck")


@rule("creatures.demons")
@pytest.mark.parametrize(("effects", "resistance"), [("charm", 30), ({"wound": "light"}, 20)])
def test_recalcitrance_is_against_control_and_not_destruction(ring, effects, resistance):
    demon = fighter("T", might=20, powers="recalcitrance")
    caster = magus(spells=[spell(effects=effects, casting=30)])
    fight = ring(caster, demon).play("M", cast="bolt", at="T")
    assert summed(fight.happened("opposed").resistance) == resistance


@rule("creatures.demons")
def test_a_fury_s_wounds_hinder_only_its_defense(ring):
    fury = creature("endurance-of-the-enraged", heavy_wounds=1, damage=-100)
    fight = ring(fury, fighter("T", damage=-100)).order("T", attack="C").play("C", attack="T")
    assert "wounds" not in mods(fight, "C", "attack")
    assert mods(fight, "C", "defense")["wounds"] == -5


@rule("creatures.demons")
@pytest.mark.parametrize("crushed", [True, False])
def test_one_whose_will_is_crushed_spends_no_confidence(ring, crushed):
    fight = ring(creature("crushing-the-will"), fighter("T", confidence=3, damage=20))
    fight = fight.play("C", power="crushing the will", at="T") if crushed else fight
    fight.rig("T", attack=5).rig("C", defense=5).play("T", attack="C")
    assert (fight["T"].confidence == 3) == crushed


@rule("creatures.powers")
@pytest.mark.parametrize(("size", "drowned"), [(-1, True), (0, False)])
def test_an_elemental_drowns_only_the_smaller_and_armour_is_no_help(ring, size, drowned):
    victim = fighter("T", size=size, soak=500, characteristics=FEEBLE)
    fight = ring(creature("drown", attack=100), victim).play("C", attack="T")
    assert fight["T"].has("grappled") == bool(fight.find("unleashed")) == drowned


@rule("creatures.powers")
@pytest.mark.parametrize(("weapon", "used"), [("sword", True), ("bite", False)])
def test_a_power_may_come_with_one_weapon_alone(ring, weapon, used):
    snake = creature({"use": "adder-venom", "weapon": weapon}, attack=100, damage=-200)
    assert bool(ring(snake, fighter("T")).play("C", attack="T").find("unleashed")) == used


@rule("creatures.powers")
def test_fear_is_met_with_the_brave_trait(ring):
    fight = ring(creature("marked-quarry"), fighter("T", brave=3))
    assert mods(fight.play("C", power="marked quarry", at="T"), "T", "save") == {"Brave": 3}


@rule("creatures.powers")
def test_a_dragon_s_breath_is_dodged_with_quickness_and_athletics(ring):
    nimble = fighter("T", characteristics={"qik": 2}, abilities={"athletics": 3}, soak=500)
    fight = ring(creature("fiery-breath"), nimble, distance=12).rig("T", save=5)
    fight.play("C", power="fiery breath", at="T")
    assert fight.roll("T", "save").total == 10
    assert summed(fight.roll("C", "damage").mods) == 30


@pytest.mark.parametrize(
    ("keys", "remark"),
    [
        ({"any_hit": True}, "no effect without `with_attack`"),
        ({"constant": True}, "say when it acts"),
        ({"effects": {"digest": 9}}, "no effect without `swallow`"),
    ],
)
def test_check_names_a_key_of_a_power_that_comes_to_nothing(keys, remark):
    sheet = creature({"name": "bolt", "effects": {"harm": 5}} | keys)
    scenario = certamen.build({"rules": "ars5", "sides": {"a": sheet, "b": fighter("B")}})
    assert any(remark in str(one) for one in certamen.remarks(scenario))


def test_a_constant_power_is_on_a_survivor_once(ring):
    fight = ring(creature("burn", "endurance-of-the-enraged"), fighter("T")).play("T", "yield")
    sheet, *_ = certamen.survivors(fight.save())
    again = ring(sheet, first(attack=100, damage=-200)).play("A", attack="C")
    assert [summed(roll.mods) for roll in again.find("rolled", who="C", purpose="damage")] == [50]
    assert len(again["C"].conditions) == len(fight["C"].conditions)


@pytest.mark.parametrize(("effects", "bursts"), [("kill", True), ({"strip": 10}, False)])
def test_a_stone_demon_bursts_only_if_it_leaves_a_body(ring, effects, bursts):
    caster = magus(spells=[spell(effects=effects, casting=90)])
    demon = fighter("T", might=10, powers="death's-vengeance")
    fight = ring(caster, demon).rig("M", casting=5).play("M", cast="bolt", at="T")
    assert fight["T"].status == "dead"
    assert bool(fight.find("answered", moment="fall")) == bursts


def test_one_with_constant_flight_starts_aloft_and_comes_down_to_fight(arena):
    fight = arena(creature("flight"), fighter("T"), distance=10).step_round(2)
    assert fight.find("moved", who="C")[0].height > 0
    assert fight.find("struck", who="C")


@rule("creatures.powers")
def test_one_who_is_drowned_loses_fatigue_by_the_rules_of_deprivation(ring):
    victim = fighter("T", size=-1, soak=500, characteristics=FEEBLE)
    fight = ring(creature("drown", attack=100), victim).play("C", attack="T")
    assert fight.step_round(3)["T"].fatigue == 0
    assert fight.step_round(3)["T"].fatigue == 1


@rule("creatures.powers")
@pytest.mark.parametrize("venom", [False, True])
def test_a_power_has_only_so_many_uses_a_day(arena, venom):
    sting = {"name": "sting", "uses_a_day": 2, "with_attack": venom, "effects": {"tire": 1}}
    line = {"name": "sword", "init": 1000, "attack": 100, "damage": -1000}
    idler = fighter("T", tactics=["wait"])
    tactic = {"attack": "T"} if venom else {"power": "sting", "at": "T"}
    fight = arena(creature(sting, attacks=[line], tactics=[tactic]), idler, distance=2).step_round(
        4
    )
    assert len(fight.find("unleashed")) == fight.world["T"].fatigue == 2


@rule("magic.effects")
@pytest.mark.parametrize(("level", "stays"), [(50, False), (51, True)])
def test_a_dispel_may_have_a_fixed_highest_level(ring, level, stays):
    blessed = fighter("T", conditions={"name": "blessed", "modify": {"soak": 1}, "level": level})
    fight = ring(creature("swallow-spells", might=5), blessed)
    assert fight.play("C", power="swallow spells", at="T").world["T"].has("blessed") == stays


@rule("creatures.powers")
def test_a_power_may_need_a_rest_between_uses(arena):
    breath = {"name": "breath", "rest": 2, "effects": {"modify": {"soak": -1}, "stacks": True}}
    drake = creature(breath, attacks=[], tactics=[{"power": "breath", "at": "T"}, "wait"])
    fight = arena(drake, fighter("T", tactics=["wait"]), distance=2)
    assert [len(fight.step_round().find("unleashed")) for _ in range(5)] == [1, 1, 1, 2, 2]
    assert "C has rested from using breath." in fight.narration()


@rule("magic.effects")
def test_healing_may_only_lighten_a_wound(ring):
    knit = {"name": "knit", "range": "personal", "effects": {"heal": 4, "steps": 1}}
    fight = ring(creature(knit, heavy_wounds=1, light_wounds=1), fighter("T"))
    assert wounds(fight.play("C", power="knit").world["C"]) == (1, 1, 0, 0)
    assert "C's Heavy Wound improves to a Medium Wound." in fight.narration()


def test_a_spell_that_lightens_a_wound_only_for_a_while_is_refused():
    knit = spell("knit", form="corpus", duration="sun", effects={"heal": 4, "steps": 1})
    with pytest.raises(certamen.BadInput, match="must be Momentary, or a Ritual"):
        certamen.build({"rules": "ars5", "sides": {"a": magus(spells=[knit]), "b": fighter("T")}})


def test_copies_can_be_held_to_spells_with_some_word_in_their_names():
    copies = {"arts": ["aquam"], "level": 50, "named": ["ice", "frost"]}
    powers = powers_of(creature({"name": "lord of ice", "copies": copies}))
    assert set(powers) == {"bridge of frost", "ice of drowning"}


@rule("creatures.powers")
def test_coils_crush_in_each_round_until_their_victim_breaks_free(ring):
    crush = {"tire": 1, "inflict": "rooted", "each_round": True, "escape": 6}
    fight = ring(creature({"name": "coils", "save_with": "str", "effects": crush}), fighter("T"))
    fight.rig("T", save=[2, 2, 9]).play("C", power="coils", at="T").step_round(5)
    assert (fight.world["T"].fatigue, fight.world["T"].has("rooted")) == (3, False)


def test_coils_throw_down_again_one_who_gets_up_without_breaking_free(ring):
    throw = {"knock_down": True, "each_round": True, "escape": 30}
    fight = ring(creature({"name": "coils", "effects": throw}), fighter("T"))
    fight.play("C", power="coils", at="T").play("T", do="recover")
    assert not fight.world["T"].has("prone")
    assert fight.step_round().world["T"].has("prone")
