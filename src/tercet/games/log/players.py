"""Who has sat in a room."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from tercet.games.aids import Aid
from tercet.games.log.events import Level
from tercet.language import N_, _

# A computer's seat is stored under one of these names, perhaps with a number after it.
BOT_NAMES: dict[Level, str] = {
    "easy": N_("Computer (easy)"),
    "medium": N_("Computer (medium)"),
    "hard": N_("Computer (hard)"),
}
RIVAL_NAME = N_("Pip (computer)")
PACES: dict[Level, float] = {"easy": 36, "medium": 18, "hard": 8}  # Mean seconds for a set.


def player_label(name: str, bot: Level | None) -> str:
    """A stored name for the reader. Only a computer's is translated."""
    if not bot:
        return name
    stored = RIVAL_NAME if name.startswith(RIVAL_NAME) else BOT_NAMES[bot]
    return name.replace(stored, _(stored))


def by_seat(names: dict[int, str]) -> list[str]:
    """A list that a seat indexes, with "" for each seat that is not among these."""
    return [names.get(seat, "") for seat in range(max(names, default=-1) + 1)]


class Player(Struct, frozen=True):
    """In a class, `pupil` is the hash of the seat's token. It stays when she leaves the group."""

    name: str
    token_hash: str
    bot: Level | None
    shared: bool
    present: bool = True
    gone: bool = False
    expected: bool = False
    wins: int = 0
    pupil: str = ""
    moved: bool = False
    pace: float = 0
    rival: bool = False
    aid: Aid = Aid()

    @property
    def label(self) -> str:
        return player_label(self.name, self.bot) if self.bot else self.name


class Players(tuple[Player, ...]):
    """By seat. Few moves change them, so what follows from them is worked out once and shared."""

    def changed(self, seat: int, **changes: object) -> "Players":
        return Players((*self[:seat], replace(self[seat], **changes), *self[seat + 1 :]))

    @cached_property
    def seats(self) -> tuple[int, ...]:
        """The seats that are still held."""
        return tuple(seat for seat, player in enumerate(self) if not player.gone)

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The seats held by people, present or not."""
        return tuple(seat for seat in self.seats if not self[seat].bot)

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The people who are here."""
        return tuple(seat for seat in self.people if self[seat].present)

    @cached_property
    def voters(self) -> tuple[int, ...]:
        """The people who vote and judge: those who are here, or were a moment ago."""
        return tuple(seat for seat in self.people if self[seat].present or self[seat].expected)

    @cached_property
    def computers(self) -> tuple[tuple[int, Level], ...]:
        return tuple((seat, level) for seat in self.seats if (level := self[seat].bot))

    @cached_property
    def have_aids(self) -> bool:
        return any(self[seat].aid != Aid() for seat in self.seats)

    @cached_property
    def rival(self) -> int | None:
        """The seat of the computer that follows a player's pace."""
        return next((seat for seat in self.seats if self[seat].rival), None)

    @cached_property
    def share_a_screen(self) -> bool:
        return any(self[seat].shared for seat in self.seats)
