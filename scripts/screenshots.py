"""Retake the pictures in docs/images from real games and kits: python -m scripts.screenshots"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from tests.harness import people as do
from tests.harness.browsers import Visitors, chromium
from tests.harness.servers import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SCREEN = {"viewport": {"width": 1200, "height": 700}, "device_scale_factor": 1.5}


def save(page: Any, name: str) -> None:
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / name, animations="disabled")


def race(visitors: Visitors) -> None:
    ann = do.open_room(visitors.visit, "set81", options={"timed": False}, **SCREEN)
    ben, mei = (do.join(visitors.visit, ann, name) for name in ("Ben", "Mei"))
    do.start(ann, ben, mei)
    for player in ann, mei, ben, ann, mei, mei:
        do.take_set(player, ann, ben, mei)
    while len(do.table(ann)) > 12:
        do.take_set(ben, ann, mei)
    do.choose(ann, do.sets_among(do.table(ann))[0][:2])
    do.settled(ann)
    save(ann, "table.png")


def circle(visitors: Visitors) -> None:
    ann = do.open_room(visitors.visit, "trios", **SCREEN)
    ben, mei = (do.join(visitors.visit, ann, name) for name in ("Ben", "Mei"))
    do.start(ann, ben, mei)
    for player, trio, recorder in (ann, [1, 4, 7], ben), (ben, [1, 2, 3], mei):
        do.propose(player, trio)
        do.button(recorder, "Agreed").click()
    do.button(mei, "Pass").click()
    do.button(ann, "Pass").wait_for()
    do.choose(ann, do.table(ann)[3:6])
    for i, words in enumerate(do.true_checks(ann, [4, 5, 6])):
        ann.get_by_role("radiogroup").nth(i).get_by_label(words).check()
    save(ann, "trios.png")


def kit(folder: Path) -> None:
    """The pages of the Trios kit, and a sheet of Set cards, side by side."""
    for game, pages in ("trios", ["-l", "3"]), ("set81", ["-f", "7", "-l", "7"]):
        command = [sys.executable, "-m", "tercet", "print", game, "--paper", "a4"]
        subprocess.run(command, cwd=folder, check=True)
        render = ["pdftoppm", "-png", "-r", "60", *pages, f"{game}-kit.pdf", game]
        subprocess.run(render, cwd=folder, check=True)
    sheets = [Image.open(path) for game in "ts" for path in sorted(folder.glob(f"{game}*.png"))]
    (width, height), gap = sheets[0].size, 20
    picture = Image.new("RGB", (len(sheets) * (width + gap) + gap, height + 2 * gap), "#deddd6")
    for place, sheet in enumerate(sheets):
        picture.paste(sheet, (gap + place * (width + gap), gap))
    picture.save(IMAGES / "kit.png", optimize=True)


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server("--data", Path(folder) / "games.sqlite") as server,
        chromium() as browser,
        Visitors(browser, server.url) as visitors,
    ):
        race(visitors)
        circle(visitors)
        kit(Path(folder))


if __name__ == "__main__":
    main()
