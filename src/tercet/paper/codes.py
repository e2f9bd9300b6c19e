"""Reprint codes: the actual cards of a worksheet or a kit, in a few characters that survive typing.

A code is a version, a number and two check digits, all in Crockford's base 32. The whole code is a
multiple of a prime, which catches every wrong character and every swap of two neighbours.

Worksheets use version 1. From its low end, the number holds the sheet's kind, a fingerprint of how
the deck is drawn, and then each card's id in base 3, plus one.

Kits use version 2. Its number holds a fingerprint of the game, whether the cards are a plane (nine
that hold twelve matches), and then each card's place among those that it could still be: plus one,
unless they are a plane. A kit whose cards are shuffled in play lists none.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from unicodedata import normalize
from zlib import crc32

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck, every_card
from tercet.cards.rule import matches, third
from tercet.errors import TercetError, quoted
from tercet.games.game import Game
from tercet.games.options import LARGEST_TABLE
from tercet.language import _
from tercet.paper.editions import widened
from tercet.paper.worksheet_cards import QUESTIONS, Kind, Sheet

_WORKSHEET, _KIT = "1", "2"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_KINDS: tuple[Kind, ...] = ("find", "check", "missing")
_FINGERPRINTS = 127
_KIT_FINGERPRINTS = 331  # As many as leave a code of Trios ten characters long.
_PRIME = 1021
_LONGEST = 200


class OtherCardsError(TercetError):
    """A sound code, but of another deck."""

    def __init__(self) -> None:
        super().__init__(_("That code is for other cards: choose the game that its sheet names."))


def write_code(deck: Deck, sheet: Sheet) -> str:
    number = 0
    for card in reversed(sheet.cards):
        number = number * 3 ** len(deck.features) + int(card, 3) + 1
    number = (number * _FINGERPRINTS + _fingerprint(deck)) * len(_KINDS) + _KINDS.index(sheet.kind)
    return _sealed(_WORKSHEET + _digits(number))


def write_kit_code(game: Game, cards: Cards) -> str:
    full = every_card(len(game.deck.features), game.deck.base)
    plane = game.deck.base == 3 and len(cards) == 9 and len(list(matches(cards))) == 12
    number = 0
    for n in reversed(range(len(cards))):
        possible = _could_follow(cards[:n], full, plane)
        number = number * len(possible) + possible.index(cards[n]) + (not plane)
    number = (number * 2 + plane) * _KIT_FINGERPRINTS + _kit_fingerprint(game)
    return _sealed(_KIT + _digits(number).zfill(7 if cards else 2))


def is_kit_code(text: str) -> bool:
    return _plain(text).startswith(_KIT)


def as_printed(text: str) -> str:
    """A code as it stands on paper, whatever its letter case and separators."""
    return _sealed(_plain(text)[:-2])


def read_kit_code(game: Game, text: str) -> Cards:
    """A kit's cards in the order of their numbers, or none if it is a whole deck to shuffle."""
    number, fingerprint = divmod(_number(_plain(text)[1:-2]), _KIT_FINGERPRINTS)
    number, plane = divmod(number, 2)
    if fingerprint != _kit_fingerprint(game) or (plane and game.deck.base != 3):
        raise OtherCardsError
    full = every_card(len(game.deck.features), game.deck.base)
    cards: list[Card] = []
    while len(cards) < 9 if plane else number and len(cards) < min(LARGEST_TABLE, len(full)):
        possible = _could_follow(cards, full, bool(plane))
        number, place = divmod(number - (not plane), len(possible))
        cards.append(possible[place])
    if number or bool(cards) != game.has_key:
        raise OtherCardsError
    return tuple(cards)


def read_code(deck: Deck, text: str) -> Sheet:
    """The worksheet that a code holds."""
    if is_kit_code(text):
        raise OtherCardsError
    number, kind = divmod(_number(_plain(text)[1:-2]), len(_KINDS))
    number, fingerprint = divmod(number, _FINGERPRINTS)
    full = every_card(len(deck.features))
    cards = []
    while number:
        number, index = divmod(number - 1, len(full))
        cards.append(full[index])
    ours = deck.base == 3 and fingerprint == _fingerprint(deck)
    if not ours or not set(cards) <= set(deck.cards):
        raise OtherCardsError
    sheet = Sheet(_KINDS[kind], tuple(cards))
    if not _is_possible(deck, sheet):
        raise _mistyped(text)
    return sheet


def _sealed(code: str) -> str:
    code += _digits(-_number(code + "00") % _PRIME).zfill(2)
    return "-".join(re.findall(".{1,5}", code))


def _plain(text: str) -> str:
    """The characters of a sound code."""
    code = re.sub(r"[\W_]", "", normalize("NFKC", text).upper()).translate(_LOOKALIKES)
    if not 5 <= len(code) <= _LONGEST or set(code) - set(_ALPHABET) or _number(code) % _PRIME:
        raise _mistyped(text)
    if code[0] not in (_WORKSHEET, _KIT):
        raise TercetError(_("That code is from a newer Tercet: upgrade to print it."))
    return code


def _mistyped(text: str) -> TercetError:
    return TercetError(
        _("The code {code} has a slip: check it against the sheet.", code=quoted(text, 60))
    )


def _could_follow(before: Sequence[Card], full: Cards, plane: bool) -> list[Card]:
    """Any other card, until those before it decide their plane."""
    reached = set(before)
    for _round in range(2 if plane else 0):
        reached |= {third(*pair) for pair in combinations(reached, 2)}
    decided = plane and len(reached) == 9
    return [card for card in (sorted(reached) if decided else full) if card not in before]


def _is_possible(deck: Deck, sheet: Sheet) -> bool:
    """Whether this could be a sheet. Several slips together can get past the check digits."""
    if any(len(set(cards)) < len(cards) for cards in sheet.questions()):
        return False
    if sheet.kind == "find":
        return 3 <= len(sheet.cards) <= LARGEST_TABLE
    if len(sheet.cards) != sum(QUESTIONS[sheet.kind]):
        return False
    return sheet.kind == "check" or all(
        third(a, b) in (offered or deck.cards) for a, b, *offered in sheet.questions()
    )


def _fingerprint(deck: Deck) -> int:
    return crc32(_looks(deck).encode()) % _FINGERPRINTS


def _kit_fingerprint(game: Game) -> int:
    played = f"{_looks(game.deck)}|{game.claim}|{'daily' if game.daily else game.play}"
    return crc32(played.encode()) % _KIT_FINGERPRINTS


def _looks(deck: Deck) -> str:
    """Names are left out, so that a translated deck still takes the same codes."""
    return "|".join(",".join(feature.looks) for feature in deck.features)


def _digits(number: int) -> str:
    return (_digits(number // 32) if number >= 32 else "") + _ALPHABET[number % 32]


def _number(digits: str) -> int:
    return sum(_ALPHABET.index(digit) * 32**place for place, digit in enumerate(reversed(digits)))


class Reprint(Struct, frozen=True):
    """A worksheet or a kit's numbered cards, and a game whose deck holds them all."""

    game: Game
    sheet: Sheet

    @property
    def tables(self) -> list[Cards]:
        """The cards of each question. A `find` sheet is one question, and a race's kit has none."""
        return list(filter(None, self.sheet.questions()))


def reprint(code: str, games: Iterable[Game]) -> Reprint:
    """The sheet that a code holds, under the first of these games that has its cards."""
    for game in games:
        with suppress(OtherCardsError):
            sheet = _sheet(code, game)
            own = set(sheet.cards) <= set(game.deck.cards)
            return Reprint(game if own else widened(game), sheet)
    raise OtherCardsError


def whole_deck_error() -> TercetError:
    return TercetError(_("That code is of a whole deck, and names no table of cards."))


def _sheet(code: str, game: Game) -> Sheet:
    if is_kit_code(code):
        return Sheet("find", read_kit_code(game, code))
    return read_code((widened(game) if game.way.shows_whole_deck(game) else game).deck, code)
