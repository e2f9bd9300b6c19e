"""Cards that know their game, and what `import tercet` does with them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias, overload

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.notation import LONGEST_TEXT, Candidate, read
from tercet.cards.rule import Verdict, third, wrong_number
from tercet.errors import CardError, DoubtError, GameError, quoted
from tercet.games.files import GUESSED, builtin_ids, load_game
from tercet.games.game import Game, has_fixed_numbers
from tercet.games.options.changing import table_size
from tercet.games.tables import arrange
from tercet.language import _, known, listing
from tercet.paper.codes import as_printed, reprint, whole_deck_error, write_kit_code
from tercet.photos import decks, finding
from tercet.photos.reading import Reading, interpret
from tercet.text import read_bytes, read_text

GameLike: TypeAlias = Game | str | Path
CardLike: TypeAlias = "Card | str | int"
CardsLike: TypeAlias = "str | Path | Iterable[CardLike]"


@dataclass(frozen=True, repr=False)
class Card:
    """One card of a game. It prints as its label, and draws itself in a notebook."""

    game: Game
    id: str

    @property
    def values(self) -> dict[str, str]:
        """What it shows, by feature."""
        deck = self.game.deck
        return {f.name: v for f, v in zip(deck.features, deck.values(self.id), strict=True)}

    @property
    def number(self) -> int | None:
        """The number printed on it, in a game such as Trios whose cards go by number."""
        return self.game.deck.cards.index(self.id) + 1 if has_fixed_numbers(self.game) else None

    def __str__(self) -> str:
        return self.game.deck.label(self.id)

    def __repr__(self) -> str:
        return f"<Card {self.id}: {self}>"

    def _repr_svg_(self) -> str:
        return _picture([self], [self.number])


@dataclass(frozen=True, repr=False)
class Table(Sequence[Card]):
    """Distinct cards of one game, in order. It prints as text that `read_cards` reads back.

    `notes` has a sentence for any title or column that was left out when it was read. Where cards
    go by number, `code` is that of the kit or worksheet whose numbers were used. From a
    photograph, `rows` says how many cards lie in each row.
    """

    game: Game
    ids: Cards
    notes: tuple[str, ...] = field(default=(), compare=False)
    code: str = field(default="", compare=False)
    rows: tuple[int, ...] = field(default=(), compare=False)

    def __len__(self) -> int:
        return len(self.ids)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> "Table": ...
    def __getitem__(self, index: int | slice) -> "Card | Table":
        if isinstance(index, slice):
            return Table(self.game, self.ids[index])
        return Card(self.game, self.ids[index])

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Table of {self.game.id}: {' '.join(self.ids)}>"

    def _repr_svg_(self) -> str:
        return _picture(self, range(1, len(self) + 1))


@dataclass(frozen=True, repr=False)
class Match:
    """A set on a table, or whatever else its game claims. `positions` count from 1, ascending."""

    positions: tuple[int, ...]
    cards: Table

    @property
    def verdict(self) -> Verdict:
        """Why it holds."""
        return self.cards.game.kind.judge(self.cards.game.deck, self.cards.ids)

    def __str__(self) -> str:
        return " ".join(map(str, self.positions))

    def __repr__(self) -> str:
        return f"<Match {self}>"

    def _repr_svg_(self) -> str:
        return _picture(self.cards, self.positions)


class UnsurePhotoError(DoubtError):
    """A photograph's `cards` as they were read, with the positions of those that are `doubtful`.

    `missed` says that there may be more.
    """

    def __init__(self, game: Game, reading: Reading) -> None:
        self.game, self.doubtful, self.missed = game, reading.doubtful, reading.missed
        self.cards = tuple(Card(game, id) for id in reading.cards)
        said = [_("A card may be missed, cut off or covered.")] if self.missed else []
        if self.doubtful:
            numbers = listing(map(str, self.doubtful))
            said.append(_("These may be misread: {cards}.", cards=numbers))
        said.append(_("Take another photograph, or correct these cards and give them as text:"))
        lines = [" ".join(said), *(f"{n:>4}. {card}" for n, card in enumerate(self.cards, 1))]
        none = _("No cards were found. Photograph the whole table from above, in good light.")
        super().__init__("\n".join(lines) if self.cards else none)


def read_cards(
    cards: CardsLike,
    game: GameLike | None = None,
    *,
    notation: str | None = None,
    code: str | None = None,
) -> Table:
    """Read cards from text, a file or photograph given as a `Path`, or a list with a card an item.

    Without a game, the cards themselves say which built-in deck they are from. `notation` names
    the features in the order that codes give them, such as "number,colour,shading,shape". With the
    `code` of a kit or a worksheet, numbers are those printed there.
    """
    printed = None if code is None else _printed(code, game)
    game = game if printed is None else printed.game
    if isinstance(cards, Path):
        if finding.is_photo(cards):
            return _photographed(cards, None if game is None else _loaded(game))
        text = read_text(cards, LONGEST_TEXT)
    elif isinstance(cards, str):
        text = cards
    else:
        items = list(cards)
        chosen = [item for item in items if isinstance(item, Card)]
        if isinstance(cards, Table):
            game = game or cards.game
        game = _loaded(game) if game else chosen[0].game if chosen else None
        if game and any(card.game.deck != game.deck for card in chosen):
            raise CardError(_("These cards are from different decks: use those of one game."))
        if game and len({card.id for card in chosen} & set(game.deck.cards)) == len(items):
            return Table(game, tuple(card.id for card in chosen))
        text = "; ".join(" ".join(str(item).split()) for item in items)
    games = {each.id: each for each in map(_loaded, GUESSED if game is None else [game])}
    candidates = [
        Candidate(name, each.deck, bool(printed) or has_fixed_numbers(each))
        for name, each in games.items()
    ]
    written = read(text, candidates, notation, guessed=game is None)
    game = games[written.name]
    usual = write_kit_code(game, game.deck.cards) if has_fixed_numbers(game) else ""
    code = printed.code if printed else usual
    return Table(game, written.cards, written.notes, code)


def _photographed(path: Path, game: Game | None) -> Table:
    if game and (game.id not in decks.SHADED or game.deck != load_game(game.id).deck):
        raise decks.no_camera()
    found = finding.find(read_bytes(path, finding.LARGEST_PHOTO), quoted(path, 200))
    game = game or load_game(decks.likeliest_game(interpret(found)))
    reading = interpret(found, decks.SHADED[game.id])
    if not reading.sure:
        raise UnsurePhotoError(game, reading)
    return Table(game, reading.cards, rows=reading.rows)


def printed_table(code: str, game: GameLike | None) -> Table:
    """The cards of a kit or a worksheet, in the order of their numbers."""
    if table := _printed(code, game):
        return table
    raise whole_deck_error()


def _printed(code: str, game: GameLike | None) -> Table:
    """Its game's deck is just those cards. A race's kit numbers none, and gives only its game."""
    found = reprint(code, map(_loaded, builtin_ids() if game is None else [game]))
    if len(found.tables) > 1:
        raise CardError(_("That worksheet’s cards have no numbers: leave the code out."))
    game, cards = found.game, found.sheet.cards
    if cards:
        options = replace(game.options, table=len(cards))
        game = replace(game, deck=replace(game.deck, cards=cards), options=options)
    return Table(game, cards, code=as_printed(code))


def check(
    *cards: CardLike,
    game: GameLike | None = None,
    notation: str | None = None,
    code: str | None = None,
) -> Verdict:
    """Whether three cards match, or as many as the game claims, with a check for each feature."""
    table = read_cards(cards, game, notation=notation, code=code)
    _require(table, table.game.kind.sizes)
    return table.game.kind.judge(table.game.deck, table.ids)


def complete(
    *cards: CardLike,
    game: GameLike | None = None,
    notation: str | None = None,
    code: str | None = None,
) -> Card:
    """The only card that matches two others."""
    table = read_cards(cards, game, notation=notation, code=code)
    if table.game.deck.base != 3:
        raise GameError(_("Only a deck with three values a feature has one card for each pair."))
    _require(table, range(2, 3))
    card = Card(table.game, third(*table.ids))
    if card.id not in table.game.deck.cards:
        raise CardError(
            _("These two need “{card}”, which this deck lacks: try another pair.", card=card)
        )
    return card


def solve(
    cards: CardsLike,
    game: GameLike | None = None,
    *,
    notation: str | None = None,
    last: "CardsLike | None" = None,
    code: str | None = None,
) -> list[Match]:
    """Every set among some cards, in the order of their positions.

    In Chain, `last` is the set to link to. Its cards take the positions after the table's.
    """
    table = read_cards(cards, game, notation=notation, code=code)
    every, found = matching_positions(table, notation, last)
    return [match_at(every, positions) for positions in found]


def matching_positions(
    table: Table, notation: str | None, last: "CardsLike | None"
) -> tuple[Table, Iterator[tuple[int, ...]]]:
    """A table followed by the last set, and its matches one by one: there may be millions."""
    game, links = table.game, Table(table.game, ())
    if last is not None:
        if not game.kind.reuse:
            raise GameError(
                _(
                    "The last set plays no part in {title}: use a game such as chain.",
                    title=known(game.title),
                )
            )
        links = read_cards(last, game, notation=notation)
        _require(links, game.kind.sizes)
    return read_cards([*table, *links], game), game.kind.positions(table.ids, links.ids)


def match_at(table: Table, positions: tuple[int, ...]) -> Match:
    return Match(positions, Table(table.game, tuple(table.ids[n - 1] for n in positions)))


def deal(
    game: GameLike,
    size: int | None = None,
    *,
    sets: int | None = None,
    seed: int | str | None = None,
) -> Table:
    """A table at random, or one that holds exactly so many plain `sets`.

    In a deck of two or four values, which has none, they are its game's claims.
    """
    game, dice = _loaded(game), Dice(seed)
    cards, size = game.deck.cards, game.options.table if size is None else size
    if sets is not None:
        plain = replace(game, claim="set") if game.deck.base == 3 else game
        size = size if plain.claim == "set" else table_size(game, size)
        return Table(game, arrange(plain, size, sets, dice))
    if not 1 <= size <= len(cards):
        raise GameError(
            _(
                "A table from this deck has 1 to {most} cards, not {size}.",
                most=len(cards),
                size=size,
            )
        )
    return Table(game, tuple(dice.shuffled(cards)[:size]))


def _loaded(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load_game(game)


def _require(table: Table, sizes: range) -> None:
    if len(table) not in sizes:
        raise wrong_number(sizes, len(table))


def _picture(cards: Sequence[Card], captions: Iterable[int | None]) -> str:
    """Cards in rows, each on white whatever the notebook's theme."""
    from html import escape

    from tercet.art import card_svg

    across = len(cards) if len(cards) <= 4 else min(9, -(-len(cards) // 3))
    width, height = 220 * across, 330 * -(-len(cards) // max(1, across))
    size, drawn = 'width="200" height="280"', ""
    for i, (card, caption) in enumerate(zip(cards, captions, strict=True)):
        drawn += (
            f'<g transform="translate({i % across * 220 + 10} {i // across * 330 + 6})">'
            f"<title>{escape(str(card))}</title>"
            f'<rect {size} rx="14" fill="#fff" stroke="#9aa" stroke-width="2"/>'
            f"<svg {size}>{card_svg(card.game.deck, card.id)}</svg>"
            '<text x="100" y="312" font-size="28" font-family="sans-serif" fill="#777" '
            f'text-anchor="middle">{caption or ""}</text></g>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * 0.45:g}" height="{height * 0.45:g}">{drawn}</svg>'
    )
