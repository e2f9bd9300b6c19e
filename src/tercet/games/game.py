"""A game and its way of playing: one description that yields a kit, a table, a key and the odds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards, Deck
from tercet.cards.dice import Dice
from tercet.cards.picture import Picture
from tercet.games.claims import ClaimKind, claim_kind
from tercet.games.options import Options
from tercet.language import _, known

_WAYS = "tercet.games.ways"


class Traits(Struct, frozen=True, kw_only=True):
    """The facts about a way that the list of games gives. One that is false implies nothing.

    `scored`: players race for points. `fixed_table`: the cards stay in place, so there is a key.
    `numbered`: each card bears a number. `endless`: cards taken go back into the deck, and every
    table holds a claim.
    """

    scored: bool = False
    fixed_table: bool = False
    numbered: bool = False
    endless: bool = False


class Rule(Struct, frozen=True):
    title: str
    text: str


class Kit(Struct, frozen=True, kw_only=True):
    """What a way adds to a printed kit. `choices` are those that its kit takes.

    `labelled` cards bear a number and a full label. `board_task` is set above a board, which then
    has a line for each answer.
    """

    choices: tuple[str, ...] = ("size", "backs", "blank")
    bring: tuple[str, ...] = ()
    legend_title: str = ""
    advice: tuple[str, ...] = ()
    other_penalties: tuple[str, ...] = ()
    labelled: bool = False
    checking_sheet: bool = False
    score_sheet: bool = False
    board_task: str = ""
    key_note: str = ""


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
    play: str = "race"
    claim: str = "set"
    daily: bool = False
    options: Options = Options()
    questions: tuple[str, ...] = ()
    language: str = ""
    rules: str = ""
    back: Picture | None = None

    def __post_init__(self) -> None:
        if self.play not in all_ways():  # So a room stored by a newer Tercet cannot be decoded.
            raise ValueError

    @cached_property
    def way(self) -> "Way":
        """How it is played."""
        return all_ways()[self.play]

    @cached_property
    def kind(self) -> ClaimKind:
        """What its players must find."""
        return claim_kind(self.claim)

    @cached_property
    def noun(self) -> str:
        """What they call it."""
        return self.way.noun(self)

    @property
    def has_key(self) -> bool:
        """Whether all that there is to find can be listed before play."""
        return self.way.traits.fixed_table

    def steps(self, options: Options, *, screen: bool = False) -> list[Rule]:
        """Its rules in words, and then the designer's own."""
        own = [Rule(_("In this game"), self.rules)] if self.rules else []
        return [*self.way.rules(self, options, screen), *own]

    def talking_points(self, alone: bool = False) -> tuple[str, ...]:
        """Questions for afterwards: its own, or else its way's."""
        return tuple(map(known, self.questions)) or self.way.questions(alone)

    def with_cards(self, cards: Cards) -> "Game":
        return replace(self, deck=replace(self.deck, cards=cards))

    def place_among(self, games: Sequence["Game"]) -> int | None:
        """Which of these it is, apart from its cards. A log need not then store it again."""
        same = (n for n, game in enumerate(games) if game.with_cards(self.deck.cards) == self)
        return next(same, None)


def has_fixed_numbers(game: Game) -> bool:
    """Whether each card has the same number in every game, and so can be named by it."""
    return bool(game.way.numbered_cards(game, game.options))


class Way(ABC):
    """What is known of a way of playing before play. Ways are listed by their `rank`.

    `options` names those that it has, of which players cannot change the `settled`. `defaults` are
    for a file that gives none. `blocks`, `insight` and `needs` go in a boardgameBuilder file.
    """

    name: str
    rank = 100
    traits = Traits()
    options: frozenset[str] = frozenset({"table", "late_join", "countdown"})
    settled: frozenset[str] = frozenset()
    defaults = Options()
    printouts: tuple[str, ...] = ("kit",)
    chooses_tables = False  # They are picked for what they hold, so only deals need simulating.
    suits_kernel = False  # The odds kernel plays a plain race, whose first deals others need too.
    blocks: tuple[str, ...] = ()
    insight = ""
    needs: tuple[str, ...] = ()

    @abstractmethod
    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        """The cards of one game in the order they are laid. Only here does chance enter."""

    @abstractmethod
    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        """How to play, in steps: with paper cards, or on a `screen`, which does some itself."""

    @abstractmethod
    def goal(self, game: Game) -> str:
        """What players try to do, in one sentence."""

    def kit(self, game: Game) -> Kit:
        return Kit()

    def takes(self, kind: ClaimKind) -> bool:
        """Whether it can be played with a kind of claim other than the plain one."""
        return False

    def noun(self, game: Game) -> str:
        """What players call the thing they find."""
        return game.kind.noun

    def sets_held(self, options: Options) -> int:
        """How many claims every table holds, or 0 if that is left to chance."""
        return 0

    def numbered_cards(self, game: Game, options: Options) -> Cards:
        """The cards in the order of their numbers, if that is known before the deal."""
        return ()

    def may_show(self, cards: Cards) -> bool:
        """Whether these cards can lie side by side before play, and give nothing away."""
        return True

    def deal_for_print(self, game: Game, dice: Dice) -> Cards:
        """The table that a kit holds. With none, it holds the whole deck, to be shuffled."""
        return ()

    def shows_whole_deck(self, game: Game) -> bool:
        """Whether it is always played on the same cards, so that others must come from outside."""
        return False

    def fitted(self, game: Game, options: Options) -> Options:
        """The nearest options to these that a table of their size can be dealt for."""
        return options

    def check_table(self, game: Game, options: Options) -> None:
        """Refuse options that no table can be dealt for."""
        return

    def with_new_cards(self, game: Game, dice: Dice) -> Game:
        """The game with other cards, for a group that has seen its key."""
        return game

    def has_new_cards(self, game: Game, options: Options) -> bool:
        """Whether every deal has the same key, and `with_new_cards` can give another."""
        return False

    def questions(self, alone: bool) -> tuple[str, ...]:
        """Things to talk about afterwards, for a game that has none of its own."""
        return ()


@cache
def all_ways() -> dict[str, Way]:
    """By the names that game files give them."""
    paths = (path for folder in import_module(_WAYS).__path__ for path in Path(folder).iterdir())
    names = sorted(path.name for path in paths if path.name.isalpha())
    found = [(name, getattr(import_module(f"{_WAYS}.{name}"), "WAY", None)) for name in names]
    ways = [(name, way) for name, way in found if way]
    return dict(sorted(ways, key=lambda named: named[1].rank))


def part_of(way: Way, part: str) -> Any:
    """A way's `STATE`, `MOVES` or `DISPLAY`. If it has none, that of the way it derives from."""
    packages = [import_module(kind.__module__) for kind in type(way).__mro__]
    names = (f"{each.__name__}.{part.lower()}" for each in packages if hasattr(each, "__path__"))
    return getattr(import_module(next(filter(find_spec, names))), part)
