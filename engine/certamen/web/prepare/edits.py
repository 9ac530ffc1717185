"""The changes that a page can make to a scenario. Each changes its data; the text follows."""

from collections.abc import Iterable
from itertools import chain, count
from math import dist
from pathlib import PurePosixPath
from posixpath import relpath
from typing import Any

from msgspec import Struct

from certamen.core.errors import BadInput
from certamen.core.forms import key_of
from certamen.core.names import slug, snake
from certamen.core.space import Point, tenth
from certamen.scenario.changes.paths import assign, spelt_as, value_at
from certamen.scenario.files.yaml_reader import read_yaml
from certamen.scenario.importing import import_text
from certamen.scenario.loading import Scenario
from certamen.scenario.squads import Squad
from certamen.web.prepare.places import Data, Where, index_among
from certamen.web.prepare.walls import with_a_gap

_BY_SIDE = ("sides", "join", "fight", "at")
_NAMING_SIDES = ("wins", "surprised", "rout", "yield", "who")


class Edit(Struct, tag_field="kind", tag=snake, forbid_unknown_fields=True):
    def apply(self, data: Data, scenario: Scenario | None) -> None:
        """`scenario` is the file before the edit, if it loads. A refusal is a ValueError."""
        raise NotImplementedError


class Put(Edit):
    """None writes a key with nothing after it, which drops a template's value."""

    where: Where
    value: Any

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        holder, key = data.slot(self.where)
        holder[key] = self.value


class Append(Edit):
    where: Where
    value: Any

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        data.items(self.where).append(self.value)


class Remove(Edit):
    where: Where

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        *above, last = self.where
        if isinstance(last, int):
            del data.items(above)[last]
        else:
            holder, key = data.slot(self.where)
            holder.pop(key, None)
        if above[:1] == ["field"] and not value_at(data.top, above):
            Remove(above).apply(data, scenario)  # An empty field is not the open plane.


class Raise(Edit):
    """An item changes places with the one before it."""

    where: Where

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        items, index = data.items(self.where[:-1]), int(self.where[-1])
        items.insert(max(0, index - 1), items.pop(index))


class RenameSide(Edit):
    """Wherever it is named alone. A `when` that names it is left, to be shown as an error."""

    side: str
    name: str

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        _insist_free(self.name, {*_loaded(scenario).words.sides.values()} - {self.side})
        data.top = self._renamed(data.top, "")

    def _renamed(self, value: Any, key: str) -> Any:
        if isinstance(value, list):
            return [self._renamed(item, key) for item in value]
        if isinstance(value, dict):
            return {
                self._word(k) if key in _BY_SIDE else k: self._renamed(item, key_of(k))
                for k, item in value.items()
            }
        return self._word(value) if key in _NAMING_SIDES else value

    def _word(self, word: Any) -> Any:
        return self.name if slug(str(word)) == slug(self.side) else word


class NewSide(Edit):
    where: Where
    name: str

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        sides = data.mapping(self.where)
        _insist_free(self.name, sides)
        sides[self.name] = []


class Set(Edit):
    """Any value of one entry, as `--set` takes it."""

    where: Where
    path: str
    value: str

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        alone = {"sides": {"side": [data.mapping(self.where)]}}
        try:
            value = read_yaml(self.value, "")[0]
            assign(alone, f"sides.side.0.{self.path}", value, _loaded(scenario).library)
        except BadInput as error:
            raise ValueError(error.problems[0].message) from None
        holder, key = data.slot(self.where)
        holder[key] = alone["sides"]["side"][0]


class Place(Edit):
    """Stand an entry at a point, in the fight of one scene."""

    where: Where
    at: Point
    scene: int = 0

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        squad, at = squad_at(scenario, self.where), [*map(tenth, self.at)]
        if squad.scene == self.scene:
            Put([*self.where, "at"], at).apply(data, scenario)
        else:
            name = squad.names[0] if squad.size == 1 else squad.sheet.name
            Put(["scenes", self.scene - 1, "at", name], at).apply(data, scenario)


class Split(Edit):
    """An entry with a count becomes one for each combatant, with the same name and place."""

    where: Where

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        places = squad_at(scenario, self.where).places
        entry = {k: v for k, v in data.mapping(self.where).items() if key_of(k) != "count"}
        if data.inherited(entry, "count") is not None:
            entry["count"] = None
        index = int(self.where[-1])
        each = [{**entry, spelt_as(entry, "at"): [*at]} for at in places]
        data.items(self.where[:-1])[index : index + 1] = each


class Import(Edit):
    """Those `chosen` from a pasted text join a side. Their sheets go in the scenario's library."""

    where: Where
    text: str
    source: str
    chosen: list[str]

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        library = _loaded(scenario).library
        if not self.chosen:
            raise ValueError("choose who is to join")
        found = import_text(self.text, library.rules.name, self.source).combatants
        shelf = data.mapping(["library", "combatants"])
        taken = {*library.names("combatants")}
        for one in (one for one in found if one.name in self.chosen):
            stem = slug(one.name.partition("(")[0].partition(",")[0]) or "combatant"
            key = next(
                k for k in chain([stem], (f"{stem}-{n}" for n in count(2))) if k not in taken
            )
            taken.add(key)
            shelf[key] = one.entry
            data.items(self.where).append({"use": key})


class Correct(Edit):
    """New values for a spell or a power: in the scenario's own template, if that has it."""

    where: Where
    key: str
    name: str
    values: dict[str, Any]

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        items = data.items([*self._home(data), self.key])
        library = _loaded(scenario).library
        sheet = squad_at(scenario, self.where).sheet
        magic = next((one for one in getattr(sheet, self.key) if one.name == self.name), None)
        if magic is None:
            raise ValueError(f"{sheet.name} no longer has {self.name}")
        index = index_among(items, magic, library)
        if index is None:  # It came with another, as a copy.
            index = len(items)
            items.append(magic.model_dump(mode="json", exclude_defaults=True))
        item = items[index] = {"use": it} if isinstance(it := items[index], str) else it
        for key, value in self.values.items():
            item[spelt_as(item, key)] = value
            if value is None and value_at(item, ["use"]) is None:
                del item[spelt_as(item, key)]

    def _home(self, data: Data) -> Where:
        entry = value_at(data.top, self.where)
        used = entry if isinstance(entry, str) else value_at(entry, ["use"])
        template: Where = ["library", "combatants", str(used)]
        is_there = value_at(data.top, [*template, self.key]) is not None
        return template if is_there and value_at(entry, [self.key]) is None else self.where


class Opening(Edit):
    """A door or a window. A wall of the scenario's that runs through it gets a gap."""

    field: Where
    key: str
    points: tuple[Point, Point]

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        if dist(*self.points) == 0:
            raise ValueError("its two ends are the same point")
        if value_at(data.top, [*self.field, "walls"]):
            walls = data.items([*self.field, "walls"])
            walls[:] = [part for wall in walls for part in with_a_gap(wall, *self.points)]
        data.items([*self.field, self.key]).append(self.points)


class Door(Edit):
    """The state of a door: one that is written, or one of a map or a plan."""

    field: Where
    name: str
    points: tuple[Point, Point]
    state: str

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        doors = data.items([*self.field, "doors"])
        for index, door in enumerate(doors):
            door = door if isinstance(door, dict) else {"points": door}
            ends = [tuple(map(float, point)) for point in value_at(door, ["points"]) or ()]
            if slug(str(value_at(door, ["name"]))) == slug(self.name) or ends == [*self.points]:
                doors[index] = {**door, spelt_as(door, "state"): self.state}
                return
        doors.append({"name": self.name, "state": self.state})


class UseMap(Edit):
    """The field becomes a map. Places on the old one would mean nothing, and go with it."""

    field: Where
    file: str
    scenario: str

    def apply(self, data: Data, scenario: Scenario | None) -> None:
        field = data.mapping(self.field)
        field.clear()
        field["from"] = relpath(f"/{self.file}", f"/{PurePosixPath(self.scenario).parent}")
        for squad in scenario.squads if scenario and self.field == ["field"] else ():
            entry = value_at(data.top, squad.where)
            if isinstance(entry, dict):
                entry.pop(spelt_as(entry, "at"), None)


_OfAnything = Put | Append | Remove | Raise
_OfSides = RenameSide | NewSide | Set | Place | Split | Import | Correct
AnyEdit = _OfAnything | _OfSides | Opening | Door | UseMap


def _insist_free(name: str, taken: Iterable[str]) -> None:
    if not name.strip() or slug(name) in map(slug, taken):
        raise ValueError(f"the name '{name}' is taken" if name.strip() else "a side needs a name")


def _loaded(scenario: Scenario | None) -> Scenario:
    if scenario is None:
        raise ValueError("mend the errors in the scenario's text first")
    return scenario


def squad_at(scenario: Scenario | None, where: Where) -> Squad:
    squad = next((one for one in _loaded(scenario).squads if [*one.where] == where), None)
    if squad is None:
        raise BadInput("that combatant is no longer in the scenario")
    return squad
