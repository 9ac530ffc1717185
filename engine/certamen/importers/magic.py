"""Spells and powers as a sheet writes them. Only the library can say what one does."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from certamen.importers.draft import Draft, Shelves, squashed

_OWN_TO_A_SPELL = ("name", "about", "technique", "form", "requisites", "level", "ritual")


@dataclass
class Spell:
    name: str
    technique: str
    form: str
    level: int | None
    requisites: list[str] = field(default_factory=list)
    casting: int | None = None
    mastery: int = 0
    mastered: str = ""
    focus: bool = False


@dataclass
class Power:
    name: str
    prose: str
    cost: int | None = None
    init: int | None = None
    form: str | None = None
    penetration: int | None = None


def library_spell(name: str, shelves: Shelves) -> dict[str, Any]:
    """The library's spell of this name, with its `use`; empty if there is none."""
    for use in shelves.names("spells"):
        if squashed(use) == squashed(name):
            return {**shelves.expand("spells", {"use": use}), "use": use}
    return {}


def known(spell: Spell, shelves: Shelves) -> str:
    """The library's name for a spell. One of other Arts or another level is another spell."""
    row = library_spell(spell.name, shelves)
    same = [str(row.get(key))[:2].lower() for key in ("technique", "form")]
    if same != [spell.technique, spell.form] or str(row.get("level")) != str(spell.level):
        return ""
    return str(row["use"]) if row.get("effects") else ""


def list_unknown(draft: Draft, spells: Iterable[Spell], shelves: Shelves) -> None:
    draft.note_all("spells with no known effect", (s.name for s in spells if not known(s, shelves)))


def power_entries(draft: Draft, powers: Iterable[Power], shelves: Shelves) -> list[dict[str, Any]]:
    """A power works only if all it says is `As SPELL`. Others wait to be given `effects`."""
    entries: dict[str, dict[str, Any]] = {}
    for power in powers:
        entry = {key: v for key, v in vars(power).items() if key != "prose" and v is not None}
        word, _, rest = power.prose.partition(" ")
        spell = library_spell(rest, shelves) if word == "As" and power.cost is not None else {}
        if spell.get("effects"):
            entry |= {k: v for k, v in spell.items() if k not in ("use", *_OWN_TO_A_SPELL)}
        else:
            entry["about"] = power.prose[:400]
        entries.setdefault(squashed(power.name), entry)
    return list(entries.values())
