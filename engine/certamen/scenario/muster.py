"""Everyone who can appear in a scenario, and the names that its conditions may use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.core.forms import SHARED_CONDITIONS, Entry
from certamen.core.names import slug
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet, StartingCondition
from certamen.core.spelling import near_miss
from certamen.mechanics.effects.effect import Effect
from certamen.scenario.files.document import Document, Where
from certamen.scenario.models import AnyScenarioForm
from certamen.scenario.roster import Squad, name_squads, squads_of
from certamen.tactics.readings import Vocabulary

_FEWEST_SIDES = 2


def _squads(form: AnyScenarioForm, source: Document) -> list[Squad]:
    """A misspelt side would fight everyone, so a new one that is nearly an old one is refused."""
    squads = []
    spelling: dict[str, str] = {}
    opening: Iterable[str] = ()
    for sides, where, scene, wave in arrivals(form):
        opening = opening if wave else sides
        for side, sheets in sides.items():
            likely = [*form.sides, *opening] if wave else form.sides
            if slug(side) not in spelling and (meant := near_miss(side, likely)):
                advice = f"did you mean '{meant}'? If not, list it under `sides` as `{side}: []`"
                raise BadInput(source.problem((*where, side), f"unknown side '{side}'; {advice}"))
            squads += squads_of({spelling.setdefault(slug(side), side): sheets}, where, scene, wave)
    if len(spelling) > limits.SIDES and not form.scenes:
        excess = f"{len(spelling):,} sides are over the limit of {limits.SIDES}"
        raise BadInput(source.problem(("triggers",), excess))
    return squads


def muster(form: AnyScenarioForm, source: Document) -> list[Squad]:
    """The scenario's entries, named but not yet placed."""
    squads = _squads(form, source)
    if (size := sum(squad.size for squad in squads)) > limits.COMBATANTS:
        excess = f"{size:,} combatants are over the limit of {limits.COMBATANTS:,}"
        raise BadInput(source.problem(("sides",), excess))
    if form.scenes and (form.triggers or form.surprised):
        misplaced = "triggers" if form.triggers else "surprised"
        raise BadInput(
            source.problem((misplaced,), f"in a campaign, `{misplaced}` goes in a scene")
        )
    present = {squad.side for squad in squads if squad.size and not squad.wave and not squad.scene}
    if len(present) < (1 if form.scenes else _FEWEST_SIDES):
        raise BadInput(source.problem(("sides",), "a fight needs two sides with someone on each"))
    name_squads(squads)
    seen = set()
    for squad in squads:
        for name in squad.names:
            if slug(name) in seen:
                raise BadInput(source.problem(squad.where, f"two combatants are named '{name}'"))
            seen.add(slug(name))
    return squads


def arrivals(form: AnyScenarioForm) -> Iterator[tuple[dict[str, Any], Where, int, int]]:
    """Each table of sheets by side, with its place in the file, its scene and its wave."""
    yield form.sides, ("sides",), 0, 0
    for index, trigger in enumerate(form.triggers):
        yield trigger.join, ("triggers", index, "join"), 0, index + 1
    for number, scene in enumerate(form.scenes):
        yield scene.fight or {}, ("scenes", number, "fight"), number + 1, 0
        for index, trigger in enumerate(scene.triggers):
            yield trigger.join, ("scenes", number, "triggers", index, "join"), number + 1, index + 1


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
        conditions=frozenset({*SHARED_CONDITIONS, *rules.conditions, *_condition_names(sheets)}),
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
