"""What a group agrees before the start: each option, its limits and its words."""

from typing import Literal, TypeAlias

from msgspec import Struct

Play: TypeAlias = Literal["circle", "race", "hunt"]

LARGEST_TABLE = 21
CALL_SECONDS = 5
LOCKOUT_SECONDS = 5


class Options(Struct, frozen=True, kw_only=True):
    """Every option's value. `CHOICES` says which of them a way of playing has."""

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


class Choice(Struct, frozen=True, omit_defaults=True):
    """An option as people are offered it. `basic` ones are shown without being asked for."""

    name: str
    plays: tuple[Play, ...]
    kind: Literal["switch", "number", "one-of", "date"]
    label: str
    help: str = ""
    values: dict[str, str] | None = None
    range: tuple[int, int] | None = None
    basic: bool = False


_SCORED: tuple[Play, ...] = ("race", "hunt")
_ALL: tuple[Play, ...] = ("circle", "race", "hunt")

PENALTIES = {
    "give-back": "Give back one set. If you hold none, wait five seconds.",
    "minus-one": "Lose one point, even below zero.",
    "lockout": "Wait five seconds.",
    "none": "A wrong call costs nothing.",
}
_CALLS = {
    "pick": "Choosing the last card is the call.",
    "first": "Press “Set!” first, then point within five seconds.",
}
_JUDGES = {
    "group": "The group decides, and the screen only keeps the list.",
    "screen": "The screen checks each trio and explains it.",
}

# fmt: off
CHOICES = (
    Choice("judge", ("circle",), "one-of", "Who decides whether a trio holds",
           "The screen always decides for one player.", _JUDGES, basic=True),
    Choice("intro", ("circle",), "switch", "Begin with a gentle introduction",
           "Look at one trio together, a feature at a time.", basic=True),
    Choice("circuits", ("circle",), "number", "Circuits of the table",
           "0 means no limit.", range=(0, 50), basic=True),
    Choice("minutes", ("circle",), "number", "Minutes",
           "0 means no limit.", range=(0, 180), basic=True),
    Choice("penalty", _SCORED, "one-of", "A wrong call", values=PENALTIES, basic=True),
    Choice("call", _SCORED, "one-of", "Calling",
           "On a shared screen you always press “Set!” first.", _CALLS),
    Choice("date", ("hunt",), "date", "The puzzle of"),
    Choice("table", _ALL, "number", "Cards on the table", range=(3, LARGEST_TABLE)),
    Choice("sets", ("circle", "hunt"), "number", "Trios or sets among them", range=(1, 70)),
    Choice("auto_deal", ("race",), "switch", "Lay out more cards when there is nothing to find"),
    Choice("timed", _SCORED, "switch", "Play against the clock",
           "Shows the time, and keeps your best when you play alone."),
    Choice("hints", _SCORED, "switch", "Allow hints", "Playing alone, you can always have one."),
    Choice("hide_scores", _SCORED, "switch", "Hide the scores until the end"),
    Choice("late_join", _ALL, "switch", "Let latecomers join"),
    Choice("fair", _SCORED, "switch", "Make up for slow connections",
           "The first to react wins, not the best link. A modified program could gain up to "
           "a quarter of a second from this."),
    Choice("countdown", _ALL, "number", "Seconds of countdown before the deal", range=(0, 30)),
)
# fmt: on
