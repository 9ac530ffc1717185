"""Everything in the library changes a fight, and the famous spells do what they are known for."""

import pytest

from certamen import rules
from certamen.core.events import kind_of
from certamen.rules.ars4.sheet.terms import DISCIPLINES
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.ars4.figures import SPHERES, dummy, rule

RULES = rules.load("ars4")
LIBRARY = Library(RULES)
VERBS = {
    "spells": "cast",
    "prayers": "pray",
    "miracles": "miracle",
    "powers": "use",
    "manoeuvres": "perform",
    "gifts": "unleash",
}
ADEPT = {
    "name": "A",
    "at": [0, 0],
    "arts": dict.fromkeys(["cr", "in", "mu", "pe", "re"], 99),
    "spheres": dict.fromkeys(SPHERES, 99),
    "disciplines": DISCIPLINES,
    "abilities": {"finesse": 9, "understanding": 9, "power": 5, "penetration": 5}
    | {"concentration": 20},
    **dict.fromkeys(["insight", "purity", "true_faith", "might"], 30),
}
CHANGES = ("condition_began", "condition_ended", "recovered", "tired", "moved", "joined", "fell")
SURE = {"botch_dice": 0, "spell_damage": "flat"}


def work(arena, name, foes, at=None, shelf="spells", **keys):
    """A casts it, and nobody saves."""
    entry = use(name, score=9) if shelf == "powers" else name
    doom = {"name": "doom", "modify": {"save": -999}}
    me = ADEPT | {shelf: [entry]} | keys
    fight = arena(me, foes, idle=True, options=SURE, house_rules=doom)
    aim = {} if at is None else {"to" if isinstance(at, list) else "at": at}
    return fight.play("A", **{VERBS[shelf]: name}, **aim)


def changes(fight):
    """What the working did: not the Fatigue that it cost."""
    events = fight.events[[kind_of(event) for event in fight.events].index("worked") :]
    events = [e for e in events if not (kind_of(e) == "tired" and not e.by)]
    return [e for e in events if kind_of(e) in CHANGES or (kind_of(e) == "wounded" and e.amount)]


@pytest.mark.parametrize(("shelf", "name"), [(s, name) for s in VERBS for name in LIBRARY.names(s)])
def test_everything_in_the_library_changes_something(arena, shelf, name):
    hexed = {"name": "hex", "level": 1, "modify": {"attack": -1}}
    found = []
    for kind in ("human", "animal", "undead", "demon"):
        foe = dummy([0, 2], kinds=kind, soak=-5, attacks=[])
        fight = work(arena, name, foe, shelf=shelf, wounds=1, fatigue=1, conditions=hexed)
        if found := changes(fight):
            break
    assert found
    tags = {t for e in found if kind_of(e) == "condition_began" for t in e.condition.tags}
    known = {*RULES.conditions, *fight.scenario.setup.watched, *MEANINGFUL}
    assert {tag.partition(":")[0] for tag in tags} <= known


MEANINGFUL = (
    *(
        "asleep",
        "darkvision",
        "enchanted",
        "fog-sight",
        "found",
        "numb",
        "permanent",
        "quality",
        "routed",
    ),
    *("see-invisible", "summoned", "torch", "true-sight", "unarmoured", "weaponless"),
)


def bandits(count, y=10):
    return [use("bandit", name=f"B{n}", at=[n / 2, y]) for n in range(count)]


@rule("magic.hit-dice")
def test_sleep_takes_four_of_the_living_and_lowly_for_minutes(arena):
    others = [use("skeleton", name="S", at=[-1, 10]), use("veteran", name="V", at=[0, 11])]
    fight = work(arena, "sleep", [*others, *bandits(5)], "B0").step_round(20)
    assert [me.name for me in fight.world.standing("blue") if me.has("asleep")] == [
        f"B{n}" for n in range(4)
    ]
    fight = work(arena, "sleep", others, "V")
    assert {e.who: e.why for e in fight.find("unaffected")} == {"S": "kind", "V": "immune"}


def test_charm_person_turns_a_man_and_no_wolf(arena):
    foes = [*bandits(2), use("wolf", name="W", at=[5, 10])]
    assert work(arena, "charm-person", foes, "B0")["B0"].side == "red"
    assert work(arena, "charm-person", foes, "W")["W"].side == "blue"


def test_invisibility_ends_with_an_attack(arena):
    fight = work(arena, "invisibility", dummy([0, 2])).step_round(3)
    assert fight["A"].has("invisible")
    assert not fight.play("A", attack="B")["A"].has("invisible")


def test_improved_invisibility_does_not(arena):
    fight = work(arena, "improved-invisibility", dummy([0, 2]))
    assert fight.play("A", attack="B")["A"].has("invisible")


def test_a_flier_is_out_of_a_wolf_s_reach(arena):
    fight = work(arena, "fly", use("wolf", name="B", at=[0, 2]))
    assert fight.attempt("B", attack="A").why == "there is no way to get at A"


def test_dimension_door_goes_to_the_point_that_is_named(arena):
    fight = work(arena, "dimension-door", dummy(), [40, 0])
    assert (fight["A"].x, fight["A"].y) == (40, 0)


def test_a_wall_of_force_stops_arrows_and_a_wall_of_fire_burns_on(arena):
    fight = work(arena, "wall-of-force", use("archer", name="B", at=[0, 20]), [0, 10])
    fight.order("B", shoot="A").step_round().never("shot")
    fight = work(arena, "wall-of-fire", dummy([3, 20], soak=10), [0, 20]).step_round(2)
    assert len(fight.find("wounded", who="B")) >= 3


def test_a_zone_must_get_through_resistance_each_time(arena):
    fight = work(arena, "stinking-cloud", dummy([0, 20], resistance={"arcane": 999}), "B")
    assert len(fight.step_round(2).find("opposed", held=True)) >= 3
    assert not fight["B"].has("stinking-cloud")


@rule("magic.shapes")
def test_a_toad_keeps_its_parma_and_casts_no_spell(arena):
    fight = work(arena, "polymorph-other", use("mage", name="B", at=[0, 9]), "B")
    fight.happened("shaped", who="B", shape="toad")
    assert fight.attempt("B", improvise="CrIg 5").why == "B cannot speak"
    assert len(fight.play("A", cast="polymorph-other", at="B").find("opposed")) == 2


@rule("effects.zones")
def test_one_who_tears_free_of_a_web_can_leave_it(arena):
    strong = dummy([0, 9], conditions={"name": "brawn", "modify": {"save": 1000}})
    fight = work(arena, "web", strong, "B")
    fight.rig("B", save=[1, 9]).step_round()
    assert fight.play("B", move=[0, 20])["B"].y > 12


def test_a_wider_web_catches_more(arena):
    foes, wide = [dummy([0, 15]), dummy([5, 15], "C")], use("web", radius=6)
    assert not work(arena, "web", foes, "B").find("condition_began", who="C", name="web")
    assert work(arena, "web", foes, "B", spells=wide).find("condition_began", who="C", name="web")


def test_haste_gives_a_second_blow(arena):
    fight = work(arena, "haste", dummy([0, 2], soak=99), "A")
    before = len(fight.find("struck", who="A"))
    assert len(fight.play("A", attack="B").find("struck", who="A")) == before + 2
