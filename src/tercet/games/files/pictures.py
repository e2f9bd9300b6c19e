"""The pictures that a game file names: emoji, those inside it, and files in its own folder."""

import os
import re
import unicodedata
from base64 import b64decode
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path, PureWindowsPath

from tercet.cards.picture import Picture
from tercet.errors import quoted
from tercet.games.files.source import Place
from tercet.language import _
from tercet.pictures import LARGEST_PICTURE, clean_picture, emoji_file, told_apart

INSIDE = "pictures"  # The table of pictures in base64, by name.
LONGEST_NAME = 200
_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".heic", ".heif")
# What a camera or a set of emoji calls a file.
_CODE = re.compile(
    r"(?=.*\d)(img|dsc.|pxl|image|emoji u|u\+?)? ?[\da-f]{4}[\da-f ]*", re.IGNORECASE
)


def names_picture(word: object) -> bool:
    return isinstance(word, str) and word.casefold().endswith(_ENDINGS)


def word_for(name: str, place: Place) -> str:
    """A file's name, tidied as the editor tidies it."""
    word = re.sub(r"[\s_-]+", " ", PureWindowsPath(name).stem).replace(" ,", ",").strip()
    if _CODE.fullmatch(word):
        place.refuse(
            f"{quoted(name, 80)} needs a word to be called by: list the files as “looks”, and a "
            "word for each as “values”."
        )
    return word


class Album:
    """Where a game's pictures are looked for. With no `folder`, no file is ever opened."""

    def __init__(self, inside: object, file: Place, folder: Path | None) -> None:
        if not isinstance(inside, dict):
            file.at(INSIDE).refuse(
                f"“{INSIDE}” is written by “tercet design pack”. To show pictures, give a feature "
                'draw = "picture" and name them in its “looks”.'
            )
        self._inside = {_plain(name): text for name, text in inside.items()}
        self._folder = folder

    def pictures(self, names: Sequence[str], place: Place) -> tuple[Picture, ...]:
        """Those of one feature."""
        found = [self._picture(name, place.at(i)) for i, name in enumerate(names)]
        for i, j in combinations(range(len(found)), 2):
            if found[i].data == found[j].data:
                place.at(j).refuse(
                    _(
                        "{one} and {other} are the same picture, so cards would look alike: "
                        "change one.",
                        one=quoted(names[i]),
                        other=quoted(names[j]),
                    )
                )
        return told_apart(tuple(found))

    def back(self, written: object, place: Place) -> Picture | None:
        return None if written == "" else self._picture(picture_name(written, place), place)

    def _picture(self, name: str, place: Place) -> Picture:
        if emoji := emoji_file(name):
            data = emoji.read_bytes()
        elif name in self._inside:
            data = self._from_inside(name, place)
        else:
            data = self._read(name, place)
        with place.blamed():
            return clean_picture(data, quoted(name, 80))

    def _from_inside(self, name: str, place: Place) -> bytes:
        try:
            return b64decode(re.sub(r"^data:[^,]*,", "", self._inside[name]))
        except (TypeError, ValueError):
            place.refuse(f"The copy of {quoted(name, 80)} in this game is damaged: add it again.")

    def _read(self, name: str, place: Place) -> bytes:
        shown = quoted(name, 80)
        if self._folder is None:
            place.refuse(
                _(
                    "{name} is neither an emoji nor a picture inside this game: add the picture.",
                    name=shown,
                )
            )
        # Judged by its spelling first, as on Windows even looking at \\host\file reaches the host.
        written = PureWindowsPath(name)
        folder = Path(os.path.realpath(self._folder))
        outside = written.anchor or ".." in written.parts
        path = None if outside else Path(os.path.realpath(folder.joinpath(*written.parts)))
        if path is None or not path.is_relative_to(folder):
            place.refuse(
                f"{shown} is outside the game file’s folder: copy it in, and name it there."
            )
        # os.path answers "no" for an impossible name. A pipe or a device is no file either.
        if not os.path.isfile(path):  # noqa: PTH113
            place.refuse(
                f"There is no picture {shown} in the game file’s folder: check its name and "
                "ending, or write one emoji."
            )
        try:
            with path.open("rb") as file:
                return file.read(LARGEST_PICTURE + 1)
        except OSError as error:
            place.refuse(f"{shown} cannot be read ({error.strerror}): check the file.")


def picture_name(written: object, place: Place) -> str:
    """Checked as any text is, but with the spaces within it left as a file's name has them."""
    place.text(written, LONGEST_NAME, required=True)
    return _plain(str(written))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()
