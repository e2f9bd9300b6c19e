"""`tercet design`: start or pack a game file, or trade games with boardgameBuilder."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tercet.cli.options import GAMES, GameName
from tercet.designs.exporting import export_design
from tercet.designs.importing import LARGEST_DESIGN, import_design
from tercet.designs.writing import game_file, starter
from tercet.errors import GameError, TercetError, printable, quoted
from tercet.games.files import KEPT, LARGEST_FILE, load_game, load_kept
from tercet.language import listing
from tercet.text import read_text

command = Typer()

Output = Annotated[
    Path | None,
    Option("-o", "--output", metavar="FILE", help="The file to write, or - for standard output."),
]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]


@command.command()
def new(
    like: Annotated[str | None, Argument(metavar="[GAME]", help=f"What to copy. {GAMES}")] = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Write a commented game file to start from: my-game.toml, unless you give -o."""
    if like and like.endswith(".toml") and not output and not os.path.lexists(like):
        raise GameError(f"There is no {quoted(like, 200)} to copy. To make it, write -o {like}.")
    text = game_file(load_game(like), load_kept(like)) if like else game_file(starter())
    path = output or Path("my-game.toml")
    _write(path, text, force, [], f"Edit it, then try: tercet print {path}")


@command.command()
def pack(name: GameName, output: Output = None, force: Force = False) -> None:
    """Write a game as one file with its pictures inside, to send to someone."""
    game = load_game(name)
    path = output or Path(f"{game.id}-packed.toml")
    _write(path, game_file(game, load_kept(name)), force, [], "It needs no other file.")


@command.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE.md", help="A boardgameBuilder file.")],
    output: Output = None,
    force: Force = False,
) -> None:
    """Make a game file from a boardgameBuilder file."""
    original = read_text(file, LARGEST_DESIGN)
    imported = import_design(original, printable(file))
    text = game_file(imported.game, original)
    if len(text.encode()) > LARGEST_FILE:
        raise GameError(f"{quoted(file, 200)} is too long to keep in a game file: shorten it.")
    report = ["Read:", *(f"  {line}" for line in imported.read)]
    report += ["Assumed:", *(f"  {line}" for line in imported.assumed or ["Nothing"])]
    path = output or Path(f"{file.stem}.toml")
    _write(path, text, force, report, f"Try: tercet print {path}")


@command.command()
def export(name: GameName, output: Output = None, force: Force = False) -> None:
    """Write a game as a boardgameBuilder file."""
    game, kept = load_game(name), load_kept(name)
    original = import_design(kept, f"{printable(name)}, under [{KEPT}]") if kept else None
    exported = export_design(game, original)
    report = [f"Brought up to date with your changes to the game: {listing(exported.rewritten)}."]
    path = output or Path(f"{game.id}.md")
    advice = "Open it in boardgameBuilder."
    _write(path, exported.text, force, report if exported.rewritten else [], advice)


def _write(path: Path, text: str, force: bool, report: list[str], advice: str) -> None:
    if str(path) == "-":
        sys.stdout.buffer.write(text.encode())
    else:
        _save(path, text.encode(), force)
        report = [*report, f"Wrote {path}. {advice}"]
    for line in report:
        print(printable(line), file=sys.stderr if str(path) == "-" else sys.stdout)


def _save(path: Path, data: bytes, force: bool) -> None:
    """Write all or nothing, so that a full disk cannot cost a designer the file they had."""
    if os.path.lexists(path) and not force:
        raise TercetError(
            f"{quoted(path, 200)} exists already: choose another name with -o, or add --force."
        )
    draft = path.parent / f".tercet-{os.getpid()}"
    try:
        if path.exists() and not path.is_file():
            raise TercetError(f"{quoted(path, 200)} is not a file: give -o the name of one.")
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        reason = (error.strerror or "it failed").lower()
        raise TercetError(
            f"Cannot write {quoted(path, 200)} ({reason}): choose another file with -o."
        ) from None
