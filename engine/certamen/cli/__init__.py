"""The command line. Each module in `commands` is one command, and imports its work as it runs."""

import sys
from importlib import import_module
from itertools import chain
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import certamen
from certamen.cli import commands
from certamen.cli.output import forgiving_streams, say, warn
from certamen.core.errors import BadInput

SECTIONS = {
    "Do it all in your browser": ("serve",),
    "Script a fight": ("run", "new", "list", "check", "import", "rules", "schema"),
    "Find its odds, and keep them": ("odds", "compare", "sweep", "test"),
    "Play it well": ("tune", "advise"),
    "Play at the table, and go through a log": (
        *("play", "replay", "explain", "fork", "diff", "audit", "survivors"),
    ),
}
_FIRST_STEPS = """\b
New here? Try these:
  certamen serve               Prepare and run a fight in your browser.
  certamen run                 Watch a bundled fight.
  certamen new mine.yaml       Write one of your own, to edit.
  certamen odds mine.yaml      See who is likely to win it.
  certamen COMMAND --help      Learn any command's options."""


class _Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for heading, names in SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(n.ljust(width), self.commands[n].help) for n in names])


def _version(asked: bool) -> None:
    if asked:
        from certamen.core import fight

        mode = "interpreted" if fight.__file__.endswith(".py") else "compiled"
        say(f"certamen {certamen.__version__} ({mode})")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_version,
            is_eager=True,
            help="Show the version, and whether it is compiled.",
        ),
    ] = False,
    diagnostics: Annotated[
        bool,
        typer.Option("--diagnostics", help="Report on tactics, phases and workers, on stderr."),
    ] = False,
) -> None:
    if diagnostics:
        certamen.enable_diagnostics()


def _app(arguments: list[str]) -> typer.Typer:
    """Building a command takes time, so the rest are built only if they may have to be listed."""
    app = typer.Typer(
        cls=_Commands,
        epilog=_FIRST_STEPS,
        help="Script, replay and test fights for Ars Magica and its conversions.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_options)
    names = [*chain(*SECTIONS.values())]
    for name in [word for word in arguments[:1] if word in names] or names:
        module = f"{name}_" if name in ("import", "list") else name
        app.command(name)(import_module(f"{commands.__name__}.{module}").command)
    return app


def main(arguments: list[str] | None = None) -> None:
    """Exit 0: fine. 1: a check failed. 2: bad input. 130: interrupted."""
    with forgiving_streams():
        try:
            _app(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="certamen")
        except BadInput as error:
            warn(str(error))
            sys.exit(2)
        except OSError as error:
            warn(f"{error.filename or 'certamen'}: {error.strerror or error}")
            sys.exit(2)
        except SystemExit as leaving:  # Typer turns Ctrl-C into this, without a word.
            stop = leaving.__context__ and leaving.__context__.__cause__
            if isinstance(stop, KeyboardInterrupt):
                warn(" ".join(["Interrupted.", *getattr(stop, "__notes__", ())]))
            raise
