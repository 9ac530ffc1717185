"""What a sheet's qualities, devices and house rules put on a combatant as it joins."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import ValidationError, convert, to_builtins

from certamen.core.combatant import PERMANENT, QUALITY, Combatant
from certamen.core.events import Condition
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet, StartingCondition
from certamen.core.world import World
from certamen.mechanics.effects.laying import standing
from certamen.mechanics.effects.sheets import Creature, Device, Quality
from certamen.tactics.conditions import parse_condition
from certamen.tactics.readings import Situation, Vocabulary

LINGERING = ("part", "stacks", "hooks", "kept", "ends", "escape", "uses")
"""What a condition has beyond a `StartingCondition`'s own keys."""

Test = Callable[[World[Any], Combatant, Combatant | None, int], bool]


def qualities_of(sheet: Sheet) -> list[Quality]:
    return sheet.all_qualities() if isinstance(sheet, Creature) else []


def devices_of(sheet: Sheet) -> Sequence[Device]:
    return sheet.devices if isinstance(sheet, Creature) else ()


def standing_conditions(
    qualities: Iterable[Quality], rules: RuleSet, first: int
) -> list[Condition]:
    """Their ids follow `first`. Two of one name, such as on two weapons, both count."""
    found: list[Condition] = []
    for number, one in enumerate(qualities, first + 1):
        found += standing(one.name, one.effects, rules.arcana, number, (QUALITY, PERMANENT))
    return found


def with_lingering(made: Condition, written: StartingCondition, number: int) -> Condition:
    """A survivor's condition, with the rest of what it had."""
    if strange := written.lingering.keys() - set(LINGERING):
        raise ValueError(f"`lingering` has no '{min(strange)}'")
    try:
        whole = to_builtins(made) | written.lingering | {"id": number}
        return convert(whole, Condition, strict=False)
    except ValidationError as error:
        raise ValueError(f"`lingering` does not fit: {error}") from None


def reader(words: Vocabulary) -> Callable[[str], Test]:
    """Of an effect's `when`: `me` is its bearer or caster, and `target` the other party."""

    @cache
    def reading(text: str) -> Test:
        read = parse_condition(text, words, in_tactic=True)

        def test(world: World[Any], me: Combatant, other: Combatant | None, harm: int) -> bool:
            situation = Situation(world, me)
            situation.target, situation.harm = other, harm
            situation.x, situation.y = (other or me).x, (other or me).y
            return bool(read(situation))

        return test

    return reading
