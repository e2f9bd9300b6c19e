"""Words on a card, wrapped and sized to fit without a font to measure."""

from collections.abc import Sequence
from html import escape
from unicodedata import category, east_asian_width

from tercet.art.geometry import Box, figure

_FONTS = "'Atkinson Hyperlegible','Source Sans Pro',Arial,sans-serif"
_LARGEST = 46
_LEADING = 1.2

# Upper bounds, in ems, for the bold weight of the fonts above.
_WIDTHS = {
    **dict.fromkeys(" .,:;!'’|ijlí", 0.36),
    **dict.fromkeys("frt-()I", 0.45),
    **dict.fromkeys("mwæœжмфшщыюψω%&", 0.95),
    **dict.fromkeys("MWÆŒЖМФШЩЫЮ@—…", 1.1),
}


def words(features: Sequence[Sequence[str]], shown: Sequence[str], box: Box, colour: str) -> str:
    """One word of each feature, in bands down the box.

    A feature's three words share one size, or size would look like one more feature.
    """
    band = min(box.height / len(features), _LARGEST * _LEADING * (2 if len(features) > 1 else 3))
    texts = []
    for i, (choices, word) in enumerate(zip(features, shown, strict=True)):
        size = min(_best(choice, box.width, band) for choice in choices)
        lines = next(w for w in _wrappings(word) if _size(w, box.width, band) >= size)
        middle = box.centre.imag + (i - (len(features) - 1) / 2) * band
        for j, line in enumerate(lines):
            baseline = middle + ((j - (len(lines) - 1) / 2) * _LEADING + 0.33) * size
            texts.append(
                f'<text x="{figure(box.centre.real)}" y="{figure(baseline)}" '
                f'font-size="{figure(size)}">{escape(line)}</text>'
            )
    return (
        f'<g class="words" fill="{colour}" font-family="{_FONTS}" font-weight="700" '
        f'text-anchor="middle">{"".join(texts)}</g>'
    )


def _best(word: str, width: float, height: float) -> float:
    return max(_size(lines, width, height) for lines in _wrappings(word))


def _size(lines: Sequence[str], width: float, height: float) -> float:
    return min(_LARGEST, width / max(0.1, *map(_ems, lines)), height / len(lines) / _LEADING)


def _wrappings(word: str) -> list[list[str]]:
    """The text on one line, then the most even breaks at its spaces into two and three."""
    # XML has no way to write most control characters.
    parts = "".join(c for c in word if c.isprintable() or category(c) in ("Cf", "Zs")).split(" ")
    count = len(parts)
    two = [[parts[:i], parts[i:]] for i in range(1, count)]
    three = [[parts[:i], parts[i:j], parts[j:]] for j in range(2, count) for i in range(1, j)]
    options = (
        [[" ".join(line) for line in way] for way in ways] for ways in ([[parts]], two, three)
    )
    return [min(ways, key=lambda lines: max(map(_ems, lines))) for ways in options if ways]


def _ems(line: str) -> float:
    return sum(_WIDTHS.get(character) or _guess(character) for character in line)


def _guess(character: str) -> float:
    kind = category(character)
    if kind in ("Mn", "Me", "Cf"):
        return 0
    if kind == "So":
        return 1.3
    if east_asian_width(character) in "WF":
        return 1.05
    if ord(character) > 0x8FF:  # Indic and later scripts run wide.
        return 0.9
    return 0.8 if character.isupper() else 0.63
