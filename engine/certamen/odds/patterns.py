"""Picks out events by their kind, their round and the values of their fields.

A pattern that nothing could match would make "never" pass, so each value is checked against its
field's type, and each word against what the scenario can say.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
from functools import cache
from typing import Any, SupportsFloat

from msgspec import inspect as types
from pydantic import FiniteFloat, TypeAdapter, ValidationError

from certamen.core.choices import Detail
from certamen.core.durations import parse_duration
from certamen.core.errors import BadInput, unknown
from certamen.core.events import Action, Condition, Event, RoundBegan, kind_of
from certamen.core.forms import key_of
from certamen.core.names import pick, slug, snake
from certamen.scenario.checks.lexicon import Lexicon

Kind = str | type[Event]
"""An event's class, or its `type` in a log."""

Test = Callable[[Any], bool]

_SCALARS: dict[type, tuple[Any, str]] = {
    types.IntType: (int, "a whole number"),
    types.FloatType: (FiniteFloat, "a number"),
    types.BoolType: (bool, "yes or no"),
}
_adapter = cache(TypeAdapter[Any])


class Pattern:
    """Raises a ValueError that says what is wrong with the kind or the fields."""

    def __init__(self, lexicon: Lexicon, kind: Kind, fields: Mapping[str, Any]) -> None:
        self.kind = _kind(kind, lexicon.rules.event_kinds)
        self._fields = fields
        wanted, reader = _keyed(fields), _Reader(lexicon)
        self._in_round = reader.rounds(wanted.pop("round")) if "round" in wanted else None
        self._fits = reader.fields(self.kind, wanted)

    def among(self, events: Iterable[tuple[int, Event]]) -> Iterator[Any]:
        """The events that fit, of some that come `with_rounds`."""
        for number, event in events:
            timely = isinstance(event, self.kind) and (not self._in_round or self._in_round(number))
            if timely and self._fits(event):
                yield event

    def __str__(self) -> str:
        fields = ", ".join(f"{field}={value!r}" for field, value in self._fields.items())
        return f"{kind_of(self.kind)}({fields})"


def with_rounds(events: Sequence[Event], now: int) -> Iterator[tuple[int, Event]]:
    """The latest events of a fight that is in round `now`, each with its round."""
    number = next((event.round - 1 for event in events if isinstance(event, RoundBegan)), now)
    for event in events:
        if isinstance(event, RoundBegan):
            number = event.round
        yield number, event


def yes_or_no(function: Callable[[Any], object]) -> Test:
    """A user's function, held to its answer: a generator is always true, and None never is."""

    def test(value: Any) -> bool:
        if isinstance(answer := function(value), SupportsFloat):
            return bool(answer)
        name = getattr(function, "__name__", "the function")
        gave = "nothing" if answer is None else f"a {type(answer).__name__}"
        raise BadInput(f"{name} returned {gave}, not yes or no; use any(), all() or a comparison")

    return test


def _kind(kind: object, known: Sequence[type[Event]]) -> type[Event]:
    kinds = {kind_of(each): each for each in known}
    if isinstance(kind, str):
        return kinds[pick("kind of event", snake(kind) if snake(kind) in kinds else kind, kinds)]
    if isinstance(kind, type) and issubclass(kind, Event):
        if any(issubclass(each, kind) for each in known):
            return kind
        raise ValueError(f"{kind.__module__}.{kind.__name__} is not an event of these rules")
    raise ValueError(f"a kind of event is a name such as 'fell', or its class; not {kind!r}")


def _keyed(fields: Mapping[Any, Any]) -> dict[str, Any]:
    """Under the keys of a log. `with_` is how Python writes `with`."""
    keyed = {key_of(key).rstrip("_"): value for key, value in fields.items()}
    if len(keyed) < len(fields):
        raise ValueError(f"one field is given twice among {', '.join(map(str, fields))}")
    return keyed


@cache
def _shapes(owner: type) -> dict[str, types.Type]:
    described = types.type_info(owner)
    assert isinstance(described, types.StructType)
    return {field.name: field.type for field in described.fields}


def _all(tests: Sequence[Test]) -> Test:
    return lambda value: all(test(value) for test in tests)


def _of_field(field: str, test: Test) -> Test:
    return lambda part: test(getattr(part, field))


def _is_list(wanted: object) -> bool:
    return isinstance(wanted, list | tuple)


class _Reader:
    """Turns what a user wrote for a field into a test of its value."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def rounds(self, wanted: Any) -> Test:
        """As in tactics, a list is any of those rounds."""
        listed = wanted if _is_list(wanted) or isinstance(wanted, range) else [wanted]
        tests = [self.value(types.IntType(), "round", "round", each) for each in listed]
        if not tests:
            raise ValueError("'round' lists no round")
        return lambda number: any(test(number) for test in tests)

    def fields(self, owner: type, wanted: Mapping[str, Any]) -> Test:
        """The fields of an event's action or condition may be written as its own."""
        shapes = _shapes(owner)
        tests = [
            _of_field(key, self.value(shapes[key], key, self.lexicon.topic(owner, key), value))
            for key, value in wanted.items()
            if key in shapes
        ]
        if others := {key: value for key, value in wanted.items() if key not in shapes}:
            parts = {n: s.cls for n, s in shapes.items() if isinstance(s, types.StructType)}
            known = {key: name for name, part in parts.items() for key in self._keys(part)}
            for key in others.keys() - known.keys():
                names = [*shapes, *known, *["round"] * issubclass(owner, Event)]
                raise ValueError(unknown(f"field of {snake(owner.__name__)}", key, {*names}))
            for name, part in parts.items():
                own = {key: value for key, value in others.items() if known[key] == name}
                tests.append(_of_field(name, self._part(part, own)))
        return _all(tests)

    def value(self, shape: types.Type, field: str, topic: str, wanted: Any) -> Test:
        if callable(wanted):
            return yes_or_no(wanted)
        match shape:
            case types.UnionType():
                return self._either(shape, field, topic, wanted)
            case types.StructType():
                return self._part(shape.cls, wanted)
            case types.VarTupleType(item_type=types.TupleType(item_types=(types.StrType(), held))):
                return self._named_values(held, field, topic, wanted)
            case types.VarTupleType() if not _is_list(wanted):
                test = self.value(shape.item_type, field, topic, wanted)
                return lambda values: any(map(test, values))
            case types.VarTupleType():
                return _in_turn([self.value(shape.item_type, field, topic, w) for w in wanted])
            case types.TupleType(item_types=items):
                if not _is_list(wanted) or len(wanted) != len(items):
                    raise ValueError(f"'{field}' takes a list of {len(items)} values")
                pairs = zip(items, wanted, strict=True)
                return _in_turn([self.value(item, field, topic, each) for item, each in pairs])
            case types.StrType():
                return self._text(field, topic, wanted)
            case types.LiteralType():
                wanted = pick(field, str(wanted), map(str, shape.values))
            case _ if type(shape) in _SCALARS:
                wanted = self._scalar(shape, field, topic, wanted)
        return lambda value: bool(value == wanted)

    def _scalar(self, shape: types.Type, field: str, topic: str, wanted: Any) -> Any:
        kind, expected = _SCALARS[type(shape)]
        _insist_single(field, wanted)
        try:  # Every value in a scenario file is text until its type is known.
            read = _adapter(kind).validate_python(wanted)
        except ValidationError:
            read = None
        if read is None or (isinstance(wanted, bool) and not isinstance(read, bool)):
            raise ValueError(f"'{field}' cannot be '{wanted}'; it is {expected}")
        least, most = self.lexicon.bounds(topic)
        if not least <= read <= most:
            limit = f"this scenario has {most} at most" if read > most else f"it is {least} or more"
            raise ValueError(f"'{field}' cannot be {read}; {limit}")
        return read

    def _text(self, field: str, topic: str, wanted: Any) -> Test:
        _insist_single(field, wanted)
        if not isinstance(wanted, str | int) or isinstance(wanted, bool):
            raise ValueError(f"'{field}' cannot be '{wanted}'; it is text")
        text = str(wanted)
        if topic == "combatant" and (text or field == "who"):
            return self.lexicon.meant(text)
        self.lexicon.check(topic, text)
        spellings = slug(text), f'"{slug(text)}"'  # A sheet's new value is logged as JSON.
        return lambda value: slug(value) in spellings

    def _either(self, shape: types.UnionType, field: str, topic: str, wanted: Any) -> Test:
        if wanted is None and shape.includes_none:
            return lambda value: value is None
        shapes = [each for each in shape.types if not isinstance(each, types.NoneType)]
        if len(shapes) > 1 and all(isinstance(each, types.StructType) for each in shapes):
            return self._tagged([each.cls for each in shapes], wanted)  # type: ignore[attr-defined]
        if len(shapes) > 1:  # A number or a text.
            numeric = str(wanted).lstrip("+-").isdecimal()
            shapes = [each for each in shapes if isinstance(each, types.StrType) != numeric]
        test = self.value(shapes[0], field, topic, wanted)
        textual = isinstance(shapes[0], types.StrType | types.LiteralType)
        return lambda v: v is not None and isinstance(v, str) == textual and test(v)

    def _tagged(self, parts: Sequence[type], wanted: Any) -> Test:
        """One of several kinds of part, as a ruling is: `set_track`, or `{kind: set_track, …}`."""
        if not isinstance(wanted, Mapping | str):
            part, fields = type(wanted), wanted
        else:
            fields = _keyed(wanted) if isinstance(wanted, Mapping) else {"kind": wanted}
            kinds = {snake(part.__name__): part for part in parts}
            part = kinds[pick("kind", str(fields.pop("kind", "")), kinds)]
        test = self._part(part if part in parts else parts[0], fields)
        return lambda value: isinstance(value, part) and test(value)

    def _named_values(self, held: types.Type, field: str, topic: str, wanted: Any) -> Test:
        """Modifiers and their like. Names or a mapping give some of them; pairs give them all."""
        if _is_list(wanted) and all(_is_list(pair) and len(pair) == 2 for pair in wanted):
            return _in_turn([self._pair(held, field, topic, *pair) for pair in wanted])
        if isinstance(wanted, Mapping):
            pairs = [self._pair(held, field, topic, *pair) for pair in wanted.items()]
        else:
            names = wanted if _is_list(wanted) else [wanted]
            pairs = [self._pair(held, field, topic, name, lambda _: True) for name in names]
        if not pairs:
            return lambda values: not values
        return lambda values: all(any(map(pair, values)) for pair in pairs)

    def _pair(self, held: types.Type, field: str, topic: str, name: Any, wanted: Any) -> Test:
        if not isinstance(name, str):
            raise ValueError(f"'{field}' holds named values; write a name, or {{NAME: VALUE}}")
        named = self._text(field, topic, name)
        if topic == "detail" and not callable(wanted):
            wanted = self._detail(name, wanted)
        return _in_turn([named, self.value(held, name, f"{topic}.value", wanted)])

    def _detail(self, name: str, wanted: Any) -> Any:
        """As an action holds it: yes is 1, and a time is its seconds."""
        verbs = self.lexicon.rules.verbs
        kinds: list[Detail] = [
            k for v in verbs for n, k in v.details.items() if slug(n) == slug(name)
        ]
        if all(isinstance(kind, tuple) for kind in kinds):
            return pick(name, str(wanted), {w for k in kinds if isinstance(k, tuple) for w in k})
        if timedelta in kinds and not str(wanted).isdecimal():
            return parse_duration(str(wanted))
        if all(kind in (bool, int) for kind in kinds):
            shape = types.IntType() if int in kinds else types.BoolType()
            return int(self._scalar(shape, name, "", wanted))
        return wanted

    def _keys(self, part: type) -> list[str]:
        verbs = self.lexicon.rules.verbs if part is Action else ()
        tactical = [key_of(word) for verb in verbs for word in ("with", verb.name, *verb.details)]
        return [*_shapes(part), *tactical]

    def _part(self, part: type, wanted: Any) -> Test:
        """A part of an event: itself, some of its fields, or an action's or a condition's name."""
        if isinstance(wanted, part):
            wanted = {field: getattr(wanted, field) for field in _shapes(part)}
        if isinstance(wanted, str) and part is Action:
            wanted = {"do": wanted}
        if isinstance(wanted, str) and part is Condition:
            named, tagged = (self.fields(part, {key: wanted}) for key in ("name", "tags"))
            return lambda condition: named(condition) or tagged(condition)
        if not isinstance(wanted, Mapping):
            raise ValueError(f"'{snake(part.__name__)}' takes a name or its fields, not {wanted!r}")
        if part is not Action:
            return self.fields(part, _keyed(wanted))
        return _all([self.fields(Action, each) for each in self._spelt_out(_keyed(wanted))])

    def _spelt_out(self, line: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        """An action's fields, from keys as tactics have them: `{cast: bolt, at: Bob, vis: 2}`."""
        verbs = {key_of(verb.name): verb for verb in self.lexicon.rules.verbs}
        details = {key_of(detail) for verb in verbs.values() for detail in verb.details}
        has_verb = "do" in line
        for key, value in line.items():
            if key in _shapes(Action) or key == "with":
                yield {"what" if key == "with" else key: value}
            elif key in verbs and not (has_verb and key in details):
                has_verb = True
                yield {"do": key}
                if value is not None and slug(str(value)) not in ("yes", "true"):
                    yield {"what" if verbs[key].needs_what else "at": value}
            elif key in details:
                yield {"how": {key: value}}
            else:
                raise ValueError(unknown("field of an action", key, {*self._keys(Action)}))


def _in_turn(tests: Sequence[Test]) -> Test:
    return lambda values: (
        len(values) == len(tests) and all(test(v) for test, v in zip(tests, values, strict=True))
    )


def _insist_single(field: str, wanted: object) -> None:
    if isinstance(wanted, list | tuple | set | Mapping):
        raise ValueError(f"'{field}' takes one value")
