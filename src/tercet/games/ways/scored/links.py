"""Making a "Race this deal" link from a finished game, and a new room's start from a link."""

from collections.abc import Mapping, Sequence
from itertools import islice
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.errors import quoted
from tercet.games.commands import RefusalError
from tercet.games.files import builtin_ids
from tercet.games.game import Game
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.games.options.changing import in_force, with_changes
from tercet.games.seats import clean_name
from tercet.games.ways.scored.link_format import Link, damaged, packed, unpacked, write_link
from tercet.games.ways.scored.runs import challenge, worded
from tercet.games.ways.scored.state import finished_game
from tercet.games.ways.scored.timing import deal_id, timing
from tercet.language import _, known


class Sending(Struct, forbid_unknown_fields=True):
    """The sender's seat, a name to replace its own, and whether she had seen the deal before."""

    seat: int | None = None
    name: str = ""
    seen: bool = False


class Pasted(Struct, forbid_unknown_fields=True):
    deal: str


class MadeLink(Struct):
    """`portable` says that every Tercet has the game."""

    deal: str
    portable: bool


class Challenge(Struct):
    """What a link's page shows, which is no card. `puzzle` is a daily puzzle's date, or empty."""

    game: str
    title: str
    puzzle: str
    deal: str
    at: int
    sender: int | None
    counts: bool
    runs: list[e.Run]


def make_link(played: Sequence[RoomState], sending: Sending, games: Mapping[str, Game]) -> MadeLink:
    """Given the state after each step of one game, and the games that a link can name here."""
    states, ended = finished_game(played)
    last, ran = states[-1], list(challenge(states, sending.seen).runs)
    sender = last.lineup.index(sending.seat) if sending.seat in last.lineup else None
    if sender is not None and sending.name:
        ran[sender] = replace(ran[sender], name=clean_name(sending.name))
    game, deck, usual = last.game, sorted(last.game.deck.cards), Options()
    options = in_force(game, last.options).items()
    link = Link(
        game=game.id,
        deck=_checksum(game),
        options={name: value for name, value in options if value != getattr(usual, name)},
        order=tuple(map(deck.index, last.order)),
        at=int(last.at),
        runs=tuple(map(packed, ran)),
        sender=sender,
        counts=timing(last, ended).counts and not sending.seen,
        finished=ran[0].finished,
        hinted=ran[0].hinted,
        more=ran[0].more,
        seen=sending.seen,
        interrupted=last.interrupted,
    )
    _game(link, games)  # The sender should hear of it, not her friend.
    return MadeLink(write_link(link), game.id in builtin_ids())


def describe(link: Link, games: Mapping[str, Game]) -> Challenge:
    """This makes no search, so it leaves the deal itself for `accept` to check."""
    game = _game(link, games)
    dated = {"date": link.options.get("date")} if game.daily else {}
    return Challenge(
        game=game.id,
        title=known(game.title),
        puzzle=with_changes(game, game.options, dated).date,
        deal=deal_id(game, _order(link, game)),
        at=link.at,
        sender=link.sender,
        counts=link.counts,
        runs=worded(unpacked(link)),
    )


def accept(link: Link, games: Mapping[str, Game]) -> tuple[Game, Options, e.Challenged]:
    """What a room opens with, to race this link's deal."""
    game = _game(link, games)
    wanted = in_force(game, Options()) | link.options
    own = in_force(game, game.options)
    changes = {name: value for name, value in wanted.items() if value != own.get(name)}
    options, order = with_changes(game, game.options, changes), _order(link, game)
    if not _could_be_dealt(game, options, order):
        raise damaged()
    return game, options, e.Challenged(order, unpacked(link))


def _game(link: Link, games: Mapping[str, Game]) -> Game:
    game = games.get(link.game)
    if game is None or _checksum(game) != link.deck or not game.way.traits.scored:
        message = _(
            "This link needs the game {id}, which is not on offer here, or has been changed.",
            id=quoted(link.game, 60),
        )
        raise RefusalError("not-found", message)
    return game


def _checksum(game: Game) -> int:
    return crc32(" ".join([game.play, game.claim, *sorted(game.deck.cards)]).encode())


def _order(link: Link, game: Game) -> Cards:
    deck = sorted(game.deck.cards)
    if len(set(link.order)) < len(link.order) or any(i >= len(deck) for i in link.order):
        raise damaged()
    return tuple(deck[i] for i in link.order)


def _could_be_dealt(game: Game, options: Options, order: Cards) -> bool:
    """Else a made-up link could leave a game with no end, or pass as the daily puzzle."""
    if game.daily:
        return bool(options.date) and order == game.way.deal(game, options, Dice(0))
    traits, table = game.way.traits, order[: options.table]
    if traits.fixed_table:
        claims = list(islice(game.kind.find(table, ()), options.sets + 1))
        return (len(order), len(claims)) == (options.table, options.sets)
    whole = len(order) == len(game.deck.cards)
    return whole and (not traits.endless or game.kind.finds_any(list(table), ()))
