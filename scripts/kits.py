"""Write the ready-made kits that the README links to: `python -m scripts.kits`."""

from pathlib import Path

from tercet.games.files import load_game
from tercet.paper.choices import KitChoices, read_choices
from tercet.paper.kit import PRINTOUTS
from tercet.paper.ready_made import PAPERS, READY_MADE, ReadyMade
from tercet.paper.typesetting import print_out

FOLDER = Path(__file__).parents[1] / "kits"


def file_name(ready: ReadyMade, file: str, paper: str) -> str:
    return f"{ready.name}-{file}-{paper}.pdf"


def write_kits(folder: Path) -> None:
    """Write each in the reader's language."""
    folder.mkdir(parents=True, exist_ok=True)
    for ready in READY_MADE:
        for paper in PAPERS:
            choices = read_choices(KitChoices, ready.choices | {"paper": paper})
            for file in ready.files:
                document = PRINTOUTS[file](load_game(ready.game), choices)
                (folder / file_name(ready, file, paper)).write_bytes(print_out(document).pdf)


if __name__ == "__main__":
    write_kits(FOLDER)
