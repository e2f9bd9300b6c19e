"""A client that behaves as the page does: it asks for pulses, rejoins and resends commands."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import aiohttp
import msgspec

from tercet.cards.rule import matches

Json = dict[str, Any]

PATIENCE_SECONDS = 60
PULSE = '{"type":"pulse","repeat":true}'
_STALLED_SECONDS = 3


async def open_room(http: aiohttp.ClientSession, url: str, game: str, **options: object) -> Json:
    async with http.post(f"{url}/api/rooms", json={"game": game, "options": options}) as response:
        response.raise_for_status()
        room: Json = await response.json()
        return room


def sets_on(view: Json) -> list[list[str]]:
    cards = [card for card in view["table"] if card]
    return [[cards[i] for i in match] for match in matches(cards)]


class Bot:
    """Holds one seat for as long as `run` runs. `heard` is told of every message."""

    def __init__(self, http: aiohttp.ClientSession, url: str, code: str, **join: object) -> None:
        self.view: Json = {}
        self.seat: int | None = None
        self.heard: Callable[[Json], None] = lambda message: None
        self._http, self._url = http, f"{url}/api/rooms/{code}"
        self._join = {"type": "join", "new_token": secrets.token_hex(16), **join}
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[int, tuple[Json, asyncio.Future[Json]]] = {}
        self._ids = count()
        self._news = asyncio.Event()

    async def run(self) -> None:
        while True:
            with suppress(aiohttp.ClientError, OSError):
                await self._visit()
            self._socket = None
            await asyncio.sleep(0.1)

    async def send(self, type: str, **fields: object) -> Json:
        """Send a command until it is answered, and give the `done` or `refused`."""
        id, answer = next(self._ids), asyncio.get_running_loop().create_future()
        command = {"type": type, "id": id, **fields}
        self._unanswered[id] = command, answer
        try:
            if self._socket:
                with suppress(aiohttp.ClientError, OSError):
                    await self._socket.send_json(command)
            async with asyncio.timeout(PATIENCE_SECONDS):
                reply: Json = await answer
                return reply
        finally:
            del self._unanswered[id]

    async def until(self, wanted: Callable[[Json], object]) -> Json:
        """Wait until seated, with a view that is as wanted."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (self._socket and wanted(self.view)):
                self._news.clear()
                await self._news.wait()
        return self.view

    async def _visit(self) -> None:
        async with asyncio.timeout(3 * _STALLED_SECONDS):
            async with self._http.get(self._url) as response:
                response.raise_for_status()
            socket = await self._http.ws_connect(f"{self._url}/socket")
        try:
            await socket.send_json(self._join)
            await socket.send_str(PULSE)
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._hear(socket, msgspec.json.decode(frame.data))
        finally:
            await socket.close()

    async def _hear(self, socket: aiohttp.ClientWebSocketResponse, message: Json) -> None:
        self.heard(message)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "welcome":
            self.seat, self._socket = message["seat"], socket
            for command, _ in list(self._unanswered.values()):
                await socket.send_json(command)
        elif message.get("id") in self._unanswered:
            answer = self._unanswered[message["id"]][1]
            if not answer.done():
                answer.set_result(message)
        elif message["type"] == "refused" and not self._socket:
            raise ConnectionError(message["message"])
        self._news.set()


async def seat_bots(
    http: aiohttp.ClientSession, urls: list[str], room: Json, tasks: list[asyncio.Task[None]]
) -> list[Bot]:
    """Seat a bot for each URL, the first as host. Their tasks are added to `tasks`, to cancel."""
    bots = []
    for seat, url in enumerate(urls):
        host = {} if seat else {"host_token": room["host_token"]}
        bots.append(Bot(http, url, room["code"], name=f"Bot {seat}", **host))
        tasks.append(asyncio.create_task(bots[-1].run()))
        await bots[-1].until(bool)
    return bots


async def dismiss(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
