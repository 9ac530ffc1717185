"""The keyboard and screen, for the commands that ask questions."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from certamen.cli.narration import say_line
from certamen.cli.output import flush, safe, say, say_table, warn
from certamen.log.viewing.narration import Line


class Terminal:
    """With `silent`, stdout is left for JSON, and all else goes to stderr."""

    def __init__(self, *, silent: bool = False) -> None:
        self.silent = silent
        self.interrupted = False
        """Ctrl-C at a prompt leaves as `quit` does, but for the exit code."""
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty() and not silent
        if self.interactive:
            with suppress(ImportError):  # Windows edits lines by itself.
                import readline  # noqa: F401

    def ask(self, prompt: str) -> str:
        flush()
        try:
            if self.interactive:
                return input(safe(prompt))
            (warn if self.silent else say)(prompt, end="")
            flush()
            answer = input()
        except UnicodeDecodeError:
            self.say("\nThat is not text in this terminal's encoding.")
            raise EOFError from None
        except (EOFError, OSError, KeyboardInterrupt) as stop:
            self.interrupted = isinstance(stop, KeyboardInterrupt)
            self.say("")
            raise EOFError from None
        if not sys.stdin.isatty():
            self.say(answer)
        return answer

    def say(self, text: str) -> None:
        (warn if self.silent else say)(text)

    def tell(self, line: Line) -> None:
        if self.silent:
            warn(str(line))
        else:
            say_line(line, numbered=True)

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        if self.silent:
            warn("\n".join("  ".join(row) for row in rows))
        else:
            say_table(rows)
