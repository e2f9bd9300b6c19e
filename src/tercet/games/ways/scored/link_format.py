"""The text of a "Race this deal" link: a version digit, then base 32 of zlib of MessagePack.

Chat programs read `_` and `-` as markup, so it has only letters and digits. zlib's checksum shows
a link that was cut or changed. Nothing is signed, so whatever is read is a stranger's word.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Annotated, TypeAlias

from msgspec import Meta, MsgspecError, Struct, msgpack

from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.seats import SEATS_EVER, clean_name
from tercet.language import _

VERSION = "1"
MOST_LETTERS = 4000
_MOST_BYTES = 20_000

_Tenths: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]


class PackedRun(Struct, frozen=True, array_like=True):
    """Times are in tenths of a second, and each call's counts from the one before."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    bot: e.Level | None
    score: Annotated[int, Meta(ge=-_MOST_BYTES, le=_MOST_BYTES)]
    tenths: _Tenths
    taken: tuple[_Tenths, ...]
    wrong: tuple[_Tenths, ...]


class Link(Struct, frozen=True, array_like=True):
    """`deck` is a checksum of the game's cards and rule, and `order` has places in the sorted deck.

    `options` are those that differ from `Options()`. `at` is when the game ended, in seconds since
    1970. `sender` is a place in `runs`, and the flags after it hold for every run.
    """

    game: Annotated[str, Meta(max_length=255)]
    deck: int
    options: dict[str, str | int | bool]
    order: tuple[Annotated[int, Meta(ge=0)], ...]
    at: Annotated[int, Meta(ge=0, le=10**10)]
    runs: Annotated[tuple[PackedRun, ...], Meta(min_length=1, max_length=SEATS_EVER)]
    sender: Annotated[int, Meta(ge=0)] | None
    counts: bool
    finished: bool
    hinted: bool
    more: bool
    seen: bool
    interrupted: bool = False


def damaged() -> RefusalError:
    message = _("This link was cut short or changed on its way. Ask for the whole link again.")
    return RefusalError("bad-message", message)


def write_link(link: Link) -> str:
    plain = msgpack.encode(link)
    text = VERSION + b32encode(zlib.compress(plain, 9)).decode().rstrip("=").lower()
    if len(text) > MOST_LETTERS or len(plain) > _MOST_BYTES:
        raise RefusalError("too-large", _("That game is too long to fit in a link."))
    return text


def read_link(pasted: str) -> Link:
    """From a whole address or just its end, which may have gained line breaks or a full stop."""
    text = re.sub("[^0-9A-Z]", "", pasted.rpartition("deal=")[2].upper())
    if "#deal=" in pasted and re.match("[2-9]", text):
        raise RefusalError(
            "bad-message", _("This link is from a newer Tercet. Upgrade to open it.")
        )
    if text[:1] != VERSION or len(text) > MOST_LETTERS:
        raise damaged()
    try:
        inflater, body = zlib.decompressobj(), text[1:]
        plain = inflater.decompress(b32decode(body + "=" * (-len(body) % 8)), _MOST_BYTES)
        link = msgpack.decode(plain, type=Link)
    except (ValueError, RecursionError, zlib.error, MsgspecError):
        raise damaged() from None
    in_time = all(max(sum(run.taken), sum(run.wrong)) <= run.tenths for run in link.runs)
    if not (inflater.eof and in_time and (link.sender or 0) < len(link.runs)):
        raise damaged()
    return link


def packed(run: e.Run) -> PackedRun:
    tenths = round(10 * run.seconds)
    return PackedRun(run.name, run.bot, run.score, tenths, _gaps(run.taken), _gaps(run.wrong))


def unpacked(link: Link) -> tuple[e.Run, ...]:
    flags = link.finished, link.hinted, link.more, link.seen, link.interrupted
    return tuple(
        e.Run(
            _name(r.name), r.bot, r.score, r.tenths / 10, _times(r.taken), _times(r.wrong), *flags
        )
        for r in link.runs
    )


def _gaps(times: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(10 * b) - round(10 * a) for a, b in pairwise((0, *times)))


def _times(gaps: Sequence[int]) -> tuple[float, ...]:
    return tuple(tenths / 10 for tenths in accumulate(gaps))


def _name(name: str) -> str:
    """As a room would accept it, but for the number that it adds to a name already in use."""
    typed = re.sub(r" [0-9]{1,2}\Z", "", name)
    try:
        return clean_name(typed) + name[len(typed) :]
    except RefusalError:
        raise damaged() from None
