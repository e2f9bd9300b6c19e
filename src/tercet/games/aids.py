"""Help between unequal players, and choosing it so that a race stays close."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

LONGEST_REST = 10
LARGEST_START = 10

ClueKind: TypeAlias = Literal["none", "value", "card"]

# Gaps are in sets, from the mean of the other players' scores.
_CARD_BEHIND = 2
_REST_PER_SET = 5
_WINS_TO_ONE = 3  # Head starts stop at this ratio, so the better player wins more often.


class Aid(Struct, frozen=True, omit_defaults=True):
    """A player's clue, her seconds of `rest` after each set, and her head `start` in sets."""

    clue: ClueKind = "none"
    rest: Annotated[int, Meta(ge=0, le=LONGEST_REST)] = 0
    start: Annotated[int, Meta(ge=0, le=LARGEST_START)] = 0


def keep_close(
    scores: Sequence[int], wins: Sequence[int], *, length: int, private: bool
) -> list[Aid]:
    """Each player's aid, given her score without any head start, and the games that she has won.

    `length` is about how many sets a game has. Clues are given only if they can be `private`, and
    otherwise rests begin sooner and head starts are larger. Help rests on the gaps as they are, not
    on how they came about, so nothing is gained by making one.
    """
    aids = []
    for player, (score, won) in enumerate(zip(scores, wins, strict=True)):
        others = [*scores[:player], *scores[player + 1 :]] or [score]
        lead = score - sum(others) / len(others)
        rest = _REST_PER_SET * (lead if private else lead + 1) if len(scores) > 1 else 0
        start = (max(wins) - _WINS_TO_ONE * won - 1) * (1 if private else 2)
        clue: ClueKind = "card" if -lead >= _CARD_BEHIND else "value" if lead < 0 else "none"
        aids.append(
            Aid(
                clue=clue if private else "none",
                rest=max(0, min(int(rest), LONGEST_REST)),
                start=max(0, min(start, length // (8 if private else 4), LARGEST_START)),
            )
        )
    return aids
