"""Everyone who can appear in a scenario, each with a name of its own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from certamen.core import limits
from certamen.core.combatant import PERMANENT
from certamen.core.errors import BadInput
from certamen.core.names import slug
from certamen.core.sheet import Sheet, StartingCondition
from certamen.core.spelling import near_miss
from certamen.scenario.files.document import Document, Where
from certamen.scenario.models import ScenarioForm

FEWEST_SIDES = 2


@dataclass
class Squad:
    """One entry of a side, and the combatants that it stands for."""

    side: str
    sheet: Sheet
    where: Where
    scene: int
    """0 for the scenario's own `sides` and triggers; otherwise the number of a scene."""
    wave: int
    """0 for those present at the start; otherwise the number of the trigger that brings them."""
    names: tuple[str, ...] = ()
    places: tuple[tuple[float, float], ...] = ()
    at: tuple[float, float] | str | None = None
    """Where it is to stand in one fight: a point, or the name of a place."""
    girth: float | None = None
    keeps_back: bool = False
    """It fights best from afar."""
    ward: "Squad | None" = None
    """Those whom it guards."""

    @property
    def size(self) -> int:
        return 1 if self.sheet.count is None else self.sheet.count


def _unnamed(form: ScenarioForm, source: Document) -> list[Squad]:
    """A misspelt side would fight everyone, so a new one that is nearly an old one is refused."""
    squads: list[Squad] = []
    spelling: dict[str, str] = {}
    opening: Iterable[str] = ()
    for sides, where, scene, wave in arrivals(form):
        opening = opening if wave else sides
        for side, sheets in sides.items():
            likely = [*form.sides, *opening] if wave else form.sides
            if slug(side) not in spelling and (meant := near_miss(side, likely)):
                advice = f"did you mean '{meant}'? If not, list it under `sides` as `{side}: []`"
                raise BadInput(source.problem((*where, side), f"unknown side '{side}'; {advice}"))
            name = spelling.setdefault(slug(side), side)
            squads += (Squad(name, s, (*where, name, n), scene, wave) for n, s in enumerate(sheets))
    if len(spelling) > limits.SIDES and not form.scenes:
        excess = f"{len(spelling):,} sides are over the limit of {limits.SIDES}"
        raise BadInput(source.problem(("triggers",), excess))
    return squads


def squads_of(form: ScenarioForm, source: Document, summoned: Mapping[str, Sheet]) -> list[Squad]:
    """The scenario's entries, named but not yet placed."""
    squads = _unnamed(form, source)
    if (size := sum(squad.size for squad in squads)) > limits.COMBATANTS:
        excess = f"{size:,} combatants are over the limit of {limits.COMBATANTS:,}"
        raise BadInput(source.problem(("sides",), excess))
    if form.scenes and (form.triggers or form.surprised):
        misplaced = "triggers" if form.triggers else "surprised"
        raise BadInput(
            source.problem((misplaced,), f"in a campaign, `{misplaced}` goes in a scene")
        )
    present = {squad.side for squad in squads if squad.size and not squad.wave and not squad.scene}
    if len(present) < (1 if form.scenes else FEWEST_SIDES):
        raise BadInput(source.problem(("sides",), "a fight needs two sides with someone on each"))
    _name(squads)
    squads = [one for squad in squads for one in _with_companions(squad, summoned)]
    if sum(squad.size for squad in squads) > limits.COMBATANTS:
        excess = (
            f"with their mounts and familiars, they are over the limit of {limits.COMBATANTS:,}"
        )
        raise BadInput(source.problem(("sides",), excess))
    seen = set()
    for squad in squads:
        for name in squad.names:
            if slug(name) in seen:
                raise BadInput(source.problem(squad.where, f"two combatants are named '{name}'"))
            seen.add(slug(name))
    return squads


def _with_companions(squad: Squad, summoned: Mapping[str, Sheet]) -> Iterator[Squad]:
    """An entry, and then the mount and the familiar of each of its combatants."""
    yield squad
    for key in ("mount", "familiar"):
        sheet = summoned.get(getattr(squad.sheet, key, ""))
        if sheet is None:
            continue
        for name in squad.names:
            bond = StartingCondition(name="ridden", by=name, tags=(PERMANENT,))
            conditions = sheet.conditions + ((bond,) if key == "mount" else ())
            own = sheet.model_copy(
                update={"at": squad.sheet.at, "conditions": conditions, "count": None}
            )
            called = f"{name}'s {sheet.name}"[-limits.NAME_LENGTH :]
            yield Squad(squad.side, own, (*squad.where, key), squad.scene, squad.wave, (called,))


def arrivals(form: ScenarioForm) -> Iterator[tuple[dict[str, Any], Where, int, int]]:
    """Each table of sheets by side, with its place in the file, its scene and its wave."""
    yield form.sides, ("sides",), 0, 0
    for index, trigger in enumerate(form.triggers):
        yield trigger.join, ("triggers", index, "join"), 0, index + 1
    for number, scene in enumerate(form.scenes):
        yield scene.fight or {}, ("scenes", number, "fight"), number + 1, 0
        for index, trigger in enumerate(scene.triggers):
            yield trigger.join, ("scenes", number, "triggers", index, "join"), number + 1, index + 1


def _name(squads: Sequence[Squad]) -> None:
    """Copies are numbered, and a name that several sides use takes its side's name in front."""
    sides_using = Counter(name for name, _ in {(slug(s.sheet.name), s.side) for s in squads})
    entries = Counter((slug(squad.sheet.name), squad.side) for squad in squads)
    numbered: Counter[tuple[str, str]] = Counter()
    for squad in squads:
        key = slug(squad.sheet.name), squad.side
        name = squad.sheet.name
        if sides_using[key[0]] > 1:
            name = f"{squad.side} {name}"
        if squad.sheet.count is None and entries[key] == 1:
            squad.names = (name,)
        else:
            first = numbered[key] + 1
            squad.names = tuple(f"{name} {n}" for n in range(first, first + squad.size))
            numbered[key] += squad.size
