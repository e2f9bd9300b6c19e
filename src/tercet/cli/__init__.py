"""The `tercet` command. Each subcommand is a thin module that is imported only when it runs."""

import sys
from importlib import import_module

import typer

from tercet.errors import TercetError

# Each has a module that defines `command`: a function, or a Typer for a family of commands.
COMMANDS = {
    "serve": "Play in the browser, alone or with friends.",
    "print": "Make a kit to print: rules, cards and, in a separate file, any key.",
    "worksheet": "Make worksheets to print and, in a separate file, their key.",
    "check": "Say whether three cards match, feature by feature. Exits with 1 if they do not.",
    "solve": "Find every set among cards, typed or photographed. Piped, it gives a set a line.",
    "odds": "Count or simulate how a game goes: its sets, its empty tables and its ending.",
    "design": "Make a game of your own, or import or export one.",
    "store": "List, export, back up and prune stored games.",
}
_PIPE_CLOSED = 141  # What shells report for any program that is cut off so.


def main(arguments: list[str] | None = None) -> None:
    """Exit status: 0 done, 1 for `check`'s "not a set", 2 for bad input, 3 for an unsure photo."""
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # A terminal may lack a character that we print.
            stream.reconfigure(errors="replace")
    app = _app(next((word for word in arguments if word in COMMANDS), ""))
    try:
        app(arguments, prog_name="tercet")
    except TercetError as error:
        sys.stderr.write(f"{error}\n")  # In this package, `print` may be a command's module.
        sys.exit(2)
    except SystemExit as stop:
        # When a reader such as `head` has gone, Typer exits with 1, which would mean "not a set".
        if isinstance(stop.__context__, BrokenPipeError):
            sys.exit(_PIPE_CLOSED)
        raise


def _app(wanted: str) -> typer.Typer:
    """The other commands are only listed, so their modules are never loaded."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_tercet)
    for name, summary in COMMANDS.items():
        command = import_module(f"{__name__}.{name}").command if name == wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary, no_args_is_help=True)
        else:
            app.command(name, help=summary)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"tercet {version('tercet')}")
        raise typer.Exit


def _tercet(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Play, print and study Set, Trios and games of your own."""
