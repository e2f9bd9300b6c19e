"""What a handler may ask of a request."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from msgspec import json

from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.events import Event
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.language import _, cached
from tercet.photos.reading import Reading, interpret
from tercet.rooms.messages import decode
from tercet.rooms.preparing import offered
from tercet.rooms.registry import Rooms

T = TypeVar("T")


@cached(32)
def made(make: Callable[..., object], *given: Any) -> object:
    return make(*given)


class Request:
    """A request from someone alone on a device, as on the static site.

    A server overrides it with what other people bring: limits, caching, invitations, designs and
    classes.
    """

    reachable = False
    """Whether another device can open an invitation."""

    def __init__(self, rooms: Rooms, query: Mapping[str, str], data: bytes = b"") -> None:
        self.rooms, self.query, self.run_slow = rooms, query, rooms.runtime.run_slow
        self._data = data

    async def read(self) -> bytes:
        return self._data

    async def body(self, shape: Any) -> Any:
        return decode(await self.read() or b"{}", shape)

    async def photographed(self, shaded: bool) -> Reading:
        """On a device, the page has run the model, and the body is what that found."""
        return interpret(json.decode(await self.read()), shaded)

    def games(self, design: str | None = None, linked: bool = False) -> Mapping[str, Game]:
        """Those on offer. A `design` comes first, if the asker may name it or a link does."""
        return self.rooms.runtime.games

    def game(self, id: str, reason: str = "not-found") -> Game:
        return offered(self.games(id), id, reason)

    async def cached(self, make: Callable[..., object], first: object, *others: Any) -> object:
        """An answer that depends only on these arguments and the wording."""
        return made(make, first, *others)

    async def find(self, look_up: Callable[[str], Awaitable[T | None]], code: str) -> T:
        """Every way of asking for a room goes through here, so a server counts every wrong code."""
        if (found := await look_up(code)) is None:
            message = _("That game is not on this device. Start a new one from the home page.")
            raise RefusalError("no-room", message)
        return found

    async def room_state(self, code: str) -> RoomState:
        """Read without taking the room."""
        return await self.find(self.rooms.state, code)

    async def past_game(self, code: str, number: int) -> list[RoomState]:
        return await (await self.find(self.rooms.past, code)).game(number)

    def count_new_room(self) -> None:
        """Called ahead of any slow work for the room."""

    async def open_room(self, game: Game, options: Options, *more: Event) -> tuple[str, str]:
        return await self.rooms.open(game, options, *more)

    def invitation(self, path: str) -> str:
        return ""

    async def is_teacher(self, group: RoomState) -> bool:
        """Whether the asker teaches the class that this room is a group of."""
        return False

    async def must_wait(self, group: RoomState) -> bool:
        """Whether this game's answers are kept from the asker, because its class still plays it."""
        return False

    async def class_deal(self, code: str) -> tuple[Game, RoomState | None]:
        """A class's game, and a group that has been dealt this round's cards, if any has."""
        raise NotImplementedError
