"""A game: one description that yields a kit, a table, a key and the odds."""

from msgspec import Struct

from tercet.cards.deck import Deck
from tercet.games.claims import ClaimKind, claim_kind
from tercet.games.options import Options, Play
from tercet.games.ways import Way, way_named


class Game(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A game file once it is read. A room stores all of it, so later edits cannot reach the room.

    `id` is a built-in game's permanent name, or the stem of a file's.
    """

    id: str
    title: str
    summary: str = ""
    credit: str = ""
    players: str = "2–6"
    time: str = ""
    deck: Deck
    play: Play = "race"
    claim: str = "set"
    daily: bool = False
    options: Options = Options()
    questions: tuple[str, ...] = ()

    @property
    def way(self) -> Way:
        """How it is played."""
        return way_named(self.play)

    @property
    def kind(self) -> ClaimKind:
        """What its players must find."""
        return claim_kind(self.claim)

    @property
    def noun(self) -> str:
        """What they call it."""
        return self.way.noun(self)
