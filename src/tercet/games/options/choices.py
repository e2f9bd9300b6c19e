"""Each option as people are offered it: its limits and its words."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tercet.games.game import Game
from tercet.games.options import CALL_SECONDS, LARGEST_TABLE, LOCKOUT_SECONDS, MOST_SETS
from tercet.language import _, cached, plural, spelled


class Choice(Struct, frozen=True, omit_defaults=True):
    """`basic` ones are shown without being asked for.

    `times` are seconds for a menu, and are allowed besides the `range`. A choice has no effect
    while the option that `unless` names is on.
    """

    name: str
    kind: Literal["switch", "number", "one-of", "date"]
    label: str
    help: str = ""
    values: dict[str, str] | None = None
    range: tuple[int, int] | None = None
    basic: bool = False
    times: tuple[int, ...] = ()
    unless: str = ""


def choices(game: Game) -> list[Choice]:
    """The options that make sense for this game."""
    offered = game.way.options - ({"table", "sets"} if game.daily else {"date"})
    offered -= game.way.settled
    return [
        table_choice(game) if choice.name == "table" else choice
        for choice in all_choices()
        if choice.name in offered
    ]


def table_choice(game: Game) -> Choice:
    usual = next(choice for choice in all_choices() if choice.name == "table")
    return replace(usual, range=(3, game.kind.largest_table))


def penalties() -> dict[str, str]:
    """What each penalty costs."""
    wait, count = LOCKOUT_SECONDS, spelled(LOCKOUT_SECONDS)
    return {
        "give-back": plural(
            "Give back one set. If you hold none, wait {count} second[s].", wait, count=count
        ),
        "minus-one": _("Lose one point, even below zero."),
        "lockout": plural("Wait {count} second[s].", wait, count=count),
        "none": _("A wrong call costs nothing."),
    }


def calls() -> dict[str, str]:
    """How each way of calling goes on a screen."""
    return {
        "pick": _("Choosing the last card is the call."),
        "first": plural("Press “Set!” first, then point within {count} second[s].", CALL_SECONDS),
    }


def judges() -> dict[str, str]:
    """What the screen does under each judge."""
    return {
        "group": _("The group decides, and the screen only keeps the list."),
        "screen": _("The screen checks each trio and explains it."),
    }


@cached(32)
def all_choices() -> tuple[Choice, ...]:
    # fmt: off
    return (
        Choice("judge", "one-of", _("Who decides whether a trio holds"),
               _("The screen always decides for one player."), judges(), basic=True),
        Choice("intro", "switch", _("Begin with a gentle introduction"),
               _("Look at one trio together, a feature at a time."), basic=True),
        Choice("circuits", "number", _("Circuits of the table"),
               _("0 means no limit."), range=(0, 50), basic=True),
        Choice("minutes", "number", _("Minutes"),
               _("0 means no limit."), range=(0, 180), basic=True),
        Choice("seconds", "number", _("Time limit"), _("When it is up, the highest score wins."),
               range=(30, 600), basic=True, times=(0, 30, 60, 120, 180, 300, 600)),
        Choice("goal", "number", _("Sets to win"), range=(3, 50), basic=True, unless="seconds"),
        Choice("even", "switch", _("Keep it close"),
               _("Clues, short rests and head starts keep everyone in the race."),
               basic=True),
        Choice("penalty", "one-of", _("A wrong call"), values=penalties(), basic=True),
        Choice("call", "one-of", _("Calling"),
               _("On a shared screen you always press “Set!” first."), calls()),
        Choice("date", "date", _("The puzzle of")),
        Choice("table", "number", _("Cards on the table"), range=(3, LARGEST_TABLE)),
        Choice("sets", "number", _("Trios or sets among them"), range=(1, MOST_SETS)),
        Choice("auto_deal", "switch", _("Lay out more cards when there is nothing to find")),
        Choice("shuffle", "switch", _("Move the cards around after each find")),
        Choice("timed", "switch", _("Play against the clock"),
               _("Shows the time, and keeps your best when you play alone."), unless="seconds"),
        Choice("hints", "switch", _("Allow hints"),
               _("Playing alone, you can always have one, except in a class.")),
        Choice("hide_scores", "switch", _("Hide the scores until the end")),
        Choice("late_join", "switch", _("Let latecomers join")),
        Choice("fair", "switch", _("Make up for slow connections"),
               _("The first to react wins, not the best link. A modified program could gain up to "
                 "a quarter of a second from this.")),
        Choice("countdown", "number", _("Seconds of countdown before the deal"), range=(0, 30)),
    )
    # fmt: on
