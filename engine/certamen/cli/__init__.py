"""The command line. Each module in `commands` is one command, and imports its work as it runs."""

import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

import certamen
from certamen.cli import commands
from certamen.cli.output import flush, warn
from certamen.core.errors import BadInput

app = typer.Typer(
    help="Script, replay and test fights for Ars Magica and its conversions.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _version(asked: bool) -> None:
    if asked:
        from certamen.core import fight

        mode = "interpreted" if fight.__file__.endswith(".py") else "compiled"
        print(f"certamen {certamen.__version__} ({mode})")
        raise typer.Exit


@app.callback()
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
        bool, typer.Option("--diagnostics", help="Report each phase on stderr.")
    ] = False,
) -> None:
    if diagnostics:
        certamen.enable_diagnostics()


for _module in iter_modules(commands.__path__):
    _command = import_module(f"{commands.__name__}.{_module.name}").command
    app.command(_module.name.rstrip("_"))(_command)


def main(arguments: list[str] | None = None) -> None:
    """Exit 0: fine. 1: a check failed. 2: bad input. 130: interrupted."""
    try:
        try:
            app(arguments, prog_name="certamen")
        finally:
            flush()
    except BadInput as error:
        warn(str(error))
        sys.exit(2)
    except OSError as error:
        warn(f"{error.filename or 'certamen'}: {error.strerror or error}")
        sys.exit(2)
