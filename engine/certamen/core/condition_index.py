"""What a combatant's conditions come to. Rules ask far more often than conditions change."""

from typing import Any, Final

from certamen.core.events import Condition, Mods
from certamen.core.keeping import keep

_NEVER: Final = 1 << 60


class ConditionIndex:
    """It depends on nothing but the conditions, so all who have the same ones share it."""

    def __init__(self, conditions: tuple[Condition, ...]) -> None:
        self.conditions = conditions
        self.words: set[str] = set()
        """Their names and tags."""
        self.values: dict[str, list[str]] = {}
        """By the word before a tag's colon, what follows it: `immune:fire` gives `fire`."""
        self.holders: list[str] = []
        """The names of those that stop their bearer from acting."""
        self.first_end = _NEVER
        """The earliest `until`."""
        self.hooked_stats: set[str] | None = set()
        """Those that a hook may modify; None until the hooks have been read."""
        self.hooks: Any = None
        """Kept here by the effect system, once it has needed them."""
        self._outline: ConditionIndex | None = None
        self._mods: dict[str, Mods] = {}
        for condition in conditions:
            self._add(condition)

    def _add(self, condition: Condition) -> None:
        name = condition.name
        self.words.add(name)
        for tag in condition.tags:
            self.words.add(tag)
            if ":" in tag:
                word, _, value = tag.partition(":")
                self.values.setdefault(word, []).append(value)
        for stat, amount in condition.mods:
            if not (condition.id and self._is_outdone(condition, stat)):
                self._mods[stat] = self.modifiers(stat) + ((name, amount),)
        if condition.holds:
            self.holders.append(name)
        until = condition.until
        if until is not None:
            self.first_end = min(self.first_end, until)
        if condition.hooks:
            self.hooked_stats = None

    def modifiers(self, stat: str) -> Mods:
        found = self._mods.get(stat)
        return () if found is None else found

    def outline(self) -> "ConditionIndex":
        """Of the same conditions, without their casters, ends and hooks."""
        if self._outline is None:
            bare = [Condition(c.name, None, c.mods, c.tags, c.holds) for c in self.conditions]
            self._outline = index_of(tuple(bare))
        return self._outline

    def _is_outdone(self, mine: Condition, stat: str) -> bool:
        """Of two castings of one spell only the stronger counts, unless it `stacks`."""
        for other in () if mine.stacks else self.conditions:
            if other.name == mine.name and other.id != mine.id:
                ours = sum([abs(n) for modified, n in mine.mods if modified == stat])
                theirs = sum([abs(n) for modified, n in other.mods if modified == stat])
                if theirs > ours or (theirs == ours and other.id < mine.id):
                    return True
        return False


NO_CONDITIONS: Final = ConditionIndex(())
_KNOWN: Final[dict[tuple[Condition, ...], ConditionIndex]] = {}


def index_of(conditions: tuple[Condition, ...]) -> ConditionIndex:
    return _KNOWN.get(conditions) or keep(_KNOWN, conditions, ConditionIndex(conditions))


def values_of(condition: Any, tag: str) -> list[str]:
    """What follows the colon in tags such as `immune:fire`."""
    word = f"{tag}:"
    tags: tuple[str, ...] = condition.tags
    return [one[len(word) :] for one in tags if one.startswith(word)]
