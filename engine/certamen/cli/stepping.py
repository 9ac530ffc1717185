"""`replay --step`: going through a log at the reader's own pace."""

from collections.abc import Callable
from pathlib import Path

from certamen.cli.narration import say_line, say_standings
from certamen.cli.output import say, say_table
from certamen.cli.terminal import Terminal
from certamen.core.errors import BadInput
from certamen.core.events import FightEnded, PhaseBegan, RoundBegan, RoundEnded
from certamen.log.reading import Damaged, Log
from certamen.log.viewing.cursor import Cursor
from certamen.log.viewing.explain import explain
from certamen.table.words import Words

_HELP = (
    ("Key", "What it does"),
    ("Enter, or n [N]", "The next line of the story, or N of them"),
    ("b [N]", "Back a line, or N of them"),
    ("p", "To the end of the phase"),
    ("r", "To the end of the round"),
    ("to ROUND[:PHASE]", "Jump to the end of a round or phase"),
    ("event N", "Jump to an event"),
    ("look", "Show everyone's state"),
    ("why [N]", "Explain this event, or event N"),
    ("q", "Quit"),
)


class Stepper:
    def __init__(self, log: Path, cursor: Cursor) -> None:
        self.log = log
        self.cursor = cursor
        self.rules = Log(log).rules
        self.keys: dict[tuple[str, ...], Callable[[Words], object]] = {
            ("n", "next"): self._next,
            ("b", "back"): self._back,
            ("p", "phase"): lambda _: self._until(PhaseBegan, RoundBegan, RoundEnded),
            ("r", "round"): lambda _: self._until(RoundEnded),
            ("to",): lambda typed: self._show(self.cursor.go(typed.rest)),
            ("event", "e"): lambda typed: self._show(
                self.cursor.go(event=typed.whole("the event"))
            ),
            ("look", "l"): lambda _: say_standings(self.rules, self.cursor.world),
            ("why", "w"): self._why,
            ("help", "h", "?"): lambda _: say_table(_HELP),
        }

    def run(self) -> None:
        terminal = Terminal()
        actions = {key: action for keys, action in self.keys.items() for key in keys}
        say("Enter goes on, b goes back, q quits; help lists the rest.")
        while True:
            try:
                typed = Words(terminal.ask(f"#{self.cursor.number} {self.cursor.when}> ") or "n")
                if typed.take(("q", "quit")):
                    return
                actions[typed.need("key", actions)](typed)
            except EOFError:
                return
            except Damaged:
                raise
            except (ValueError, BadInput) as error:
                say(str(error))

    def _show(self, cursor: Cursor) -> None:
        for line in cursor.lines:
            say_line(line, numbered=True)

    def _step(self) -> bool:
        if stepped := self.cursor.step():
            self._show(self.cursor)
        elif not isinstance(self.cursor.event, FightEnded):
            say("The log stops here, before the fight is over.")
        else:
            say("That is the end of the log.")
        return stepped

    def _next(self, typed: Words) -> None:
        left = typed.whole("how many lines") if typed else 1
        while left > 0 and self._step():
            left -= bool(self.cursor.lines)

    def _back(self, typed: Words) -> None:
        self._show(self.cursor.back_lines(typed.whole("how many lines") if typed else 1))

    def _until(self, *kinds: type) -> None:
        told = False
        while self._step() and not (told and isinstance(self.cursor.event, kinds)):
            told = told or any(line.kind != "round" for line in self.cursor.lines)
        if isinstance(self.cursor.event, PhaseBegan):
            self.cursor.back()

    def _why(self, typed: Words) -> None:
        say(str(explain(self.log, typed.whole("the event") if typed else self.cursor.number)))
