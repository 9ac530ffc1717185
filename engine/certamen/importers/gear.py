"""Recognises the weapons that attack lines name, and armour.

The totals stand as printed. The library says what a line does not: its range, its rate, and the
modifiers from which `check` works the totals out again.
"""

import re
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from certamen.importers.draft import Draft, Shelves, Totals, squashed, words_of

ONCE_A_ROUND = "it is made once a round, not several times"

_TIMES = re.compile(r"(?:\bx|×) ?([2-9])\b|\b([2-9]) ?(?:[x×](?![a-z])|attacks)", re.IGNORECASE)
_SAME = {
    "bite": "teeth",
    "fang": "teeth",
    "tooth": "teeth",
    "punch": "fist",
    "punching": "fist",
    "kicking": "kick",
    "dodging": "dodge",
    "hoof": "hoove",
    "talon": "claw",
    "rock": "stone",
    "thrown": "throwing",
    "chainmail": "chain",
    "heater": "heatershield",
    "quarterstaff": "staff",
    "half": "partial",
}
_SHOT = re.compile(r"(?<!el)bows?\b|arbalest|\bsling\b|\barrows?\b", re.IGNORECASE)
_THROWN = re.compile(r"\b(?:throw|hurl|javelin|darts?\b|missile|ranged)", re.IGNORECASE)
_SHOT_RANGE, _THROWN_RANGE = 15, 5
_HANDLING = ("band", "range", "fast", "reload", "shots", "awkward", "ability")
_CIRCUMSTANCE = re.compile(
    r"\b(?:mounted|horseback|berserk|charg(?:e|ing)|enraged|when|while|if|vs|against)\b"
    r"|\b(?:trained|an?|in|with) (?:group|pack)\b|\((?:group|pack)\)"
    r"|\w (?:form|shape)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def _terms(name: str) -> tuple[str, ...]:
    singular = (word.removesuffix("s") for word in words_of(name))
    return tuple(_SAME.get(word, word) for word in singular if word != "mail")


def _said(text: str) -> set[str]:
    terms = _terms(text)
    return {*terms, *map("".join, pairwise(terms))}


def named_in(text: str, shelf: str, shelves: Shelves) -> list[str]:
    """The entries that some words name, the most exact first."""
    said = _said(text)
    if "crossbow" in said and "heavy" not in said:
        said.add("light")
    wanted = {name: _terms(name) for name in shelves.names(shelf)}
    found = [n for n, own in wanted.items() if "".join(own) in said or said.issuperset(own)]
    return sorted(found, key=lambda name: -len("".join(wanted[name])))


def weapon_of(line: Totals, shelves: Shelves, hints: str = "") -> dict[str, Any]:
    """The library's row for a line, with its `use`; empty if there is none.

    `hints` are a beast's Qualities, which tell `Large Claws` from `Claws`.
    """
    unarmed = squashed(line.name) in ("brawl", "brawling", "unarmed")
    names = named_in("fist" if unarmed else line.name, "weapons", shelves)
    names = [*(f"large-{n}" for n in names if squashed(f"large {n}") in hints), *names]
    rows = [
        {**shelves.expand("weapons", {"use": name}), "use": name}
        for name in names
        if name in shelves.names("weapons")
    ]
    missile = _SHOT.search(line.name) or _THROWN.search(line.name) or line.defense is None
    fitting = [row for row in rows if bool(row.get("range")) == bool(missile)]
    # `Stone` alone is a missile whatever its Defense, but `Stone Fist` and `Stone Maul` are not.
    whole = [row for row in rows if _terms(row["use"]) == _terms(line.name)]
    return next(iter(fitting or whole), {})


def times_printed(name: str) -> int:
    """As in `Claws x2`."""
    times = _TIMES.search(name)
    return int(times[1] or times[2]) if times else 1


def attack_entry(draft: Draft, line: Totals, weapon: dict[str, Any]) -> dict[str, Any]:
    """A line as a sheet writes it."""
    entry = {key: value for key, value in asdict(line).items() if value is not None}
    entry |= {key: _plain(weapon[key]) for key in _HANDLING if key in weapon}
    shot = _SHOT.search(line.name)
    if not weapon.get("range") and (shot or _THROWN.search(line.name)):
        entry["range"] = _SHOT_RANGE if shot else _THROWN_RANGE
        draft.note(line.name, f"no range is given; {entry['range']} paces is used")
    return entry


def _plain(value: Any) -> Any:
    """The library's values are read as text."""
    return int(value) if str(value).isdecimal() else True if value == "yes" else value


def usable(draft: Draft, understood: tuple[str, ...] = ()) -> list[Totals]:
    """The lines that always apply, or whose circumstances are `understood`. The rest are listed."""
    for form in dict.fromkeys(draft.other_forms.values()):
        theirs = (line.name for line, own in draft.other_forms.items() if own == form)
        draft.note_all(f"lines for another form ({form})", theirs)
    lines = [line for line in draft.attacks if line not in draft.other_forms]
    special = {line for line in lines if _is_special(line.name, understood)} - draft.own_form
    if all(line in special or line.attack is None for line in lines):
        draft.note_all("taken always to apply", (line.name for line in lines if line in special))
        special = set()
    kept: dict[str, Totals] = {}
    for line in lines:
        if line in special:
            draft.note(line.name, f"a line for special circumstances ({_figures(line)})")
        elif kept.setdefault(squashed(line.name), line) != line:
            draft.note(line.name, f"a second line of this name ({_figures(line)})")
    return list(kept.values())


def _is_special(name: str, understood: tuple[str, ...]) -> bool:
    words = words_of(name)
    return bool(_CIRCUMSTANCE.search(name)) and len(words) > 1 and not {*words} & {*understood}


def _figures(line: Totals) -> str:
    totals = list(asdict(line).items())[1:]
    return ", ".join(f"{column} {value:+d}" for column, value in totals if value is not None)


def armour_in(descriptions: Iterable[str], shelves: Shelves) -> str | None:
    found = (named_in(text, "armour", shelves) for text in descriptions)
    return next((names[0] for names in found if names and names[0] != "none"), None)


def covers(specialty: str, name: str) -> bool:
    """Whether a specialty, such as `spears` or `axe or mace`, is in something that a name says."""
    terms = [term for term in _terms(name) if term != "and"]
    said = _said(name) | {"shield" for term in terms if term.endswith("shield")}
    for choice in re.split(r"\bor\b|;", specialty):
        wanted = [term for term in _terms(choice) if term != "and"]
        # Either may run its words together: `long sword`, `longsword`.
        in_a_row = any(run.endswith("".join(wanted)) for run in accumulate(terms))
        if wanted and (in_a_row or said.issuperset(wanted)):
            return True
    return False
