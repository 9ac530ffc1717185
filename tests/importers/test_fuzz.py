"""Whatever a file holds, it is imported or refused in words."""

import contextlib
import json

from hypothesis import given
from hypothesis import strategies as st

import certamen
from tests.importers.samples import BLOCKS, actor, effect, item, read_all, weapon
from tests.mangling import places
from tests.support import write
from tests.web.samples import TROLL

PIECES = [
    "Characteristics:",
    "Combat:",
    "Soak:",
    "Size",
    "Magic Might:",
    "Fatigue",
    "Body levels:",
    "Wound Penalties:",
    "Arts:",
    "Spells:",
    "Powers:",
    "Virtues:",
    "Abilities:",
    "Encumbrance:",
    "Confidence:",
    "Name:",
    "Init Atk Dfn Dam Fat",
    "Init",
    "Attack",
    "Damage",
    "Str",
    "Cr",
    "Brawl",
    "OK",
    "n/a",
    "(CrIg 20/+5)",
    "(1-5)",
    "1 point",
    "Mastery",
    "Puissant",
    "Shield",
    "bow",
    "+3",
    "-",
    "0",
    "9999",
    ".5",
    "٣",
    "½",
    "²",
    "|",
    "*",
    "\\*",
    "(",
    ")",
    "/",
    "&",
    ":",
    "#",
    ">",
    "<br>",
    "\n",
    "\n\n",
    "\t",
    " ",
    "\x00",
    "\u202e",
    "İ",
    "ſ",
    "é",
]
noise = st.lists(st.sampled_from([*PIECES, ","]) | st.text(max_size=2), max_size=12)
edits = st.lists(st.tuples(st.integers(0, 900), st.integers(0, 40), noise), max_size=6)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=3,
)


def survives(text, rules):
    """If it is imported at all, what is saved can be loaded."""
    with contextlib.suppress(certamen.BadInput):
        read_all(text, rules)
        saved = certamen.import_file("pasted.txt", rules).as_yaml()
        write("saved.yaml", saved)
        fight = f"rules: {rules}\ninclude: saved.yaml\nsides: {{a: soldier, b: soldier}}"
        try:
            certamen.load(write("fight.yaml", fight))
        except certamen.BadInput as error:
            raise AssertionError(saved) from error


@given(
    st.sampled_from(list(BLOCKS)), st.sampled_from(list(BLOCKS)), edits, st.sampled_from(["", " "])
)
def test_a_mangled_block_is_imported_or_refused(written_for, rules, edits, gap):
    text = BLOCKS[written_for]
    for at, cut, pieces in edits:
        text = text[:at] + gap.join(pieces) + text[at + cut :]
    survives(text, rules)


PROSE = (
    "The victim|within 10 paces|99999|takes +15 damage|of fire|–3 to Soak|for two rounds|unless|"
    "a Stamina roll of 9+|falls asleep|is not|Like the spell Pilum of Fire|each round|heals a "
    "Light Wound|summons|0|wolves|Size +200|a wall|(|)|.|,|R: Voice, D: Sun, T: Group|²|flies"
)


@given(st.lists(st.lists(st.sampled_from(PROSE.split("|")), max_size=9), min_size=4, max_size=4))
def test_any_text_of_a_power_is_imported(powers):
    lines = (f"Gift {n}, 1 point, Init 0, Ignem: {' '.join(p)}\n" for n, p in enumerate(powers))
    survives(text := TROLL + "".join(lines), "ars5")
    assert certamen.import_file(write("troll.txt", text), "ars5").combatants[0].powers


@given(st.data())
def test_a_mangled_actor_is_imported_or_refused(data):
    arts = {"technique": {"value": "cr"}, "form": {"value": "ig"}, "range": {"value": "eye"}}
    aldith = actor(
        weapon("Axe", 1, 4, 0, 6, load=1, range=0),
        item("spell", "Spark", baseLevel=3, level=5, xp=5, **arts),
        item("power", "Breath", cost=1, form="ig", description="Hot"),
        item("virtue", "Huge", effect("vitals.siz.value", 2)),
        combatPreps={"current": "a", "list": {"a": {"ids": ["Axe"]}}},
        charType={"value": "magus"},
        might={"value": 5, "points": 5},
    )
    spots = list(places(aldith))
    for index in data.draw(st.lists(st.integers(0, len(spots) - 1), max_size=3)):
        node, key = spots[index]
        node[key] = data.draw(values)
    survives(json.dumps(aldith), "ars5")


def test_a_name_that_yaml_could_mistake_is_saved_so_that_it_loads():
    survives(BLOCKS["ars4"].replace("| Sling", "| ?Sling"), "ars4")
