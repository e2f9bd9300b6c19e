"""What a client may send, and decoding it within limits."""

import re
from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, TypeVar, cast

import msgspec

from tercet.errors import quoted, remedy
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import all_ways
from tercet.games.moves import moves_of
from tercet.language import _

MAX_BYTES = 4096
MAX_DEPTH = 8

T = TypeVar("T")


class Join(c.Command, frozen=True):
    name: str | None = None
    token: str | None = None
    host_token: str | None = None
    new_token: Annotated[str, msgspec.Meta(min_length=32, max_length=64)] | None = None
    shared: bool = False


class Start(c.Command, frozen=True):
    new_cards: bool = False


class Rematch(c.Command, frozen=True):
    on: bool = True


class SetGame(c.Command, frozen=True, tag="game"):
    game: str
    options: dict[str, Any] | None = None


class SetOptions(c.Command, frozen=True, tag="options"):
    options: dict[str, Any]


class Pulse(c.Command, frozen=True):
    repeat: bool = False


_FOR_THE_ROOM: tuple[type[c.Command], ...] = (
    Join, Start, Rematch, SetGame, SetOptions, Pulse,
    c.Leave, c.Lobby, c.AddBot, c.Rival, c.SetAid, c.Remove, c.Lock, c.List, c.Pause, c.GiveUp,
)  # fmt: skip

encode = msgspec.json.Encoder().encode
_decoder: "Callable[[Any], msgspec.json.Decoder[Any]]" = cache(msgspec.json.Decoder)
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?')


def kinds() -> dict[str, type[c.Command]]:
    """Every message by its `type`: a room's own, and the commands of every way of playing."""
    moves = (kind for way in all_ways().values() for kind in moves_of(way).commands)
    return {str(kind.__struct_config__.tag): kind for kind in (*_FOR_THE_ROOM, *moves)}


@cache
def _any_message() -> type[c.Command]:
    return reduce(or_, kinds().values())


def read_message(data: bytes) -> c.Command:
    try:
        return decode(data, _any_message())
    except RefusalError:
        kind = _envelope(data).get("type")
        if isinstance(kind, str) and kind not in kinds():
            unknown = _("There is no message of type {type}.", type=quoted(kind))
            raise RefusalError("bad-message", f"{unknown} {remedy(kind, kinds())}") from None
        raise


def id_of(data: bytes) -> str | int | None:
    """The `id` of a message that could not be read, so that its refusal can name it."""
    found = _envelope(data).get("id")
    return found if isinstance(found, str | int) and len(str(found)) <= 64 else None


def decode(data: bytes, shape: type[T]) -> T:
    if len(data) > MAX_BYTES:
        raise RefusalError(
            "too-large", _("Send at most {most} bytes in a message.", most=MAX_BYTES)
        )
    if data.count(b"[") + data.count(b"{") > MAX_DEPTH and _depth(data) > MAX_DEPTH:
        raise RefusalError("too-large", _("Nest a message at most {most} deep.", most=MAX_DEPTH))
    try:
        return cast(T, _decoder(shape).decode(data))
    except msgspec.ValidationError as error:
        raise RefusalError(
            "bad-message", _("That is not as expected: {error}.", error=error)
        ) from None
    except (msgspec.DecodeError, UnicodeError):
        raise RefusalError("bad-message", _("Send one JSON object, as UTF-8 text.")) from None


def _envelope(data: bytes) -> dict[str, Any]:
    try:
        return decode(data, dict[str, Any])
    except RefusalError:
        return {}


def _depth(data: bytes) -> int:
    depth = deepest = 0
    for byte in _STRINGS.sub(b"", data):
        depth += (byte in b"[{") - (byte in b"]}")
        deepest = max(deepest, depth)
    return deepest
