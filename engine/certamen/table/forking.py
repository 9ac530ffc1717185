"""What if: a logged fight played on from some point with another order, die, value or ruling."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from msgspec import json

from certamen.core.choices import Moment
from certamen.core.dice import read_face
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.events import Chose, Event, Refused, Rolled
from certamen.core.forms import key_of
from certamen.core.names import slug
from certamen.core.table_events import Aside, Noted, Reseeded
from certamen.encounter import new_seed, seed_for
from certamen.log.checked import check_of
from certamen.log.outcome import Outcome
from certamen.log.reading import Log
from certamen.log.replay import MISFITS, misfit
from certamen.log.resuming.branching import branch
from certamen.log.resuming.echo import Echo
from certamen.log.resuming.points import Resumption
from certamen.report.text import safe
from certamen.scenario.loading import Scenario
from certamen.table.orders import as_action, read_order
from certamen.table.overruling import Overruling
from certamen.table.ruling_effects import unruled
from certamen.table.words import Words
from certamen.tactics.readings import Vocabulary

Key = str | int
"""A combatant; for dice, perhaps `WHO:PURPOSE`; or the number of the event to change."""
Order = str | Mapping[str, Any]
Faces = int | str | Iterable[int]

_LAWS = {"options", "setting"}


@dataclass(frozen=True)
class _Dice:
    who: str
    purpose: str
    faces: tuple[int, ...]


def fork(
    log: str | PathLike[str],
    *,
    to: str | int | None = None,
    event: int | None = None,
    seed: int | None = None,
    fresh: bool = False,
    orders: Mapping[Key, Order] | None = None,
    dice: Mapping[Key, Faces] | None = None,
    changes: Mapping[str, Any] | None = None,
    overrule: Iterable[str] = (),
    note: str = "",
    out: str | PathLike[str] | None = None,
) -> Outcome:
    """Keep a log up to a point (by default its start), change something, and play to the end.

    The dice stay as they were unless `fresh` or `seed` is given, or nothing else is.
    """
    opened = Log(log)
    orders, dice = orders or {}, dice or {}
    numbered = _numbered(opened, [*orders, *dice])
    if numbered and to is None and event is None:
        event = min(numbered) - 1
    start = Resumption.of(opened, to=0 if to is None and event is None else to, event=event)
    start.insist_on_more()
    for number in numbered.keys() - {start.event + 1}:
        raise BadInput(f"to change event {number}, fork just before it; or name who it is")
    phrases = [p for path, value in (changes or {}).items() for p in _settings(start, path, value)]
    phrases += [overrule] if isinstance(overrule, str) else overrule
    asides: list[Aside] = [Noted(safe(note))] if note else []
    if fresh := fresh or seed is not None or not (orders or dice or phrases):
        asides.append(Reseeded(fresh_seed(start.scenario, seed)))
    try:
        asides += _overrulings(start, phrases)
        # A trial run, so that a change that cannot be made leaves no log behind.
        trial = _WhatIf(start, fresh, numbered, orders, dice)
        fight = start.point.take_up(trial, asides).fight
        fight.run(False, trial.events.clear)
        trial.insist_on_use(fight.world.named)
        if any(waiting in asides for waiting in fight.overrulings):
            raise BadInput("the fight ends before that overruling can take effect; fork earlier")
    except MISFITS as error:
        raise BadInput(misfit(error)) from None
    outcome = branch(start, asides, _WhatIf(start, fresh, numbered, orders, dice), out)
    world = outcome.world.checked_by(check_of(outcome.log))
    return replace(outcome, world=world, dropped=trial.dropped)


def _settings(start: Resumption, path: str, value: Any) -> list[str]:
    """A `--set` as overrulings: one for each combatant that its path names."""
    first, _, rest = path.partition(".")
    words = start.scenario.words.including(start.point.world.named)
    text = value if isinstance(value, str) else json.encode(value).decode()
    present = [name for name in words.meant(first) if name in start.point.world.named]
    if not present and key_of(first) in type(start.scenario.form).model_fields.keys() - _LAWS:
        advice = "`certamen diff LOG --set` judges the whole fight again with such a change"
        cause = f"a fork keeps its past, so it sets only combatants, options and setting; {advice}"
        raise BadInput(Problem(cause, f"--set {path}"))
    return [f"set {name}.{rest}={text}" for name in present] or [f"set {path}={text}"]


def _overrulings(start: Resumption, phrases: list[str]) -> Iterator[Aside]:
    """Each is read in the world that the one before it leaves."""
    fight = start.point.halted()
    for phrase in phrases:
        overruled = Overruling(fight, [*unruled(start.point.since).values()]).read(safe(phrase))
        fight.overrulings += (overruled,)
        fight.interlude()
        yield overruled


def fresh_seed(scenario: Scenario, asked: int | None) -> int:
    """Never the scenario's own, which would only bring its first dice round again."""
    return new_seed() if asked is None else seed_for(scenario, asked)


def _number(key: Key) -> int | None:
    text = str(key).strip().removeprefix("#")
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _numbered(log: Log, keys: list[Key]) -> dict[int, Event]:
    wanted = {number for key in keys if (number := _number(key)) is not None}
    found = {n: event for n, event in enumerate(log if wanted else (), 1) if n in wanted}
    for number in wanted - found.keys():
        raise BadInput(f"there is no event {number}: the log has {log.count}")
    return found


class _WhatIf(Echo):
    """Each order is followed, and each die shown, at the first chance after the point."""

    def __init__(
        self,
        start: Resumption,
        fresh: bool,
        numbered: Mapping[int, Event],
        orders: Mapping[Key, Order],
        dice: Mapping[Key, Faces],
    ) -> None:
        super().__init__(start.point, start.later, fresh=fresh)
        self.words: Vocabulary = start.scenario.words
        self.orders = [(_chooser(key, numbered), order) for key, order in orders.items()]
        given = [_roller(key, numbered, faces) for key, faces in dice.items()]
        self.dice = [(roll, deque(roll.faces)) for roll in given]

    def face(self, who: str, sides: int, purpose: str) -> int:
        as_before = super().face(who, sides, purpose)
        for roll, faces in self.dice:
            if faces and slug(roll.who) == slug(who) and roll.purpose in ("", slug(purpose)):
                self.source = "scripted"
                return read_face(faces.popleft(), sides)
        return as_before

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        for index, (who, order) in enumerate(self.orders):
            if slug(who) == slug(me.name):
                words = self.words.including(fight.world.named)
                line = read_order(safe(order), me, words) if isinstance(order, str) else dict(order)
                if action := as_action(line, fight, me, moment, words):
                    if why := fight.refusal(me, action, moment):
                        raise ValueError(f"{me.name} cannot {order}: {why}")
                    del self.orders[index]
                    return Chose(me.name, action, moment.name, "fork")
        return super().choose(fight, me, moment, attempt)

    def insist_on_use(self, everyone: Mapping[str, Any]) -> None:
        """A change that never came into play would pass for one that made no difference."""
        names = {slug(name): me for name, me in everyone.items()}
        unused = [(who, f"to {order}") for who, order in self.orders]
        unused += [
            (
                roll.who,
                f"to roll {' '.join(map(str, faces))}{roll.purpose and ' for '}{roll.purpose}",
            )
            for roll, faces in self.dice
            if faces
        ]
        for who, what in unused:
            if slug(who) not in names:
                raise BadInput(unknown("combatant", who, everyone))
            me = names[slug(who)]
            fate = "" if me.active else f", and ends the fight {me.status}; fork earlier"
            raise BadInput(f"after that point, {who} never gets {what}{fate}")


def _chooser(key: Key, numbered: Mapping[int, Event]) -> str:
    if (number := _number(key)) is None:
        return str(key)
    if not isinstance(event := numbered[number], Chose | Refused):
        raise BadInput(f"event {number} is not a choice; `replay --kind chose` lists those")
    return event.who


def _roller(key: Key, numbered: Mapping[int, Event], faces: Faces) -> _Dice:
    if isinstance(faces, int | str):
        typed, faces = Words(str(faces)), []
        while typed or not faces:
            faces.append(typed.whole("each face"))
    if (number := _number(key)) is None:
        who, _, purpose = str(key).partition(":")
        return _Dice(who, slug(purpose), tuple(faces))
    if not isinstance(event := numbered[number], Rolled):
        raise BadInput(f"event {number} is not a roll; `replay --kind rolled` lists those")
    return _Dice(event.who, slug(event.purpose), tuple(faces))
