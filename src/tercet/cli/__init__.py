"""The `tercet` command. Each subcommand is a thin module that is imported only when it runs."""

import sys
from collections.abc import Iterable
from importlib import import_module

import typer

from tercet.errors import TercetError

# Each module defines `command`: a function, or a Typer for a family of commands.
COMMANDS = {
    "serve": "serve",
    "print": "kit",
    "worksheet": "worksheet",
    "check": "check",
    "solve": "solve",
    "odds": "odds",
    "design": "design",
    "store": "store",
}
_PIPE_CLOSED = 141  # What shells report for any program that is cut off so.


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Exit status: 0 done, 1 for `check`'s "not a set", 2 for bad input."""
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # A terminal may lack a character that we print.
            stream.reconfigure(errors="replace")
    app = make_app([name for name in arguments[:1] if name in COMMANDS] or COMMANDS)
    try:
        app(arguments, prog_name="tercet")
    except TercetError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except SystemExit as stop:
        # When a reader such as `head` has gone, Typer exits with 1, which would mean "not a set".
        if isinstance(stop.__context__, BrokenPipeError):
            sys.exit(_PIPE_CLOSED)
        raise


def make_app(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_tercet)
    for name in names:
        command = import_module(f"{__name__}.{COMMANDS[name]}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tercet {version('tercet')}")
        raise typer.Exit


def _tercet(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Play, print and study Set, Trios and games of your own."""
