"""Where a game at the table is shown, and its answers come from."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from certamen.log.viewing.narration import Line


class Console(Protocol):
    def ask(self, prompt: str) -> str:
        """A line of input. EOFError leaves the game, to be resumed."""

    def say(self, text: str) -> None: ...

    def tell(self, line: Line) -> None:
        """Show a line of narration."""

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        """Show columns, under the headings in the first row."""


class Script:
    """A console that gives these answers in turn, and keeps all that was shown in `shown`."""

    def __init__(self, answers: Iterable[str]) -> None:
        self.answers = iter(answers)
        self.shown: list[str] = []

    def ask(self, prompt: str) -> str:
        answer = next(self.answers, None)
        self.say(f"{prompt}{answer or ''}")
        if answer is None:
            raise EOFError
        return answer

    def say(self, text: str) -> None:
        self.shown.append(text)

    def tell(self, line: Line) -> None:
        self.say(str(line))

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        for row in rows:
            self.say("  ".join(row).rstrip())
