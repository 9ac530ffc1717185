"""A Foundry actor as a 5th edition sheet."""

import re
from collections import Counter
from typing import Any

from certamen.importers import ars5, gifts
from certamen.importers.blocks.page import plain
from certamen.importers.draft import Draft, Shelves
from certamen.importers.foundry import magic, scores
from certamen.importers.foundry.actor import Actor
from certamen.importers.foundry.arms import Armoury
from certamen.importers.nature import Nature
from certamen.importers.powers.entries import Scribe
from certamen.rules.ars5.sheet.terms import ABILITIES, ARTS, FORMS
from certamen.rules.ars5.sheet.virtues import understood

_FATIGUE = {"winded": 0, "weary": -1, "tired": -3, "dazed": -5}
_WOUNDS = {"light": -1, "medium": -3, "heavy": -5}
_REALMS = {"faeric": "faerie", "divine": "divine", "infernal": "infernal", "magic": "magic"}
_MOST_LEVELS = 50
_HARMLESS = re.compile(
    r"bonuses\.(?:skills|labActivities|activities|traits\.(?:aging|recovery))|age\.|features\."
    r"|bonuses\.arts\.(?:laboratory|masteryXp)|realms\.\w+\.aligned"
)
_DOES_MORE = re.compile(r"venom|poison|\+\d.{0,30}damage|damage.{0,20}\+\d", re.IGNORECASE)
_UNSIMULATED = ("supernaturalEffect", "powerFamiliar")


def draft_of(data: Any, shelves: Shelves) -> Draft:
    """Raises a ValueError that names what is wrong with the actor."""
    actor = Actor(data)
    _refuse_others(actor)
    draft = Draft(actor.name)
    traits, abilities = scores.characteristics(actor), scores.abilities(actor)
    draft.put(characteristics=traits, size=actor.final("vitals.siz.value"))
    blank = (k for k in traits if _is_blank(actor.get(f"system.characteristics.{k}")))
    draft.note_all("Characteristics with no score, taken as 0", map(str.title, blank))
    if _is_blank(actor.get("system.vitals.siz")):
        draft.note("Size", "blank; 0 is used")
    known = [ability for ability in reversed(abilities) if ability.key in ABILITIES]
    virtues = [item.name for item in actor.of_type("virtue", "flaw", "quality", "inferiority")]
    if deficient := [f"Deficient {art}" for art in scores.deficiencies(actor)]:
        virtues = [name for name in virtues if not name.startswith("Deficient")] + deficient
    ars5.put_scores(draft, {a.key: (a.score, a.bonus) for a in known}, scores.arts(actor), virtues)
    ars5.put_specialties(draft, {ability.key: ability.specialty for ability in known})
    Armoury(actor, draft, shelves, traits, abilities).fill()
    _condition(actor, draft)
    ars5.count_endurance_once(draft)
    ars5.put_personality(draft, scores.personality(actor))
    trained = (f"{one.key} ({one.specialty})" for one in abilities)
    gifts.put_shapes(draft, ", ".join([*virtues, *trained]), shelves)
    draft.put(vis=_vis(actor, draft))
    _magic(actor, draft, shelves)
    _nature(actor, draft, virtues, abilities).put_on(draft)
    _list_the_rest(actor, draft)
    return draft


def _is_blank(score: Any) -> bool:
    return isinstance(score, dict) and score.get("value") in (None, "")


def _refuse_others(actor: Actor) -> None:
    if actor.get("data.characteristics"):
        raise ValueError(
            "this actor is from Foundry 9 or earlier; export it again from a newer Foundry"
        )
    if not isinstance(actor.get("system.characteristics.sta"), dict):
        kind = actor.text("type")[:40]
        what = f"its type is '{kind}', and it has" if kind else "it has"
        raise ValueError(f"this is not a character of the arm5e system: {what} no Characteristics")


def _condition(actor: Actor, draft: Draft) -> None:
    """Its Fatigue levels and wound penalties, and how it now stands."""
    levels = []
    relief = int(actor.changed("bonuses.traits.fatigue"))
    for level, usual in _FATIGUE.items():
        penalty = min(0, actor.final(f"fatigue.{level}.number", usual) + relief)
        levels += [penalty] * min(actor.final(f"fatigue.{level}.amount", 1), _MOST_LEVELS)
    penalties = [min(0, int(actor.changed(f"penalties.wounds.{k}", n))) for k, n in _WOUNDS.items()]
    draft.put(
        fatigue_levels=levels,
        tireless=not levels,
        wound_penalties=None if penalties == [*_WOUNDS.values()] else penalties,
        fatigue=actor.whole("system.fatigueCurrent") or None,
        long_fatigue=actor.whole("system.fatigueLongTerm") or None,
    )
    taken = Counter(item.text("system.gravity") for item in actor.of_type("wound"))
    for gravity in (*_WOUNDS, "incap"):
        count = taken[gravity] or actor.whole(f"system.wounds.{gravity}.number.value")
        draft.put(**{f"{gravity.replace('incap', 'incapacitating')}_wounds": count or None})
    draft.put(status="dead" if taken["dead"] else None)
    if actor.text("system.charType.value") != "grog" and actor.whole("system.con.score"):
        draft.put(confidence_score=actor.whole("system.con.score"))
        draft.put(confidence=actor.whole("system.con.points"))


def _vis(actor: Actor, draft: Draft) -> dict[str, int]:
    """Pawns by Art. Newer files count them as a `quantity`."""
    pawns: Counter[str] = Counter()
    for item in actor.of_type("vis"):
        written = item.text("system.art") or item.text("system.art.value")
        count = int(item.number("system.quantity", item.number("system.pawns")))
        if art := next((art for art in ARTS if art[:2] == written), None):
            pawns[art] += max(0, count)
        else:
            draft.note(item.name, "vis of no Hermetic Art")
    return dict(+pawns)


def _nature(
    actor: Actor, draft: Draft, virtues: list[str], abilities: list[scores.Ability]
) -> Nature:
    written = actor.text("system.might.form")
    form = next((form for form in FORMS if form[:2] == written), "")
    story = plain(actor.text("system.biography")[:4000])
    beast = actor.text("type") == "beast"
    return Nature(
        draft.name,
        realm=draft.keys.get("realm", ""),
        form=form if "might" in draft.keys else "",
        cunning=scores.is_beast(actor),
        virtues=", ".join(["Magic Animal"] * beast + virtues),
        looks=story.partition("Appearance:")[2] or story,
        athletics=next((one.specialty for one in abilities if one.key == "athletics"), ""),
        mortal=actor.text("system.charType.value") != "entity" and not beast,
    )


def _magic(actor: Actor, draft: Draft, shelves: Shelves) -> None:
    scribe = Scribe(draft, shelves)
    scribe.put_spells(magic.spells(actor, draft))
    scribe.put_powers(magic.powers(actor))
    scribe.put_enchantments(magic.enchantments(actor, draft))
    draft.put(
        warping=actor.whole("system.warping.points") or None,
        golden_cord=actor.whole("system.familiar.cordFam.gold") or None,
        silver_cord=actor.whole("system.familiar.cordFam.silver") or None,
        bronze_cord=actor.whole("system.familiar.cordFam.bronze") or None,
        magic_resistance=int(actor.changed("bonuses.arts.magicResistance")) or None,
    )
    if might := actor.final("might.value"):
        realms = [ours for key, ours in _REALMS.items() if actor.final(f"realms.{key}.aligned")]
        realms = realms or [_REALMS.get(actor.text("system.realmAlignment"), "")]
        if len(realms) > 1 or not realms[0]:
            draft.note("Might", f"its realm is not clear; {realms[0] or 'magic'} is used")
        stored = actor.whole("system.might.value")
        spent = max(0, stored - int(actor.number("system.might.points", stored)))
        draft.put(might=might, realm=realms[0] or "magic", might_spent=spent or None)


def _list_the_rest(actor: Actor, draft: Draft) -> None:
    for key, change in actor.unapplied():
        by_the_rules = understood(change.source) in draft.keys.get("virtues", ())
        if not (_HARMLESS.match(key) and change.value is not None) and not by_the_rules:
            draft.note(change.source or "an effect", f"changes {key}")
    for weapon in actor.of_type("weapon"):
        if _DOES_MORE.search(prose := plain(weapon.text("system.description")[:2000])):
            draft.note(weapon.name, prose)
    draft.note_all("other magic", (item.name for item in actor.of_type(*_UNSIMULATED)))
