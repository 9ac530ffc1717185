"""Input past a limit is refused, and the page of limits says what the code does."""

import json
import re

import pytest

import certamen
from certamen.core import limits
from certamen.mechanics.space.targets import select
from certamen.scenario.schema import schema
from tests.support import ROOT, write

PAGE = (ROOT / "docs" / "limits.md").read_text("utf-8").replace(",", "")
SIDES = "sides: {a: soldier, b: wolf}\n"


def test_the_page_gives_every_limit():
    stated = {name: int(n) for n, name in re.findall(r"\| (\d+) \| `([A-Z_]+)` \|", PAGE)}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize(
    ("rules", "key", "low", "high"), re.findall(r"\| `(\w+)` \| `(\w+)` \| (\S+) \| (\S+) \|", PAGE)
)
def test_the_page_gives_a_rule_sets_own_bounds(rules, key, low, high):
    fields = [form.get("properties", {}).get(key, {}) for form in schema(rules)["$defs"].values()]
    fields += [option for field in fields for option in field.get("anyOf", ())]
    assert (int(low), int(high)) in [(f.get("minimum"), f.get("maximum")) for f in fields]


def templates(combatants, a):
    return json.dumps({"library": {"combatants": combatants}, "sides": {"a": a, "b": "wolf"}})


CHAIN = {f"m{n}": {"use": f"m{n - 1}" if n else "wolf"} for n in range(limits.NESTING + 1)}
DEEP = "[" * 30 + "{}" + "]" * 30
PAST = [
    ("a.toml", "a." * 30_000 + "a = 1", "a.toml:1: nested deeper than the limit of 40"),
    ("a.toml", "a = [" + "1," * 200_001 + "]", "a.toml:1: the file passes the limit of 200,000"),
    ("a.toml", "seed = 0x" + "f" * 9000, "a.toml:1: nested too deeply, or a number is too long"),
    ("a.yaml", f"a: &a {DEEP.format(1)}\nb: {DEEP.format('*a')}", "a.yaml:1: nested deeper"),
    ("a.yaml", f"a: &a {'x' * 100_000}\nb: [{'*a,' * 99}]", "a.yaml:2: the file passes the limit"),
    ("a.yaml", f"{SIDES}include: [{'x,' * 101}]", "a.yaml:2: `include` is over the limit of 100"),
    ("a.yaml", f"{SIDES}include: {'x' * 5000}", "a.yaml:2: there is no file xxx"),
    ("a.yaml", f"{SIDES}scenes: {{downtime: 201 years}}", "a.yaml:2: '201 years' is over the"),
    ("a.yaml", f"{SIDES}scenes: [{'{downtime: 1 day},' * 1001}]", "'scenes' holds at most 1,000"),
    ("a.json", templates({}, ["archmage"] * 5000), "a.json:1: 5,001 entries are over the limit"),
    ("a.json", templates(CHAIN, "m40"), "a.json:1: templates are nested deeper than the limit"),
    (
        "a.json",
        templates({"m": {"use": "wolf", "about": "x" * 400_000}}, ["m"] * 40),
        "a.json:1: templates expand past the limit of 300,000 values",
    ),
]


@pytest.mark.parametrize(("name", "text", "message"), PAST, ids=[case[2] for case in PAST])
def test_input_past_a_limit_is_refused_with_its_place(cli, name, text, message):
    done = cli("check", write(name, text))
    assert done.code == 2
    assert message in done.err


@pytest.mark.parametrize(
    "text",
    [
        SIDES + "".join(f"key{n}: 1\n" for n in range(99)),
        SIDES + f"surprised: [{', '.join(f'nobody {n}' for n in range(99))}]",
    ],
    ids=["keys", "names"],
)
def test_only_the_first_errors_are_listed(cli, text):
    assert len(cli("check", write("a.yaml", text)).err.splitlines()) == limits.PROBLEMS_LISTED


def test_the_most_combatants_may_be_listed_one_by_one():
    soldiers = ["soldier"] * (limits.COMBATANTS - 1)
    assert len(certamen.build({"sides": {"a": soldiers, "b": "wolf"}}).squads) == limits.COMBATANTS


@pytest.mark.parametrize(("rules", "count"), [(6, 1), (1, 1001)])
def test_house_rules_are_limited_on_one_and_on_all(rules, count):
    ruled = [{"name": "zeal", "effects": [{"modify": {"attack": 1}}] * 100}] * rules
    sides = {"a": {"use": "soldier", "count": count}, "b": "wolf"}
    with pytest.raises(certamen.BadInput, match="500 effects each, or 100,000 in all"):
        certamen.build({"house_rules": ruled, "sides": sides})


def test_summons_stop_at_the_limit():
    spell = {"use": "summon-wolves", "level": 1, "effects": {"summon": "caller", "count": 900}}
    caller = {"use": "archmage", "spells": [spell], "tactics": {"cast": "summon-wolves"}}
    scenario = write("a.json", templates({"caller": caller}, ["caller"] * 9))
    with pytest.raises(certamen.BadInput, match="would pass the limit of 5,000 combatants"):
        certamen.run(certamen.load(scenario, {"distance": 9000}), 1)


@pytest.mark.parametrize(("crowd", "chosen"), [(limits.SURVEYED - 1, "Far"), (999, "wolf")])
def test_in_a_great_battle_the_weakest_is_sought_nearby(crowd, chosen):
    far = {"use": "wolf", "name": "Far", "wounds": 2, "at": [0, 900]}
    sides = {"a": "soldier", "b": [far, {"use": "wolf", "count": crowd}]}
    world = certamen.Encounter(certamen.build({"sides": sides}), 1)._fight.world
    assert select(world, world.combatants[0], "weakest").name.startswith(chosen)


def test_the_nearest_of_a_group_need_not_be_the_nearest_of_its_side():
    hunter = {"use": "archer", "at": [0, 0], "tactics": {"do": "move", "at": "wolf"}}
    pack = [{"use": "bear", "at": [0, 40]}, {"use": "wolf", "count": 2, "at": [9, 90]}]
    scenario = certamen.build({"max_rounds": 1, "sides": {"a": hunter, "b": pack}})
    events = certamen.Log(certamen.run(scenario, 1).log)
    assert next(e for e in events if getattr(e, "source", "") == "tactics").action.at == "wolf 1"
