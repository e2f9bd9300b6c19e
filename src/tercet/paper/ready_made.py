"""The kits that are offered with nothing to choose: in kits/, on the home page and on the site."""

from collections.abc import Callable
from typing import get_args

from msgspec import Struct

from tercet.games.files import load_game
from tercet.language import N_, _, known, pgettext
from tercet.paper.choices import Paper

PAPERS: tuple[Paper, ...] = get_args(Paper)


class ReadyMade(Struct, frozen=True):
    """`name` starts the names of its files, and `choices` are as they would be typed."""

    name: str
    game: str
    title: str = "{title}"
    choices: dict[str, str] = {}

    @property
    def files(self) -> tuple[str, ...]:
        return load_game(self.game).way.printouts


class Download(Struct):
    label: str
    path: str


class ListedKit(Struct):
    """A row of downloads for each file, with one for each paper."""

    title: str
    files: list[list[Download]]


READY_MADE = (
    ReadyMade("trios", "trios"),
    ReadyMade(
        "trios-term", "trios", N_("{title}, for twelve weeks"), {"weeks": "12", "board": "true"}
    ),
    ReadyMade(
        "trios-large",
        "trios",
        N_("{title}, a large-print board"),
        {"large": "true", "board": "true"},
    ),
    ReadyMade("trios-tactile", "trios", N_("{title}, to read by touch"), {"tactile": "true"}),
    ReadyMade("set27", "set27"),
    ReadyMade("shaded27", "shaded27", choices={"ink": "black"}),
    ReadyMade("set27-tactile", "set27", N_("{title}, to read by touch"), {"tactile": "true"}),
    ReadyMade("set81", "set81"),
)
_LABELS = {"kit": N_("Kit ({paper})"), "key": N_("Key ({paper})")}


def listed_kits(path: Callable[[ReadyMade, str, str], str]) -> list[ListedKit]:
    """`path` says where a kit's file is, for a paper."""
    names = {"a4": "A4", "letter": pgettext("paper size", "Letter")}

    def downloads(kit: ReadyMade, file: str) -> list[Download]:
        return [Download(_(_LABELS[file], paper=names[p]), path(kit, file, p)) for p in PAPERS]

    return [
        ListedKit(
            _(kit.title, title=known(load_game(kit.game).title)),
            [downloads(kit, file) for file in kit.files],
        )
        for kit in READY_MADE
    ]
