"""What waits in a combatant's conditions: their hooks, and the functions that watch them."""

from functools import lru_cache
from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.condition_index import ConditionIndex
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.mechanics.effects.parts import WATCHES

Watcher = tuple[Any, Condition]
"""A function, and the condition that it watches."""


class Hook:
    """One effect of a condition, with what is asked of it in every turn."""

    def __init__(self, condition: Condition, index: int, effect: Any) -> None:
        self.condition = condition
        self.index = index
        self.effect = effect
        self.is_delayed: bool = effect.is_delayed
        self.on: str = effect.on
        self.moment: str = "round-start" if effect.each_round else effect.on
        """When it acts; "" if it only modifies, or is a zone."""
        if effect.is_delayed or effect.is_placed:
            self.moment = "" if effect.is_placed else "round-end"
        acts = effect.on or effect.each_round or effect.after or effect.is_placed
        self.modify: dict[str, int] = {} if acts else effect.modify
        self.roll: dict[str, str] = effect.roll


class Waiting:
    def __init__(self, rules: Any, index: ConditionIndex) -> None:
        self.rules = rules
        self.hooks: list[Hook] = []
        self.moments: set[str] = set()
        """Those at which anything acts or ends."""
        self._conditions = index.conditions
        self._watchers: dict[str, list[Watcher]] = {}
        stats: set[str] = set()
        for condition in index.conditions:
            self.moments.update(condition.ends)
            for place, effect in enumerate(_effects(rules, condition)):
                hook = Hook(condition, place, effect)
                self.hooks.append(hook)
                self.moments.add(hook.moment)
                stats.update(hook.modify, hook.roll)
        index.hooked_stats = stats

    def watchers(self, role: str) -> list[Watcher]:
        found = self._watchers.get(role)
        if found is None:
            found = [(function, one) for one in self._conditions for function in roles(one, role)]
            self._watchers[role] = found
        return found


def waiting_on(fight: Fight[Any, Any], me: Combatant) -> Waiting:
    index = me.condition_index()
    waiting: Waiting | None = index.hooks
    if waiting is None or waiting.rules is not fight.setup.rules:
        waiting = index.hooks = Waiting(fight.setup.rules, index)
    return waiting


def watchers(fight: Fight[Any, Any], me: Combatant, role: str) -> list[Watcher]:
    """Each function that has this role for one of a combatant's conditions."""
    return waiting_on(fight, me).watchers(role)


def roles(condition: Condition, role: str) -> list[Any]:
    found: list[Any] = []
    for word in [condition.name] + [tag.partition(":")[0] for tag in condition.tags]:
        watch = WATCHES.get(word)
        function = None if watch is None else getattr(watch, role)
        if function is not None and function not in found:
            found.append(function)
    return found


@lru_cache(maxsize=4096)
def _read(kind: Any, text: str) -> Any:
    return kind.model_validate_json(text)


def _effects(rules: Any, condition: Condition) -> list[Any]:
    arcana = rules.arcana if condition.hooks else None
    return [] if arcana is None else [_read(arcana.effect, text) for text in condition.hooks]


def effects_of(fight: Fight[Any, Any], condition: Condition) -> list[Any]:
    return _effects(fight.setup.rules, condition)
