"""Reading PDFs back with Poppler, as a printer or a person would meet them."""

import json
import re
import subprocess
from bisect import bisect
from functools import lru_cache
from html import unescape
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageChops

from tercet.games.files import load_game, parse_game
from tercet.paper.choices import KitChoices, WorksheetChoices
from tercet.paper.kit import key, kit
from tercet.paper.typesetting import print_out
from tercet.paper.worksheet import chosen_sheets, worksheet, worksheet_key

MM = 72 / 25.4


class Word(NamedTuple):
    """A word and its box, in millimetres from the top left of its page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def _game(game):
    return load_game(game) if isinstance(game, str) else game


def kit_pdf(game, **choices):
    return print_out(kit(_game(game), KitChoices(**choices))).pdf


def key_pdf(game, **choices):
    return print_out(key(_game(game), KitChoices(**choices))).pdf


def short_kit(game, **choices):
    """A kit without the middle of its run of card sheets, which are all alike."""
    return print_out(abridged(kit(_game(game), KitChoices(**choices)), sheets=1)).pdf


def worksheet_pdfs(game, **choices):
    game, choices = _game(game), WorksheetChoices(**choices)
    sheets = chosen_sheets(game, choices)
    return [print_out(make(game, choices, sheets)).pdf for make in (worksheet, worksheet_key)]


def abridged(document, sheets=None, parts=None):
    """The document with only so many sheets of cards, or with just these parts."""
    fronts = [part for part in document.parts if part["kind"] == "fronts"]
    kept = parts or [part for part in document.parts if part not in fronts[sheets:]]
    return replace(document, parts=kept)


def wordy_game(play):
    """A game with every name, word and line as long as a game file allows."""
    drawn = {
        "number": ["1", "2", "3"],
        "shape": ["star", "heart", "cross"],
        "colour": ["blue", "orange", "black"],
        "frame": ["plain", "dotted", "double"],
    }
    top = {
        "title": "Donaudampfschifffahrtsgesellschaftskapitänsmützenwettbewerb für kleine Gruppen",
        "summary": "Ein Spiel für alle. " * 15,
        "credit": "Von uns allen gemacht. " * 17,
        "play": play,
    }
    lines = [f"{name} = {json.dumps(text)}" for name, text in top.items()]
    for n, (draw, looks) in enumerate([*drawn.items(), ("word", None)]):
        values = [f"{n}{letter}Schmetterlingsmuseum" for letter in ("Am", "Wo", "Um")]
        lines += ["[[features]]", f'name = "Merkmalsbezeichnungswo{n}m"', f'draw = "{draw}"']
        lines += [f"values = {json.dumps(values)}", f"looks = {json.dumps(looks or values)}"]
    if play == "race":
        lines.insert(0, f"cards = {[a + b + a + b + a for a in '012' for b in '012']}")
    return parse_game("\n".join(lines), "wordy")


@lru_cache(16)
def poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def page_texts(pdf):
    """Each page's text, with single spaces."""
    text = poppler(pdf, "pdftotext", "-raw", "-", "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def page_words(pdf):
    found = poppler(pdf, "pdftotext", "-bbox", "-", "-").decode()
    word = r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>'
    return [
        [Word(unescape(w[4]), *(float(n) / MM for n in w[:4])) for w in re.findall(word, page)]
        for page in found.split("<page ")[1:]
    ]


def page_images(pdf, ppi=50, first=1, last=0):
    pages = ["-f", str(first), "-l", str(last)]
    found = poppler(pdf, "pdftoppm", "-gray", "-r", str(ppi), *pages, "-")
    stream, images = BytesIO(found), []
    while stream.readline():
        width, height = map(int, stream.readline().split())
        stream.readline()
        images.append(Image.frombytes("L", (width, height), stream.read(width * height)))
    return images


def ink_box(image):
    """The box round everything that is not white, in pixels."""
    return ImageChops.invert(image).getbbox()


def descriptions(pdf):
    """The description of each picture, in reading order. Only for plain ASCII."""
    return [alt.decode() for alt in re.findall(rb"/Alt ?\((.*?)\)", pdf)]


def type_sizes(pdf):
    found = poppler(pdf, "pdftohtml", "-xml", "-stdout", "-i", "-zoom", "1", "-", "-").decode()
    return {int(size) for size in re.findall(r'<fontspec id="\d+" size="(\d+)"', found)}


def faults(pdf):
    """Ink within 8.5 mm of an edge, and words that are off the page or on top of each other."""
    found = []
    ppi = 50
    margin = int(8.5 / 25.4 * ppi)
    for n, (image, words) in enumerate(zip(page_images(pdf), page_words(pdf), strict=True), 1):
        left, top, right, bottom = ink_box(image) or (margin, margin, 0, 0)
        if min(left, top, image.width - right, image.height - bottom) < margin:
            found.append(f"page {n}: ink in the margin")
        width, height = (side / ppi * 25.4 for side in image.size)
        found += [
            f"page {n}: {word.text} is off the page"
            for word in words
            if min(word.left, word.top, width - word.right, height - word.bottom) < 6
        ]
        found += [
            f"page {n}: {a.text} runs into {b.text}" for a, b in _level(words) if _overlap(a, b)
        ]
    return found


def _level(words):
    """Every two words of which neither lies wholly above the other."""
    words = sorted(words, key=lambda word: word.top)
    for i, upper in enumerate(words):
        for lower in words[i + 1 : bisect(words, upper.bottom, key=lambda word: word.top)]:
            yield upper, lower


def _overlap(a, b):
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    if min(across, down) < 0.3:
        return False
    # A word's box is taller than its letters, so neighbouring lines may share a little of it.
    if all(len(w.text) > 4 and w.bottom - w.top > w.right - w.left for w in (a, b)):
        return across > 0.35 * min(a.right - a.left, b.right - b.left)  # They lie on their sides.
    return down > 0.35 * min(a.bottom - a.top, b.bottom - b.top)


def brute_force(cards):
    """The positions, from 1, of every three cards whose parts are never two and one."""
    return [
        [i + 1 for i in three]
        for three in combinations(range(len(cards)), 3)
        if all(len(set(part)) != 2 for part in zip(*(cards[i] for i in three), strict=True))
    ]


def label_parts(label):
    """The words of a built-in game's label, made singular."""
    return [word.removesuffix("s") for word in re.findall(r"\w+", label)]


def triples(text):
    return [list(map(int, found)) for found in re.findall(r"(\d+) – (\d+) – (\d+)", text)]
