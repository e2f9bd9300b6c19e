"""The cards whose labels each language spells out in labels/CODE.txt, apart from its catalogue.

A line there is `ENGLISH = TRANSLATION`. Every shape, and so every gender, comes with each number
that has a form of its own in some language. `python -m tests.language.label_cases` lists them.
"""

from pathlib import Path

from tercet.cards import labels
from tercet.cards.looks import COLOURS, FRAMES, SHADINGS, SHAPES, SIZES

TABLES = Path(__file__).parent / "labels"


def labelled():
    """Each case's label, in the reader's language."""
    colours = list(COLOURS)
    for i, shape in enumerate(SHAPES):
        for n in (1, 2, 3):
            looks = {"colour": colours[(i + n) % 3], "shading": SHADINGS[(i // 3 + n) % 3]}
            yield labels.card({"number": str(n), "shape": shape, **looks}, [])
        looks = {"size": SIZES[i // 3], "colour": colours[3 + i % 7]}
        yield labels.card({"number": str(4 + i % 3), "shape": shape, **looks}, [])
    for n, (shape, frame) in enumerate(zip(SHAPES, FRAMES, strict=False), 1):
        yield labels.card({"number": str(n), "shape": shape, "frame": frame}, [])
    yield labels.card({"number": "2", "colour": "green"}, [])
    yield labels.card({"shape": "star", "colour": "green", "background": "blue"}, [])
    yield from map(labels.dots, ([5], [2, 6], [1, 3, 4]))


def table(path):
    lines = path.read_text("utf-8").splitlines()
    return dict(line.split(" = ") for line in lines if line and not line.startswith("#"))


if __name__ == "__main__":
    print(*labelled(), sep="\n")
