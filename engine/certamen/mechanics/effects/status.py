"""How much of a sheet's magic takes part in a fight. It follows from the sheet alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any, Literal

from certamen.core.forms import Entry, with_numbers
from certamen.core.sheet import Sheet
from certamen.mechanics.effects.sheets import Quality
from certamen.mechanics.effects.telling import tell

Status = Literal["simulated", "partly", "outside", "unread"]
_QUOTED = 200
_NAMED = 12


@dataclass(frozen=True)
class MagicStatus:
    """One spell, power or item."""

    name: str
    status: Status
    effects: list[dict[str, Any]]
    understood: str
    """What it does here, in plain words."""
    omits: str
    """What it does besides; or, if it is unread, whatever is known of it."""
    about: str = ""
    """Any rulings by which it was simplified."""


def status_of(magic: Entry) -> MagicStatus:
    save = getattr(magic, "save", 0)
    of_all = {"save": save} if type(save) is int and save else {}
    effects = [
        with_numbers(of_all | effect.model_dump(mode="json", exclude_defaults=True))
        for effect in getattr(magic, "effects", ())
    ]
    omits = getattr(magic, "omits", "")
    if effects or getattr(magic, "copies", None):
        status: Status = "partly" if omits else "simulated"
        return MagicStatus(magic.name, status, effects, tell(magic), omits, magic.about)
    if getattr(magic, "outside", False):
        return MagicStatus(magic.name, "outside", [], "", "")
    return MagicStatus(magic.name, "unread", [], "", omits or magic.about)


def magic_of(sheet: Sheet) -> dict[str, list[MagicStatus]]:
    """By the sheet's key, such as `spells`, `powers` or `devices`."""
    found = {key: _statuses(_magic_in(value)) for key, value in vars(sheet).items()}
    return {key: statuses for key, statuses in found.items() if statuses}


def _statuses(entries: Iterable[Entry]) -> list[MagicStatus]:
    """The copies that one power stands for count as that power."""
    groups: dict[tuple[str, bool], list[MagicStatus]] = {}
    for entry in entries:
        power = getattr(entry, "copy_of", "")
        groups.setdefault((power or entry.name, bool(power)), []).append(status_of(entry))
    return [
        _as_one(name, group) if copied else group[0] for (name, copied), group in groups.items()
    ]


def _as_one(name: str, copies: list[MagicStatus]) -> MagicStatus:
    if [copy.name for copy in copies] == [name]:
        return replace(copies[0], about="", understood="the same spells as its other powers")
    names, more = [copy.name for copy in copies[:_NAMED]], len(copies) - _NAMED
    return replace(
        copies[0],
        name=name,
        about="",
        effects=[effect for copy in copies for effect in copy.effects],
        understood=f"any of: {', '.join(names)}" + f", and {more} more" * (more > 0),
    )


def _magic_in(value: object) -> Iterator[Entry]:
    for entry in value if isinstance(value, tuple) else ():
        if isinstance(entry, Entry) and is_magic(type(entry)):
            yield entry


def is_magic(model: type[Entry]) -> bool:
    """A quality or a Virtue has effects too, but nobody works it."""
    natural = issubclass(model, Quality) or model.shelf == "virtues"
    return "effects" in model.model_fields and not natural


def left_out(sheet: Sheet) -> tuple[str, ...]:
    """All that could matter in a fight and is not simulated: its magic first."""
    lines, subjects = [], set()
    for key, statuses in magic_of(sheet).items():
        bare = []
        for one in statuses:
            subjects.add(subject := f"the {key.removesuffix('s')} {one.name}")
            gist = shorten(one.omits[: 2 * _QUOTED], _QUOTED, placeholder=" …")
            if one.status == "partly":
                lines.append(f"part of {subject}: {gist}")
            elif one.status == "unread" and gist and key != "spells":
                lines.append(f"{subject}: {gist}")
            elif one.status == "unread":
                bare.append(one.name)
        lines += [f"{key} with no known effect: {'; '.join(bare)}"] * bool(bare)
    # An import by an earlier release wrote a line for each power, which its status has replaced.
    return (*lines, *(line for line in sheet.unread if line.partition(": ")[0] not in subjects))


@dataclass(frozen=True)
class MagicCount:
    """How many spells, powers and items have each status."""

    simulated: int = 0
    partly: int = 0
    unread: int = 0
    outside: int = 0

    @classmethod
    def of(cls, sheets: Iterable[Sheet]) -> "MagicCount":
        statuses = (one for s in sheets for some in magic_of(s).values() for one in some)
        return cls(**Counter[str](one.status for one in statuses))

    @property
    def bearing(self) -> int:
        """Those that may bear on a fight."""
        return self.simulated + self.partly + self.unread

    def __str__(self) -> str:
        rest = ((self.partly, "in part"), (self.unread, "not at all"))
        others = "".join(f", {count} {how}" for count, how in rest if count)
        return f"{self.simulated} of {self.bearing} simulated{others}"
