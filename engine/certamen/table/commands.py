"""What a game master may type at any prompt."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import structs

from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Noted, Reseeded
from certamen.log.explain import explain
from certamen.report.standings import standings
from certamen.table.forking import fresh_seed
from certamen.table.overruling import Overruling
from certamen.table.questions import Question
from certamen.table.seats import read_seats
from certamen.table.words import Words

if TYPE_CHECKING:
    from certamen.table.game import Game

PAUSES = ("round", "phase", "never")

HELP = (
    ("Command", "What it does"),
    ("look", "Show everyone's state and place"),
    ("why N", "Explain event N"),
    ("undo [N]", "Take back the last answer or overruling, or N of them"),
    ("note TEXT", "Write a note in the log"),
    ("set WHO WHAT VALUE", "Set a track, the status, or a value on the sheet"),
    ("add WHO TRACK N", "Add to a track; N may be negative"),
    ("place WHO X Y", "Put someone elsewhere"),
    ("give WHO [NAME] [+N STAT] [held] [for N]", "Give a modifier or condition, for N rounds"),
    ("lift WHO NAME", "End a modifier or condition"),
    ("join SIDE TEMPLATE [as NAME] [at X Y]", "Bring on a newcomer"),
    ("set options.NAME VALUE", "Change a ruling from here on; also setting.NAME"),
    ("reseed [N]", "Go on with fresh seeded dice"),
    ("control WHO…", "Choose for these; also everyone or nobody"),
    ("roll WHO…", "Type in the dice of these"),
    ("pause round|phase|never", "When to stop, if there is nothing to ask"),
    ("auto", "Leave the rest to tactics and seeded dice"),
    ("quit", "Leave the game, to resume it later"),
)


def obey(game: "Game", answer: str, question: Question) -> bool:
    """Carry out a command; False if the answer is not one.

    Should a game have an action of the same name, the command is typed with `/` before it.
    """
    typed = Words(answer.removeprefix("/"))
    if not answer.startswith("/") and Words(answer).take(verb.name for verb in question.verbs):
        return False
    overruling = Overruling(game.fight, game.recording.scenario)
    word = typed.take([*_COMMANDS, *overruling.readers, "help", "?"])
    if word in overruling.readers:
        game.overrule(overruling.read(answer.removeprefix("/")))
    elif word in _COMMANDS:
        _COMMANDS[word](game, typed)
    elif word:
        game.console.table(HELP)
        game.console.say("")
        question.explain(game.console)
    return bool(word)


def _look(game: "Game", typed: Words) -> None:
    world = Snapshot.of(game.fight.world)
    states = {state.name: state for state in world}
    headings, *rows = standings(game.fight.setup.rules, world)
    for row in rows:
        state = states[row[1]]
        details = "; ".join(f"{label} {text}" for label, text in state.details.items())
        row += [f"{state.x:g}, {state.y:g}", details]
    game.console.table([[*headings, "At", ""], *rows])


def _why(game: "Game", typed: Words) -> None:
    number = Words(typed.rest.lstrip("#")).whole("the event")
    game.console.say(str(explain(game.journal.path, number)))


def _undo(game: "Game", typed: Words) -> None:
    steps = typed.whole("how many steps") if typed else 1
    typed.end()
    game.undo(steps)


def _note(game: "Game", typed: Words) -> None:
    if not (text := typed.rest.removeprefix(":").strip()):
        raise ValueError("write the note after the word")
    game.record(Noted(text))


def _reseed(game: "Game", typed: Words) -> None:
    seed = typed.whole("the seed") if typed else None
    typed.end()
    game.restart_with(Reseeded(fresh_seed(game.journal.scenario, seed)))


def _seat(part: str) -> Callable[["Game", Words], None]:
    def seat(game: "Game", typed: Words) -> None:
        if not typed:
            raise ValueError("name sides or combatants, or say everyone or nobody")
        seats = read_seats(typed.rest, game.words)
        game.restart_with(structs.replace(game.seats, **{part: seats}))

    return seat


def _pause(game: "Game", typed: Words) -> None:
    game.pause = typed.need("pause", PAUSES)


def _finish(game: "Game", typed: Words) -> None:
    typed.end()
    game.finish()


def _quit(game: "Game", typed: Words) -> None:
    typed.end()
    raise EOFError


_COMMANDS: dict[str, Callable[["Game", Words], None]] = {
    "look": _look,
    "why": _why,
    "undo": _undo,
    "note": _note,
    "reseed": _reseed,
    "control": _seat("chooses"),
    "roll": _seat("rolls"),
    "pause": _pause,
    "auto": _finish,
    "quit": _quit,
    "exit": _quit,
}
