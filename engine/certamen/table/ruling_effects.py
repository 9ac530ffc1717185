"""Reads an effect as a game master rules it: `rule Bob sleep rounds 3`, `hurt Ann 12 fire`."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, get_origin

from msgspec import json

from certamen.core import table_events as t
from certamen.core.effect_events import Unruled
from certamen.core.errors import BadInput
from certamen.core.events import Chose, Event, PhaseBegan, RoundBegan, RoundEnded
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.log.timeline import Entry
from certamen.rules.common.phrases import plain_name
from certamen.scenario.files.document import Document, tidy
from certamen.scenario.files.yaml_reader import read_yaml
from certamen.scenario.loading import Scenario
from certamen.scenario.validation import validate
from certamen.scenario.vocabulary import known_conditions
from certamen.table.reserves import summoned_sheets
from certamen.table.words import Words

_CLAUSES = ("as", "by", "level", "for", "to")


def unruled(entries: Iterable[Entry]) -> dict[int, Unruled]:
    """The spells that await a ruling after these events, by the number of each."""
    found: dict[int, Unruled] = {}
    for number, event in entries:
        if isinstance(event, Unruled):
            found[number] = event
        elif _goes_on(event):
            found.clear()
    return found


def _goes_on(event: Event) -> bool:
    is_a_turn = isinstance(event, Chose) and event.moment == "action"
    return is_a_turn or isinstance(event, PhaseBegan | RoundBegan | RoundEnded)


class EffectReader:
    """What cannot be read is a ValueError or a BadInput."""

    def __init__(self, fight: Fight[Any, Any], awaiting: Sequence[Unruled]) -> None:
        arcana = fight.setup.rules.arcana
        if arcana is None:
            raise ValueError(f"{fight.setup.rules.name} has no effects; `add` to a track instead")
        self.fight = fight
        self.awaiting = awaiting
        self.model = arcana.effect
        scenario: Scenario = fight.referee.scenario
        self.library = scenario.library.as_of(scenario.library.rank)
        self.library.importer = None

    def hurt(self, typed: Words) -> t.Overruled:
        who = typed.need("combatant", self.fight.world.named)
        harm = typed.word("how much damage, such as 12 or 2d6").removeprefix("+")
        typed.take(["damage"])
        kind = typed.until()
        typed.end()
        [effect] = self._checked([{"harm": harm, "kind": kind}])
        return t.Overruled(t.Work(f"[{effect.as_hook}]", plain_name(effect.kind) or "injury"), who)

    def rule(self, typed: Words) -> t.Overruled:
        who = self._target(typed)
        if braced := re.fullmatch(r"([{\[].*[}\]])(.*)", typed.rest):
            read, typed = tidy(read_yaml(braced[1], "")[0]), Words(braced[2])
            written = read if isinstance(read, list) else [read]
        else:
            written = [self._effect(typed)]
            while typed.take(["and"]):
                written.append(self._effect(typed))
        effects = self._checked(written)
        spell = next((one for one in reversed(self.awaiting) if one.target == who), None)
        keys: dict[str, Any] = (
            {"name": spell.name, "by": spell.who, "level": spell.level} if spell else {}
        )
        keys |= self._clauses(typed)
        if spell and keys["by"] == spell.who:
            keys["kept"] = spell.kept
        keys.setdefault("name", _name_of(effects[0]))
        for effect in effects:
            _insist_on_a_caster(effect, keys.get("by", who) != who, bool(keys.get("level")))
        text = f"[{','.join(effect.as_hook for effect in effects)}]"
        return t.Overruled(t.Work(text, library=self._creatures(), **keys), who)

    def _target(self, typed: Words) -> str:
        everyone = self.fight.world.named
        targets = {one.target for one in self.awaiting}
        if len(targets) == 1 and self._is_at_an_effect(typed):
            return typed.take(everyone) or targets.pop()
        return typed.need("combatant", everyone)

    def _is_at_an_effect(self, typed: Words) -> bool:
        return typed.rest.startswith(("{", "[")) or bool(Words(typed.rest).take(self._words()))

    def _words(self) -> list[str]:
        return [*known_conditions(self.fight.setup.rules), *self.model.model_fields]

    def _effect(self, typed: Words) -> dict[str, Any]:
        """Each key, and then its value. A condition's name alone is inflicted."""
        fields = self.model.model_fields
        effect: dict[str, Any] = {}
        while typed and not Words(typed.rest).take(["and", *_CLAUSES]):
            if typed.has_number():
                amount = typed.whole("the modifier")
                effect.setdefault("modify", {})[typed.need("stat", self.library.stats)] = amount
                continue
            if not (key := typed.take(self._words())):
                raise typed.puzzle("key of an effect", map(slug, fields))
            key, value = (key, self._value(typed, key)) if key in fields else ("inflict", key)
            if isinstance(value, dict):
                value = effect.get(key, {}) | value
            elif key in effect:
                raise ValueError(f"`{key}` is given twice; put `and` between two effects")
            effect[key] = value
        return effect

    def _value(self, typed: Words, key: str) -> Any:
        kind = self.model.model_fields[key].annotation
        if kind is bool:
            return True
        if key == "when":
            raise ValueError('write an effect that has a `when` in braces: {when: "…", …}')
        if get_origin(kind) is dict:
            name = typed.word(f"what to {key}, and by how much")
            return {name: typed.word("by how much").removeprefix("+")}
        creature = typed.take(self.library.names("combatants"))
        return creature or typed.word(f"the value of `{key}`").removeprefix("+")

    def _clauses(self, typed: Words) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        while word := typed.take(_CLAUSES):
            if word == "as":
                keys["name"] = typed.until(*_CLAUSES[1:]) or typed.word("its name")
            elif word == "by":
                keys["by"] = typed.need("combatant", self.fight.world.named)
            elif word == "level":
                keys["level"] = typed.whole("the level")
            elif word == "for":
                keys["rounds"] = typed.whole("the rounds")
                typed.take(["round", "rounds"])
            else:
                keys["aim"] = typed.point()
        typed.end()
        return keys

    def _checked(self, written: list[Any]) -> list[Any]:
        effects = [self._read(self.model, one) for one in written]
        if not (effects and all(effect.given for effect in effects)):
            raise ValueError("say what it does, as in `harm 10 kind fire` or `sleep rounds 3`")
        for effect in effects:
            if effect.when:
                self.fight.setup.reading(effect.when)
        return effects

    def _read(self, model: Any, data: Any) -> Any:
        try:
            return validate(model, data, self.library, Document(data))
        except BadInput as error:
            raise ValueError(error.problems[0].message) from None

    def _creatures(self) -> str:
        """Those that it summons or gives the shape of, and that the fight has no sheet for."""
        sheets = summoned_sheets(self.library, Document({}))
        is_new = sheets.keys() - self.fight.summonable.keys()
        return json.encode({"combatants": sheets} if is_new else {}).decode()


def _name_of(effect: Any) -> str:
    """For a ruling that is given none."""
    words = (effect.kind, effect.inflict, *(key for key, _ in reversed(effect.parts)), "ruling")
    return plain_name(next(filter(None, words)))


def _insist_on_a_caster(effect: Any, has_caster: bool, has_level: bool) -> None:
    for key, part in effect.parts:
        if "caster-falls" in part.ends and not has_caster:
            raise ValueError(f"say who does it, as in `{key} by NAME`")
    if effect.dispel and not has_level:
        raise ValueError("say how strong it is, as in `dispel level 20`")
