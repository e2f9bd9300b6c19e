"""The status and the body with which each error is answered."""

from msgspec import Struct

from tercet.errors import GameError, TercetError
from tercet.games.commands import RefusalError
from tercet.language import _
from tercet.store import StoreError

_REASONS = {
    403: ("forbidden",),
    404: ("no-room", "not-found"),
    409: (
        *("in-play", "too-late", "locked", "not-now"),
        *("not-playing", "paused", "room-full", "not-in-this-game"),
    ),
    413: ("too-large",),
    429: ("too-fast",),
    503: ("busy", "store-failed"),
}


class Problem(Struct, omit_defaults=True):
    reason: str
    message: str
    field: str = ""

    @property
    def status(self) -> int:
        return next((status for status in _REASONS if self.reason in _REASONS[status]), 400)


def problem(error: TercetError) -> Problem:
    if isinstance(error, RefusalError):
        return Problem(error.reason, str(error))
    if isinstance(error, StoreError):
        return Problem("store-failed", _("The server cannot reach its store. Try again shortly."))
    reason = "bad-option" if isinstance(error, GameError) else "bad-message"
    return Problem(reason, str(error), error.field)


def nothing_here() -> RefusalError:
    message = _("There is nothing at this address. Start from the home page.")
    return RefusalError("not-found", message)
