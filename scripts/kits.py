"""Write the ready-made kits that the README links to: `python -m scripts.kits`."""

from collections.abc import Iterator
from pathlib import Path

from tercet.games.files import load_game
from tercet.language import N_, _, known
from tercet.paper.choices import KitChoices, read_choices
from tercet.paper.kit import key, kit
from tercet.paper.typesetting import print_out

FOLDER = Path(__file__).parents[1] / "kits"
PAPERS = ("a4", "letter")

# A file's name, its game, what makes it, whether it is large print, and its title on the site.
STANDARD = (
    ("trios-kit", "trios", kit, False, "{title}"),
    ("trios-large-kit", "trios", kit, True, N_("{title}, in large print")),
    ("trios-key", "trios", key, False, N_("{title}: the host’s key")),
    ("set27-kit", "set27", kit, False, "{title}"),
    ("set81-kit", "set81", kit, False, "{title}"),
)


def write_kits(folder: Path) -> Iterator[tuple[str, str]]:
    """Write each as NAME-PAPER.pdf in the reader's language, and give its name and title."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, id, make, large, title in STANDARD:
        game = load_game(id)
        for paper in PAPERS:
            choices = read_choices(KitChoices, {"paper": paper, "large": large})
            (folder / f"{name}-{paper}.pdf").write_bytes(print_out(make(game, choices)).pdf)
        yield name, _(title, title=known(game.title))


if __name__ == "__main__":
    print(*(name for name, _title in write_kits(FOLDER)))
