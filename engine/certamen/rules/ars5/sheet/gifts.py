"""What Virtues and a familiar give a character, besides its totals."""

from collections.abc import Sequence
from typing import Any, Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero
from certamen.core.names import slug
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import SWAYING
from certamen.rules.ars5.sheet.enchantments import Enchantment
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.virtues import Virtues

_RIPPING: Final = {"technique": "perdo", "form": "animal", "fatigue": 1}
_INNATE: Final[dict[str, dict[str, Any]]] = {
    "frightful-presence": {
        "technique": "rego",
        "form": "mentem",
        "level": 15,
        "duration": "diameter",
        "range": "personal",
        "radius": 10,
        "save_with": "brave",
        "uses_a_day": 1,
        "effects": "fear",
    },
    "ripper": {**_RIPPING, "level": 45, "range": "sight", "effects": {"wound": "incapacitating"}},
    "leather-ripper": {**_RIPPING, "level": 30, "only": "human", "effects": {"destroy": "armour"}},
}
_ROUSERS: Final = (
    ("hurt", ("injur", "wound", "hurt")),
    ("beset", ("corner", "at-bay", "self-defen", "attacked")),
    ("ridden", ("ridden",)),
)


def confidence(scores: Scores) -> int:
    virtues, given = scores.virtues, scores.sheet.confidence
    if given is not None or virtues.has("low-self-esteem"):
        return given or 0
    fierce = virtues.subjects("ferocity") or (scores.sheet.group and virtues.has("herd-animal"))
    return 5 if virtues.has("self-confident") else 3 if fierce else 0


def faith(scores: Scores) -> int:
    given = scores.sheet.faith
    return scores.virtues.bonus("faith") + scores.virtues.bonus("relic") if given is None else given


def fierce_when(virtues: Virtues) -> str:
    """What rouses a beast's Ferocity; "" if any fight does."""
    for situation in virtues.subjects("ferocity"):
        for when, words in _ROUSERS:
            if any(word in situation for word in words):
                return when
    return ""


def comes_prepared(scores: Scores) -> bool:
    sheet, virtues = scores.sheet, scores.virtues
    flawed = virtues.has("evil-eye") or virtues.subjects("susceptibility-to")
    return bool(flawed or sheet.familiar or sheet.changed)


def innate_magic(scores: Scores) -> list[Enchantment]:
    """What Virtues give. A power of the same name on the sheet takes the place of one."""
    sheet, found = scores.sheet, []
    written = [slug(one.name) for one in sheet.powers] + [slug(e.name) for e in sheet.enchantments]
    for name, keys in _INNATE.items():
        if scores.virtues.has(name) and name not in written:
            dread = {"save": 3 + abs(scores.trait["pre"])} if "save_with" in keys else {}
            named = {"name": name.replace("-", " "), **keys, **dread}
            found.append(Enchantment.model_validate(named))
    return found


def save_mods(scores: Scores, form: str, effects: Sequence[Effect]) -> Mods:
    """What Virtues and the silver cord add to a save against some effects."""
    virtues, cord = scores.virtues, scores.sheet.silver_cord
    if not (virtues.taken or cord):
        return ()
    mods = virtues.mods("saves")
    if form == "mentem" or any(SWAYING & effect.given for effect in effects):
        mods += virtues.mods("will") + nonzero((("silver cord", cord),))
    if any(effect.confuse for effect in effects):
        mods += virtues.mods("wits")
    if any(effect.knock_down or effect.inflict == "prone" for effect in effects):
        mods += virtues.mods("balance")
    return mods
