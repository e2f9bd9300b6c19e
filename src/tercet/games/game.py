"""A game: one description that yields a kit, a table, a key and the odds."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards, Deck
from tercet.cards.picture import Picture
from tercet.games.claims import ClaimKind, claim_kind
from tercet.games.options import Options, Play
from tercet.games.ways import Rule, Way, way_named
from tercet.language import _


class Game(Struct, frozen=True, kw_only=True, cache_hash=True, dict=True, weakref=True):
    """A game file once it is read. A room stores all of it, so later edits cannot reach the room.

    `id` is a built-in game's permanent name, or the stem of a file's. `language` is that of the
    designer's words, if stated, and `rules` is a paragraph of theirs to follow the usual ones.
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
    language: str = ""
    rules: str = ""
    back: Picture | None = None

    @cached_property
    def way(self) -> Way:
        """How it is played."""
        return way_named(self.play)

    @cached_property
    def kind(self) -> ClaimKind:
        """What its players must find."""
        return claim_kind(self.claim)

    @cached_property
    def noun(self) -> str:
        """What they call it."""
        return self.way.noun(self)

    def steps(self, options: Options, *, screen: bool = False) -> list[Rule]:
        """Its rules in words, and then the designer's own."""
        own = [Rule(_("In this game"), self.rules)] if self.rules else []
        return [*self.way.rules(self, options, screen), *own]

    def with_cards(self, cards: Cards) -> "Game":
        return replace(self, deck=replace(self.deck, cards=cards))

    def place_among(self, games: Sequence["Game"]) -> int | None:
        """Which of these it is, apart from its cards. A log need not then store it again."""
        same = (n for n, game in enumerate(games) if game.with_cards(self.deck.cards) == self)
        return next(same, None)


def has_fixed_numbers(game: Game) -> bool:
    """Whether each card has the same number in every game, and so can be named by it."""
    return game.way.traits.numbered and game.options.table == len(game.deck.cards)
