"""An actor's stored values, and the same after its active effects."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import floor, isfinite
from typing import Any

from certamen.core import limits
from certamen.importers.blocks.page import plain
from certamen.rules.ars5.sheet.scores import triangle_root

# Foundry 12 and 13 number the ways to change a value; 14 names them. The order is their priority.
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "subtract": operator.sub,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
}
_LARGEST = 1000 * limits.SCORE


class Node:
    """Part of an actor's file. A value that is absent is a default; one that is wrong, an error."""

    def __init__(self, data: Any, label: str = "") -> None:
        self.data = data
        self.label = label

    def get(self, path: str) -> Any:
        value = self.data
        for step in path.split("."):
            value = value.get(step) if isinstance(value, dict) else None
        return value

    def text(self, path: str) -> str:
        value = self.get(path)
        return value if isinstance(value, str) else ""

    @property
    def name(self) -> str:
        return plain(self.text("name")[:500])[:99]

    def number(self, path: str, default: float = 0) -> float:
        value = self.get(path)
        if value is None or value == "":
            return default
        if (figure := _figure(value)) is None:
            raise ValueError(f"{self.label}{path} should be a number, not '{str(value)[:40]}'")
        return figure

    def whole(self, path: str) -> int:
        return int(self.number(path))

    def nodes(self, path: str) -> list["Node"]:
        value = self.get(path) or []
        if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
            raise ValueError(f"{self.label}{path} should be a list of objects")
        return [Node(item, f"{Node(item).name or path}: ") for item in value]


def _figure(value: Any) -> float | None:
    try:
        figure = float({"true": 1, "false": 0}.get(value, value))
    except (TypeError, ValueError, OverflowError):
        return None
    return figure if isfinite(figure) and abs(figure) <= _LARGEST else None


@dataclass(frozen=True)
class Change:
    source: str
    mode: str
    value: float | None
    priority: float


class Actor(Node):
    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.items = self.nodes("items")
        self.changes: dict[str, list[Change]] = {}
        self._applied: set[str] = set()
        for source, effect in self._effects():
            for change in effect.nodes("system.changes") or effect.nodes("changes"):
                key = change.text("key").removeprefix("system.")
                self.changes.setdefault(key, []).append(_change(source, change))

    def _effects(self) -> Iterator[tuple[str, Node]]:
        own = self.nodes("effects")
        # Before Foundry 11, an item's effects were copied onto its owner.
        copied = {(e.text("origin").rpartition("Item.")[2], _title(e)) for e in own}
        carried = [
            (item.name, effect)
            for item in self.items
            for effect in item.nodes("effects")
            if effect.get("transfer") is not False
            and (item.text("_id") or None, _title(effect)) not in copied
        ]
        for source, effect in (*((_title(effect), effect) for effect in own), *carried):
            if not (effect.get("disabled") or effect.get("duration.expired")):
                yield source, effect

    def of_type(self, *kinds: str) -> list[Node]:
        return [item for item in self.items if item.text("type") in kinds]

    def changed(self, key: str, value: float = 0) -> float:
        """A value that the system works out afresh from `value`, whatever the file holds."""
        self._applied.add(key)
        for change in sorted(self.changes.get(key, ()), key=lambda change: change.priority):
            if change.value is not None and change.mode in _OPERATIONS:
                value = _OPERATIONS[change.mode](value, change.value)
                value = max(-_LARGEST, min(value, _LARGEST))
        return value

    def final(self, key: str, default: float = 0) -> int:
        """A stored value, after effects."""
        return int(self.changed(key, self.number(f"system.{key}", default)))

    def unapplied(self) -> Iterator[tuple[str, Change]]:
        for key, changes in self.changes.items():
            for change in changes:
                sound = change.value is not None and change.mode in _OPERATIONS
                if key and not (sound and key in self._applied):
                    yield key, change


def _title(effect: Node) -> str:
    return effect.name or plain(effect.text("label")[:99])


def _change(source: str, change: Node) -> Change:
    number = change.whole("mode")
    mode = change.text("type") or (_MODES[number] if 0 <= number < len(_MODES) else "custom")
    usual = 10 * _MODES.index(mode if mode in _MODES else "add")
    return Change(source, mode, _figure(change.get("value")), change.number("priority", usual))


def score_from(experience: float, cost: int = 1) -> int:
    """The highest score n for which `cost` × n(n+1)/2 is paid. Halves round up, as in Foundry."""
    return triangle_root(max(0, floor(experience + 0.5)) // cost)
