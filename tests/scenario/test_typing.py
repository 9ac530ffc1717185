"""Effects and the lines of a field, as people really type them."""

import pytest

import certamen
from tests.field.maps import rooms
from tests.support import write

CLEAN = """\
rules: ars5
house_rules: {name: rolled soak, on: soak, modify: 1d6}
sides:
  guard:
    use: soldier
    kinds: [human, faerie]
    qualities:
      name: venom
      on: round-start
      at: foe
      harm: 1d6+2
      kind: poison
      modify: {attack: -3}
      only: [human, animal]
  raiders: soldier
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("modify: 1d6", "Modify: +1D6"),
        ("1d6+2", "d6 + 2"),
        ("on: round-start", "ON: Round Start"),
        ("attack: -3", "Attack: −3"),
        ("poison", "“Poison”"),
        ("at: foe", "‘at’: ‘foe’"),
        ("[human, animal]", "human, animal"),
        ("[human, faerie]", "Human,Faerie"),
        (": ", ":\xa0"),
    ],
)
def test_an_effect_is_the_same_however_it_is_typed(clean, typed):
    read = certamen.load(write("typed.yaml", CLEAN.replace(clean, typed)))
    assert read.resolved == certamen.load(write("clean.yaml", CLEAN)).resolved


@pytest.mark.parametrize("on", ["[soak, attack]", "struck"])
def test_a_bare_modifier_is_on_one_stat(on):
    with pytest.raises(certamen.BadInput, match=":2: say which stat"):
        certamen.load(write("a.yaml", CLEAN.replace("on: soak", f"on: {on}")))


@pytest.mark.parametrize(
    "when",
    ["Bob in “the hall”", "‘Bob’ in ‘The Hall’", 'Bob in "the hall"', "Bob.health > 99 %"],
)
def test_a_condition_is_the_same_however_it_is_typed(when):
    scenario = rooms(bob={"at": "the hall"}, victory={"wins": "blue", "when": when})
    world = certamen.run(scenario, 1).world
    assert (world.winner, world.ending) == ("blue", "objective")


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ({}, ["mirror-image"]),
        ({"spells": "fireball"}, []),
        ({"spells": None}, []),
        ({"spells": ["fireball", {"use": "Mirror Image"}]}, ["mirror-image"]),
    ],
)
def test_what_a_template_has_already_cast_goes_with_its_spell(keys, left):
    wary = {"use": "archmage", "spells": ["mirror-image"], "already_cast": "mirror-image"}
    sides = {"a": {"use": "wary", **keys}, "b": "wolf"}
    scenario = certamen.build({"library": {"combatants": {"wary": wary}}, "sides": sides})
    assert [one.name for one in certamen.build(scenario.resolved).sheets[0].already_cast] == left


def test_a_template_cannot_have_cast_a_spell_that_it_never_had():
    wary = {"use": "archmage", "spells": ["mirror-image"], "already_cast": "miror-image"}
    sides = {"a": {"use": "wary", "spells": "fireball"}, "b": "wolf"}
    with pytest.raises(certamen.BadInput, match="miror-image"):
        certamen.build({"library": {"combatants": {"wary": wary}}, "sides": sides})
