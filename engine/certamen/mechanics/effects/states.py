"""What follows from the `Part`s of a game's effects: the conditions that it knows by name, how
their tags are told, and which of them anyone can see."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final

from certamen.core.events import Condition
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import Part

RIDING: Final = ("mounted", "ridden", "unhorsed")
"""What a sheet's `mount` leaves."""


class States:
    def __init__(self, effect: Any) -> None:
        fields = effect.model_fields.values()
        self._parts = [part for one in fields for part in one.metadata if isinstance(part, Part)]
        tags = [tag for part in self._parts for tag in (*part.tags, *part.states)]
        self.names = (*sorted({tag for tag in tags if "{" not in tag}), *RIDING)
        """A sheet or a game master can give these by name."""
        self.patterns = tuple({tag.format("*"): None for tag in tags if "{" in tag[1:]})
        """The tags that hold a value, which is `*` here."""
        self._told: dict[str, Callable[[str], str]] = {
            word: told for part in self._parts for word, told in part.told.items()
        }
        self.evident = frozenset(RIDING).union(*(part.evident for part in self._parts))

    def named(self, name: str) -> Condition:
        """With all that goes with the name, as being helpless goes with `asleep`."""
        for part in self._parts:
            if part.tags and part.tags[0] == name:
                tags = tuple(tag for tag in part.tags[1:] if "{" not in tag)
                return Condition(name, None, (), tags, part.holds, ends=tuple(part.ends))
        return Condition(name)

    def told(self, tag: str) -> str:
        """A tag in words; "" for one that is not worth telling."""
        word, _, value = tag.partition(":")
        return self._told.get(word, f"{word} {{}}".format)(value) if value else tag


@cache
def _states(effect: Any) -> States:
    return States(effect)


def states_of(rules: Any) -> States:
    return _states(Effect if rules.arcana is None else rules.arcana.effect)
