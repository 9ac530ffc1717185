"""Input that can change nothing is named, and nothing else is."""

import ast
import random

import pytest

import certamen
from certamen import BadInput
from certamen.cli import options
from certamen.core.events import Chose, ConditionBegan
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.scenario.bundled import bundled
from certamen.scenario.catalogue import catalogue
from certamen.scenario.checks.dead_lines import LASTING_IN_ANY_GAME
from certamen.scenario.checks.remarks import idle_input, remarks_on_changes
from tests.support import RULE_SETS


def duel(ann=None, changes=None, **keys):
    sides = {
        "a": {"use": "soldier", "name": "Ann", **(ann or {})},
        "b": {"use": "soldier", "name": "Bob"},
    }
    return certamen.build({"sides": sides, **keys}, changes)


def said(scenario):
    return "\n".join(map(str, idle_input(scenario)))


def events(scenario, seed):
    fight = Fight(scenario.setup, seed)
    fight.run()
    return fight.events


def flee(when):
    return {"do": "flee", "when": when}


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["wait", {"attack": "Bob"}], "tactic 2 (attack) never applies: tactic 1 (wait) always"),
        ([{"attack": "Bob"}, {"attack": "Bob", "when": "round > 2"}], "tactic 1 (attack) always"),
        ([{"do": "wait", "when": "me.health < 50%"}, flee("me.health < 25%")], "always comes"),
        (
            [{"do": "wait", "round": [1, 2]}, {"do": "wait", "when": "round > 2"}, "flee"],
            "tactic 1 (wait) or tactic 2 (wait) always comes first",
        ),
        ([flee("round > 50")], "cannot hold, in a fight of at most 50 rounds"),
        ([{"do": "flee", "round": 51}], "the fight ends with round 50"),
        ([{"do": "flee", "round": [2, 51]}], "round 51 is after the last"),
        ([{**flee("round > 3"), "round": 2}], "in its rounds"),
        ([flee("me.health < 20% and me.health > 60%")], "cannot hold"),
        ([flee("me.dead")], "cannot hold"),
        ([flee("Bob.dead and Bob.standing")], "cannot hold"),
        ([flee("allies > 0")], "cannot hold"),
        ([flee("b.down >= 2")], "cannot hold"),
        ([flee("b.down + a.down > 2")], "cannot hold"),
        ([flee("target.health > 0")], "cannot hold"),
        ([flee("b.won or scene == 2")], "cannot hold"),
        ([{"attack": "me"}], "Ann is not a foe"),
        ([{"attack": "a"}], "Ann is not a foe"),
        ([{"move": "nearest-ally"}], "there is no target"),
        (["shoot"], "to shoot"),
    ],
)
def test_a_tactic_that_can_never_apply_is_named(rules, lines, cause):
    assert cause in said(duel({"tactics": lines}, rules=rules))


@pytest.mark.parametrize(
    "lines",
    [
        [flee("round == 50"), flee("me.health < 25%"), {"do": "wait", "when": "me.health < 50%"}],
        [flee("me.wounds > Bob.wounds"), {"attack": "Bob"}, "wait"],
        [flee("me.health > 20% and me.health < 21%"), "wait", "carry"],
        [{"do": "stand"}, {"attack": "nearest", "when": "distance < 3"}, "wait"],
    ],
)
def test_tactics_that_can_apply_pass(lines):
    assert said(duel({"tactics": lines})) == ""


def test_an_order_hides_a_tactic_for_its_round():
    ann = {"orders": {"round": 2, "do": "wait"}, "tactics": flee("round == 2")}
    assert "order 1 (wait) always comes first" in said(duel(ann))


def test_a_misspelt_spell_in_an_item_is_named():
    wand = {"name": "wand", "enchantments": [{"spell": "pilum-of-fire", "dice": 5, "damage": 4}]}
    for spell, remark in [("pilum of fier", True), ("pilum of fire", False)]:
        ann = {"magic_items": [wand], "tactics": {"invoke": "wand", "spell": spell}}
        assert (f"with {spell} in it" in said(duel(ann, rules="riddle"))) is remark


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"triggers": {"when": "round == 9", "say": "Now"}, "max_rounds": 8}, "never fires"),
        ({"triggers": {"when": "a.won", "say": "Now"}}, "never fires"),
        ({"triggers": {"when": "round == 2"}}, "does nothing"),
        ({"victory": {"wins": "a", "when": "round > 50"}}, "never won"),
        ({"victory": {"wins": "a", "when": "b.dead > 1"}}, "never won"),
        ({"options": {"spell_damage": "flat"}}, "no effect without magic"),
        ({"setting": {"aura_strength": 5}}, "no effect without an `aura`"),
        ({"rules": "parthos", "options": {"stamina_a_day": 2}}, "without downtime"),
        ({"library": {"weapons": {"ax": {"skill": "single-weapon"}}}}, "nothing uses 'ax'"),
        (
            {"surprised": "wolf", "triggers": {"when": "round == 2", "join": {"b": "wolf"}}},
            "wolf is not there to be surprised",
        ),
        ({"scenes": {"downtime": "1 day", "max_rounds": 3}}, "no effect in downtime"),
        ({"scenes": {"activities": {"who": "Ann", "improve": "brawling"}}}, "never done: it costs"),
        (
            {"scenes": [{"fight": {"c": "wolf"}}, {"activities": {"who": "wolf", "do": "sleep"}}]},
            "wolf is not there in this scene",
        ),
    ],
)
def test_other_input_that_can_change_nothing_is_named(keys, cause):
    assert cause in said(duel(**keys))


@pytest.mark.parametrize(
    ("changes", "remarks"),
    [
        ({"Ann.size": 0}, ["--set Ann.size: this changes nothing: that is its value already"]),
        ({"library.weapons.mace.damage": 9}, ["nothing in this scenario takes a new value"]),
        ({"Ann.armor": "fur", "Ann.armour": "full-quilted"}, ["--set Ann.armor: this changes"]),
        ({"options.pushing": "old-wounds"}, ["--set options.pushing: `options.pushing` has no"]),
        ({"max_rounds": 3}, ["the fight ends with round 3"]),
        ({"Ann.size": 1, "Ann.name": "Anna", "seed": 4}, []),
    ],
)
def test_a_change_brings_only_its_own_remarks(changes, remarks):
    ann = {"orders": {"round": 5, "do": "flee"}, "tactics": "shoot"}
    found = remarks_on_changes(duel(ann, changes))
    assert len(found) == len(remarks)
    assert all(words in str(remark) for words, remark in zip(remarks, found, strict=True))


def test_commands_are_told_of_an_idle_change_to_a_scenario_or_a_log(tmp_path, capsys):
    certamen.run("skirmish", seed=1, out=(log := tmp_path / "fight.jsonl"))
    options.load_scenario("skirmish", ["Raider.count=3"])
    for source in ("skirmish", log):
        assert options.read_changes(source, ["Raider.count=3"]) == {"Raider.count": "3"}
    assert capsys.readouterr().err.count("--set Raider.count: this changes nothing") == 3


@pytest.mark.parametrize("name", sorted(bundled()))
def test_no_bundled_scenario_holds_idle_input(name):
    assert said(certamen.load(name)) == ""


def random_line(chance, scenario):
    verbs = [verb for verb in scenario.rules.verbs if verb not in FIELD_VERBS]
    verb = chance.choice([verb for verb in verbs if verb.moment == "action"])
    line = {"do": verb.name}
    if things := verb.repertoire(scenario.setup.first.recruits[0].profile):
        line["with"] = chance.choice(list(things))
    if chance.random() < 0.4:
        line["at"] = chance.choice(["me", "Bob", "a", "weakest", "nearest-ally"])
    if chance.random() < 0.7:
        things = ["round", "allies", "enemies", "me.health", "b.down", "Bob.standing", "distance"]
        tests = (
            " ".join(map(chance.choice, (things, ["<", ">", "==", ">="], "01")))
            for _ in range(chance.choice([1, 2]))
        )
        line["when"] = chance.choice([" and ", " or ", " and not "]).join(tests)
    return line


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_fight_is_the_same_without_the_tactics_that_are_named(rules):
    chance = random.Random(rules)
    named = 0
    for seed in range(40):
        ann = {"use": chance.choice(catalogue(rules)["combatants"])}
        keys = {"rules": rules, "max_rounds": 6}
        lines = [random_line(chance, duel(ann, **keys)) for _ in range(3)]
        try:
            scenario = duel({**ann, "tactics": lines}, **keys)
        except BadInput:
            continue
        live = [x for n, x in enumerate(lines, 1) if f"Ann: tactic {n} " not in said(scenario)]
        named += len(lines) - len(live)
        without = duel({**ann, "tactics": live}, **keys)
        assert events(scenario, seed) == events(without, seed), (ann, lines)
    assert named >= 5


def other_values(form, key):
    value = getattr(form, key)
    words = form.model_json_schema()["properties"].get(key, {}).get("enum", [])
    return [not value] if type(value) is bool else [*words, 9, "2d6", {"vim": 9}, "round-shield"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_fight_is_the_same_without_the_keys_that_are_named(rules):
    chance = random.Random(rules)
    paths = [key for need in certamen.rules.load(rules).idle.needs for key in need.keys.split()]
    named = 0
    for seed, path in enumerate(paths * 3):
        ann = {"use": chance.choice(catalogue(rules)["combatants"])}
        plain = duel(ann, rules=rules, max_rounds=8)
        part, _, key = path.rpartition(".")
        for value in other_values(getattr(plain.form, part, plain.squads[0].sheet), key):
            try:
                changed = plain.changed({path if part else f"Ann.{key}": value})
            except BadInput:
                continue
            if f"`{path}` has no effect" in said(changed):
                named += 1
                assert events(changed, seed)[2:] == events(plain, seed)[2:], (ann, path, value)
    assert named >= 10


@pytest.mark.parametrize("rules", RULE_SETS)
def test_has_takes_a_tag_and_names_a_weapon_or_a_combatant_as_idle(rules):
    marked = {"conditions": {"name": "curse", "tags": "hexed"}, "tactics": flee("me has hexed")}
    scenario = duel(marked, rules=rules)
    assert said(scenario) == ""
    chosen = [e for e in events(scenario, 1) if isinstance(e, Chose) and e.source == "tactics"]
    assert chosen[0].action.do == "flee"
    for name in ("Bob", scenario.sheets[0].weapons[0].name):
        when = f"me has '{name}'"
        assert f"`{when}` cannot hold" in said(duel({"tactics": flee(when)}, rules=rules))
    with pytest.raises(BadInput, match="unknown condition 'pron'"):
        duel({"tactics": flee("me has pron")}, rules=rules)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_has_can_name_whatever_the_library_lays_on_a_combatant(rules):
    for seed, name in enumerate(catalogue(rules)["combatants"]):
        sides = {"a": [name, "soldier"], "b": {"use": "soldier", "count": 3}}
        scenario = certamen.build({"rules": rules, "max_rounds": 8, "sides": sides})
        for event in events(scenario, seed):
            if isinstance(event, ConditionBegan) and "quality" not in event.condition.tags:
                words = {slug(event.condition.name), *event.condition.tags}
                assert words & scenario.words.conditions, (name, event)
                plain = {tag for tag in event.condition.tags if ":" not in tag} - {
                    "placed",
                    "spent",
                }
                assert plain <= scenario.words.conditions, (name, event)


@pytest.mark.parametrize(
    ("ann", "remark"),
    [
        ({"conditions": {"name": "hex", "by": "Bobb"}}, "did you mean 'Bob'?"),
        ({"conditions": {"name": "hex", "by": "b"}}, "'b' is no combatant here"),
        ({"conditions": {"name": "hex", "by": "bob"}}, ""),
        ({"conditions": {"name": "hex", "by": "The witch"}}, ""),
        ({"spells": "fireball", "conditions": {"name": "x", "ward": {"fier": 5}}}, "mean 'fire'?"),
        ({"spells": "fireball", "conditions": {"name": "x", "ward": {"fire": 5, "cold": 5}}}, ""),
        ({"wounds": 1, "progress": {"calm": "+2"}}, ""),
    ],
)
def test_what_a_survivor_brings_is_checked(ann, remark):
    found = said(duel(ann))
    assert remark in found if remark else not found


def test_a_track_that_is_also_under_progress_is_refused():
    with pytest.raises(BadInput, match="`wounds` is also a key of the sheet"):
        duel({"wounds": 1, "progress": {"Wounds": 2}})


def test_a_known_condition_may_be_spelt_freely_whoever_laid_it():
    scenario = duel({"conditions": {"name": "Prone", "by": "Bob"}})
    assert certamen.Encounter(scenario, 1)["Ann"].has("prone")
    assert scenario.setup.first.recruits[0].spells[0].name == "prone"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_progress_keeps_a_track_within_its_bounds(rules):
    track = next(track.name for track in certamen.rules.load(rules).tracks if track.least == 0)
    with pytest.raises(BadInput, match=f"{track} cannot be -999; the nearest is"):
        duel({"progress": {track: -999}}, rules=rules)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_lasting_refusal_is_still_worded_so_by_the_rules(rules):
    game = certamen.rules.load(rules)
    shared = (game.folder.parents[1] / name for name in ("core", "mechanics", "rules/common"))
    sources = [path for folder in (game.folder, *shared) for path in folder.rglob("*.py")]
    texts = {
        node.value
        for path in sources
        if path.stem != "remarks" and "narration" not in path.parts
        for node in ast.walk(_without_docstrings(ast.parse(path.read_bytes())))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    for phrase in (*LASTING_IN_ANY_GAME, *game.idle.lasting_refusals):
        start, _, last = phrase.rpartition(" ")  # The last word may be filled in: `cannot {blow}`.
        filled_in = last in texts and any(text.endswith(f" {start} ") for text in texts)
        assert filled_in or any(phrase in text for text in texts), phrase


def _without_docstrings(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return tree
