"""Reads an overruling as a game master types it: `set Grog wounds 2`, `join raiders soldier`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec import ValidationError, convert, json, to_builtins

from certamen.core import limits
from certamen.core import table_events as t
from certamen.core.combatant import FLYING, PERMANENT, QUALITY, STATUSES, SURPRISED, Combatant
from certamen.core.effect_events import Unruled
from certamen.core.errors import BadInput, unknown
from certamen.core.field.standing import room_near, trouble_at
from certamen.core.fight import Fight
from certamen.core.forms import key_of
from certamen.core.names import pick, slug
from certamen.core.sheet import Sheet
from certamen.core.space import Point, tenth
from certamen.log.resuming.rulings import DOOR_STATES, alone, amended, doors_of
from certamen.mechanics.effects.states import states_of
from certamen.scenario.changes.in_a_fight import changed_sheet
from certamen.scenario.changes.paths import revised
from certamen.scenario.files.document import tidy
from certamen.scenario.files.yaml_reader import read_yaml
from certamen.scenario.loading import Scenario
from certamen.scenario.placement import body_of
from certamen.scenario.vocabulary import known_conditions
from certamen.table.ruling_effects import EffectReader
from certamen.table.words import Words
from certamen.tactics.readings import bare_name

_OWN_TO_ONE = {"count", "at", "orders", "dice"}
"""What a copy of a combatant does not take from it."""
_NEEDS_MORE = {
    "mirrored": "say how many there are, as in `rule WHO images 3`",
    **dict.fromkeys(("mounted", "ridden"), "a rider joins with its `mount`"),
}
_NOT_LIFTED = (QUALITY, PERMANENT, "placed")


class Overruling:
    """Each method reads what follows its word. What cannot be read is a ValueError or BadInput."""

    def __init__(self, fight: Fight[Any, Any], awaiting: Sequence[Unruled] = ()) -> None:
        self.world = fight.world
        self.scenario: Scenario = fight.referee.scenario
        self.rules = fight.setup.rules
        self.doors = doors_of(fight)
        self.readers: dict[str, Callable[[Words], t.Overruled]] = {
            "set": self._set,
            "add": self._add,
            "place": self._place,
            "give": self._give,
            "lift": self._lift,
            "join": self._join,
            "rule": lambda typed: self._felt(EffectReader(fight, awaiting).rule(typed)),
            "hurt": lambda typed: self._felt(EffectReader(fight, ()).hurt(typed)),
            "drop": self._drop,
        }

    def read(self, text: str) -> t.Overruled:
        typed = Words(text)
        event = self.readers[typed.need("overruling", self.readers)](typed)
        try:  # The log's reader holds each number to its limit, so the writer must too.
            return convert({**to_builtins(event), "revision": t.RULINGS}, t.Overruled)
        except ValidationError:
            limit = f"{limits.SCORE:,}, a distance {limits.DISTANCE:,}, and rounds start at 1"
            raise ValueError(f"a number is out of range: a score is at most {limit}") from None

    def _who(self, typed: Words) -> Any:
        return self.world.named[typed.need("combatant", self.world.named)]

    def _set(self, typed: Words) -> t.Overruled:
        if law := re.match(r"(options|setting)[\s.]+(.*)", typed.rest, re.IGNORECASE):
            path, value = _path_and_value(law[2])
            ruling = t.SetOption(f"{law[1].lower()}.{path}", _json(_yaml(value)))
            if amended(self.scenario, ruling, self.world.scene).resolved == self.scenario.resolved:
                raise ValueError(f"{ruling.path} is that already")
            return t.Overruled(ruling)
        if door := self._door(typed.rest):
            return door
        dotted = (
            name for name in self.world.named if slug(typed.rest).startswith(f"{slug(name)}.")
        )
        if name := max(dotted, key=len, default=""):
            typed = Words(f"{name} {typed.rest.split('.', name.count('.') + 1)[-1]}")
        me = self._who(typed)
        return t.Overruled(self._value(me, typed), me.name)

    def _door(self, text: str) -> t.Overruled | None:
        """`the gate barred`; None if it is not about a door."""
        name, _, state = re.sub(r"(?i) (to|state|status|=)(?= \S+$)", "", text).rpartition(" ")
        door = {bare_name(door): door for door in self.doors}.get(bare_name(name))
        if door is None and slug(state) in DOOR_STATES and self.doors:
            raise ValueError(unknown("door", name, self.doors))
        if door is None:
            return None
        state = pick("state of a door", state, DOOR_STATES)
        if self.doors[door] == state:
            raise ValueError(f"{door} is {state} already")
        return t.Overruled(t.SetStatus(state), door)

    def _spot(self, typed: Words, me: Combatant) -> t.SetPlace:
        """A point; or, on a field, a named place. Of those, the nearest spot that is free."""
        field = self.world.space.field
        if field is None or typed.has_number() or not typed:
            x, y = map(tenth, typed.point())
            if field is None or trouble_at(field, x, y, me.counts_as(FLYING)):
                return t.SetPlace(x, y)  # The referee refuses a bad one, and says why.
        else:
            typed.take(["the"])
            areas = {bare_name(a.name): a for a in reversed(field.terrain.ground.areas) if a.name}
            x, y = areas[typed.need("place", areas)].at
        return self._room_near(me, x, y)

    def _room_near(self, me: Combatant, x: float, y: float) -> t.SetPlace:
        if (field := self.world.space.field) is not None:
            x, y = room_near(field, me, x, y, me.counts_as(FLYING))
        return t.SetPlace(x, y)

    def _value(self, me: Any, typed: Words) -> t.AnyRuling:
        word = typed.take([*self.rules.track_names, "status", "at"])
        ruling: t.AnyRuling
        if word == "status":
            ruling = t.SetStatus(typed.need("status", STATUSES))
        elif word == "at":
            ruling = self._spot(typed, me)
        elif word:
            ruling = t.SetTrack(word, typed.whole(f"the {word}"))
        else:
            return self._sheet_value(me.sheet, *_path_and_value(typed.rest))
        typed.end()
        return ruling

    def _sheet_value(self, sheet: Sheet, path: str, text: str) -> t.SetSheet:
        first, _, inner = path.partition(".")
        key = sheet.spellings.get(key_of(first), key_of(first))
        keys = [name for name in type(sheet).model_fields if name not in Sheet.model_fields]
        if key in Sheet.model_fields:
            raise ValueError(f"`{key}` sets a fight up, and cannot be changed once it has begun")
        if key not in keys:
            known = {*keys, *self.rules.track_names, "status", "at"}
            raise ValueError(unknown("track or key that can be set", first, known))
        path = f"{key}.{inner}" if inner else key
        value = int(text) if re.fullmatch(r"[-+]?[0-9]{1,9}", text) else _yaml(text)
        before = sheet.model_dump(mode="json")
        after = changed_sheet(self.scenario, sheet, path, value).model_dump(mode="json")
        if after == before:
            raise ValueError(f"{sheet.name}'s {path} is that already")
        also = tuple((k, _json(v)) for k, v in after.items() if k != key and v != before[k])
        with suppress(BadInput):
            if revised(sheet, path, value).model_dump(mode="json")[key] == after[key]:
                return t.SetSheet(path, _json(value), also)
        # It names library entries, which the log must spell out.
        return t.SetSheet(key, _json(after[key]), also)

    def _add(self, typed: Words) -> t.Overruled:
        me = self._who(typed)
        track = typed.need("track", self.rules.track_names)
        amount = typed.whole("the change")
        typed.end()
        return t.Overruled(t.SetTrack(track, amount, relative=True), me.name)

    def _place(self, typed: Words) -> t.Overruled:
        me = self._who(typed)
        typed.take(["at", "in"])
        spot = self._spot(typed, me)
        typed.end()
        return t.Overruled(spot, me.name)

    def _give(self, typed: Words) -> t.Overruled:
        me = self._who(typed)
        name = slug(typed.until("for", "held"))
        mods = []
        while typed.has_number():
            amount = typed.whole("the modifier")
            mods.append((typed.need("stat", self.rules.stats), amount))
        holds = bool(typed.take(["held"])) or name == SURPRISED
        rounds = typed.whole("the rounds") if typed.take(["for"]) else None
        typed.take(["round", "rounds"])
        typed.end()
        if not (mods or holds):
            name = pick("condition", name, known_conditions(self.rules))
        elif not name:
            name = (
                f"{'favoured' if mods[0][1] > 0 else 'hampered'}-in-{mods[0][0]}"
                if mods
                else "held"
            )
        rounds = rounds or 1 if name == SURPRISED else rounds
        if name in _NEEDS_MORE and not mods:
            raise ValueError(f"`{name}` alone would do nothing; {_NEEDS_MORE[name]}")
        state = states_of(self.rules).named(name if self.rules.arcana else "")
        ruling = t.Impose(name, tuple(mods), rounds, holds or state.holds, state.tags, state.ends)
        return t.Overruled(ruling, me.name)

    def _drop(self, typed: Words) -> t.Overruled:
        me = self._who(typed)
        if (distance := tenth(typed.number(f"the height in {self.rules.unit}"))) <= 0:
            raise ValueError("a fall is from a height above 0")
        typed.take([self.rules.unit])
        typed.end()
        return self._felt(t.Overruled(t.Drop(distance), me.name))

    def _felt(self, event: t.Overruled) -> t.Overruled:
        if not (me := self.world.named[event.who]).is_present():
            raise ValueError(f"{me.name} is {me.status}, and so would feel nothing")
        return event

    def _lift(self, typed: Words) -> t.Overruled:
        me = self._who(typed)
        tags = [
            tag
            for one in me.conditions
            for tag in one.tags
            if tag.partition(":")[0] not in _NOT_LIFTED
        ]
        name = typed.need(f"condition of {me.name}", [*tags, *(c.name for c in me.conditions)])
        typed.end()
        return t.Overruled(t.Lift(name), me.name)

    def _join(self, typed: Words) -> t.Overruled:
        side = typed.take(side.name for side in self.world.sides) or typed.word("which side")
        if braced := re.fullmatch(r"(\{.*\})(.*)", typed.rest):
            entry, typed = _yaml(braced[1]), Words(braced[2])
        else:
            entry = typed.until("as", "at") or typed.word("who joins, from the library")
        staged = alone(self.scenario, [entry], self._library())
        sheet = staged.squads[0].sheet
        if staged.squads[0].size != 1:
            raise ValueError("newcomers join one at a time")
        name = ""
        if typed.take(["as"]):
            name = typed.until("at") + (f" {typed.whole('it')}" if typed.has_number() else "")
        body = body_of(staged.squads[0])
        if typed.take(["at"]):
            spot = self._spot(typed, body)
        else:
            spot = self._room_near(body, *self._behind(side, sheet))
        typed.end()
        library = _json(staged.resolved.get("library", {}))
        ruling = t.BringOn(side, spot.x, spot.y, _json(_dumped(sheet, _OWN_TO_ONE)), library)
        return t.Overruled(ruling, self._free_name(name, sheet))

    def _library(self) -> dict[str, Any]:
        """The scenario's own entries serve as templates, beside the rule set's."""
        sheets = {slug(squad.sheet.name): squad.sheet for squad in self.scenario.squads}
        sheets |= self.scenario.summoned
        left_out = {"tactics", *_OWN_TO_ONE}
        shelves: dict[str, Any] = {shelf: {} for shelf in self.scenario.library.models}
        for shelf, template in self.scenario.library.own_templates():
            shelves[shelf][slug(template.name)] = template.body
        shelves["combatants"] |= {name: _dumped(sheet, left_out) for name, sheet in sheets.items()}
        return shelves

    def _behind(self, side: str, sheet: Sheet) -> Point:
        at = self.world.space.place(sheet.at) if isinstance(sheet.at, str) else sheet.at
        if at is not None:
            return at
        friends = [me for me in self.world.combatants if me.side == side]
        x, y = (friends[-1].x, friends[-1].y) if friends else (self.rules.distance, 0.0)
        return tenth(x + self.rules.spacing), y

    def _free_name(self, asked: str, sheet: Sheet) -> str:
        taken = {slug(name) for name in (*self.world.named, *self.scenario.words.names())}
        if slug(asked) in taken:
            raise ValueError(f"the name '{asked}' is taken")
        if asked or not {slug(sheet.name), slug(f"{sheet.name} 1")} & taken:
            return (
                type(sheet).model_validate({**sheet.model_dump(), "name": asked or sheet.name}).name
            )
        return next(name for n in count(2) if slug(name := f"{sheet.name} {n}") not in taken)


def _path_and_value(text: str) -> tuple[str, str]:
    parts = re.fullmatch(r"([^=]+?)\s*=\s*(.+)", text) or re.fullmatch(r"(\S+)\s+(.+)", text)
    if parts is None:
        raise ValueError("say what to set, and its new value")
    return parts[1], tidy(parts[2])


def _yaml(text: str) -> Any:
    return tidy(read_yaml(text, "")[0])


def _json(value: Any) -> str:
    return json.encode(value).decode()


def _dumped(sheet: Sheet, left_out: set[str]) -> dict[str, Any]:
    return sheet.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
