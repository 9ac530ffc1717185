"""What the table is asked. Each `read` turns an answer into a result, or raises a ValueError."""

from typing import Any

from certamen.core.choices import Detail, Moment, Verb
from certamen.core.dice import read_face
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.report.wording import intent
from certamen.scenario.readings import Vocabulary
from certamen.table.console import Console
from certamen.table.orders import as_action, options, read_order, read_rest, suggestion, verbs_at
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

    def read(self, answer: str) -> Any:
        if answer:
            raise ValueError(f"'{answer}' is not a command; press Enter to go on, or type help")


class Throw(Question):
    """Several faces may be typed at once, for a roll of several dice."""

    def __init__(self, who: str, sides: int, purpose: str, more: bool) -> None:
        super().__init__(f"{who} rolls {'another' if more else 'a'} d{sides} for {purpose}> ")
        self.sides = sides

    def explain(self, console: Console) -> None:
        console.say("Type the face, or all the faces of this roll. Enter lets the seed roll it.")

    def read(self, answer: str) -> list[int]:
        typed = Words(answer)
        faces = []
        while typed:
            faces.append(read_face(typed.whole("the face"), self.sides))
        return faces


class Choice(Question):
    def __init__(self, fight: Fight[Any, Any], me: Any, moment: Moment, words: Vocabulary) -> None:
        self.fight, self.me, self.moment = fight, me, moment
        self.words = words.including(fight.world.named)
        self.usual = suggestion(fight, me, moment)
        self.options = options(fight, me, moment, self.usual)
        super().__init__(f"{me.name} [{intent(self.usual)}]> ")
        self.verbs = verbs_at(fight, moment)

    @property
    def is_open(self) -> bool:
        """Whether there is anything to decide."""
        ways = sum(1 + len(option.others) for option in self.options)
        return ways > 1 or self.moment.is_action or any(verb.details for verb in self.verbs)

    def menu(self) -> list[list[str]]:
        moment = self.moment.name.replace("-", " ")
        rows = [["", f"{self.me.name}: {moment}, round {self.fight.world.round}", ""]]
        for number, option in enumerate(self.options, 1):
            others = [*option.others[:_OTHERS_SHOWN], *["…"] * (len(option.others) > _OTHERS_SHOWN)]
            instead = f"or {', '.join(others)}" if others else ""
            rows.append([f"{number:>4}", intent(option.action), instead])
        return rows

    def explain(self, console: Console) -> None:
        console.say("Type a number, perhaps with another target or details, or an action in words.")
        console.say("Enter takes the action in brackets.\n")
        for verb in self.verbs:
            if verb.needs_what and not (verb.names_anything or verb.repertoire(self.me.profile)):
                continue
            details = (f"[{name}{_hint(kind)}]" for name, kind in verb.details.items())
            console.say(" ".join([f"  {verb.name}", *["WHAT"] * verb.needs_what, *details]))
            console.say(f"      {verb.summary}")

    def read(self, answer: str) -> Action:
        if not answer:
            return self.usual
        action = as_action(self._line(answer), self.fight, self.me, self.moment, self.words)
        if action is None:
            raise ValueError(f"choose now from {', '.join(verb.name for verb in self.verbs)}")
        if why := self.fight.refusal(self.me, action, self.moment):
            raise ValueError(f"{self.me.name} cannot {intent(action)}: {why}")
        return action

    def _line(self, answer: str) -> dict[str, Any]:
        typed = Words(answer)
        if not typed.has_number():
            return read_order(answer, self.me, self.words)
        number = typed.whole("the choice")
        if not 1 <= number <= len(self.options):
            raise ValueError(f"the choices go from 1 to {len(self.options)}")
        action = self.options[number - 1].action
        line = {"do": action.do, **({"with": action.what} if action.what else {})}
        line = read_rest(typed, line, self.me, self.words)
        return line if "to" in line or not action.at else {"at": action.at, **line}


def _hint(kind: Detail) -> str:
    return f" {'|'.join(kind)}" if isinstance(kind, tuple) else _DETAILS.get(kind, " …")
