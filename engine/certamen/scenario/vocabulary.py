"""The names that a scenario's `when` conditions may use."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from certamen.core.combatant import SUMMONED, SURPRISED
from certamen.core.forms import Entry
from certamen.core.names import slug
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet, StartingCondition
from certamen.mechanics.effects.effect import Effect
from certamen.scenario.models import AnyScenarioForm
from certamen.scenario.squads import Squad
from certamen.tactics.morale import PANIC
from certamen.tactics.readings import Vocabulary


def known_conditions(rules: RuleSet) -> tuple[str, ...]:
    """Those that the rules know by name."""
    return (SURPRISED, SUMMONED, *sorted(PANIC), *rules.conditions)


def vocabulary(
    rules: RuleSet, form: AnyScenarioForm, squads: Sequence[Squad], summoned: Mapping[str, Sheet]
) -> Vocabulary:
    groups: dict[str, list[str]] = {}
    homes: dict[str, frozenset[str]] = {}
    for squad in squads:
        for group in {slug(squad.sheet.name), slug(squad.side)}:
            groups.setdefault(group, []).extend(squad.names)
            homes[group] = homes.get(group, frozenset()) | {squad.side}
    sheets = [*(squad.sheet for squad in squads), *summoned.values()]
    return Vocabulary(
        rules,
        sides={slug(side): side for side in (*form.sides, *(squad.side for squad in squads))},
        combatants={slug(name): name for squad in squads for name in squad.names},
        groups={group: tuple(names) for group, names in groups.items()},
        conditions=frozenset({*known_conditions(rules), *_condition_names(sheets)}),
        members={group: frozenset(names) for group, names in groups.items()},
        homes=homes,
        ambiguous=frozenset(_ambiguous(squads)),
    )


def _ambiguous(squads: Sequence[Squad]) -> Iterator[str]:
    sizes: Counter[str] = Counter()
    for squad in squads:
        sizes[slug(squad.side)] += squad.size
    for squad in squads:
        name = slug(squad.sheet.name)
        one_of_many = squad.names == (squad.sheet.name,) and sizes[name] > 1
        if name in sizes and (name != slug(squad.side) or one_of_many):
            yield name


def _condition_names(value: Any) -> Iterator[str]:
    """The conditions that some sheets can bring about: their own, their spells' and effects'."""
    if isinstance(value, Entry | StartingCondition):
        yield slug(value.name)
    if isinstance(value, Effect) and value.inflict:
        yield value.inflict
    if isinstance(value, BaseModel):
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _condition_names(item)
