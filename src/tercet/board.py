"""The projector board: tables to talk about, and what some chosen cards come to.

It keeps nothing. Each question names a game, or a room whose game is meant.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tercet.art.faces import Face, faces
from tercet.cards import notation
from tercet.cards.deck import Card, Cards
from tercet.cards.dice import Dice
from tercet.cards.notation import Candidate, Written
from tercet.cards.rule import wrong_number
from tercet.errors import CardError, DoubtError, TercetError, quoted
from tercet.games.commands import RefusalError
from tercet.games.files import GUESSED
from tercet.games.game import Game, has_fixed_numbers
from tercet.games.log.state import RoomState
from tercet.games.views.guide import Guide, guide
from tercet.games.views.verdict import VerdictView, explained
from tercet.language import _
from tercet.paper.codes import reprint
from tercet.paper.editions import widened
from tercet.rooms.preparing import offered

MOST_CARDS = 36
MOST_MATCHES = 100


class Wanted(Struct, frozen=True):
    """The first that is given of a `room`, a printed `code`, `text` and `cards`; or a deal.

    `new_cards` asks for others, in a game whose deal is always the same. So many of the
    `last` cards are the claim that a chain goes on from.
    """

    game: str = "trios"
    room: str = ""
    code: str = ""
    text: str = ""
    cards: tuple[Card | None, ...] = ()
    new_cards: bool = False
    last: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 0


class BoardTable(Struct, frozen=True):
    """A card's number is its place, from 1. `more` says that there are too many matches to list."""

    cards: tuple[Card | None, ...]
    matches: list[tuple[int, ...]]
    more: bool


class Board(Struct, frozen=True):
    guide: Guide
    art: dict[Card, Face]
    tables: list[BoardTable]


class Chosen(Struct, frozen=True):
    """A claim, or one card less. Of several that would complete it, one on the `table` is taken.

    In a chain, it must go on from any `last` claim.
    """

    cards: Cards
    last: Cards = ()
    table: tuple[Card | None, ...] = ()
    game: str = "trios"
    room: str = ""


class Uncovered(Struct, frozen=True):
    """A card that was missing comes last in the verdict. There is no verdict if no card will do."""

    verdict: VerdictView | None
    art: dict[Card, Face]


def lay(
    wanted: Wanted, games: Mapping[str, Game], room: RoomState | None = None, teacher: bool = False
) -> Board:
    """`room` is the state of the room that `wanted` names, and `teacher` says that its own asks."""
    game = room.game if room else offered(games, wanted.game, "no-game")
    if room:
        tables = [_room_table(room, teacher)]
    elif wanted.code:
        sheet = reprint(wanted.code, _first(game, games, list(games)))
        game = sheet.game
        tables = [_table(game, cards) for cards in sheet.tables or [_deal(game, False)]]
    elif wanted.text:
        game, cards = _typed(wanted.text, _first(game, games, GUESSED))
        tables = [_table(game, cards)]
    elif wanted.last:
        places, last = wanted.cards[: -wanted.last], wanted.cards[-wanted.last :]
        tables = [_table(game, places, tuple(filter(None, last)))]
    else:
        tables = [_table(game, wanted.cards or _deal(game, wanted.new_cards))]
    shown = [card for table in tables for card in table.cards if card]
    return Board(guide(game, game.options), faces(_whole(game).deck, shown), tables)


def uncover(chosen: Chosen, games: Mapping[str, Game], room: RoomState | None = None) -> Uncovered:
    game = _whole(room.game if room else offered(games, chosen.game, "no-game"))
    cards, kind, deck = chosen.cards, game.kind, game.deck
    _check(game, cards)
    if len(cards) == kind.size - 1:
        others = sorted(set(deck.cards) - set(cards), key=lambda c: (c not in chosen.table, c))
        missing = next((card for card in others if kind.judge(deck, (*cards, card))), None)
        if missing is None:
            return Uncovered(None, {})
        cards = (*cards, missing)
    elif len(cards) not in kind.sizes:
        raise wrong_number(kind.sizes, len(cards))
    if chosen.last and len(set(cards).intersection(chosen.last)) != kind.reuse:
        raise CardError(_(kind.note))
    verdict = explained(game, cards)
    return Uncovered(verdict, faces(deck, (*cards, *verdict.completing)))


def _whole(game: Game) -> Game:
    """With the cards that its deck leaves out, since any two have a third."""
    return widened(game) if game.deck.base == 3 else game


def _first(game: Game, games: Mapping[str, Game], others: Sequence[str]) -> Iterator[Game]:
    yield game
    yield from (games[id] for id in others if id in games and id != game.id)


def _deal(game: Game, new_cards: bool) -> Cards:
    if new_cards and game.way.has_new_cards(game, game.options):
        game = game.way.with_new_cards(game, Dice())
    game = replace(game, daily=False)  # Other cards, or the board would solve today's puzzle.
    return game.way.deal(game, game.options, Dice())[: game.options.table]


def _typed(text: str, games: Iterator[Game]) -> tuple[Game, Cards]:
    """The cards under the first game that leaves out least. If none has them, a complaint."""
    first, *others = games
    readings: list[tuple[Game, Written]] = []
    faults: list[TercetError] = []
    for game in (first, *others):
        for deck, numbered in (game.deck, has_fixed_numbers(game)), (_whole(game).deck, False):
            candidates = [Candidate(game.id, deck, numbered)]
            try:
                written = notation.read(text, candidates, guessed=game.claim == "set")
            except (CardError, DoubtError) as fault:
                faults.append(fault)
                continue
            if not written.notes:
                return game, written.cards
            readings.append((game, written))
    if readings:
        game, written = min(readings, key=lambda reading: len("".join(reading[1].notes)))
        return game, written.cards
    doubts = [fault for fault in faults if isinstance(fault, DoubtError)]
    if not doubts and first.deck.base == 3:  # Complain about the deck that the text is most like.
        games_tried = (first, *others)
        notation.read(text, [Candidate(g.id, g.deck, has_fixed_numbers(g)) for g in games_tried])
    raise (doubts or faults)[0]


def _room_table(room: RoomState, teacher: bool) -> BoardTable:
    """The board lists every match, so only a teacher may have a table that is still in play."""
    if room.phase == "playing" and not teacher:
        raise RefusalError("in-play", _("These cards can go on the board when the game is over."))
    if not any(room.face_up):
        raise TercetError(_("That table has no cards on it now."))
    return _table(room.game, room.face_up, room.reusable)


def _table(game: Game, places: Sequence[Card | None], last: Cards = ()) -> BoardTable:
    cards = tuple(card for card in places if card)
    _check(_whole(game), (*cards, *last))
    numbers = [number for number, card in enumerate((*places, *last), 1) if card]
    found = list(game.kind.positions(cards, last, MOST_MATCHES + 1))
    matches = [tuple(numbers[position - 1] for position in each) for each in found[:MOST_MATCHES]]
    return BoardTable((*places, *last), matches, len(found) > MOST_MATCHES)


def _check(game: Game, cards: Cards) -> None:
    if len(cards) > MOST_CARDS:
        raise wrong_number(range(1, MOST_CARDS + 1), len(cards))
    for card in cards:
        if card not in game.deck.cards:
            raise CardError(_("This deck has no card {card}.", card=quoted(card)))
        if cards.count(card) > 1:
            raise CardError(_("Give each card once."))
