"""How well and how quickly photographs are read.

With no argument it simulates tables with the training's own scripts, from a seed that training does
not use. Given a folder, it reads the photographs that its labels.json names, which gives each
file's `set81` ids in any order. A table is *sure* if the reader asks no question. A flawed table
has a card that is cut off, covered or from another deck, so it should ask. Time is the median of
five readings of a 12-megapixel JPEG after a first, and memory is the peak of `tercet solve` on it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from scripts.reader.trials import SET27, SET81, cut_out, table
from tercet.photos.finding import find
from tercet.photos.reading import interpret

KITS = Path(__file__).resolve().parents[1] / "kits"
# A child's peak starts from its parent's size, so the command is started by a small process.
_PEAK = """import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "tercet", "solve", sys.argv[1]], capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)"""


def saved(photo: np.ndarray, size: tuple[int, int] | None = None) -> bytes:
    image = Image.fromarray(photo)
    image.resize(size or image.size).save(file := BytesIO(), "JPEG", quality=95)
    return file.getvalue()


def report(name: str, tables: Iterable[tuple[bytes, list[str]]], shaded: bool = True) -> None:
    count: Counter[str] = Counter()
    for data, laid in tables:
        reading = interpret(find(data, name), shaded)
        cards = {card if shaded else card[:3] for card in laid}
        right = cards == set(reading.cards)
        count.update(tables=1, cards=len(cards), read=len(cards & set(reading.cards)))
        count.update(right=right, sure=reading.sure and right, wrong=reading.sure and not right)
    print(
        f"{name}: {count['read']} of {count['cards']} cards; of {count['tables']} tables, "
        f"{count['right']} right, {count['sure']} right and sure, {count['wrong']} wrong and sure"
    )


def cost(photo: bytes) -> None:
    seconds = []
    for _ in range(6):
        start = time.perf_counter()
        cards = interpret(find(photo, "photo")).cards
        seconds.append(time.perf_counter() - start)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(photo)
        peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, path]))
    print(f"{len(cards)} cards in 12 megapixels: {median(seconds[1:]):.2f} s, {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--tables", type=int, default=50, help="of each simulated kind")
    given = parser.parse_args()
    if given.folder:
        labels = json.loads((given.folder / "labels.json").read_text())
        report("photographs", (((given.folder / f).read_bytes(), ids) for f, ids in labels.items()))
        return
    rng = np.random.default_rng(3)
    printed = cut_out((KITS / "set81-kit-a4.pdf").read_bytes(), SET81)
    kinds: list[tuple[str, list[str] | dict[str, np.ndarray], str]] = [
        ("imitations", SET81, ""),
        ("our print", printed, ""),
        ("felt pens", SET27, ""),
        *((f"one card {flaw}", SET81, flaw) for flaw in ("cut", "covered", "foreign")),
    ]
    for name, deck, flaw in kinds:
        tables = (table(rng, deck, felt=deck is SET27, flaw=flaw) for _ in range(given.tables))
        report(name, ((saved(photo), cards) for photo, cards in tables), deck is not SET27)
    for size in 12, 27:
        tables = (table(rng, printed) for _ in range(100))
        cost(saved(next(photo for photo, cards in tables if len(cards) == size), (4000, 3000)))


if __name__ == "__main__":
    main()
