"""One known table for each size and number of matches that a full deck can give."""

from functools import cache
from pathlib import Path

KNOWN = Path(__file__).with_name("known.txt")
LARGEST = 21


@cache
def known_tables(features: int, size: int) -> dict[int, tuple[int, ...]]:
    """Tables as points, by their number of matches. One from a smaller deck fits a larger."""
    tables = {}
    for line in KNOWN.read_text("ascii").splitlines():
        if not line.startswith("#"):
            needs, cards, sets, digits = line.split()
            if int(needs) <= features and int(cards) == size:
                mask = int(digits, 16)
                tables[int(sets)] = tuple(i for i in range(mask.bit_length()) if mask >> i & 1)
    return dict(sorted(tables.items()))
