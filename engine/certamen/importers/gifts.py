"""5th edition Virtues that need more than a name on a sheet: immunities, resistances and shapes."""

import re
from collections.abc import Iterable

from certamen.importers.draft import Draft, Shelves, words_of
from certamen.rules.ars5.sheet.virtue_names import needs_no_mention, understood

_HAZARDS = {
    *("fire", "flame", "flames", "heat", "cold", "lightning", "acid", "poison", "venom"),
    *("drowning", "suffocation", "deprivation"),
}
_METALS = {"iron", "steel", "metal", "terram"}
_FILLING = {
    "greater",
    "lesser",
    "immunity",
    "immune",
    "to",
    "from",
    "and",
    "weapons",
    "minor",
    "major",
}
_NOT_OF_METAL = [
    *("club", "cudgel", "staff", "fist", "kick", "bite", "teeth", "fangs", "tusks", "beak"),
    *("claws", "talons", "horns", "antlers", "hooves"),
]
_WRAPPED = re.compile(
    r"(?i)(?:(?:lesser|greater) (?:mal|ben)ediction|(?:minor|major) (?:virtue|flaw)) \((.{1,80})\)"
    r"|(.{1,80}) house virtue"
)
_RESISTANCE = re.compile(r"\b([A-Z][a-z]{3,7}) Resistance:? (\d\d?)\b")
_RESISTED = {
    "ignem": ("fire", "cold"),
    "auram": ("lightning",),
    "aquam": ("water",),
    "terram": ("metal",),
    "herbam": ("wood",),
}
_SHAPE_SAID = re.compile(
    r"(?i)\b(heartbeast|skinchanger|shapeshifter|lycanthrope)\b[ \d+]*+"
    r"(?:\(([^()]{1,60})\)|: ?(\w+))?"
)
_SAME_BEAST = {
    "dog": "hound",
    "horse": "courser",
    "deer": "stag",
    "snake": "adder",
    "hawk": "falcon",
}


def is_a_known_immunity(virtue: str) -> bool:
    """Immunities are freely worded, and most are to nothing that a fight here has."""
    return bool(against := _against(virtue)) and against <= _HAZARDS


def without_immunities_to_metal(draft: Draft, written: Iterable[str]) -> list[str]:
    """Those become qualities, which know a weapon by its name."""
    rest = []
    for virtue in written:
        if (against := _against(virtue)) and against <= _METALS:
            stones = [] if "terram" in against else ["stone", "sling"]
            draft.add("qualities", {"name": virtue[:99], "hurt_only_by": _NOT_OF_METAL + stones})
        else:
            rest.append(virtue)
    return rest


def respelt(virtue: str) -> str:
    """Without what wraps a Virtue that the rules know, as in `Lesser Malediction (Mute)`."""
    wrapped = _WRAPPED.fullmatch(virtue)
    inner = re.sub(r"(?i)^way of\b", "Ways of", wrapped[1] or wrapped[2] if wrapped else virtue)
    return inner if understood(inner) else virtue


def without_resistances(draft: Draft, written: Iterable[str], abilities: str) -> list[str]:
    """A creature's score in `Ignem Resistance` is added to its Soak against that Form."""
    scores = {form.lower(): int(score) for form, score in _RESISTANCE.findall(abilities)}
    resisted = [form for form in _RESISTED if scores.get(form)]
    for form in resisted:
        kinds, score = _RESISTED[form], scores[form]
        effect: dict[str, object] = {"ward": dict.fromkeys(kinds, score)}
        if form in ("terram", "herbam"):
            effect = {"modify": {"soak": score}, "against": kinds[0]}
        draft.add("qualities", {"name": f"{form.title()} Resistance", **effect})
    played = [[form, "resistance"] for form in resisted]
    return [virtue for virtue in written if words_of(virtue) not in played]


def is_idle(virtue: str) -> bool:
    """Whether it need not be listed among the Virtues. One that gives a shape is told of apart."""
    ailments = {"disease", "diseases", "fevers", "non", "lethal"}
    against = _against(virtue)
    return (
        against <= ailments
        if against
        else bool(_SHAPE_SAID.match(virtue)) or needs_no_mention(virtue)
    )


def _against(virtue: str) -> set[str]:
    words = set(words_of(virtue))
    return words - _FILLING if words & {"immunity", "immune"} else set()


def put_shapes(draft: Draft, said: str, shelves: Shelves) -> None:
    """The library's beast stands for a heartbeast or a skin that Virtues or Abilities name."""
    beasts: dict[str, list[str]] = {}
    for gift, bracketed, named in _SHAPE_SAID.findall(said):
        words = [word.removesuffix("s") for word in words_of(bracketed or named)]
        beasts.setdefault(gift.lower(), []).extend(
            beast for word in words if _is_a_beast(beast := _SAME_BEAST.get(word, word), shelves)
        )
    for gift, names in beasts.items():
        key = "heartbeast" if gift == "heartbeast" else "shapes"
        if not names:
            draft.note(gift.title(), f"it names no beast of the library; set `{key}` to one")
            continue
        shapes = list(dict.fromkeys(names))
        draft.put(**{key: shapes[0] if gift == "heartbeast" else shapes})


def _is_a_beast(name: str, shelves: Shelves) -> bool:
    listed = name in shelves.names("combatants")
    return listed and shelves.expand("combatants", {"use": name}).get("body") == "animal"
