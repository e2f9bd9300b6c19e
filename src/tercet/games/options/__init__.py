"""What a group agrees before the start, and the figures that it cannot change."""

from typing import Literal

from msgspec import Struct

LARGEST_TABLE = 21
MOST_SETS = 70
MORE_CARDS = 3
CALL_SECONDS = 5
LOCKOUT_SECONDS = 5


class Options(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Every option's value. A way of playing says which of them it has."""

    table: int = 12
    sets: int = 6
    call: Literal["pick", "first"] = "pick"
    penalty: Literal["give-back", "minus-one", "lockout", "none"] = "give-back"
    auto_deal: bool = True
    judge: Literal["group", "screen"] = "group"
    intro: bool = False
    circuits: int = 2
    minutes: int = 10
    timed: bool = True
    hints: bool = False
    hide_scores: bool = False
    late_join: bool = False
    fair: bool = True
    countdown: int = 0
    date: str = ""
    goal: int = 10
    seconds: int = 0
    shuffle: bool = False
    even: bool = False
