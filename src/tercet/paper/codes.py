"""Reprint codes: a worksheet's actual cards, in a few characters that survive being typed.

A code is a version, a number and two check digits, all in Crockford's base 32. From its low end,
the number of version 1 holds the sheet's kind, a fingerprint of how the deck is drawn, and then
each card's id in base 3, plus one. The whole code is a multiple of a prime, which catches every
wrong character and every swap of two neighbours.
"""

import re
from unicodedata import normalize
from zlib import crc32

from tercet.cards.deck import Deck, every_card
from tercet.cards.rule import third
from tercet.errors import TercetError, quoted
from tercet.games.options import LARGEST_TABLE
from tercet.language import _
from tercet.paper.puzzles import QUESTIONS, Kind, Sheet

_VERSION = "1"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_KINDS: tuple[Kind, ...] = ("find", "check", "missing")
_FINGERPRINTS = 127
_PRIME = 1021


class OtherCardsError(TercetError):
    """A sound code, but of another deck."""


def write_code(deck: Deck, sheet: Sheet) -> str:
    number = 0
    for card in reversed(sheet.cards):
        number = number * 3 ** len(deck.features) + int(card, 3) + 1
    number = (number * _FINGERPRINTS + _fingerprint(deck)) * len(_KINDS) + _KINDS.index(sheet.kind)
    code = _VERSION + _digits(number)
    code += _digits(-_number(code + "00") % _PRIME).zfill(2)
    return "-".join(re.findall(".{1,5}", code))


def read_code(deck: Deck, text: str) -> Sheet:
    """The sheet that a code holds, whatever its letter case and separators."""
    code = re.sub(r"[\W_]", "", normalize("NFKC", text).upper()).translate(_LOOKALIKES)
    mistyped = TercetError(
        _("The code {code} has a slip: check it against the sheet.", code=quoted(text, 60))
    )
    if len(code) < 5 or set(code) - set(_ALPHABET) or _number(code) % _PRIME:
        raise mistyped
    if code[0] != _VERSION:
        raise TercetError(_("That code is from a newer Tercet: upgrade to print it."))
    number, kind = divmod(_number(code[1:-2]), len(_KINDS))
    number, fingerprint = divmod(number, _FINGERPRINTS)
    full = every_card(len(deck.features))
    cards = []
    while number:
        number, index = divmod(number - 1, len(full))
        cards.append(full[index])
    ours = deck.base == 3 and fingerprint == _fingerprint(deck)
    if not ours or not set(cards) <= set(deck.cards):
        raise OtherCardsError(
            _("That code is for other cards: choose the game that its sheet names.")
        )
    sheet = Sheet(_KINDS[kind], tuple(cards))
    if not _is_possible(deck, sheet):
        raise mistyped
    return sheet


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
    """Names are left out, so that a translated deck still takes the same codes."""
    looks = "|".join(",".join(feature.looks) for feature in deck.features)
    return crc32(looks.encode()) % _FINGERPRINTS


def _digits(number: int) -> str:
    return (_digits(number // 32) if number >= 32 else "") + _ALPHABET[number % 32]


def _number(digits: str) -> int:
    return sum(_ALPHABET.index(digit) * 32**place for place, digit in enumerate(reversed(digits)))
