"""Every spell in the library is cast through the engine, and changes a fight."""

from collections import Counter

import pytest

import certamen
from certamen import rules
from certamen.core.events import kind_of
from certamen.rules.ars5.sheet.guidelines import designs
from certamen.rules.ars5.sheet.spells import Spell
from certamen.rules.common.arts import ARTS
from certamen.scenario.library import Library

LIBRARY = Library(rules.load("ars5"))
SPELLS = {name: Spell.model_validate(name, context=LIBRARY) for name in LIBRARY.names("spells")}
IN_A_FIGHT = [name for name, spell in SPELLS.items() if spell.effects and not spell.ritual]
AT_HAND = ["fire", "water", "trees", "wind", "rain", "rock", "cliff", "building", "corpse"]
MAGUS = {"arts": dict.fromkeys(ARTS, 60), "abilities": {"finesse": 20, "concentration": 30}}
FORD = {"plan": "~~~~\n~~~~\n~~~~", "square": 40}


def foe(**keys):
    return {"use": "soldier", **keys}


def enchanted(spell):
    """It bears a weak spell of the sort that this one dispels."""
    arts = spell.works_on.arts if spell.works_on else ()
    own = {"name": "charm", "level": 1, "duration": "sun", "effects": {"modify": {"soak": 1}}}
    own |= {"technique": ["creo", *arts][len(arts) > 1], "form": ["vim", *arts][-1]}
    return foe(spells=own, already_cast="charm")


def subjects(spell):
    """One of them is a thing that the spell works on."""
    yield foe(
        fatigue=2,
        light_wounds=1,
        conditions=["enraged", "asleep"] * any(e.cures for e in spell.effects),
    )
    yield {"use": "wolf"}
    yield enchanted(spell)
    yield foe(weapons="club", shield=None, armour="partial-heavy-leather")
    yield foe(might=5, realm="infernal", kinds="spirit")
    yield foe(kinds="corpse")
    yield foe(kinds="plant")
    yield {"use": "toad"}


def outcome(spell, subject, seed, **changes):
    """The world after the casting, and what is told of it."""
    at = "M" if spell.range == "personal" else "S"
    name = spell.name
    orders = [{"round": 1, "cast": name, "at": at}]
    known = [{"use": name, **changes}]
    if any(effect.together or effect.sustain for effect in spell.effects):
        form = spell.works_on.arts[0] if spell.works_on and spell.works_on.arts else "vim"
        effects = [{"harm": 10}, {"modify": {"soak": 1}}]
        other = {"name": "bolt", "technique": "creo", "form": form, "level": 5, "effects": effects}
        known.append(other | {"duration": "concentration", "range": "touch"})
        together = spell.effects[0].together and not changes
        first = {"round": 1, "cast": f"bolt with {name}" if together else "bolt", "at": "S"}
        orders = [first] + [{"round": 2, "cast": name, "at": "M"}] * spell.effects[0].sustain
    magus = {"name": "M", "at": [60, 60], "spells": known, "orders": orders, **MAGUS}
    red = [magus | {"tactics": ["wait"]}]
    blue = [foe(name="Far", at=[5, 5], tactics=["wait"])]
    near = {"name": "S", "at": [60, 61.5], "tactics": ["wait"], **subject}
    if spell.works_on and spell.works_on.arts and spell.effects[0].together == "reach":
        near["at"] = [60, 66]
    helps = spell.effects[0].used_on > 0 and not (spell.effects[0].at or spell.effects[0].cures)
    (red if helps else blue).append(near)
    scenario = {"rules": "ars5", "max_rounds": 2, "sides": {"red": red, "blue": blue}}
    scenario |= {
        "setting": {"at_hand": AT_HAND},
        "options": {"botch_dice": 0, "improvising": False},
    }
    if spell.range == "eye":
        scenario["surprised"] = "S"
    if any(effect.standing_in for effect in spell.effects):
        scenario["field"] = FORD
    if [effect.given for effect in spell.effects] == [{"breach"}]:
        scenario["field"] = {"doors": [{"points": [[59, 62], [61, 62]]}]}
    fight = certamen.Encounter(certamen.build(scenario), seed).run()
    unsaid = ("rolled", "chose", "cast", "unruled", "opposed", "spared", "unaffected", "answered")
    return [event for event in fight.events[1:] if kind_of(event) not in unsaid], fight.narration()


@pytest.mark.parametrize("name", IN_A_FIGHT)
def test_a_spell_changes_the_fight_and_is_told_of(name):
    spell = SPELLS[name]
    for subject in subjects(spell):
        for seed in range(3 if spell.save or any(e.save or e.attack for e in spell.effects) else 1):
            events, story = outcome(spell, subject, seed)
            idle, plain = outcome(spell, subject, seed, effects=[])
            if _deeds(events) != _deeds(idle) and "refused" not in map(kind_of, events):
                assert spell.name.split()[-1] in story.lower()
                assert set(story.splitlines()) - set(plain.splitlines())
                return
    pytest.fail(story)


@pytest.mark.parametrize("name", [n for n, s in SPELLS.items() if s.effects and s.ritual])
def test_a_ritual_is_refused_in_a_fight_and_works_between_fights(ring, name):
    spell = SPELLS[name]
    magus = {"name": "M", "spells": name, "vis": {spell.form: 9}, **MAGUS}
    subject = {"use": "wolf" if spell.only == "animal" else "soldier", "name": "S"}
    with pytest.raises(AssertionError, match="perform it in downtime"):
        ring(magus, subject).play("M", cast=name, at="S")
    rite = {"activities": {"who": "M", "perform": name, "at": "S"}}
    calm = ring([magus, subject | {"light_wounds": 1}], scenes=rite).rig("M", casting=5).run()
    assert calm.find("mended", by="M") or calm.find("joined", by="M")


def _deeds(events):
    return [event for event in events if kind_of(event) not in ("joined", "began", "ranked")]


def test_the_book_s_360_spells_are_known_and_few_are_short_of_anything():
    tenfold = [name for name in SPELLS if "use" in next(LIBRARY._versions("spells", name)).body]
    book = [spell for name, spell in SPELLS.items() if not spell.purpose and name not in tenfold]
    kinds = Counter(
        "outside" if s.outside else "partly" if s.omits else bool(s.effects) for s in book
    )
    assert len(book) == 360
    assert kinds[False] == 0
    assert kinds["partly"] < kinds[True] / 20


def test_a_profile_reads_the_guidelines_as_the_library_does():
    assert {*designs()} == {name for name, spell in SPELLS.items() if spell.purpose}
