"""How close "Keep it close" keeps simulated races, and whether losing on purpose pays."""

import argparse
from typing import Any

from tests.harness.races import evenings

SIX = (8, 12, 16, 20, 24, 30)
CASES: list[tuple[str, tuple[int, ...], dict[str, Any]]] = [
    ("set81", (8, 24), {"even": False}),
    ("set81", (8, 24), {}),
    ("set81", (8, 24), {"sets_lost": 3}),
    ("set81", (8, 24), {"sets_lost": 8}),
    ("set81", (8, 24), {"games": 10}),
    ("set81", (8, 24), {"games": 10, "games_lost": 2}),
    ("set81", (8, 24), {"shared": True}),
    ("set81", (8, 24), {"shared": True, "games": 10}),
    ("set81", (12, 12), {}),
    ("set81", (12, 12), {"sets_lost": 3}),
    ("set27", (8, 24), {"even": False}),
    ("set27", (8, 24), {}),
    ("set81", SIX, {"even": False}),
    ("set81", SIX, {}),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    games = parser.parse_args().games
    for game, paces, terms in CASES:
        shares = evenings(game, paces, games // terms.get("games", 1), **terms)
        wins, sets = (" ".join(f"{share:.0%}" for share in row) for row in shares)
        print(f"{game} {paces} {terms}: games won {wins}, sets taken {sets}", flush=True)


if __name__ == "__main__":
    main()
