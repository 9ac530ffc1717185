"""A game's requests as a terminal puts them, and the words that answer each."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from certamen.core.choices import Detail, Verb
from certamen.core.events import Action
from certamen.core.snapshot import noteworthy
from certamen.mechanics.actions.candidates import verbs_at
from certamen.report.wording import intent
from certamen.rules.common.phrases import plain_name
from certamen.table.console import Console
from certamen.table.game import Answer, Game
from certamen.table.orders import as_action, read_order, read_rest
from certamen.table.requests import AwaitedRuling, Choice, Die, Halt, Pause, Request
from certamen.table.words import Words

_OTHERS_SHOWN = 4
_DETAILS: dict[Detail, str] = {int: " N", bool: ""}


class Question:
    """A pause, in which there is nothing to answer but the commands."""

    def __init__(self, prompt: str) -> None:
        self.prompt = prompt
        self.verbs: list[Verb] = []

    def menu(self) -> list[list[str]]:
        """Rows to show before the prompt, the first of them headings."""
        return []

    def explain(self, console: Console) -> None:
        """What `help` adds."""

    def read(self, answer: str) -> Answer:
        """What cannot be read is a ValueError."""
        if answer:
            raise ValueError(f"'{answer}' is not a command; press Enter to go on, or type help")
        return None


class _Throw(Question):
    def __init__(self, die: Die) -> None:
        which = "another" if die.another else "a"
        super().__init__(f"{die.who} rolls {which} d{die.sides} for {die.purpose}> ")

    def explain(self, console: Console) -> None:
        console.say("Type the face, or all the faces of this roll. Enter lets the seed roll it.")

    def read(self, answer: str) -> list[int]:
        typed = Words(answer)
        faces = []
        while typed:
            faces.append(typed.whole("the face"))
        return faces


class _Ruling(Question):
    def __init__(self, request: AwaitedRuling) -> None:
        super().__init__("Rule its effect, or Enter to go on> ")
        self.spells = request.spells

    def menu(self) -> list[list[str]]:
        rows = [
            [f"{one.who}'s {plain_name(one.name)}", f"rule {one.target} harm 10 kind fire"]
            for one in self.spells
        ]
        return [["To be ruled", "Such as"], *rows]


class _Choosing(Question):
    def __init__(self, game: Game, choice: Choice) -> None:
        borne = ", ".join(noteworthy(game.fight.world.named[choice.who].conditions))
        super().__init__(f"{choice.who}{borne and f' ({borne})'} [{intent(choice.usual)}]> ")
        assert game.moment is not None
        self.fight, self.moment, self.words = game.fight, game.moment, game.words
        self.me: Any = game.fight.world.named[choice.who]
        self.verbs = verbs_at(game.fight, game.moment)
        self.ways = ways_of(choice, self.verbs)

    def menu(self) -> list[list[str]]:
        moment = self.moment.name.replace("-", " ")
        rows = [["", f"{self.me.name}: {moment}, round {self.fight.world.round}", ""]]
        for number, (first, *rest) in enumerate(self.ways, 1):
            others = [one.at for one in rest if one.at]
            others = others[:_OTHERS_SHOWN] + ["…"] * (len(others) > _OTHERS_SHOWN)
            others += [self._place(one) for one in rest if one.to]
            rows.append([f"{number:>4}", intent(first), f"or {', '.join(others)}" if rest else ""])
        return rows

    def _place(self, move: Action) -> str:
        areas = self.fight.space.laid_field().terrain.ground.areas
        return next(area.name for area in areas if area.name and area.at == move.to)

    def explain(self, console: Console) -> None:
        console.say("Type a number, perhaps with another target or details, or an action in words.")
        console.say("Enter takes the action in brackets.\n")
        for verb in self.verbs:
            if verb.needs_what and not (verb.names_anything or verb.repertoire(self.me.profile)):
                continue
            details = (f"[{name}{_hint(kind)}]" for name, kind in verb.details.items())
            console.say(" ".join([f"  {verb.name}", *["WHAT"] * verb.needs_what, *details]))
            console.say(f"      {verb.summary}")

    def read(self, answer: str) -> Action | None:
        if not answer:
            return None
        action = as_action(self._line(answer), self.fight, self.me, self.moment, self.words)
        if action is None:
            raise ValueError(f"choose now from {', '.join(verb.name for verb in self.verbs)}")
        return action

    def _line(self, answer: str) -> dict[str, Any]:
        typed = Words(answer)
        if not typed.has_number():
            return read_order(answer, self.me, self.words)
        number = typed.whole("the choice")
        if not 1 <= number <= len(self.ways):
            raise ValueError(f"the choices go from 1 to {len(self.ways)}")
        action = self.ways[number - 1][0]
        line = {"do": action.do, **({"with": action.what} if action.what else {})}
        line = read_rest(typed, line | dict(action.how), self.me, self.words)
        return line if "to" in line or not action.at else {"at": action.at, **line}


def ways_of(choice: Choice, verbs: Sequence[Verb]) -> list[list[Action]]:
    """Each verb and thing, at each of its targets. The usual thing comes first."""
    order = [verb.name for verb in verbs]
    ways = [[*way] for _, way in groupby(choice.actions, lambda one: (one.do, one.what, one.how))]
    return sorted(ways, key=lambda way: (order.index(way[0].do), way[0].what != choice.usual.what))


def question(game: Game, request: Request) -> Question:
    match request:
        case Choice():
            return _Choosing(game, request)
        case Die():
            return _Throw(request)
        case Halt():
            return Question("Type undo, or quit> ")
        case AwaitedRuling():
            return _Ruling(request)
        case Pause("round"):
            return Question(f"Enter for round {game.fight.world.round + 1}> ")
        case Pause("scene"):
            return Question("Enter for the next scene> ")
        case Pause("end"):
            return Question("The fight is decided. Enter to close it> ")
    return Question("Enter to go on> ")


def _hint(kind: Detail) -> str:
    return f" {'|'.join(kind)}" if isinstance(kind, tuple) else _DETAILS.get(kind, " …")
